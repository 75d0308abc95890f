"""One line over the board that says what is going on, and offers what to do next."""

from functools import partial
from typing import Final

from ..geometry import Rect, Space
from ..state.app import App
from ..state.visit import Visit
from ..words import sentences, t
from .builder import SceneBuilder
from .controls import avatar, badge, button_in, say
from .duel import duel_line
from .lobby import readiness, ready_button
from .solo import ghost_verdict, solo_line
from .standings import Standing, standings, won_pairing
from .wording import (
    again_label,
    clock_text,
    done_text,
    facts,
    hint_text,
    idle_text,
    next_text,
    opening,
    ordinal,
    outcome,
)

# The time limit is shown only once it is this near.
_NEAR_MS: Final = 90_000
_RACERS_SHOWN: Final = 8


def status_line(ui: SceneBuilder, rect: Rect, app: App, visit: Visit) -> None:
    room, row = visit.room, Space(rect)
    if room.connection != "online":
        say(ui, rect, "bad", "offline", sentences(t("room-reconnecting"), visit.outage))
        return
    if room.phase == "over" and visit.may_start:
        button_in(ui, row, again_label(room), visit.new_round, "primary", share=0.28)
        if room.host is None:
            badge(ui, row, t("room-host-gone"))
        elif visit.has_other_players and ui.measure(readiness(visit), 12, True) < rect.w / 5:
            badge(ui, row, readiness(visit))
    elif room.phase == "over" and not room.solo:
        ready_button(ui, row, visit)
    free = not room.locked and len(room.players) < room.settings.max_players
    if not visit.seated and room.play_link and free:
        button_in(ui, row, t("room-take-seat"), app.take_seat, share=0.25)
    if room.phase == "playing" and room.round.ends_ms is not None:
        left = room.round.ends_ms - room.clock_ms
        if left < _NEAR_MS:
            badge(ui, row, t("room-time-left", time=clock_text(left + 999)), "bad")
    racing = room.board is not None and room.board.status == "playing"
    if len(room.boards) > 1 and visit.shown and not (racing and visit.shown is room.board):
        button_in(
            ui,
            row,
            t("room-all-boards"),
            partial(visit.follow, "wall"),
            icon="grid",
            left=True,
            share=0.35,
        )
    elif room.board and not visit.shown:
        button_in(
            ui,
            row,
            t("desktop-my-board"),
            partial(visit.follow, None),
            icon="back",
            left=True,
            share=0.35,
        )
    if room.phase == "over":
        words, good = outcome(room, ui.shell.prefs)
        if room.solo and room.solo.ghost and room.board:
            words, good = ghost_verdict(room.solo.ghost, room.board.time_ms, ui.shell.prefs)
        icon = "trophy" if good or room.round.traits.lobby else "mine"
        say(ui, row.rest, "good" if good else "plain", icon, words)
    elif room.phase == "playing":
        _in_play(ui, row.rest, visit)
    elif room.match:
        say(ui, row.rest, None, "trophy", next_text(room))


def _in_play(ui: SceneBuilder, rect: Rect, visit: Visit) -> None:
    room, moves, rows = visit.room, visit.moves, standings(visit.room)
    own = next((row for row in rows if row.board is room.board), None)
    shown = next((row for row in rows if row.board is visit.shown), None)
    if ui.shell.typing and not ui.shell.dialog and moves and moves.playing:
        say(ui, rect, "plain", "keys", t("desktop-typing"))
    elif visit.shown and visit.shown.turns:
        duel_line(ui, rect, visit, visit.shown.turns)
    elif room.round.traits.turns:
        say(ui, rect, None, "eye", idle_text(room))
    elif frozen := room.frozen_ms():
        ui.again_in(frozen % 1000 / 1000)
        words = sentences(t("room-frozen-for", seconds=(frozen + 999) // 1000), t("room-can-flag"))
        say(ui, rect, "cold", "ice", words)
    elif room.solo and own:
        solo_line(ui, rect, visit, room.solo, own.board)
    elif moves and moves.playing and (moves.asking or moves.hint):
        words = hint_text(moves.hint) if moves.hint and not moves.asking else t("room-thinking")
        say(ui, rect, "gold", "hint", words)
    elif shown and shown is not own and len(rows) > 1:
        row = Space(rect.inset(4, 0))
        avatar(ui, row.left(26, 8), shown.colour, shown.initial, 26)
        row.left(ui.text(row.rest._replace(w=row.rest.w - 90), shown.name, bold=True), 8)
        badge(ui, row, facts(ordinal(shown.place), done_text(shown.done)), left=True)
    elif own is None:
        say(ui, rect, None, "eye", idle_text(room))
    elif won_pairing(room, own.board):
        say(ui, rect, "good", "trophy", t("room-won", you=True, name=own.name))
    elif own.board.status == "won":
        say(ui, rect, "good", "check", t("room-you-placed", place=own.place))
    elif own.board.status == "lost":
        say(ui, rect, "bad", "mine", t("room-is-out", you=True, name=own.name))
    elif own.board.for_fun:
        say(ui, rect, None, "", t("room-out-for-fun"))
    elif len(rows) > 1:
        rivals = [row for row in rows if row.board.pairing == own.board.pairing]
        _race_progress(ui, Space(rect.inset(4, 0)), rivals, own)
    elif not room.round.begun:
        say(ui, rect, None, "", opening(room.round.settings, own.board.opened))


def _race_progress(ui: SceneBuilder, row: Space, rows: list[Standing], own: Standing) -> None:
    """The race at a glance, for a racer whose eyes are on the board."""
    ui.label(row.left(84), t("room-place-of", place=own.place, count=len(rows)), 14, bold=True)
    ui.icon(row.right(20, 4), "flag")
    track = row.rest.inset(13, 0)
    ui.box(track.middle(track.w, 4), "line", 2)
    for racer in [*(one for one in rows[:_RACERS_SHOWN][::-1] if one is not own), own]:
        place = Rect.around((track.x + track.w * racer.done, track.centre[1]), 30, 30)
        ui.box(place.inset(3 * (racer is not own)), "page", 15)
        avatar(ui, place, racer.colour, racer.initial, 26 if racer is own else 20)
