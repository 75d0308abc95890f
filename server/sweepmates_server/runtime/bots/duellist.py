"""A bot's side of a duel."""

from collections.abc import Awaitable, Callable
from random import Random
from typing import Final

from sweepmates_protocol.replies import Snapshot
from sweepmates_protocol.requests import Bomb, Move, Reveal
from sweepmates_protocol.settings import Size
from sweepmates_protocol.state import BotLevel

from ...analysis.duel import DuelMove, Standing
from ...analysis.position import Position

# Milliseconds over a move: after the rival's, and in a run of mines.
_THINKING: Final = (900, 2000)
_IN_A_RUN: Final = (450, 900)

Think = Callable[[Position, Standing, BotLevel, int], Awaitable[DuelMove]]


async def next_move(
    view: Snapshot, seat: int, level: BotLevel, think: Think, random: Random
) -> tuple[Callable[[int], Move], int] | None:
    """The move, to be built from a `seq`, and the pause before it. None out of turn."""
    board = next((board for board in view.boards if seat in board.players), None)
    if board is None or board.face is None or board.turns is None or board.turns.turn != seat:
        return None
    settings, turns = view.round.settings, board.turns
    scores = dict(turns.scores)
    own = scores.pop(seat)
    standing = Standing(own, sum(scores.values()), dict(turns.bombs)[seat] > 0)
    position = Position(Size(settings.width, settings.height, settings.mines), board.face.cells)
    kind, cell = await think(position, standing, level, random.getrandbits(32))
    move, (x, y) = Bomb if kind == "bomb" else Reveal, position.xy(cell)
    pause = random.randint(*_IN_A_RUN if turns.last and turns.last[0] == seat else _THINKING)
    if settings.turn_seconds:
        pause = min(pause, settings.turn_seconds * 400)
    return lambda seq: move(seq, view.round.number, x, y), pause
