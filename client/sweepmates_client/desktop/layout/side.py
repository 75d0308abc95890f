"""The panel beside the board: results, players and chat."""

from functools import partial
from typing import Final

from sweepmates_client import Room

from ..geometry import Rect, Space
from ..state.visit import Visit
from .controls import button_in, eyebrow, field
from .players import player_list, players_height
from .sheet import Sheet, line_height
from .standings import colour_of
from .words import blame, clock_text, ordinal, plural, result_name

_RESULT_ROW: Final = 28
_CHAT_SHOWN: Final = 60


def side_panel(sheet: Sheet, rect: Rect, visit: Visit) -> None:
    sheet.box(rect, "surface")
    sheet.box(rect._replace(w=1), "line")
    inside = Space(rect.inset(16, 12))
    if visit.room.results:
        _results(sheet, inside, visit)
        _rule(sheet, inside, rect)
    if not visit.room.settings.chat:
        player_list(sheet, inside.rest, visit)
        return
    player_list(sheet, inside.top(min(players_height(visit), inside.rest.h * 0.58)), visit)
    _rule(sheet, inside, rect)
    _chat(sheet, inside, visit)


def _rule(sheet: Sheet, inside: Space, panel: Rect) -> None:
    sheet.box(Rect(panel.x, inside.top(17).centre[1], panel.w, 1), "line")


def _result_rows(room: Room) -> list[tuple[str, str, str]]:
    """A place, a name and a figure: for each board of a race, or each player of a shared one."""
    results = room.results or []
    if room.round.settings.mode == "race":
        return [
            (
                ordinal(result.place),
                result_name(result),
                plural(result.opened, "cell")
                if result.time_ms is None
                else clock_text(result.time_ms, tenths=True),
            )
            for result in results
        ]
    shares = sorted(results[0].shares, key=lambda share: -share.opened)
    return [
        ("", share.name, f"{plural(share.opened, 'cell')} · {plural(share.flags, 'flag')}")
        for share in shares
    ]


def _results(sheet: Sheet, inside: Space, visit: Visit) -> None:
    room, head = visit.room, Space(inside.top(32, 2))
    if link := room.replay_link:
        replay = partial(sheet.shell.browse, link)
        button_in(sheet, head, "Replay", replay, icon="play")
    eyebrow(sheet, head.rest, "Results")
    rows = _result_rows(room)
    height = _RESULT_ROW * len(rows)
    with sheet.scrolling("results", inside.top(min(height, inside.rest.h * 0.3)), height) as space:
        for place, name, figure in rows:
            row = Space(space.top(_RESULT_ROW))
            if place:
                ink = "gold" if place == "1st" else "ink-soft"
                sheet.text(row.left(38), place, 14, ink, bold=True)
            row.right(sheet.text(row.rest, figure, 13, "ink-soft", align="right"), 8)
            sheet.text(row.rest, name, 14, bold=True)
    for result in room.results or ():
        if visit.shown and result.board == visit.shown.id:
            sheet.paragraph(inside, blame(room, result), 13, "danger")


def _chat(sheet: Sheet, inside: Space, visit: Visit) -> None:
    room, me = visit.room, visit.room.me
    entry = inside.bottom(40, 8)
    if me and not me.muted:
        field(sheet, entry, "Chat", visit.chat, visit.send_chat, "Say something")
    else:
        why = "The host has muted you." if me else "Spectators can only read the chat."
        sheet.text(entry, why, 13, "ink-soft")
    width, step = inside.rest.w, line_height(14)
    entries = []
    for said in room.chat_lines[-_CHAT_SHOWN:]:
        indent = min(sheet.measure(said.name, 14, True), width / 2) + 6
        entries.append((said, indent, sheet.wrap(said.text, width, 14, indent)))
    if not entries and inside.rest.h > step:
        sheet.text(inside.rest, "No messages yet", 13, "line-strong", align="centre")
    height = sum(step * len(lines) + 4 for _, _, lines in entries)
    area = inside.bottom(max(min(height, inside.rest.h), 0))
    with sheet.scrolling("chat", area, height, from_end=True) as space:
        for said, indent, lines in entries:
            block = Space(space.top(step * len(lines), 4))
            for number, line in enumerate(lines if block.rest.within(area).h else ()):
                row = Space(block.top(step))
                if number == 0:
                    ink = colour_of(room.player(said.player))
                    sheet.text(row.left(indent - 6, 6), said.name, 14, ink, bold=True)
                sheet.text(row.rest, line, 14)
