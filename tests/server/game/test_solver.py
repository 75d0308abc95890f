import random
from itertools import permutations

from support.layouts import drawn
from sweepmates_protocol.cells import neighbours
from sweepmates_protocol.settings import Size
from sweepmates_server.game.bitboard import bitboard
from sweepmates_server.game.generator import scattered
from sweepmates_server.game.solver import advance


def safe_cells_left(layout):
    board = bitboard(layout.width, layout.height)
    mines = board.where(layout.grid.encode(), b"*")
    unknown = advance(board, mines, board.everywhere ^ board.cell(*layout.start))
    rows = board.rows(unknown & ~mines)
    return {(x, y) for y, row in enumerate(rows) for x, bit in enumerate(row) if bit == "1"}


def safe_cells_left_by_counting(layout):
    """The same two rules as a player has them, with nothing but the numbers on open cells."""
    width, height, _ = layout.size
    opened, flagged = {layout.start}, set()
    while True:
        clues = []
        for x, y in opened:
            around = set(neighbours(x, y, width, height))
            number = int(layout.clues.decode()[y * width + x])
            if covered := around - opened - flagged:
                clues.append((covered, number - len(around & flagged)))
        known = len(opened) + len(flagged)
        for (cells, mines), (others, their_mines) in permutations([*clues, (set(), 0)], 2):
            if mines - their_mines == len(cells - others):
                flagged |= cells - others
                opened |= others - cells
        if len(opened) + len(flagged) == known:
            every = {(x, y) for x in range(width) for y in range(height)}
            return every - set(layout.mines) - opened


def test_two_clues_together_settle_what_neither_can_alone():
    layout = drawn(". * . * .\n. . . . .\n. . . . .", start=(2, 2))
    assert safe_cells_left(layout) == set()


def test_a_coin_toss_is_left_unsettled():
    assert safe_cells_left(drawn("* .\n. .\n. .", start=(0, 2))) == {(1, 0)}


def test_the_count_of_mines_left_is_not_used():
    assert safe_cells_left(drawn(". . . * .", start=(0, 0))) == {(4, 0)}


def test_it_settles_exactly_what_a_player_who_counts_would():
    chance = random.Random(1)
    outcomes = set()
    for _ in range(150):
        width, height = chance.randint(4, 10), chance.randint(4, 10)
        start = chance.randrange(width), chance.randrange(height)
        layout = scattered(Size(width, height, width * height // 5), start, chance)
        left = safe_cells_left(layout)
        assert left == safe_cells_left_by_counting(layout), layout
        outcomes.add(bool(left))
    assert outcomes == {True, False}
