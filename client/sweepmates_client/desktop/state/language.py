"""Whether a language can be drawn, and what to call it."""

from collections.abc import Callable
from typing import Final

from sweepmates_protocol.phrases import Phrase
from sweepmates_protocol.wording import SOURCE_LANGUAGE, wording

# It is in English only, since nothing else could be read.
_NO_FONT: Final = (
    "No font on this computer can draw {}, so the window is in English. Install Noto Sans and "
    "Noto Sans CJK (on Debian: apt install fonts-noto-core fonts-noto-cjk), or on Windows add the "
    "language in Settings. Then open the window again."
)


def missing_font(language: str, can_draw: Callable[[str], bool]) -> str:
    """What to say if the language cannot be drawn, and else nothing."""
    theirs = wording(language)
    sample = f"{theirs.locale.display_name}{theirs.text(Phrase('desktop-mouse-help'))}"
    if language == SOURCE_LANGUAGE or can_draw(sample):
        return ""
    return _NO_FONT.format(theirs.locale.english_name)


def language_name(language: str, can_draw: Callable[[str], bool]) -> str:
    """Its own name for itself, or the English one if that cannot be drawn."""
    locale = wording(language).locale
    own = locale.get_language_name() or language
    return own.capitalize() if can_draw(own) else locale.get_language_name("en") or language
