"""Boards drawn as text, so that a player could read a test."""

from sweepmates_protocol.cells import rows_of
from sweepmates_server.game.board import Board
from sweepmates_server.game.layout import Layout


def drawn(text):
    """The rows of a drawing, without its spaces."""
    return [line.replace(" ", "") for line in text.strip().splitlines()]


def layout_from(text, start=None):
    rows = drawn(text)
    return Layout(len(rows[0]), len(rows), "".join(rows), start)


def board_from(text, **rules):
    return Board.new(layout_from(text), **rules)


def picture(board):
    return rows_of(board.cells.decode(), board.size.width)
