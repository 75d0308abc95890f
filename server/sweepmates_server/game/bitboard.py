"""Sets of cells as big integers, so that one shift or mask acts on a whole board.

Cell (x, y) is bit `y * stride + x`, and the stride is one more than the width. The spare bit at
the end of each row is in no set: it is what keeps a shift from carrying a cell round the edge.

    a & b     the cells in both       a << 1        each cell's neighbour to the right
    a | b     the cells in either     a << stride   each cell's neighbour below
    a & ~b    in a, and not in b      a ^ b         a without b, where b is part of a
"""

from functools import lru_cache
from random import Random
from typing import Final

from .layout import Cell, Layout

Cells = int

_BITS_TO_GRID: Final = str.maketrans("01", ".*")


class Bitboard:
    """The shape that gives the bits their meaning. Get one from `bitboard`."""

    def __init__(self, width: int, height: int) -> None:
        self.width = width
        self.height = height
        self.stride = width + 1
        self.everywhere: Cells = int(("0" + "1" * width) * height, 2)

    def cell(self, x: int, y: int) -> Cells:
        return 1 << y * self.stride + x

    def around(self, cells: Cells) -> Cells:
        """The cells themselves, and all their neighbours."""
        across = cells | cells << 1 | cells >> 1
        return (across | across << self.stride | across >> self.stride) & self.everywhere

    def where(self, codes: bytes, wanted: bytes) -> Cells:
        """The cells that have one of the `wanted` codes, given a code for each, row by row."""
        bits = codes.translate(_marking(wanted))
        rows = [bits[at : at + self.width] for at in range(0, len(bits), self.width)]
        return int(b"0".join(rows)[::-1], 2)

    def rows(self, cells: Cells) -> list[str]:
        """A string for each row, with `1` for the cells in the set and `0` for the rest."""
        bits = f"{cells:0{self.stride * self.height}b}"[::-1]
        return [bits[at : at + self.width] for at in range(0, len(bits), self.stride)]

    def layout(self, mines: Cells, start: Cell) -> Layout:
        grid = "".join(self.rows(mines)).translate(_BITS_TO_GRID)
        return Layout(self.width, self.height, grid, start)


@lru_cache(maxsize=32)
def bitboard(width: int, height: int) -> Bitboard:
    return Bitboard(width, height)


def one_of(cells: Cells, random: Random) -> Cells:
    """One cell of a set that is not empty, each as likely as any other."""
    rank, position = random.randrange(cells.bit_count()), 0
    # Keep whichever half holds the cell of that rank, until it is the only bit left.
    while cells != 1:
        half = cells.bit_length() // 2
        lower = cells & (1 << half) - 1
        if rank < (below := lower.bit_count()):
            cells = lower
        else:
            cells, rank, position = cells >> half, rank - below, position + half
    return 1 << position


@lru_cache(maxsize=8)
def _marking(wanted: bytes) -> bytes:
    return bytes(ord("1" if code in wanted else "0") for code in range(256))
