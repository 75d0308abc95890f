"""The panel beside the board: results, players and chat."""

from typing import Final

from ..geometry import Rect, Space
from ..state.visit import Visit
from ..words import shown_name, t
from .builder import SceneBuilder, line_height
from .controls import field
from .players import player_list, players_height
from .results import results_list
from .solo import solo_panel
from .standings import colour_of

_CHAT_SHOWN: Final = 60


def side_panel(ui: SceneBuilder, rect: Rect, visit: Visit) -> None:
    ui.box(rect, "surface")
    ui.box(rect._replace(w=1), "line")
    inside = Space(rect.inset(16, 12))
    if visit.room.solo:
        solo_panel(ui, inside, visit, visit.room.solo)
        return
    if visit.room.results:
        results_list(ui, inside, visit)
        _divider(ui, inside, rect)
    if not visit.room.settings.chat:
        player_list(ui, inside.rest, visit)
        return
    player_list(ui, inside.top(min(players_height(visit), inside.rest.h * 0.58)), visit)
    _divider(ui, inside, rect)
    _chat(ui, inside, visit)


def _divider(ui: SceneBuilder, inside: Space, panel: Rect) -> None:
    ui.box(Rect(panel.x, inside.top(17).centre[1], panel.w, 1), "line")


def _chat(ui: SceneBuilder, inside: Space, visit: Visit) -> None:
    room, me = visit.room, visit.room.me
    entry = inside.bottom(40, 8)
    if me and not me.muted:
        field(ui, entry, "Chat", visit.chat, visit.send_chat, t("room-chat-placeholder"))
    else:
        why = t("room-chat-muted") if me else t("room-chat-players-only")
        ui.label(entry, why, 13, "ink-soft")
    width, step = inside.rest.w, line_height(14)
    entries = []
    for said in room.chat_lines[-_CHAT_SHOWN:]:
        indent = min(ui.measure(shown_name(said.name), 14, True), width / 2) + 6
        entries.append((said, indent, ui.wrap(said.text, width, 14, indent)))
    if not entries and inside.rest.h > step:
        ui.label(inside.rest, t("desktop-no-messages"), 13, "line-strong", align="centre")
    height = sum(step * len(lines) + 4 for _, _, lines in entries)
    area = inside.bottom(max(min(height, inside.rest.h), 0))
    with ui.scrolling("chat", area, height, from_end=True) as space:
        for said, indent, lines in entries:
            block = Space(space.top(step * len(lines), 4))
            for number, line in enumerate(lines if block.rest.within(area).h else ()):
                row = Space(block.top(step))
                if number == 0:
                    ink = colour_of(room.player(said.player))
                    ui.text(row.left(indent - 6, 6), shown_name(said.name), 14, ink, bold=True)
                ui.text(row.rest, line, 14)
