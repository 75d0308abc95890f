"""The one door to ms_toollib. Call it only in a worker: a panic in it aborts the process.

It takes boards as lists of rows. It is imported on first use, so the server never loads it.
"""

from functools import cache
from typing import Final

from sweepmates_protocol.cells import NUMBERS, rows_of
from sweepmates_protocol.settings import Size

from ..game.layout import Layout
from .counting import TooHard
from .position import Position

_COVERED: Final = 10
_MINE: Final = -1


@cache
def warm_up() -> None:
    """The first call in a process builds tables, which takes far longer than an Expert board."""
    chances(Position(Size(4, 1, 2), ".1.."))


def chances(position: Position) -> list[float]:
    """The exact chance of a mine in each cell. Raises TooHard.

    The library discards whatever it is told of known mines, so an exploded one counts as covered.
    """
    import ms_toollib

    rows = _numbered(position.cells, position.size.width, otherwise=_COVERED)
    try:
        risks, _ = ms_toollib.cal_probability_onboard(rows, position.size.mines)
    except RuntimeError as error:
        raise TooHard from error
    return [risk for row in risks for risk in row]


def zini(layout: Layout) -> int:
    """Greedy ZiNi: an estimate of the fewest clicks that clear a layout with flags and chords."""
    import ms_toollib

    return int(ms_toollib.cal_zini(_numbered(layout.clues.decode(), layout.width, otherwise=_MINE)))


def _numbered(cells: str, width: int, *, otherwise: int) -> list[list[int]]:
    return [
        [int(code) if code in NUMBERS else otherwise for code in row]
        for row in rows_of(cells, width)
    ]
