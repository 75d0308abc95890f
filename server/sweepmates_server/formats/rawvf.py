"""The board of a RAWVF replay: `Key: Value` lines, then `Board:` and rows of `*` and `0`."""

import re
from collections.abc import Iterator
from typing import Final

from ..game.layout import Layout
from .faults import check_sides, counted, fault, quoted
from .text import Line

REPLAY: Final = re.compile(r"^[ \t]*rawvf_version[ \t]*:", re.IGNORECASE | re.MULTILINE)

_NUMBERS: Final = ("width", "height", "mines")
_ROW: Final = re.compile(r"[*0]+")
# The line that announces the mouse events or, where that is missing, the first of them.
_EVENTS: Final = re.compile(r"events\s*:.*|-?[0-9][0-9.,:]*\s+\S.*", re.IGNORECASE)


def read_replay(lines: Iterator[Line]) -> Layout:
    stated, last = _header(lines)
    width, height = stated["width"][0], stated["height"][0]
    check_sides(width, height, stated["width"][1])
    rows: list[str] = []
    for last, text in lines:
        if not (row := text.strip()):
            continue
        if _EVENTS.fullmatch(row) or (len(rows) == height and not _ROW.fullmatch(row)):
            break
        if len(rows) == height:
            raise fault(f"the replay's board has more rows than its Height, {height}.", last)
        if not _ROW.fullmatch(row):
            raise fault(f"a replay's rows hold only * and 0, not {quoted(row.strip('*0'))}.", last)
        if len(row) != width:
            cause = f"this row has {counted(len(row), 'cell')}, and the replay's Width is {width}."
            raise fault(cause, last)
        rows.append(row)
    if len(rows) < height:
        raise fault(f"the replay's board is cut off after {len(rows)} of {height} rows.", last)
    layout = Layout(width, height, "".join(rows).replace("0", "."))
    mines, line = stated.get("mines", (layout.size.mines, None))
    if mines != layout.size.mines:
        cause = f"the replay says {counted(mines, 'mine')}, and its board has {layout.size.mines}."
        raise fault(cause, line)
    return layout


def _header(lines: Iterator[Line]) -> tuple[dict[str, tuple[int, int]], int]:
    """Read up to `Board:`. Returns each number with the line that it is on, and the last line."""
    stated: dict[str, tuple[int, int]] = {}
    number = 1
    for number, text in lines:
        key, _, value = (part.strip().lower() for part in text.partition(":"))
        if key == "board":
            if missing := [name for name in ("width", "height") if name not in stated]:
                raise fault(f"the replay gives no {missing[0].title()} before its board.", number)
            return stated, number
        if key in _NUMBERS:
            if not re.fullmatch(r"[0-9]{1,9}", value):
                raise fault(f"{key.title()} must be a whole number, not {quoted(value)}.", number)
            if stated.setdefault(key, (int(value), number))[0] != int(value):
                raise fault(f"the replay gives a second, different {key.title()}.", number)
    raise fault("the replay is cut off before its Board: line.", number)
