"""The artwork of a tile, which follows the page's, and whole grids of them."""

import math
from functools import lru_cache
from typing import Final

import pygame

from sweepmates_protocol.cells import EXPLODED, FLAG, MINE, NUMBERS, QUESTION, WRONG_FLAG

from ..scene import HOVERED, PRESSED, SWEPT, Owner
from .fonts import Fonts
from .icons import stroked
from .shapes import picture
from .theme import Palette

# Below this many pixels a tile is one flat colour.
SMALLEST_TILE: Final = 7
_FLAT_GROUNDS: Final = {EXPLODED: "tile-exploded", MINE: "danger-soft"}
_DOTS: Final = {
    "0": "tile-open",
    FLAG: "flag",
    SWEPT: "hint",
    EXPLODED: "tile-exploded",
    MINE: "mine",
    WRONG_FLAG: "gold",
    PRESSED: "tile-pressed",
}


class Tiles:
    """Sizes are in pixels."""

    def __init__(self, colours: Palette, fonts: Fonts) -> None:
        self._colours = colours
        self._fonts = fonts
        self._tile = lru_cache(600)(self._draw_tile)
        self._dots = [self._dot(chr(code)) for code in range(128)]

    def grid(
        self,
        area: pygame.Rect,
        view: pygame.Rect,
        columns: int,
        looks: str,
        owners: dict[int, Owner],
    ) -> pygame.Surface:
        """The part of a grid that lies in `view`, where the whole of it would fill `area`."""
        rows = len(looks) // columns
        left, top = area.x - view.x, area.y - view.y
        surface = pygame.Surface(view.size)
        if area.w < SMALLEST_TILE * columns:
            dots = pygame.image.frombytes(looks.encode(), (columns, rows), "P")
            dots.set_palette(self._dots)
            shrink = pygame.transform.smoothscale if area.w < columns else pygame.transform.scale
            coloured = pygame.Surface(dots.size, depth=32)
            coloured.blit(dots)
            surface.blit(shrink(coloured, area.size), (left, top))
            return surface
        side = round(area.w / columns)
        across = range(max(-left // side, 0), min(math.ceil((view.w - left) / side), columns))
        for y in range(max(-top // side, 0), min(math.ceil((view.h - top) / side), rows)):
            start, down = y * columns, top + y * side
            surface.fblits(
                (self._tile(looks[start + x], side, owners.get(start + x)), (left + x * side, down))
                for x in across
            )
        return surface

    def _dot(self, look: str) -> pygame.Color:
        if look in NUMBERS[1:]:
            ground = pygame.Color(self._colours["tile-open"])
            return ground.lerp(self._colours[f"number-{look}"], 0.45)
        return pygame.Color(self._colours[_DOTS.get(look, "tile")])

    def _draw_tile(self, look: str, side: int, owner: Owner | None) -> pygame.Surface:
        colours = self._colours
        cloth, initial = owner or ("flag", "")
        initial = initial if side >= 14 else ""
        # Edges are whole pixels; what stands on a tile is drawn on a square of 100.
        gap = max(1, round(side / 22))
        shift = -0.5 * (gap % 2)
        figure = self._figure(look, colours[cloth], bool(initial))
        group = f'<g transform="translate({shift} {shift}) scale({side / 100})">{figure}</g>'
        tile = pygame.Surface((side, side))
        tile.fill(colours["board"])
        tile.blit(picture(self._slab(look, side, gap) + group, side, units=side))

        def letter(text: str, ink: str, size: int, y: int, x: int = 50) -> None:
            image = self._fonts.line(text, max(round(side * size / 100), 5), True, colours[ink])
            marks = image.get_bounding_rect(32)
            left, top = side * x / 100 - marks.w / 2, side * y / 100 - marks.h / 2
            tile.blit(image, (round(left + shift), round(top + shift)), marks)

        if look in NUMBERS[1:]:
            letter(look, f"number-{look}", 88 if side < 16 else 66, 50)
        elif look == QUESTION:
            letter(look, "ink", 62, 47)
        elif initial and look == EXPLODED:
            letter(initial, "on-player", 30, 73, 73)
        elif initial and look in (FLAG, WRONG_FLAG):
            letter(initial, "on-player", 48, 38)
        return tile

    def _slab(self, look: str, side: int, gap: int) -> str:
        colours = self._colours

        def slab(fill: str, radius: float, foot: int = 0) -> str:
            place = (
                f'x="{gap // 2}" y="{gap // 2}" width="{side - gap}" height="{side - gap - foot}"'
            )
            return f'<rect {place} rx="{side * radius if side >= 9 else 0}" fill="{fill}"/>'

        if look in NUMBERS:
            return slab(colours["tile-open"], 0.07)
        if look == PRESSED:
            shrunk = f"translate({side / 10} {side / 10}) scale(0.8)"
            sunk = f'<g transform="{shrunk}">{slab(colours["tile-foot"], 0.16)}</g>'
            return slab(colours["tile-pressed"], 0.12) + sunk
        if look in _FLAT_GROUNDS:
            return slab(colours[_FLAT_GROUNDS[look]], 0.12)
        top = pygame.Color(colours["tile-light"]).lerp("white", 0.15 * (look == HOVERED)).hex[:7]
        low = top if look == HOVERED else colours["tile"]
        sheen = (
            f'<linearGradient id="face" gradientUnits="userSpaceOnUse" x1="0" y1="0" x2="0" '
            f'y2="{side * 0.7}"><stop offset="0" stop-color="{top}"/>'
            f'<stop offset="1" stop-color="{low}"/></linearGradient>'
        )
        return sheen + slab(colours["tile-foot"], 0.16) + slab("url(#face)", 0.16, round(side / 14))

    def _figure(self, look: str, cloth: str, lettered: bool) -> str:
        colours = self._colours
        if look in (MINE, EXPLODED):
            ink = colours["mine" if look == MINE else "on-exploded"]
            mine = stroked("M50 17V83M17 50H83M28 28 72 72M72 28 28 72", ink, 8)
            mine += _disc(50, 23.5, ink) + _disc(42, 6, colours[_FLAT_GROUNDS[look]])
            return mine + (_disc(73, 24, ink) + _disc(73, 20.5, cloth) if lettered else "")
        if look not in (FLAG, WRONG_FLAG, SWEPT):
            return ""
        outline = "M23 15H83L76 38 83 61H23Z" if lettered else "M39 18 77 36 39 54Z"
        flag = stroked(outline, colours["hint"] if look == SWEPT else cloth, 6, filled=True)
        flag += stroked("M19 14V79" if lettered else "M36 17V75M26 76H52", colours["flag-pole"], 7)
        if look == WRONG_FLAG:
            cross = "M60 62 86 88M86 62 60 88" if lettered else "M24 22 76 74M76 22 24 74"
            flag += stroked(cross, colours["tile-open"], 19) + stroked(cross, colours["ink"], 9)
        return flag


def _disc(centre: float, radius: float, fill: str) -> str:
    """On the tile's diagonal."""
    return f'<circle cx="{centre}" cy="{centre}" r="{radius}" fill="{fill}"/>'
