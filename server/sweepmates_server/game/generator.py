"""New layouts, with or without guessing. The same `random` always gives the same layouts.

A no-guess layout begins as any other. The solver plays it, and wherever it is stuck, one of the
mines in its way is moved elsewhere. Moving a mine changes clues that earlier steps may have
leant on, so a layout passes only once it has been solved from the start with no mine moved.

For a grade, the solver is held to that grade's rules, and a layout is dropped if those of the
grade below clear it too.
"""

from collections.abc import Callable
from itertools import count
from random import Random
from typing import Final

from sweepmates_protocol.cells import neighbours
from sweepmates_protocol.settings import Logic, Size

from .bitboard import Bitboard, Cells, bitboard, one_of
from .layout import Cell, Layout
from .solver import advance, settled_by_triples

# After this many layouts that miss a grade, the size is taken to be unable to give it.
_MAX_TRIES: Final = 15_000
# On a board with fewer mines than this for each cell, some are put close together once so many
# layouts have been too easy.
_SPARSE: Final = 0.1
_EVEN_TRIES: Final = 40
# A hard board calls for three clues together at most this often. That keeps large ones quick.
_MAX_TRIPLES: Final = 6


def scattered(size: Size, start: Cell, random: Random) -> Layout:
    """Mines anywhere but on and round `start`, with every such layout as likely as any other."""
    board = bitboard(size.width, size.height)
    return board.layout(_scatter(board, size.mines, start, random), start)


def solvable(
    size: Size, start: Cell, random: Random, give_up: Callable[[], bool], logic: Logic = "any"
) -> Layout | None:
    """A layout that `logic` clears from the zero at `start`, and that no easier grade does.

    None once `give_up` says so, or when so many have been tried that there is likely none.
    """
    board = bitboard(size.width, size.height)
    beyond_start = board.everywhere ^ board.around(board.cell(*start))
    is_sparse, too_easy = size.mines < _SPARSE * size.width * size.height, 0
    for _ in count() if logic == "any" else range(_MAX_TRIES):
        if is_sparse and too_easy >= _EVEN_TRIES:
            mines = _scatter_with_cluster(board, size.mines, start, random)
        else:
            mines = _scatter(board, size.mines, start, random)
        if mines := _repaired(board, mines, beyond_start, logic, random, give_up):
            if logic in ("any", "easy"):
                return board.layout(mines, start)
            if advance(board, mines, beyond_start, pairs=logic == "hard") & ~mines:
                return board.layout(mines, start)
            too_easy += 1
        if give_up():
            break
    return None


def _repaired(
    board: Bitboard,
    mines: Cells,
    beyond_start: Cells,
    logic: Logic,
    random: Random,
    give_up: Callable[[], bool],
) -> Cells:
    """The mines, moved until `logic` clears the board. No mines at all if that fails."""
    triples_left = 0

    def play_on(unknown: Cells) -> Cells:
        nonlocal triples_left
        unknown = advance(board, mines, unknown, pairs=logic != "easy")
        while triples_left and unknown & ~mines:
            if not (settled := settled_by_triples(board, mines, unknown)):
                break
            triples_left -= 1
            unknown = advance(board, mines, unknown ^ settled)
        return unknown

    def play_from_start() -> Cells:
        nonlocal triples_left
        triples_left = _MAX_TRIPLES if logic == "hard" else 0
        return play_on(beyond_start)

    unknown = play_from_start()
    # On a crowded board the moves can go round in circles, so there is one for each safe cell.
    for _ in range((board.everywhere ^ mines).bit_count()):
        if not unknown & ~mines:
            return mines
        if give_up():
            break
        source, target = _way_out(board, mines, unknown, beyond_start, random)
        mines ^= source | target
        # The cell that the mine left has yet to be worked out, even if the mine had been.
        unknown = play_on(unknown | source)
        if not unknown & ~mines:
            # It has reached the end, but over clues that changed on the way: play it again.
            unknown = play_from_start()
    return 0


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


def _scatter_with_cluster(board: Bitboard, total: int, start: Cell, random: Random) -> Cells:
    """Up to a dozen of the mines lie in one small square. Mines far apart never make a puzzle."""
    free = board.everywhere ^ board.around(board.cell(*start))
    x, y = random.randrange(board.width), random.randrange(board.height)
    # Patterns along an edge take the fewest mines.
    x, y = random.choice([(x, 0), (0, y), (x, board.height - 1), (board.width - 1, y), (x, y)])
    square = board.around(board.around(board.around(board.cell(x, y)))) & free
    cluster = 0
    for _ in range(min(total, square.bit_count() // 4)):
        cluster |= one_of(square ^ cluster, random)
    mines = _scatter(board, total, start, random) | cluster
    while mines.bit_count() > total:
        mines ^= one_of(mines ^ cluster, random)
    return mines


def _scatter(board: Bitboard, total: int, start: Cell, random: Random) -> Cells:
    width, height = board.width, board.height
    places = list(range(width * height))
    kept_clear = [y * width + x for x, y in [start, *neighbours(*start, width, height)]]
    for index in sorted(kept_clear, reverse=True):
        del places[index]
    codes = bytearray(width * height)
    for index in random.sample(places, total):
        codes[index] = ord("*")
    return board.where(bytes(codes), b"*")
