"""Which few clues show that a safe cell is safe."""

from collections.abc import Callable
from contextlib import suppress
from typing import Final, NamedTuple

from .counting import TooHard, totals
from .deduction import deduce
from .odds import unsettled
from .position import Clue, Clues, Position, touching

# A longer proof would teach nobody anything.
_MAX_CLUES: Final = 64
_MAX_STATES: Final = 20_000
_CANDIDATES: Final = 8


class Proof(NamedTuple):
    """No mine at `cell` fits these `clues`, and none of them can be spared.

    `by_count` says that it also takes the number of mines left, once those that simple deduction
    finds are taken off. With neither, the cell is safe but its proof is too long to show.
    """

    cell: int
    clues: list[int]
    by_count: bool = False


def simplest(position: Position, clues: Clues, safe: list[int]) -> Proof:
    """The shortest proof for any of the first few `safe` cells."""
    speakers = touching(clues)
    best = None
    for cell in safe[:_CANDIDATES]:
        proof = _local(clues, speakers, cell)
        if proof and (best is None or len(proof) < len(best.clues)):
            best = Proof(cell, proof)
        if best and len(best.clues) <= 2:
            break
    return best or _by_count(position, clues, safe[0]) or Proof(safe[0], [])


def _local(clues: Clues, speakers: dict[int, list[int]], cell: int) -> list[int] | None:
    nearest = list(speakers.get(cell, ()))
    for at in nearest:
        if len(nearest) >= _MAX_CLUES:
            break
        linked = {other for shared in clues[at].cells for other in speakers[shared]}
        nearest += sorted(linked.difference(nearest))

    def proves(chosen: list[int]) -> bool:
        return not totals(_supposing(clues, chosen, cell), max_states=_MAX_STATES)

    with suppress(TooHard):
        for count in (4, 8, 16, 32, _MAX_CLUES):
            if proves(nearest[:count]):
                return _pared(nearest[:count], proves)
    return None


def _by_count(position: Position, clues: Clues, cell: int) -> Proof | None:
    deduced = deduce(clues)
    if cell in deduced.safe or len(deduced.clues) > _MAX_CLUES:
        return None
    mines, elsewhere = unsettled(position, deduced)
    others = elsewhere + len(touching(deduced.clues)) - 1

    def proves(chosen: list[int]) -> bool:
        supposed = _supposing(deduced.clues, chosen, cell)
        room = others - len(touching(supposed))
        held = totals(supposed, max_states=_MAX_STATES)
        return not any(0 <= mines - 1 - total <= room for total in held)

    with suppress(TooHard):
        if proves(list(deduced.clues)):
            return Proof(cell, _pared(list(deduced.clues), proves), by_count=True)
    return None


def _supposing(clues: Clues, chosen: list[int], mine: int) -> Clues:
    """What the chosen clues would say of their other cells if this one were a mine."""
    return {
        at: Clue(clues[at].cells - {mine}, clues[at].mines - (mine in clues[at].cells))
        for at in chosen
    }


def _pared(chosen: list[int], proves: Callable[[list[int]], bool]) -> list[int]:
    for spare in reversed(chosen):
        fewer = [at for at in chosen if at != spare]
        with suppress(TooHard):
            if proves(fewer):
                chosen = fewer
    return sorted(chosen)
