"""A whole winning game, written out in advance so that the load costs its driver little."""

from random import Random
from typing import Any, NamedTuple

from sweepmates_protocol.cells import Run, neighbours
from sweepmates_protocol.settings import Size
from sweepmates_server.game.board import Board
from sweepmates_server.game.dealing import deal


class Line(NamedTuple):
    """A move's message, less its numbers, and the cells that it will change."""

    move: dict[str, Any]
    runs: list[Run]


class Script(NamedTuple):
    layout: str
    lines: list[Line]


def write_script(size: Size, seed: int) -> Script:
    """Work outward from the start with reveals, flags and chords. Every move changes a cell."""
    random, (width, height, _) = Random(seed), size
    start = width // 2, height // 2
    [layout] = deal(size, start=start, no_guess=True, seconds=60, random=random)
    board, lines = Board.new(layout), list[Line]()
    cells = [(x, y) for y in range(height) for x in range(width)]
    for x, y in sorted(cells, key=lambda cell: abs(cell[0] - start[0]) + abs(cell[1] - start[1])):
        move: dict[str, Any] = {"x": x, "y": y}
        if layout.grid[y * width + x] == "*":
            move |= {"type": "mark", "mark": "flag"}
            runs = board.mark(x, y, "flag").runs
        elif board.can_reveal(x, y):
            move |= {"type": "reveal"}
            runs = board.reveal(x, y).runs
        else:
            named = [cell for cell in neighbours(x, y, width, height) if board.can_reveal(*cell)]
            move |= {"type": "chord", "cells": named}
            runs = board.chord(x, y, named).runs
        if runs:
            lines.append(Line(move, runs))
    assert board.status == "won"
    return Script("\n".join(layout.rows), lines)
