"""From a file's bytes to its lines, whichever program saved it."""

import codecs
import re
from collections.abc import Iterator
from typing import Final, NamedTuple

# UTF-32's marks begin with UTF-16's, so they are tried first.
_MARKS: Final = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
# What word processors, web pages and East Asian keyboards put in place of plain characters.
_PLAIN: Final = str.maketrans(
    {chr(code + 0xFEE0): chr(code) for code in range(ord("!"), ord("~") + 1)}
    | dict.fromkeys("\u00a0\u2007\u2009\u202f\u3000", " ")
    | dict.fromkeys("\ufeff\u200b\u200e\u200f\u2060", "")
    | dict.fromkeys("\u2212\u2013", "-")
    | dict.fromkeys("\u201c\u201d", '"')
    | dict.fromkeys("\u2028\u2029", "\n")
    | {"…": "...", "×": "x"}
)
_LINE: Final = re.compile(r"^ *+[^\n]+", re.MULTILINE)


class Line(NamedTuple):
    number: int
    text: str


def decode(data: bytes) -> str:
    """Never fails: a title or a player's name may be in any encoding, and cells are ASCII."""
    encoding = next((name for mark, name in _MARKS if data.startswith(mark)), None)
    if not encoding and len(data) > 1 and data[:2].count(0) == 1:
        encoding = "utf-16-le" if data[0] else "utf-16-be"
    if encoding:
        return data.decode(encoding, errors="replace")
    try:
        return data.decode()
    except UnicodeDecodeError:
        return data.decode("cp1252", errors="replace")


def plain(text: str) -> str:
    """The text with plain characters and line ends, and without DOS's end-of-file mark."""
    text = text.replace("\r\n", "\n").replace("\r", "\n").removesuffix("\x1a")
    return text if text.isascii() else text.translate(_PLAIN)


def lines_of(text: str) -> Iterator[Line]:
    """The lines that hold more than spaces. Tabs stay, since they may stand between empty cells."""
    number, at = 1, 0
    for match in _LINE.finditer(text):
        number += text.count("\n", at, match.start())
        at = match.start()
        yield Line(number, match[0].rstrip(" "))
