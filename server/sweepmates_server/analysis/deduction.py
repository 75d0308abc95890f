"""Simple deduction: what one clue settles alone, or two or three together. It is always quick.

It clears a board of any grade, so hints and bots never depend on the exact odds for those.
"""

from collections import deque
from collections.abc import Iterator
from itertools import combinations, islice
from typing import Final, NamedTuple

from .position import Clue, Clues, touching

# Far more than any graded board offers where two clues get no further.
_MAX_TRIPLES: Final = 100_000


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

    def triples() -> Iterator[tuple[int, int, int]]:
        for middle in clues:
            near = {at for cell in clues[middle].cells for at in speakers[cell]} - {middle}
            for first, second in combinations(near, 2):
                yield first, middle, second

    def compare_three(first: Clue, middle: Clue, second: Clue) -> None:
        # The outer clues less the middle one count these cells once, twice and minus once.
        once = (first.cells | second.cells) - middle.cells | first.cells & second.cells
        twice = first.cells & second.cells - middle.cells
        minus = middle.cells - first.cells - second.cells
        total = first.mines + second.mines - middle.mines
        if total in (len(once) + len(twice), -len(minus)):
            at_most = total == len(once) + len(twice)
            settle(once, mined=at_most)
            settle(minus, mined=not at_most)

    triples_left = _MAX_TRIPLES
    while True:
        if singles:
            clue = clues[singles.popleft()]
            if clue.cells and clue.mines in (0, len(clue.cells)):
                settle(clue.cells, mined=clue.mines > 0)
        elif pairs:
            at, _ = pairs.popitem()
            settled = len(safe) + len(mines)
            compare(clues[at])
            if len(safe) + len(mines) > settled:
                pairs[at] = None
        elif safe:
            break
        else:
            # Three clues are slow to compare, and so are the last resort.
            for first, middle, second in islice(triples(), triples_left):
                triples_left -= 1
                compare_three(clues[first], clues[middle], clues[second])
                if singles:
                    break
            else:
                break
    return Deduced(safe, mines, {at: clue for at, clue in clues.items() if clue.cells})
