"""LlamaSweeper and PTTACG links: `?b=SIZE&m=MINES`, with five cells to a character."""

import re
from typing import Final

from sweepmates_protocol.phrases import Phrase

from ..game.layout import Layout
from .faults import check_sides, fault, quoted
from .text import Line

LINK: Final = re.compile(r"(?:^|[?&#;])[bm]=", re.IGNORECASE)

_EDITOR: Final = "https://llamasweeper.com/#/game/board-editor"
_DIGITS: Final = "0123456789abcdefghijklmnopqrstuv"
_NAMED_SIDES: Final = {"1": (9, 9), "2": (16, 16), "3": (30, 16)}
_LONGEST_SIDE: Final = 100
_CELLS_OF: Final = {
    digit: f"{value:05b}".replace("0", ".").replace("1", "*") for value, digit in enumerate(_DIGITS)
}
_DIGIT_OF: Final = {cells: digit for digit, cells in _CELLS_OF.items()}


def write_link(layout: Layout) -> str:
    sides = layout.width, layout.height
    size = next((name for name in _NAMED_SIDES if _NAMED_SIDES[name] == sides), None)
    # Past LlamaSweeper's own limit the width is padded too, or 1x110 would be read as 11x10.
    width = f"{layout.width:03}" if layout.height > _LONGEST_SIDE else str(layout.width)
    size = size or f"{width}{layout.height:0{len(width)}}"
    groups = (layout.grid[at : at + 5].ljust(5, ".") for at in range(0, len(layout.grid), 5))
    return f"{_EDITOR}?b={size}&m={''.join(_DIGIT_OF[group] for group in groups)}"


def read_link(line: Line) -> Layout:
    width, height = _sides(_parameter(line, "b"), line.number)
    digits = _parameter(line, "m")
    if strays := set(digits) - set(_DIGITS):
        cause = Phrase("refusal-boards-link-digits", {"text": quoted(min(strays))})
        raise fault(cause, line.number)
    cells = width * height
    if len(digits) != (length := (cells + 4) // 5):
        raise fault(
            Phrase(
                "refusal-boards-link-length",
                {
                    "short": len(digits) < length,
                    "size": f"{width}x{height}",
                    "wanted": length,
                    "found": len(digits),
                },
            ),
            line.number,
        )
    grid = "".join(_CELLS_OF[digit] for digit in digits)
    if "*" in grid[cells:]:
        cause = Phrase("refusal-boards-link-last", {"size": f"{width}x{height}"})
        raise fault(cause, line.number)
    return Layout(width, height, grid[:cells])


def _parameter(line: Line, name: str) -> str:
    found = set(re.findall(rf"(?:^|[?&#;]){name}=([^&#\s]*)", line.text.strip().lower()))
    if len(found) > 1:
        raise fault(Phrase("refusal-boards-link-repeats", {"key": name}), line.number)
    if not found:
        raise fault(Phrase("refusal-boards-link-lacks", {"key": name}), line.number)
    # A link that is copied out of a sentence brings punctuation with it.
    return str(found.pop()).rstrip(".,;!/)>]\"'")


def _sides(size: str, line: int) -> tuple[int, int]:
    if size in _NAMED_SIDES:
        return _NAMED_SIDES[size]
    # The width, then the height padded to the width's length. A height may be the longer.
    middle = 1 if size[1:] == str(_LONGEST_SIDE) else len(size) // 2
    if not re.fullmatch(r"[0-9]{2,8}", size) or (len(size) % 2 and size[middle] == "0"):
        raise fault(
            Phrase("refusal-boards-link-size", {"text": quoted(size)}),
            line,
        )
    width, height = int(size[:middle]), int(size[middle:])
    check_sides(width, height, line)
    return width, height
