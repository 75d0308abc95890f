"""What a player can know of a board: its open cells, its exploded mines and its mine count."""

from collections.abc import Iterable
from typing import Final, NamedTuple

from sweepmates_protocol import cells as codes
from sweepmates_protocol.settings import Size

from ..game.layout import Cell

# A flag is an opinion, so it covers a cell like any other.
COVERED: Final = codes.HIDDEN + codes.QUESTION + codes.FLAG
_UNMARKED: Final = str.maketrans(COVERED, codes.HIDDEN * len(COVERED))


class Clue(NamedTuple):
    """So many `mines` lie among these `cells`."""

    cells: frozenset[int]
    mines: int


# Clues by the cell that shows them.
Clues = dict[int, Clue]


class Position(NamedTuple):
    """A board's cell codes. Throughout the analysis, a cell goes by its index among them."""

    size: Size
    cells: str

    def at(self, x: int, y: int) -> int:
        return y * self.size.width + x

    def xy(self, cell: int) -> Cell:
        return cell % self.size.width, cell // self.size.width

    def distance(self, a: int, b: int) -> int:
        """The square of the distance, which sorts the same."""
        width = self.size.width
        return (a % width - b % width) ** 2 + (a // width - b // width) ** 2

    def block(self, cell: int, reach: int = 1) -> list[int]:
        """The cell, and those up to `reach` steps from it."""
        width, height, _ = self.size
        y, x = divmod(cell, width)
        columns = range(max(x - reach, 0), min(x + reach + 1, width))
        rows = range(max(y - reach, 0), min(y + reach + 1, height))
        return [row * width + column for row in rows for column in columns]

    def same_facts(self, other: "Position") -> bool:
        """Whether the two differ in nothing but marks."""
        return self.cells.translate(_UNMARKED) == other.cells.translate(_UNMARKED)

    def covered(self) -> list[int]:
        return [cell for cell, code in enumerate(self.cells) if code in COVERED]

    @property
    def covered_mines(self) -> int:
        return self.size.mines - self.cells.count(codes.EXPLODED)

    def clues(self, within: Iterable[int] | None = None) -> Clues:
        """What each number with a covered neighbour says, on the whole board or `within` a part."""
        cells, clues = self.cells, {}
        for cell in range(len(cells)) if within is None else within:
            if cells[cell] in codes.NUMBERS:
                block = self.block(cell)
                if covered := [other for other in block if cells[other] in COVERED]:
                    exploded = [cells[other] for other in block].count(codes.EXPLODED)
                    clues[cell] = Clue(frozenset(covered), int(cells[cell]) - exploded)
        return clues


def touching(clues: Clues) -> dict[int, list[int]]:
    """For each covered cell, the clues that speak of it."""
    speakers: dict[int, list[int]] = {}
    for at, clue in clues.items():
        for cell in clue.cells:
            speakers.setdefault(cell, []).append(at)
    return speakers
