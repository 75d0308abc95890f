"""Before a race: the rules, who is here in which team, and who is ready."""

import math
from functools import partial
from typing import Final

from sweepmates_client import Player
from sweepmates_protocol.settings import MAX_MATCHED_CELLS
from sweepmates_protocol.state import team_name

from ..geometry import Rect, Space
from ..state.visit import Visit
from .builder import SceneBuilder
from .controls import avatar, badge, button_in, callout_height, section_label
from .players import person_target
from .standings import colour_of, team_colour
from .wording import board_name, initial, rules

_ROW: Final = 46
_TEAM_HEAD: Final = 38
_PEEKING: Final = "Spectators see this one board live, so a racer could peek from a second window."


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
    warning = callout_height(ui, width - 44, _PEEKING) + 40 * visit.hosting
    card = area.middle(
        width, min(area.h, 236 + max(listed, _ROW) + (warning + 12) * open_to_peeking)
    )
    ui.card(card)
    inside = Space(card.inset(22, 20))
    head = Space(inside.top(44, 8))
    if visit.hosting:
        tools = Space(head.right(130).middle(130, 34))
        button_in(ui, tools, "Settings", partial(shell.show, "settings"), icon="settings")
    section_label(ui, head.top(18), f"{room.traits.title} lobby")
    ui.text(head.rest, board_name(settings.board), 22, bold=True)
    row = Space(inside.top(22, 14))
    for rule in rules(settings, room.traits):
        if ui.measure(rule, 12, True) + 13 < row.rest.w:
            badge(ui, row, rule, left=True)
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


def readiness(visit: Visit) -> str:
    guests = [one for one in visit.room.players if one.connected and not (one.is_host or one.bot)]
    ready = sum(player.ready for player in guests)
    return "Everyone is ready" if ready == len(guests) else f"{ready} of {len(guests)} ready"


def ready_button(ui: SceneBuilder, row: Space, visit: Visit) -> None:
    me = visit.room.me
    if me and visit.seated:
        turn = partial(visit.do, partial(visit.room.ready, not me.ready))
        if me.ready:
            button_in(ui, row, "Ready", turn, "chosen", icon="check")
        else:
            button_in(ui, row, "I’m ready", turn, "primary", key="Ready")


def _team_head(ui: SceneBuilder, row: Space, team: int, visit: Visit) -> None:
    me = visit.room.me
    ui.box(row.left(10, 8).middle(10, 10), team_colour(team), 5)
    if me and visit.seated and me.team != team:
        join = partial(visit.do, partial(visit.room.pick_team, team))
        button_in(ui, row, "Join", join, "quiet", key=f"Join {team_name(team)}")
    ui.text(row.rest, team_name(team), bold=True)


def _racer(ui: SceneBuilder, rect: Rect, player: Player, visit: Visit) -> None:
    hovered = person_target(ui, rect, f"Racer {player.id}", player, visit)
    ui.box(rect, "sunken" if hovered else "surface", 10, "line")
    row = Space(rect.inset(7, 0))
    avatar(ui, row.left(28, 8), colour_of(player), initial(player.name), 28)
    if player.bot:
        badge(ui, row, "Bot", "good", "bot")
    elif not player.connected:
        badge(ui, row, "Away")
    elif player.is_host:
        badge(ui, row, "Host", "gold", "crown")
    elif player.ready:
        badge(ui, row, "Ready", "good", "check")
    if player.handicap:
        badge(ui, row, f"+{player.handicap} s", "gold")
    ui.text(row.rest, player.name, bold=True)


def _tools(ui: SceneBuilder, row: Space, visit: Visit) -> None:
    show = ui.shell.show
    invite = partial(show, "invite")
    button_in(ui, row, "Invite", invite, icon="invite", key="Invite racers", left=True)
    if visit.hosting:
        button_in(ui, row, "Add a bot", partial(show, "bot"), icon="bot", left=True)
    if visit.hosting:
        button_in(ui, row, "Match", partial(show, "match"), icon="trophy", left=True)
    if visit.hosting and visit.room.settings.teams:
        shuffle = partial(visit.do, visit.room.shuffle_teams)
        button_in(ui, row, "Shuffle", shuffle, icon="shuffle", left=True)


def _peeking_warning(ui: SceneBuilder, rect: Rect, visit: Visit) -> None:
    settings = visit.room.settings
    ui.box(rect, "sunken", 10)
    inside = Space(rect.inset(13, 10))
    ui.paragraph(inside, _PEEKING, 14)
    if visit.hosting:
        row = Space(inside.bottom(32))
        hide = partial(visit.configure, spectators="progress")
        button_in(ui, row, "Show only progress", hide, left=True)
        if not settings.has_layout and settings.width * settings.height <= MAX_MATCHED_CELLS:
            match = partial(visit.configure, race_boards="matched")
            button_in(ui, row, "Deal matched boards", match, left=True)


def _start_row(ui: SceneBuilder, row: Space, visit: Visit) -> None:
    room, host = visit.room, visit.room.host
    if visit.may_start:
        start = f"Start {room.traits.title.lower() if room.settings.match == 'none' else 'match'}"
        button_in(ui, row, start, visit.new_round, "primary", icon="play")
    else:
        ready_button(ui, row, visit)
    if visit.hosting:
        words = readiness(visit) if len(room.players) > 1 else "No rivals yet"
    else:
        words = f"{host.name} will start it" if host else "The host has gone. Any player may start."
    ui.text(row.rest, words, 15, "ink-soft")
