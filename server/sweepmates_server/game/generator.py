"""New layouts, with or without guessing. The same `random` always gives the same layouts.

A no-guess layout begins as any other. The solver plays it, and wherever it is stuck, one of the
mines in its way is moved elsewhere. Moving a mine changes clues that earlier steps may have
leant on, so a layout passes only once it has been solved from the start with no mine moved.
"""

from collections.abc import Callable
from random import Random

from sweepmates_protocol.cells import neighbours
from sweepmates_protocol.settings import Size

from .bitboard import Bitboard, Cells, bitboard, one_of
from .layout import Cell, Layout
from .solver import advance


def scattered(size: Size, start: Cell, random: Random) -> Layout:
    """Mines anywhere but on and round `start`, with every such layout as likely as any other."""
    board = bitboard(size.width, size.height)
    return board.layout(_scatter(board, size.mines, start, random), start)


def solvable(size: Size, start: Cell, random: Random, give_up: Callable[[], bool]) -> Layout | None:
    """A layout that logic can clear from the zero at `start`; None once `give_up` says so."""
    board = bitboard(size.width, size.height)
    beyond_start = board.everywhere ^ board.around(board.cell(*start))
    # On a crowded board the moves can go round in circles: after this many, it starts afresh.
    patience = size.width * size.height - size.mines
    while True:
        mines = _scatter(board, size.mines, start, random)
        unknown = advance(board, mines, beyond_start)
        for _ in range(patience):
            if not unknown & ~mines:
                return board.layout(mines, start)
            if give_up():
                return None
            source, target = _way_out(board, mines, unknown, beyond_start, random)
            mines ^= source | target
            # The cell that the mine left has yet to be worked out, even if the mine had been.
            unknown = advance(board, mines, unknown | source)
            if not unknown & ~mines:
                # It has reached the end, but over clues that changed on the way: play it again.
                unknown = advance(board, mines, beyond_start)


def _way_out(
    board: Bitboard, mines: Cells, unknown: Cells, allowed: Cells, random: Random
) -> tuple[Cells, Cells]:
    """A mine that stands in the solver's way, and a safe cell to move it to."""
    safe = board.everywhere ^ mines
    in_sight = board.around(safe & ~unknown)
    seen = mines & in_sight
    # With no unknown mine in sight, the safe cells that are left are walled in: open the wall.
    blocking = seen & unknown or seen & board.around(unknown) or seen
    # Out of sight, a new mine changes no clue that has been read.
    room = safe & unknown & ~in_sight or safe & allowed
    return one_of(blocking, random), one_of(room, random)


def _scatter(board: Bitboard, count: int, start: Cell, random: Random) -> Cells:
    width, height = board.width, board.height
    places = list(range(width * height))
    kept_clear = [y * width + x for x, y in [start, *neighbours(*start, width, height)]]
    for index in sorted(kept_clear, reverse=True):
        del places[index]
    codes = bytearray(width * height)
    for index in random.sample(places, count):
        codes[index] = ord("*")
    return board.where(bytes(codes), b"*")
