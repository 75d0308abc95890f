"""The figures by which players compare layouts: 3BV, openings and islands.

Zeros that touch, even at a corner, make up one opening. Numbers that no opening would uncover are
lone, and those that touch make up one island.
"""

import re
from functools import cached_property
from typing import Final

from .bitboard import Cells, bitboard
from .cascade import Span
from .layout import Layout

_STRETCH: Final = re.compile("1+")
_NUMBERS: Final = b"12345678"


class Figures:
    """A layout's figures. Each is worked out once, when it is first asked for."""

    def __init__(self, layout: Layout) -> None:
        self._board = board = bitboard(layout.width, layout.height)
        mines = board.where(layout.grid.encode(), b"*")
        self._zeros = board.everywhere ^ board.around(mines)
        self._lone = board.everywhere ^ mines ^ board.around(self._zeros)

    @property
    def bbbv(self) -> int:
        """3BV: the fewest reveals that clear the board."""
        return self.openings + self._lone.bit_count()

    @property
    def openings(self) -> int:
        return len(self.zeros_by_opening)

    @cached_property
    def islands(self) -> int:
        return len(self._groups(self._lone))

    @cached_property
    def zeros_by_opening(self) -> list[list[Span]]:
        """The zeros of each opening, as stretches of cell indexes."""
        return self._groups(self._zeros)

    def solved(self, cells: bytes | bytearray | str) -> int:
        """Solved 3BV of a board's cells: the openings and lone numbers that are fully open."""
        codes = cells.encode() if isinstance(cells, str) else bytes(cells)
        openings = sum(
            all(codes.count(b"0", start, stop) == stop - start for start, stop in opening)
            for opening in self.zeros_by_opening
        )
        return openings + (self._board.where(codes, _NUMBERS) & self._lone).bit_count()

    def _groups(self, cells: Cells) -> list[list[Span]]:
        """Join each row's stretches to those that they touch in the row above (union-find)."""
        stretches: list[Span] = []
        parents: list[int] = []

        def root(stretch: int) -> int:
            while parents[stretch] != stretch:
                parents[stretch] = parents[parents[stretch]]
                stretch = parents[stretch]
            return stretch

        width, row_start = self._board.width, 0
        for y, row in enumerate(self._board.rows(cells)):
            above, row_start = row_start, len(stretches)
            for match in _STRETCH.finditer(row):
                start, stop = y * width + match.start(), y * width + match.end()
                this = len(stretches)
                stretches.append((start, stop))
                parents.append(this)
                while above < row_start and stretches[above][1] + width < start:
                    above += 1
                for other in range(above, row_start):
                    if stretches[other][0] + width > stop:
                        break
                    parents[root(other)] = this
        groups: dict[int, list[Span]] = {}
        for index, stretch in enumerate(stretches):
            groups.setdefault(root(index), []).append(stretch)
        return list(groups.values())
