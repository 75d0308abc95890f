"""The board of a RAWVF replay: `Key: Value` lines, then `Board:` and rows of `*` and `0`."""

import re
from collections.abc import Iterator
from typing import Final

from sweepmates_protocol.phrases import Phrase

from ..game.layout import Layout
from .faults import check_sides, fault, quoted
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
            raise fault(Phrase("refusal-boards-rawvf-rows", {"height": height}), last)
        if not _ROW.fullmatch(row):
            raise fault(
                Phrase("refusal-boards-rawvf-cell", {"text": quoted(row.strip("*0"))}), last
            )
        if len(row) != width:
            cause = Phrase("refusal-boards-rawvf-width", {"count": len(row), "width": width})
            raise fault(cause, last)
        rows.append(row)
    if len(rows) < height:
        raise fault(
            Phrase("refusal-boards-rawvf-cut-off", {"found": len(rows), "height": height}), last
        )
    layout = Layout(width, height, "".join(rows).replace("0", "."))
    mines, line = stated.get("mines", (layout.size.mines, None))
    if mines != layout.size.mines:
        cause = Phrase(
            "refusal-boards-rawvf-mines", {"count": mines, "found": str(layout.size.mines)}
        )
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
                raise fault(
                    Phrase("refusal-boards-rawvf-lacks", {"key": missing[0].title()}), number
                )
            return stated, number
        if key in _NUMBERS:
            if not re.fullmatch(r"[0-9]{1,9}", value):
                raise fault(
                    Phrase(
                        "refusal-boards-rawvf-number", {"key": key.title(), "text": quoted(value)}
                    ),
                    number,
                )
            if stated.setdefault(key, (int(value), number))[0] != int(value):
                raise fault(Phrase("refusal-boards-rawvf-twice", {"key": key.title()}), number)
    raise fault(Phrase("refusal-boards-rawvf-no-board"), number)
