from support.layouts import drawn, recorded
from support.needs import data_lines
from sweepmates_server.game.board import Board
from sweepmates_server.game.figures import Figures
from sweepmates_server.game.layout import Layout


def figures_of(layout):
    figures = Figures(layout)
    return figures.bbbv, figures.openings, figures.islands


def test_300_reference_layouts_give_their_figures():
    lines = data_lines("boards.jsonl")
    assert len(lines) == 300
    for line in lines:
        assert figures_of(recorded(line)) == (line["bbbv"], line["openings"], line["islands"])


def test_zeros_that_meet_at_a_corner_are_one_opening():
    layout = drawn("""
        . . . *
        . . . .
        . . . .
        * . . .
    """)
    assert figures_of(layout) == (1, 1, 0)


def test_the_end_of_a_row_does_not_touch_the_start_of_the_next():
    layout = drawn("""
        . . * . .
        . . * . .
    """)
    assert figures_of(layout) == (2, 2, 0)


def test_the_largest_board_of_stripes():
    rows = ["*" * 255 if y % 2 else "." * 255 for y in range(255)]
    assert figures_of(Layout(255, 255, "".join(rows))) == (128 * 255, 0, 128)


def test_an_opening_is_solved_only_when_all_its_zeros_are_open():
    layout = drawn(". . . . * .")
    board, figures = Board.new(layout), Figures(layout)
    board.mark(0, 0, "flag")
    board.reveal(2, 0)
    assert figures.solved(board.cells) == 0
    board.reveal(5, 0)
    assert figures.solved(board.cells) == 1
    board.mark(0, 0, "none")
    board.reveal(0, 0)
    assert figures.solved(board.cells) == figures.bbbv == 2
