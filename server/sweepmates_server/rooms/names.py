"""Names and chat, made safe to show anywhere as one line of text."""

import itertools
import unicodedata
from collections.abc import Iterable
from typing import Final

MAX_NAME: Final = 24
# Format characters can reorder or hide the text round them. These two join emoji and letters.
_JOINERS: Final = "\u200c\u200d"
# Letters and symbols that draw nothing, so that a name could look blank.
_BLANKS: Final = "\u115f\u1160\u2800\u3164\uffa0"


def one_line(text: str) -> str:
    """The text with no control characters and single spaces; empty if nothing in it would show."""
    words = ("".join(filter(_is_kept, word)) for word in text.split())
    line = unicodedata.normalize("NFC", " ".join(filter(None, words)))
    return line if any(unicodedata.category(letter)[0] not in "CMZ" for letter in line) else ""


def _is_kept(letter: str) -> bool:
    hidden = unicodedata.category(letter) in ("Cc", "Cf", "Cs") and letter not in _JOINERS
    return not hidden and letter not in _BLANKS


def fitting_name(wanted: str, taken: Iterable[str]) -> str:
    """The name, cleaned and shortened, with a number after it if someone already has it."""
    name = one_line(wanted[: 8 * MAX_NAME])[:MAX_NAME].rstrip() or "Guest"
    others = set(map(_likeness, taken))
    numbered = (f"{name[: MAX_NAME - 1 - len(str(n))].rstrip()} {n}" for n in itertools.count(2))
    return next(n for n in itertools.chain([name], numbered) if _likeness(n) not in others)


def _likeness(name: str) -> str:
    return "".join(c for c in unicodedata.normalize("NFKC", name).casefold() if c not in _JOINERS)
