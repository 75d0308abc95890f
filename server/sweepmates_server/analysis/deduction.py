"""Simple deduction: what one clue settles alone, or two together. It is always quick."""

from collections import deque
from typing import NamedTuple

from .position import Clue, Clues, touching


class Deduced(NamedTuple):
    """The cells that were settled, easiest first, and what the clues still say of the others."""

    safe: list[int]
    mines: list[int]
    clues: Clues


def deduce(given: Clues) -> Deduced:
    clues, speakers = dict(given), touching(given)
    safe: list[int] = []
    mines: list[int] = []
    singles = deque(clues)
    # A dict serves as a set that keeps its order.
    pairs = dict.fromkeys(clues)

    def settle(cells: frozenset[int], *, mined: bool) -> None:
        for cell in sorted(cells):
            (mines if mined else safe).append(cell)
            for at in speakers[cell]:
                clues[at] = Clue(clues[at].cells - {cell}, clues[at].mines - mined)
                singles.append(at)
                pairs[at] = None

    def compare(clue: Clue) -> None:
        for at in {at for cell in clue.cells for at in speakers[cell]}:
            for more, fewer in ((clue, clues[at]), (clues[at], clue)):
                own = more.cells - fewer.cells
                # One needs so many more mines than the other that its own cells are all mines.
                if more.mines - fewer.mines == len(own) and more.cells != fewer.cells:
                    settle(own, mined=True)
                    settle(fewer.cells - more.cells, mined=False)
                    return

    while singles or pairs:
        if singles:
            clue = clues[singles.popleft()]
            if clue.cells and clue.mines in (0, len(clue.cells)):
                settle(clue.cells, mined=clue.mines > 0)
        else:
            at, _ = pairs.popitem()
            settled = len(safe) + len(mines)
            compare(clues[at])
            if len(safe) + len(mines) > settled:
                pairs[at] = None
    return Deduced(safe, mines, {at: clue for at, clue in clues.items() if clue.cells})
