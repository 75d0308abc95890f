"""How a zero opens its neighbours in turn.

The opening grows by a whole ring of cells at each step, on bitboards, so the cost follows its
width rather than its area.
"""

import re
from typing import Final

from sweepmates_protocol.cells import HIDDEN, QUESTION

from .bitboard import bitboard
from .layout import Cell, Layout

# The index of a cell, and the index just past the last of a stretch that starts there.
Span = tuple[int, int]

_COVERED: Final = (HIDDEN + QUESTION).encode()
_STRETCH: Final = re.compile("1+")


def cascade(cells: bytearray, layout: Layout, zero: Cell) -> list[Span]:
    """Open a covered zero and all that follows from it. Returns what opened, in order."""
    shape, clues = bitboard(layout.width, layout.height), layout.clues
    covered = shape.where(bytes(cells), _COVERED)
    zeros = shape.where(clues, b"0") & covered
    ring = shape.cell(*zero)
    unreached = zeros ^ ring
    while ring := shape.around(ring) & unreached:
        unreached ^= ring
    opened = shape.around(zeros ^ unreached) & covered
    spans = [match.span() for match in _STRETCH.finditer("".join(shape.rows(opened)))]
    for start, stop in spans:
        cells[start:stop] = clues[start:stop]
    return spans
