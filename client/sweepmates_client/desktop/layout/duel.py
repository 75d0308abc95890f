"""The line over a duel's board: the score, whose turn it is, and the bomb."""

from sweepmates_protocol.state import Turns

from ..geometry import Rect, Space
from ..state.visit import Visit
from ..words import t
from .builder import SceneBuilder
from .controls import avatar, badge, button_in
from .standings import colour_of
from .wording import clock_text, initial, name_of


def duel_line(ui: SceneBuilder, rect: Rect, visit: Visit, turns: Turns) -> None:
    room, moves, row = visit.room, visit.moves, Space(rect)
    for player, score in turns.scores:
        name, colour = name_of(room, player), colour_of(room.player(player))
        avatar(ui, row.left(26, 6), colour, initial(name), 26)
        if not room.me or player != room.me.id:
            row.left(ui.text(row.rest._replace(w=rect.w * 0.14), name, 14, bold=True), 6)
        ui.text(row.left(30, 2), str(score), 19, colour, bold=True)
    if moves and moves.aiming:
        button_in(ui, row, t("common-cancel"), moves.toggle_bomb, share=0.33)
    elif moves and moves.playing:
        button_in(
            ui,
            row,
            t("room-bomb"),
            moves.toggle_bomb if moves.may_bomb else None,
            icon="mine",
            share=0.33,
        )
    if turns.ends_ms is not None:
        left = turns.ends_ms - room.clock_ms
        ui.again_in(left % 1000 / 1000)
        badge(ui, row, clock_text(left + 999), "bad" if left < 10_000 else "plain", "clock")
    if turns.winner:
        you = bool(room.me and room.me.id == turns.winner)
        words = t("room-won", you=you, name=name_of(room, turns.winner))
    elif turns.turn is None:
        words = t("room-duel-drawn") if visit.shown is room.board else t("room-finished")
    elif moves and moves.aiming:
        words = t("desktop-bomb-aim")
    else:
        words = t(
            "room-to-move", you=bool(moves and moves.has_turn), name=name_of(room, turns.turn)
        )
    ui.label(row.rest, words, 15, "accent" if moves and moves.has_turn else "ink", bold=True)
