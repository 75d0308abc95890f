"""Every board of a race, side by side."""

import math
from functools import partial
from typing import Final

from ..geometry import Rect, Space
from ..scene import Target
from ..state.camera import Camera
from ..state.visit import Visit
from ..words import t
from .board import tiles
from .builder import SceneBuilder
from .controls import avatar, badge, progress_bar
from .standings import Standing, is_out, standings
from .wording import clock_text, done_text, facts, ordinal

_GAP: Final = 12
# What a card needs round its board.
_SIDES: Final = 16
_HEAD: Final = 62
_NARROWEST: Final = 190


def wall(ui: SceneBuilder, area: Rect, visit: Visit) -> None:
    # By id and not by place, so that a card does not move from under the pointer.
    rows = sorted(standings(visit.room), key=lambda row: row.board.id)
    if not rows:
        return
    shape = rows[0].board.height / rows[0].board.width

    def width_for(columns: int) -> float:
        across = (area.w + _GAP) / columns - _GAP
        down = (area.h + _GAP) / math.ceil(len(rows) / columns) - _GAP
        return min(across, (down - _HEAD) / shape + _SIDES)

    columns = max(range(1, len(rows) + 1), key=width_for)
    width = width_for(columns)
    if width < _NARROWEST:
        columns = min(max(int((area.w + _GAP) // (_NARROWEST + _GAP)), 1), len(rows))
        width = min((area.w + _GAP) / columns - _GAP, 1.5 * _NARROWEST)
    height = min(max((width - _SIDES) * shape, 40) + _HEAD, area.h)
    total = math.ceil(len(rows) / columns) * (height + _GAP) - _GAP
    frame = area.middle(columns * (width + _GAP) - _GAP, min(total, area.h))
    with ui.scrolling("wall", frame, total) as space:
        for first in range(0, len(rows), columns):
            line = space.top(height, _GAP)
            if line.within(frame).h:
                for row, card in zip(rows[first:], line.columns(columns, _GAP), strict=False):
                    _card(ui, card, row, visit)


def _card(ui: SceneBuilder, rect: Rect, row: Standing, visit: Visit) -> None:
    board, room = row.board, visit.room
    hovered = ui.target(Target(f"Board {board.id}", rect, partial(visit.follow, board.id)), 14)
    ui.box(rect, "surface", 14, "accent" if hovered else "line")
    inside = Space(rect.inset(_SIDES / 2))
    head = Space(inside.top(30).inset(4, 0))
    avatar(ui, head.left(22, 7), row.colour, row.initial, 22)
    frozen = max(map(room.frozen_ms, board.player_ids), default=0)
    if board.turns:
        badge(
            ui,
            head,
            "–".join(str(board.scores[one]) for one in board.player_ids),
            "good" if board.winner else "plain",
        )
    elif board.time_ms is not None:
        badge(ui, head, facts(ordinal(row.place), clock_text(board.time_ms)), "good")
    elif is_out(room, board):
        badge(ui, head, t("common-out"), "bad")
    else:
        badge(ui, head, facts(ordinal(row.place), done_text(row.done)))
        if frozen:
            ui.again_in(frozen / 1000)
            badge(ui, head, "", "cold", "ice")
        elif board.lives is not None and rect.w > 240:
            badge(ui, head, str(board.lives), icon="heart")
    name = row.name
    if board.turns and len(board.players) == 2:
        name = t("room-versus", first_name=board.players[0], second_name=board.players[1])
    ui.text(head.rest, name, 14, bold=True)
    progress_bar(ui, inside.top(10, 6).inset(4, 0), row.done, row.colour)
    if board.cells is None:
        ui.box(inside.rest, "sunken", 8)
        done = done_text(row.done)
        ui.text(inside.rest, done, 28, "ink-soft", bold=True, align="centre")
    else:
        camera = Camera()
        camera.frame(inside.rest, board.width, board.height, ui.scale)
        tiles(ui, camera.board, inside.rest, room, board)
