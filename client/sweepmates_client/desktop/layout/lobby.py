"""Before a race: the rules, who is here in which team, and who is ready."""

import math
from functools import partial
from typing import Final

from sweepmates_client import Player
from sweepmates_protocol.settings import MAX_MATCHED_CELLS

from ..geometry import Rect, Space
from ..state.visit import Visit
from ..words import shown_name, t
from .builder import SceneBuilder
from .controls import Act, avatar, badge, button_in, callout_height, section_label
from .players import person_target
from .standings import colour_of, team_colour
from .wording import board_name, duel_rules, initial, mode_name, rules, team_name

_ROW: Final = 46
_TEAM_HEAD: Final = 38


def lobby(ui: SceneBuilder, area: Rect, visit: Visit) -> None:
    room, shell = visit.room, ui.shell
    settings = room.settings
    groups = {
        team: [player for player in room.players if not team or player.team == team]
        for team in (range(1, settings.teams + 1) if settings.teams else [0])
    }
    listed = sum(
        _TEAM_HEAD * bool(team) + _ROW * math.ceil(len(players) / 2)
        for team, players in groups.items()
    )
    width = min(area.w, 620)
    open_to_peeking = (settings.race_boards, settings.spectators) == (
        "same",
        "live",
    ) and room.traits.board_each
    warning = callout_height(ui, width - 44, t("room-peeking")) + 40 * visit.hosting
    badges = _badge_rows(ui, rules(settings, room.traits), width - 44)
    how = duel_rules(settings) * room.traits.turns
    above = 26 * len(badges) + ui.paragraph_height(how, width - 44, 13)
    card = area.middle(
        width, min(area.h, 210 + above + max(listed, _ROW) + (warning + 12) * open_to_peeking)
    )
    ui.card(card)
    inside = Space(card.inset(22, 20))
    head = Space(inside.top(44, 8))
    if visit.hosting:
        tools = Space(head.right(150).middle(150, 34))
        button_in(
            ui, tools, t("room-settings"), partial(shell.show, "settings"), icon="settings", share=1
        )
    title = t("room-mode-lobby", mode=settings.mode, title=mode_name(room.traits))
    section_label(ui, head.top(18), title)
    ui.label(head.rest, board_name(settings.board, settings.logic), 22, bold=True)
    for some in badges:
        row = Space(inside.top(22, 4))
        for rule in some:
            badge(ui, row, rule, left=True)
    ui.paragraph(inside, how)
    inside.top(10)
    _start_row(ui, Space(inside.bottom(42, 14)), visit)
    if open_to_peeking:
        _peeking_warning(ui, inside.bottom(warning, 12), visit)
    _tools(ui, Space(inside.bottom(34, 10)), visit)
    with ui.scrolling("lobby", inside.rest, listed) as space:
        for team, players in groups.items():
            if team:
                _team_head(ui, Space(space.top(_TEAM_HEAD).inset(0, 4)), team, visit)
            for first in range(0, len(players), 2):
                places = space.top(_ROW - 6, 6).columns(2, 6)
                for player, rect in zip(players[first:], places, strict=False):
                    if rect.within(inside.rest).h:
                        _racer(ui, rect, player, visit)


def _badge_rows(ui: SceneBuilder, labels: list[str], width: float) -> list[list[str]]:
    rows: list[list[str]] = []
    left = 0.0
    for label in labels:
        needed = ui.measure(label, 12, True) + 18
        if needed > left:
            rows.append([])
            left = width
        rows[-1].append(label)
        left -= needed
    return rows


def readiness(visit: Visit) -> str:
    guests = [one for one in visit.room.players if one.connected and not (one.is_host or one.bot)]
    ready = sum(player.ready for player in guests)
    return (
        t("room-all-ready")
        if ready == len(guests)
        else t("room-ready-count", ready=ready, count=len(guests))
    )


def ready_button(ui: SceneBuilder, row: Space, visit: Visit) -> None:
    me = visit.room.me
    if me and visit.seated:
        turn = partial(visit.do, partial(visit.room.ready, not me.ready))
        if me.ready:
            button_in(
                ui, row, t("room-ready"), turn, "chosen", icon="check", key="Ready", share=0.3
            )
        else:
            button_in(ui, row, t("room-i-am-ready"), turn, "primary", key="Ready", share=0.3)


def _team_head(ui: SceneBuilder, row: Space, team: int, visit: Visit) -> None:
    me = visit.room.me
    ui.box(row.left(10, 8).middle(10, 10), team_colour(team), 5)
    if me and visit.seated and me.team != team:
        join = partial(visit.do, partial(visit.room.pick_team, team))
        button_in(ui, row, t("room-join"), join, "quiet", key=f"Join {team_name(team)}")
    ui.text(row.rest, team_name(team), bold=True)


def _racer(ui: SceneBuilder, rect: Rect, player: Player, visit: Visit) -> None:
    hovered = person_target(ui, rect, f"Racer {player.id}", player, visit)
    ui.box(rect, "sunken" if hovered else "surface", 10, "line")
    row = Space(rect.inset(7, 0))
    avatar(ui, row.left(28, 8), colour_of(player), initial(player.name), 28)
    if player.bot:
        badge(ui, row, t("room-bot"), "good", "bot")
    elif not player.connected:
        badge(ui, row, t("room-away"))
    elif player.is_host:
        badge(ui, row, t("room-host"), "gold", "crown")
    elif player.ready:
        badge(ui, row, t("room-ready"), "good", "check")
    if player.handicap:
        badge(ui, row, t("room-plus-seconds", seconds=player.handicap), "gold")
    ui.text(row.rest, shown_name(player.name), bold=True)


def _tools(ui: SceneBuilder, row: Space, visit: Visit) -> None:
    show = ui.shell.show
    tools: list[tuple[str, Act, str]] = [(t("room-invite"), partial(show, "invite"), "invite")]
    if visit.hosting:
        tools.append((t("room-add-bot"), partial(show, "bot"), "bot"))
        tools.append((t("settings-match"), partial(show, "match"), "trophy"))
    if visit.hosting and visit.room.settings.teams:
        tools.append((t("room-shuffle"), partial(visit.do, visit.room.shuffle_teams), "shuffle"))
    widths = [ui.measure(label, 14, True) + 58 for label, _, _ in tools]
    for number, (label, act, icon) in enumerate(tools):
        share = widths[number] / sum(widths[number:])
        button_in(ui, row, label, act, icon=icon, left=True, share=share)


def _peeking_warning(ui: SceneBuilder, rect: Rect, visit: Visit) -> None:
    settings = visit.room.settings
    ui.box(rect, "sunken", 10)
    inside = Space(rect.inset(13, 10))
    ui.paragraph(inside, t("room-peeking"), 14)
    if visit.hosting:
        row = Space(inside.bottom(32))
        hide = partial(visit.configure, spectators="progress")
        button_in(ui, row, t("room-progress-only"), hide, left=True)
        if not settings.has_layout and settings.width * settings.height <= MAX_MATCHED_CELLS:
            match = partial(visit.configure, race_boards="matched")
            button_in(ui, row, t("room-matched-boards"), match, left=True, share=1)


def _start_row(ui: SceneBuilder, row: Space, visit: Visit) -> None:
    room, host = visit.room, visit.room.host
    if visit.may_start:
        start = t("room-start-mode", mode=room.settings.mode, title=mode_name(room.traits))
        start = start if room.settings.match == "none" else t("room-start-match")
        button_in(ui, row, start, visit.new_round, "primary", icon="play")
    else:
        ready_button(ui, row, visit)
    if visit.hosting:
        words = readiness(visit) if len(room.players) > 1 else t("room-no-rivals")
    elif host:
        words = t("room-host-starts", mode=room.settings.mode, name=host.name)
    else:
        words = t("room-anyone-starts")
    ui.label(row.rest, words, 15, "ink-soft")
