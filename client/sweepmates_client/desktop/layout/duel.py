"""The line over a duel's board: the score, whose turn it is, and the bomb."""

from sweepmates_protocol.state import Turns

from ..geometry import Rect, Space
from ..state.visit import Visit
from .builder import SceneBuilder
from .controls import avatar, badge, button_in
from .standings import colour_of
from .wording import clock_text, initial, name_of


def duel_line(ui: SceneBuilder, rect: Rect, visit: Visit, turns: Turns) -> None:
    room, moves, row = visit.room, visit.moves, Space(rect)
    for player, score in turns.scores:
        avatar(
            ui, row.left(26, 6), colour_of(room.player(player)), initial(name_of(room, player)), 26
        )
        ui.text(row.left(34, 4), str(score), 19, colour_of(room.player(player)), bold=True)
    if moves and moves.aiming:
        button_in(ui, row, "Cancel", moves.toggle_bomb)
    elif moves and moves.playing:
        button_in(ui, row, "Bomb", moves.toggle_bomb if moves.may_bomb else None, icon="mine")
    if turns.ends_ms is not None:
        left = turns.ends_ms - room.clock_ms
        ui.again_in(left % 1000 / 1000)
        badge(ui, row, clock_text(left + 999), "bad" if left < 10_000 else "plain", "clock")
    if turns.turn is None:
        words = f"{name_of(room, turns.winner)} won" if turns.winner else "A draw"
    elif moves and moves.has_turn:
        words = "Click where the bomb falls" if moves.aiming else "Your turn: find a mine"
    else:
        words = f"{name_of(room, turns.turn)} to move"
    ui.text(row.rest, words, 15, "accent" if moves and moves.has_turn else "ink", bold=True)
