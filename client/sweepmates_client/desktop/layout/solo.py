"""A private room: the line over its board, and the panel beside it."""

import time
from functools import partial
from typing import Final

from sweepmates_client import Board, Room
from sweepmates_protocol.cells import EXPLODED
from sweepmates_protocol.daily import Daily
from sweepmates_protocol.state import Ghost, SoloInfo

from ..geometry import Rect, Space
from ..state.preferences import Preferences
from ..state.solo import ghost_opened, lead_ms
from ..state.visit import Visit
from ..words import day_text, number_text, sentences, shown_name, t
from .builder import SceneBuilder
from .controls import Tone, avatar, badge, button, progress_bar, say, section_label
from .results import results_list
from .standings import colour_of, share_of
from .wording import board_name, clock_text, facts, initial, ordinal, time_text

_ROW: Final = 24
# The end of the day is shown only once it is this near.
_NEAR_SECONDS: Final = 600


def solo_line(ui: SceneBuilder, rect: Rect, visit: Visit, solo: SoloInfo, board: Board) -> None:
    room, row, penalty = visit.room, Space(rect), visit.room.round.settings.penalty
    if added := penalty * (board.cells or "").count(EXPLODED):
        badge(ui, row, t("room-plus-seconds", seconds=added), "bad", "mine")
    left = solo.ends_at - time.time() if solo.ends_at else _NEAR_SECONDS
    if penalty and ui.now < visit.hit_until:
        ui.again_in(visit.hit_until - ui.now)
        say(ui, row.rest, "bad", "mine", t("room-hit-costs", seconds=penalty))
    elif solo.ghost:
        _ghost_race(ui, row, room, solo.ghost, board)
    elif left <= 0:
        say(ui, row.rest, "gold", "clock", t("solo-day-over"))
    elif left < _NEAR_SECONDS:
        say(ui, row.rest, "gold", "clock", t("solo-day-ends", time=clock_text(int(left * 1000))))
    else:
        say(ui, row.rest, None, "", t("solo-start", seconds=penalty))


def _ghost_race(ui: SceneBuilder, row: Space, room: Room, ghost: Ghost, board: Board) -> None:
    ui.again_in(0.1)
    lead = lead_ms(ghost, board.opened, room.clock_ms)
    seconds = number_text(abs(lead or 0) // 100 / 10, 1)
    tone: Tone = "good" if lead is None or lead > 0 else "bad"
    if lead is None:
        words = t("solo-past")
    elif abs(lead) < 100:
        tone, words = "plain", t("solo-level")
    else:
        words = t("solo-ahead", seconds=seconds) if lead > 0 else t("solo-behind", seconds=seconds)
    say(ui, row.left(150, 10), tone, "", words)
    racers = [
        (room.me.name if room.me else "", colour_of(room.me), board.opened),
        (ghost.name, "line-strong", ghost_opened(ghost, room.clock_ms)),
    ]
    for name, colour, opened in racers:
        lane = Space(row.top(17))
        avatar(ui, lane.left(16, 6), colour, initial(name), 16)
        progress_bar(ui, lane.rest, share_of(board, opened), colour)


def ghost_verdict(ghost: Ghost, own_ms: int | None, prefs: Preferences) -> tuple[str, bool]:
    """How a race with a ghost went, and whether that is good news."""
    name, theirs = ghost.name, ghost.time_ms
    if theirs is None:
        return (
            (t("solo-neither"), False) if own_ms is None else (t("solo-only-you", name=name), True)
        )
    if own_ms is None:
        return t("solo-ghost-cleared", name=name, time=time_text(theirs, prefs)), False
    gap = abs(theirs - own_ms)
    seconds = number_text(gap / 1000, 3 if prefs.milliseconds or gap < 100 else 1)
    if own_ms < theirs:
        return t("solo-you-beat", name=name, seconds=seconds), True
    if own_ms > theirs:
        return t("solo-ghost-won", name=name, seconds=seconds), False
    return t("solo-tied", name=name), True


def solo_panel(ui: SceneBuilder, inside: Space, visit: Visit, solo: SoloInfo) -> None:
    room = visit.room
    if room.results:
        results_list(ui, inside, visit)
        inside.top(12)
    if visit.daily and room.results:
        _day(ui, inside, visit, visit.daily)
        return
    settings, ghost = room.round.settings, solo.ghost
    section_label(ui, inside.top(30), t("room-about"))
    if solo.day:
        ui.label(inside.top(24, 4), day_text(solo.day), bold=True)
    about = [
        t("solo-about-no-guess") * bool(solo.day),
        t("solo-about-lives", lives=settings.lives) * bool(settings.lives),
        t("solo-about-freeze", seconds=settings.freeze) * bool(settings.freeze),
        t("solo-about-penalty", seconds=settings.penalty) * bool(settings.penalty),
        t("solo-about-attempt") if room.traits.one_attempt else t("solo-about-unranked"),
    ]
    if ghost and ghost.time_ms is None:
        about.insert(0, t("solo-about-ghost-lost", name=ghost.name))
    elif ghost and ghost.time_ms is not None:
        took = time_text(ghost.time_ms, ui.shell.prefs)
        about.insert(0, t("solo-about-ghost", name=ghost.name, time=took))
    ui.paragraph(inside, sentences(*about), 14)


def day_link(server: str, daily: Daily) -> str:
    return f"{server}/daily" + f"/{daily.day}" * daily.over


def daily_result(daily: Daily, prefs: Preferences) -> str:
    """The reader's time and place, if they have a result."""
    result = daily.you and daily.you.result
    if not result:
        return ""
    place = t("daily-unranked")
    if result.place:
        place = t("daily-place-of", place=ordinal(result.place), count=daily.players)
    return facts(time_text(result.time_ms, prefs), place)


def _day(ui: SceneBuilder, inside: Space, visit: Visit, daily: Daily) -> None:
    prefs, you, room = ui.shell.prefs, daily.you, visit.room
    own_ms = room.board and room.board.time_ms
    if room.traits.one_attempt and you and you.result:
        streak = t("daily-share-streak", count=you.streak)
        lines = [
            t("daily-share-title", day=day_text(daily.day)),
            facts(board_name(daily.board), daily_result(daily, prefs)),
            "".join("💥" if hits else "🟩" for hits in you.result.tenths),
            streak * (you.streak > 1),
            day_link(visit.invite_server, daily),
        ]
        ui.label(inside.top(28), daily_result(daily, prefs), 20, "accent", bold=True)
        ui.label(inside.top(22, 6), streak, 14, "ink-soft")
        copy = partial(ui.shell.copy, "\n".join(filter(None, lines)), t("daily-copied"))
        button(ui, inside.top(34, 8), t("daily-copy"), copy)
    elif own_ms:
        place = 1 + sum(other < own_ms for other in daily.times_ms)
        ui.paragraph(inside, t("solo-would-place", place=place, count=daily.players + 1), 14, "ink")
    section_label(ui, inside.top(28), t("daily-table"))
    height = _ROW * len(daily.table)
    note = ui.paragraph_height(t("daily-trust"), inside.rest.w, 12)
    area = inside.top(max(min(height, inside.rest.h - note - 6), 0), 6)
    with ui.scrolling("day", area, height) as space:
        for one in daily.table:
            row, own = Space(space.top(_ROW)), bool(you and you.result and you.result.id == one.id)
            if row.rest.within(area).h:
                ui.label(row.left(46), ordinal(one.place or 0), 14, "ink-soft", bold=True)
                took = time_text(one.time_ms, prefs)
                row.right(ui.text(row.rest, took, 13, "ink-soft", align="right"), 8)
                ui.text(row.rest, shown_name(one.name), 14, "accent" if own else "ink", bold=True)
    ui.paragraph(inside, t("daily-trust"), 12)
