"""Text in the system's fonts. SDL sets a string in one font, so this finds one for each script."""

import unicodedata
from functools import cache, lru_cache
from typing import Final, NamedTuple

import pygame
import pygame.freetype

from sweepmates_client.text import plain

from .font_files import index_of, open_font

_INTERFACE: Final = ("segoeui", "helveticaneue", "notosans", "roboto", "inter", "liberationsans")
_EMOJI: Final = ("notocoloremoji", "applecoloremoji", "segoeuiemoji")
# Chinese and Japanese share characters, and write many of them differently.
# Each has the fonts of Linux, then Windows, then macOS, as pygame spells them.
_CHINESE: Final = (
    *("notosanscjksc", "notosanssc", "sourcehansanssc", "sourcehansanscn", "wenquanyimicrohei"),
    *("wenquanyizenhei", "microsoftyahei", "simsun", "pingfangsc", "hiraginosansgb"),
)
_JAPANESE: Final = (
    *("notosanscjkjp", "notosansjp", "sourcehansansjp", "ipaexgothic", "ipapgothic"),
    *("takaopgothic", "yugothicmedium", "yugothicregular", "yugothic", "meiryo", "msgothic"),
    *("hiraginosans", "ヒラキノ角コシックw4", "ヒラキノ角コシックw3", "ヒラギノ角ゴシックw3"),
)
_FALLBACKS: Final = (
    *("malgungothic", "applesdgothicneo", "nirmalaui", "leelawadeeui", "geezapro", "dejavusans"),
    *("notosanssymbols2", "segoeuisymbol", "arialunicodems", "arialunicode", "droidsansfallback"),
)
# HarfBuzz joins letters only if it is told the script. Most tags are the name's first letters.
_SCRIPT_TAGS: Final = {
    "GUJARATI": "Gujr",
    "GURMUKHI": "Guru",
    "KANNADA": "Knda",
    "KHMER": "Khmr",
    "MALAYALAM": "Mlym",
    "MYANMAR": "Mymr",
    "ORIYA": "Orya",
    "TAMIL": "Taml",
    "TIBETAN": "Tibt",
}
# The one size that every bitmap emoji font can be asked about.
_PROBE_SIZE: Final = 109
_UNSHOWN: Final = "?"


class _Face(NamedTuple):
    """`path` is None for the font that comes with pygame."""

    path: str | None
    script: str = "Latn"
    right_to_left: bool = False
    emoji: bool = False
    # Set if bold is wanted and the font has no bold face.
    thicken: bool = False
    # Its place in a file that holds several.
    place: int = 0


class Fonts:
    """Sizes are in pixels. No string makes it raise."""

    def __init__(self, language: str = "en") -> None:
        self.language = language
        self._ideographic = _JAPANESE + _CHINESE if language == "ja" else _CHINESE + _JAPANESE
        pygame.font.init()
        pygame.freetype.init()
        self.line = lru_cache(1024)(self._line)
        self.width = lru_cache(8192)(self._width)
        self._face_of = lru_cache(4096)(self._find_face)
        self._font = lru_cache(128)(self._open)
        self._probe = lru_cache(64)(lambda path: pygame.freetype.Font(path, _PROBE_SIZE))

    def can_draw(self, text: str) -> bool:
        return all(self._face_of(letter, False) for letter in text if letter.isalpha())

    def _width(self, text: str, size: int, bold: bool) -> int:
        total = 0
        for face, run in self._runs(text, bold):
            width, height = self._font(face, size).size(run)
            total += _emoji_size(width, height, size)[0] if face.emoji else width
        return total

    def _line(self, text: str, size: int, bold: bool, colour: str) -> pygame.Surface:
        """Twice `size` tall, with capitals in the middle."""
        surface = pygame.Surface((self.width(text, size, bold) + 2, size * 2), pygame.SRCALPHA)
        baseline, x = size + round(size * 0.36), 0
        for face, run in self._runs(text, bold):
            font = self._font(face, size)
            try:
                image = font.render(run, True, colour)
            except pygame.error:
                # Nothing but joiners, say, which have no width.
                continue
            top = baseline - font.get_ascent()
            if face.emoji:
                image = pygame.transform.smoothscale(image, _emoji_size(*image.size, size))
                top = size - image.height // 2
            surface.blit(image, (x, top))
            x += image.width
        return surface

    def _runs(self, text: str, bold: bool) -> list[tuple[_Face, str]]:
        runs: list[tuple[_Face, str]] = []
        letters = plain(text)
        for at, letter in enumerate(letters):
            face = self._face_of(letter, bold)
            if runs and self._continues(runs[-1][0], letters[at : at + 2], bold):
                face = runs[-1][0]
            if face is None:
                face, letter = self._face_of(_UNSHOWN, bold) or _Face(None), _UNSHOWN
            if runs and runs[-1][0] == face:
                runs[-1] = (face, runs[-1][1] + letter)
            else:
                runs.append((face, letter))
        return runs

    def _continues(self, face: _Face, pair: str, bold: bool) -> bool:
        if unicodedata.category(pair[0]) in ("Mn", "Me", "Cf"):
            return True
        # Words in a right-to-left script must be set together, or they come out in reverse order.
        return face.right_to_left and pair[0] == " " and self._face_of(pair[-1], bold) == face

    def _find_face(self, letter: str, bold: bool) -> _Face | None:
        script = unicodedata.name(letter, "UNKNOWN").split()[0]
        names = [_interface(), f"notosans{script.lower()}", *self._ideographic, *_FALLBACKS]
        pictorial = unicodedata.east_asian_width(letter) == "W" and not letter.isalnum()
        names = [*_EMOJI, *names] if pictorial or letter >= "\U0001f000" else [*names, *_EMOJI]
        backwards = unicodedata.bidirectional(letter) in ("R", "AL")
        joined = "\u0590" <= letter < "\u1e00" or backwards
        tag = _SCRIPT_TAGS.get(script, script[:4].title().ljust(4, "o")) if joined else "Latn"
        for name in names:
            path = name in _installed() and pygame.font.match_font(name, bold=bold)
            if path and self._has(path, letter):
                index, plain_path = index_of(path, name, bold), pygame.font.match_font(name)
                thin = bold and path == plain_path and index == index_of(path, name, False)
                thicken = thin and name == _interface()
                return _Face(path, tag, backwards, name in _EMOJI, thicken, index)
        return _Face(None) if self._has(None, letter) else None

    def _has(self, path: str | None, letter: str) -> bool:
        try:
            return self._probe(path).get_metrics(letter)[0] is not None
        except (pygame.error, OSError, ValueError, IndexError):
            return False

    def _open(self, face: _Face, size: int) -> pygame.Font:
        # Asked for by None, pygame's own font comes out a third smaller.
        font = open_font(face.path, face.place, size if face.path else round(size / 0.6875))
        font.bold = face.thicken
        font.set_script(face.script)
        if face.right_to_left:
            font.set_direction(pygame.DIRECTION_RTL)
        return font


@cache
def _installed() -> frozenset[str]:
    """Asked for a font that is not here, pygame would offer some other in its place."""
    return frozenset(pygame.font.get_fonts())


def _interface() -> str:
    return next((name for name in _INTERFACE if name in _installed()), "dejavusans")


def _emoji_size(width: int, height: int, size: int) -> tuple[int, int]:
    """Bitmap emoji come in one size, whatever is asked for."""
    tall = round(size * 1.2)
    return round(width * tall / max(height, 1)), tall
