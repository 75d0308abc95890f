"""How far logic gets on a layout, without a guess and without counting the mines left.

A player counts: "this 2 has two covered neighbours, so both are mines". The solver knows the
layout, so it can ask the same question backwards, and of every clue at once: "which clues have
only mines among their unknown neighbours?" Those are exactly the clues where the player's count
comes out, so the solver settles nothing that a player could not.

`unknown` is the set of cells that the player can't yet be sure of. Every other cell is settled:
a mine that has been found, or a safe cell, which is open and so is a clue.
"""

from functools import lru_cache
from itertools import product
from typing import NamedTuple

from .bitboard import Bitboard, Cells


def advance(board: Bitboard, mines: Cells, unknown: Cells) -> Cells:
    """Settle all that can be settled. Returns the cells that are still unknown."""
    safe = board.everywhere ^ mines
    while unknown_safe := unknown & safe:
        clues, unknown_mines = safe ^ unknown_safe, unknown ^ unknown_safe
        by_safe, by_mine = board.around(unknown_safe), board.around(unknown_mines)
        # A clue settles its neighbours unless it has unknown ones of both kinds.
        torn = clues & by_safe & by_mine
        settled = board.around(clues ^ torn) & unknown
        settled = settled or _settled_by_pairs(board, torn, unknown_safe, unknown_mines)
        if not settled:
            break
        unknown ^= settled
    return unknown


def _settled_by_pairs(board: Bitboard, clues: Cells, safe: Cells, mines: Cells) -> Cells:
    """What two overlapping clues settle together, given the unknown cells of each kind.

    Call a clue's neighbours its own if the other clue does not touch them. If all of one clue's
    own cells are mines and all of the other's are safe, the difference between the two clues
    says so. Below, the 2 needs one more mine than the 1, and it has only `d` to itself: so `d` is
    a mine, and `a` is safe.

        a b c d
        . 1 2 .
    """
    # Shifting up by a margin first lets a step in any direction be a shift down.
    margin = 3 * (board.stride + 1)
    unknown = safe | mines
    lifted_clues, safe, mines = clues << margin, safe << margin, mines << margin
    settled = 0
    for step, own, partners_own in _pairs(board.stride):
        fitting = clues & lifted_clues >> margin + step
        if not fitting:
            continue
        misfits = 0
        for offset in own:
            misfits |= safe >> margin + offset
        for offset in partners_own:
            misfits |= mines >> margin + offset
        if fitting := fitting & ~misfits:
            for offset in own + partners_own:
                settled |= fitting << margin + offset
    return settled >> margin & unknown


class _Pair(NamedTuple):
    """The way from a clue to its partner and to the own cells of each, in bits from the clue."""

    step: int
    own: tuple[int, ...]
    partners_own: tuple[int, ...]


@lru_cache(maxsize=32)
def _pairs(stride: int) -> list[_Pair]:
    """Every way for two clues to share two cells or more. One shared cell tells nothing new."""
    block = {y * stride + x for x, y in product((-1, 0, 1), repeat=2)}
    pairs = []
    for x, y in product(range(-2, 3), repeat=2):
        if 0 < abs(x) + abs(y) < 4:
            step = y * stride + x
            partners = {offset + step for offset in block}
            own, partners_own = block - partners - {0}, partners - block - {step}
            pairs.append(_Pair(step, tuple(own), tuple(partners_own)))
    return pairs
