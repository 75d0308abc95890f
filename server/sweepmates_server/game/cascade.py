"""How a zero opens its neighbours in turn.

It works a stretch of a row at a time, with byte searches in place of a loop over cells: that is
what lets the largest board open in a few milliseconds.
"""

import re
from typing import Final

from sweepmates_protocol.cells import HIDDEN, QUESTION

# The index of a cell, and the index just past the last of a stretch that starts there.
Span = tuple[int, int]

_COVERED_TO_MASK: Final = bytes(0xFF * (chr(code) in HIDDEN + QUESTION) for code in range(256))
_ZERO_TO_ONE: Final = bytes(code == ord("0") for code in range(256))
_STRETCH: Final = re.compile(rb"[^\0]+")


def cascade(cells: bytearray, clues: bytes, width: int, seed: int) -> list[Span]:
    """Open the covered zero at `seed` and all that follows from it. Returns what opened."""
    # The clue of each cell that may still open; 0 where it is open or flagged.
    mask = int.from_bytes(cells.translate(_COVERED_TO_MASK))
    closed = bytearray((mask & int.from_bytes(clues)).to_bytes(len(cells)))
    # 1 for each such zero whose neighbours have yet to open.
    zeros = closed.translate(_ZERO_TO_ONE)
    opened: list[Span] = []
    seeds = [seed]
    while seeds:
        seed = seeds.pop()
        if not zeros[seed]:
            continue
        row = seed - seed % width
        first = max(zeros.rfind(0, row, seed) + 1, row)
        end = zeros.find(0, seed, row + width)
        end = row + width if end < 0 else end
        zeros[first:end] = bytes(end - first)
        left, right = max(first - 1, row), min(end + 1, row + width)
        for shift in (-width, 0, width):
            if not 0 <= row + shift < len(cells):
                continue
            for start, stop in [
                m.span() for m in _STRETCH.finditer(closed, left + shift, right + shift)
            ]:
                cells[start:stop] = clues[start:stop]
                closed[start:stop] = bytes(stop - start)
                opened.append((start, stop))
            seeds += [m.start() for m in _STRETCH.finditer(zeros, left + shift, right + shift)]
    return opened
