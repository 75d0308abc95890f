"""One line over the board that says what is going on, and offers what to do next."""

from functools import partial
from typing import Final

from ..geometry import Rect, Space
from ..state.app import App
from ..state.visit import Visit
from .builder import SceneBuilder
from .controls import TONES, Tone, avatar, badge, button_in
from .duel import duel_line
from .lobby import readiness, ready_button
from .standings import Standing, standings
from .wording import again_label, clock_text, hint_text, next_text, opening, ordinal, outcome

# The time limit is not worth a thought until it is this near.
_NEAR_MS: Final = 90_000
_RACERS_SHOWN: Final = 8


def status_line(ui: SceneBuilder, rect: Rect, app: App, visit: Visit) -> None:
    room, row = visit.room, Space(rect)
    if room.connection != "online":
        _say(ui, rect, "bad", "offline", f"Reconnecting… {visit.outage}")
        return
    if room.phase == "over" and visit.may_start:
        button_in(ui, row, again_label(room), visit.new_round, "primary")
        if not visit.hosting:
            badge(ui, row, "The host has gone")
        elif visit.has_other_players:
            badge(ui, row, readiness(visit))
    elif room.phase == "over":
        ready_button(ui, row, visit)
    free = not room.locked and len(room.players) < room.settings.max_players
    if not visit.seated and room.play_link and free:
        button_in(ui, row, "Take a seat", app.take_seat)
    if room.phase == "playing" and room.round.ends_ms is not None:
        left = room.round.ends_ms - room.clock_ms
        if left < _NEAR_MS:
            badge(ui, row, f"{clock_text(left + 999)} left", "bad")
    racing = room.board is not None and room.board.status == "playing"
    if len(room.boards) > 1 and visit.shown and not (racing and visit.shown is room.board):
        button_in(ui, row, "All boards", partial(visit.follow, "wall"), icon="grid", left=True)
    elif room.board and not visit.shown:
        button_in(ui, row, "My board", partial(visit.follow, None), icon="back", left=True)
    if room.phase == "over":
        words, good = outcome(room)
        icon = "trophy" if good or room.round.traits.lobby else "mine"
        _say(ui, row.rest, "good" if good else "plain", icon, words)
    elif room.phase == "playing":
        _in_play(ui, row.rest, visit)
    elif room.match:
        _say(ui, row.rest, None, "trophy", next_text(room))


def _in_play(ui: SceneBuilder, rect: Rect, visit: Visit) -> None:
    room, moves, rows = visit.room, visit.moves, standings(visit.room)
    own = next((row for row in rows if row.board is room.board), None)
    shown = next((row for row in rows if row.board is visit.shown), None)
    if ui.shell.typing and not ui.shell.dialog and moves and moves.playing:
        _say(ui, rect, "plain", "keys", "You are typing. Esc or a click returns to the board.")
    elif visit.shown and visit.shown.turns:
        duel_line(ui, rect, visit, visit.shown.turns)
    elif room.round.traits.turns:
        _say(ui, rect, None, "eye", "Watching")
    elif frozen := room.frozen_ms():
        ui.again_in(frozen % 1000 / 1000)
        words = f"Frozen for {(frozen + 999) // 1000} s. You can still flag."
        _say(ui, rect, "cold", "ice", words)
    elif moves and moves.playing and (moves.asking or moves.hint):
        words = hint_text(moves.hint) if moves.hint and not moves.asking else "Thinking…"
        _say(ui, rect, "gold", "hint", words)
    elif shown and shown is not own and len(rows) > 1:
        row = Space(rect.inset(4, 0))
        avatar(ui, row.left(26, 8), shown.colour, shown.initial, 26)
        row.left(ui.text(row.rest._replace(w=row.rest.w - 90), shown.name, bold=True), 8)
        badge(ui, row, f"{ordinal(shown.place)} · {int(shown.done * 100)}%", left=True)
    elif own is None:
        words = "You race in the next round" if visit.seated else "Watching"
        _say(ui, rect, None, "eye", words)
    elif own.board.status == "won":
        _say(ui, rect, "good", "check", f"You finished {ordinal(own.place)}")
    elif own.board.status == "lost":
        _say(ui, rect, "bad", "mine", "You are out")
    elif own.board.for_fun:
        _say(ui, rect, None, "", "You are out of the match, so this board is for fun.")
    elif len(rows) > 1:
        rivals = [row for row in rows if row.board.pairing == own.board.pairing]
        _race_progress(ui, Space(rect.inset(4, 0)), rivals, own)
    elif not room.round.begun:
        _say(ui, rect, None, "", opening(room.round.settings, own.board.opened))


def _say(ui: SceneBuilder, rect: Rect, tone: Tone | None, icon: str, words: str) -> None:
    ink, wash = TONES[tone or "plain"]
    if tone:
        ui.box(rect, wash, 8)
    width = ui.measure(words, 14, bool(tone)) + 26 * bool(icon)
    row = Space(rect.middle(min(width, rect.w - 16), rect.h))
    if icon:
        ui.icon(row.left(18, 8), icon, ink, 18)
    ui.text(row.rest, words, 14, ink, bold=bool(tone))


def _race_progress(ui: SceneBuilder, row: Space, rows: list[Standing], own: Standing) -> None:
    """The race at a glance, for a racer whose eyes are on the board."""
    ui.text(row.left(84), f"{ordinal(own.place)} of {len(rows)}", 14, bold=True)
    ui.icon(row.right(20, 4), "flag")
    track = row.rest.inset(13, 0)
    ui.box(track.middle(track.w, 4), "line", 2)
    for racer in [*(one for one in rows[:_RACERS_SHOWN][::-1] if one is not own), own]:
        place = Rect.around((track.x + track.w * racer.done, track.centre[1]), 30, 30)
        ui.box(place.inset(3 * (racer is not own)), "page", 15)
        avatar(ui, place, racer.colour, racer.initial, 26 if racer is own else 20)
