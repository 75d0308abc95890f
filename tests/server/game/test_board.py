import pytest
from hypothesis import given
from hypothesis import strategies as st

from support.drawing import board_from, drawn, picture
from sweepmates_protocol.cells import neighbours, rows_of
from sweepmates_protocol.settings import Size
from sweepmates_server.game.board import Board
from sweepmates_server.game.layout import Layout

CORNER = """
    . . . .
    . . . .
    . . . *
"""
PAIR = """
    * . * .
    . . . .
    . . . .
"""


def test_a_zero_opens_its_neighbours_in_turn():
    board = board_from(PAIR)
    outcome = board.reveal(0, 2)
    assert picture(board) == drawn("""
        . . . .
        1 2 1 1
        0 0 0 0
    """)
    assert (outcome.runs, outcome.opened, board.status) == ([(4, "12110000")], 8, "playing")


def test_a_flag_stops_a_reveal_and_a_cascade_but_a_question_mark_stops_neither():
    board = board_from(CORNER)
    board.mark(0, 2, "flag")
    board.mark(1, 0, "question")
    board.mark(0, 0, "question")
    assert board.reveal(0, 2).runs == []
    board.reveal(0, 0)
    assert picture(board) == drawn("""
        0 0 0 0
        0 0 1 1
        F 0 1 .
    """)


def test_marks_are_set_and_not_toggled():
    board = board_from(PAIR)
    assert board.mark(0, 0, "flag").runs == [(0, "F")]
    assert board.mark(0, 0, "flag").runs == []
    assert board.mines_left == 1
    board.mark(0, 0, "question")
    assert board.mines_left == 2
    assert board.mark(0, 0, "none").runs == [(0, ".")]


def test_an_open_cell_takes_no_mark_and_a_reveal_never_chords():
    board = board_from(PAIR)
    board.reveal(0, 1)
    board.mark(0, 0, "flag")
    assert board.mark(0, 1, "flag").runs == board.reveal(0, 1).runs == []


def test_the_counter_may_go_below_zero_and_is_zero_on_a_win():
    board = board_from(CORNER)
    for x in range(3):
        board.mark(x, 0, "flag")
    assert board.mines_left == -2
    for x in range(3):
        board.mark(x, 0, "none")
    board.reveal(0, 0)
    assert (board.status, board.mines_left) == ("won", 0)


@pytest.mark.parametrize("flags", [[], [(0, 0), (1, 0)]])
def test_a_chord_needs_exactly_its_number_of_flags(flags):
    board = board_from(PAIR)
    board.reveal(0, 1)
    for cell in flags:
        board.mark(*cell, "flag")
    assert board.chord(0, 1).runs == []


def test_a_chord_opens_only_the_cells_that_it_names():
    board = board_from(PAIR)
    board.reveal(0, 1)
    board.mark(0, 0, "flag")
    board.chord(0, 1, [(1, 0), (3, 0)])
    assert picture(board) == ["F2..", "1...", "...."]


def test_an_exploded_mine_counts_toward_a_chord_and_the_counter():
    board = board_from(PAIR, lives=2)
    board.reveal(0, 2)
    board.reveal(0, 0)
    board.chord(0, 1)
    assert (picture(board)[0], board.mines_left, board.lives) == ("X2..", 1, 1)


def test_every_mine_in_a_chord_explodes_for_one_life():
    board = board_from(PAIR, lives=3)
    board.reveal(1, 1)
    board.mark(0, 1, "flag")
    board.mark(2, 1, "flag")
    assert board.chord(1, 1).exploded == [(0, 0), (2, 0)]
    assert (board.lives, board.status) == (2, "playing")


def test_the_last_life_loses_the_board_and_nothing_moves_after():
    board = board_from(PAIR)
    board.reveal(0, 0)
    assert (board.status, board.lives) == ("lost", 0)
    assert board.reveal(0, 2).runs == board.mark(2, 0, "flag").runs == []


def test_no_limit_on_lives():
    board = board_from(PAIR, lives=0)
    board.reveal(0, 0)
    board.reveal(2, 0)
    assert (board.status, board.lives) == ("playing", None)


@pytest.mark.parametrize(("win", "status"), [("flags", "won"), ("clear", "playing")])
def test_flags_win_only_where_asked_for_and_with_none_astray(win, status):
    board = board_from(PAIR, win=win, lives=2)
    board.mark(3, 2, "flag")
    board.reveal(0, 0)
    assert (board.mines_left, board.status) == (0, "playing")
    board.mark(2, 0, "flag")
    assert board.status == "playing"
    board.mark(3, 2, "none")
    assert board.status == status


def test_the_end_shows_mines_and_wrong_flags():
    board = board_from("* * * * . . .", lives=2)
    board.reveal(0, 0)
    for x, mark in [(1, "flag"), (2, "question"), (4, "flag"), (5, "question")]:
        board.mark(x, 0, mark)
    assert board.uncovered() == "XF**!?."


def test_marks_stand_on_a_board_that_is_not_dealt_yet():
    board = Board.new(Size(4, 3, 1), win="flags")
    board.mark(3, 2, "flag")
    assert (board.status, board.uncovered()[-1]) == ("playing", "F")


@st.composite
def flagged_boards(draw):
    width, height = draw(st.integers(1, 12)), draw(st.integers(1, 12))
    cells = st.tuples(st.integers(0, width - 1), st.integers(0, height - 1))
    layout = Layout.of(width, height, draw(st.sets(cells, max_size=10)))
    return layout, draw(st.sets(cells, max_size=15)), draw(st.lists(cells, max_size=6))


@given(flagged_boards())
def test_reveals_agree_with_opening_one_cell_at_a_time(case):
    layout, flags, clicks = case
    width, height, mines = layout.width, layout.height, set(layout.mines)
    board = Board.new(layout, lives=0)
    expected = [["."] * width for _ in range(height)]
    for x, y in flags:
        board.mark(x, y, "flag")
        expected[y][x] = "F"

    def open_slowly(x, y):
        if expected[y][x] == ".":
            around = neighbours(x, y, width, height)
            expected[y][x] = "X" if (x, y) in mines else str(len(mines.intersection(around)))
            for cell in around if expected[y][x] == "0" else ():
                open_slowly(*cell)

    told = bytearray(board.cells)
    for click in clicks:
        if board.status == "playing":
            open_slowly(*click)
        for start, codes in board.reveal(*click).runs:
            told[start : start + len(codes)] = codes.encode()
    assert picture(board) == rows_of(told.decode(), width) == ["".join(row) for row in expected]
    assert board.opened == sum(code.isdigit() for row in expected for code in row)


def test_the_largest_board_opens_as_a_few_runs():
    board = Board.new(Layout.of(255, 255, [(100, 100)]))
    assert len(board.reveal(0, 0).runs) == 2
    assert (board.status, board.opened) == ("won", 255 * 255 - 1)
