"""The few clues that show a cell to be safe, or to be a mine."""

from collections.abc import Callable
from contextlib import suppress
from typing import Final, NamedTuple

from .counting import TooHard, totals
from .deduction import deduce
from .odds import unsettled
from .position import Clue, Clues, Position, touching

# A longer proof is too much for a player to follow.
_MAX_CLUES: Final = 64
_MAX_STATES: Final = 20_000
_CANDIDATES: Final = 8


class Proof(NamedTuple):
    """These `clues` settle `cell`, and every one of them is needed.

    `by_count` says that it also takes the number of mines left, once those that simple deduction
    finds are taken off. With neither, the cell is settled but its proof is too long to show.
    """

    cell: int
    clues: list[int]
    by_count: bool = False


def simplest(position: Position, clues: Clues, cells: list[int], *, mined: bool = False) -> Proof:
    """The shortest proof for any of the first few `cells`, which are all safe or all `mined`."""
    clues_of = touching(clues)
    best = None
    for cell in cells[:_CANDIDATES]:
        proof = _by_clues(clues, clues_of, cell, mined)
        if proof and (best is None or len(proof) < len(best.clues)):
            best = Proof(cell, proof)
        if best and len(best.clues) <= 2:
            break
    return best or _by_count(position, clues, cells[0], mined) or Proof(cells[0], [])


def _by_clues(
    clues: Clues, clues_of: dict[int, list[int]], cell: int, mined: bool
) -> list[int] | None:
    nearest = list(clues_of.get(cell, ()))
    for at in nearest:
        if len(nearest) >= _MAX_CLUES:
            break
        linked = {other for shared in clues[at].cells for other in clues_of[shared]}
        nearest += sorted(linked.difference(nearest))

    def proves(chosen: list[int]) -> bool:
        return not totals(_supposing(clues, chosen, cell, not mined), max_states=_MAX_STATES)

    with suppress(TooHard):
        for count in (4, 8, 16, 32, _MAX_CLUES):
            if proves(nearest[:count]):
                return _only_needed(nearest[:count], proves)
    return None


def _by_count(position: Position, clues: Clues, cell: int, mined: bool) -> Proof | None:
    deduced = deduce(clues)
    if cell in deduced.safe or cell in deduced.mines or len(deduced.clues) > _MAX_CLUES:
        return None
    mines, elsewhere = unsettled(position, deduced)
    other_cells = elsewhere + len(touching(deduced.clues)) - 1
    # The proof is by contradiction: suppose the opposite, and find that the mines do not add up.
    other_mines = mines if mined else mines - 1

    def proves(chosen: list[int]) -> bool:
        supposed = _supposing(deduced.clues, chosen, cell, not mined)
        free_cells = other_cells - len(touching(supposed))
        held = totals(supposed, max_states=_MAX_STATES)
        return not any(0 <= other_mines - total <= free_cells for total in held)

    with suppress(TooHard):
        if proves(list(deduced.clues)):
            return Proof(cell, _only_needed(list(deduced.clues), proves), by_count=True)
    return None


def _supposing(clues: Clues, chosen: list[int], cell: int, mined: bool) -> Clues:
    """What the chosen clues would say of their other cells if this one were safe, or `mined`."""
    return {
        at: Clue(clues[at].cells - {cell}, clues[at].mines - (mined and cell in clues[at].cells))
        for at in chosen
    }


def _only_needed(chosen: list[int], proves: Callable[[list[int]], bool]) -> list[int]:
    for spare in reversed(chosen):
        fewer = [at for at in chosen if at != spare]
        with suppress(TooHard):
            if proves(fewer):
                chosen = fewer
    return sorted(chosen)
