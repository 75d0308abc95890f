"""One line over the board that says what is going on, and offers what to do next."""

from functools import partial
from typing import Final

from ..geometry import Rect, Space
from ..state.app import App
from ..state.visit import Visit
from .controls import TONES, Tone, avatar, badge, button_in
from .lobby import ready_button
from .sheet import Sheet
from .standings import Standing, standings
from .words import clock_text, hint_text, opening, ordinal, outcome

# The time limit is not worth a thought until it is this near.
_NEAR_MS: Final = 90_000
_RUNNERS: Final = 8


def status_line(sheet: Sheet, rect: Rect, app: App, visit: Visit) -> None:
    room, row = visit.room, Space(rect)
    if room.connection != "online":
        _say(sheet, rect, "bad", "offline", f"Reconnecting… {visit.outage}")
        return
    if room.phase == "over" and visit.hosting:
        again = "Rematch" if room.settings.mode == "race" else "Play again"
        button_in(sheet, row, again, visit.new_round, "primary")
    elif room.phase == "over":
        ready_button(sheet, row, visit)
    free = not room.locked and len(room.players) < room.settings.max_players
    if not visit.seated and room.play_link and free:
        button_in(sheet, row, "Take a seat", app.take_seat)
    if room.phase == "playing" and room.round.ends_ms is not None:
        left = room.round.ends_ms - room.clock_ms
        if left < _NEAR_MS:
            badge(sheet, row, f"{clock_text(left + 999)} left", "bad")
    racing = room.board is not None and room.board.status == "playing"
    if len(room.boards) > 1 and visit.shown and not (racing and visit.shown is room.board):
        button_in(sheet, row, "All boards", partial(visit.follow, "wall"), icon="grid", left=True)
    elif room.board and not visit.shown:
        button_in(sheet, row, "My board", partial(visit.follow, None), icon="back", left=True)
    if room.phase == "over":
        words, good = outcome(room)
        icon = "trophy" if good or room.round.settings.mode == "race" else "mine"
        _say(sheet, row.rest, "good" if good else "plain", icon, words)
    elif room.phase == "playing":
        _in_play(sheet, row.rest, visit)


def _in_play(sheet: Sheet, rect: Rect, visit: Visit) -> None:
    room, hand, rows = visit.room, visit.hand, standings(visit.room)
    own = next((row for row in rows if row.board is room.board), None)
    shown = next((row for row in rows if row.board is visit.shown), None)
    if frozen := room.frozen_ms():
        sheet.again_in(frozen % 1000 / 1000)
        words = f"Frozen for {(frozen + 999) // 1000} s. You can still flag."
        _say(sheet, rect, "cold", "ice", words)
    elif hand and hand.playing and (hand.asking or hand.hint):
        words = hint_text(hand.hint) if hand.hint and not hand.asking else "Thinking…"
        _say(sheet, rect, "gold", "hint", words)
    elif shown and shown is not own and len(rows) > 1:
        row = Space(rect.inset(4, 0))
        avatar(sheet, row.left(26, 8), shown.colour, shown.initial, 26)
        row.left(sheet.text(row.rest._replace(w=row.rest.w - 90), shown.name, bold=True), 8)
        badge(sheet, row, f"{ordinal(shown.place)} · {int(shown.done * 100)}%", left=True)
    elif own is None:
        words = "You race in the next round" if visit.seated else "Watching"
        _say(sheet, rect, None, "eye", words)
    elif own.board.status == "won":
        _say(sheet, rect, "good", "check", f"You finished {ordinal(own.place)}")
    elif own.board.status == "lost":
        _say(sheet, rect, "bad", "mine", "You are out")
    elif len(rows) > 1:
        _track(sheet, Space(rect.inset(4, 0)), rows, own)
    elif not room.round.begun:
        _say(sheet, rect, None, "", opening(room.round.settings))


def _say(sheet: Sheet, rect: Rect, tone: Tone | None, icon: str, words: str) -> None:
    ink, wash = TONES[tone or "plain"]
    if tone:
        sheet.box(rect, wash, 8)
    width = sheet.measure(words, 14, bool(tone)) + 26 * bool(icon)
    row = Space(rect.middle(min(width, rect.w - 16), rect.h))
    if icon:
        sheet.icon(row.left(18, 8), icon, ink, 18)
    sheet.text(row.rest, words, 14, ink, bold=bool(tone))


def _track(sheet: Sheet, row: Space, rows: list[Standing], own: Standing) -> None:
    """The race at a glance, for a racer whose eyes are on the board."""
    sheet.text(row.left(84), f"{ordinal(own.place)} of {len(rows)}", 14, bold=True)
    sheet.icon(row.right(20, 4), "flag")
    track = row.rest.inset(13, 0)
    sheet.box(track.middle(track.w, 4), "line", 2)
    for runner in [*(one for one in rows[:_RUNNERS][::-1] if one is not own), own]:
        place = Rect.around((track.x + track.w * runner.done, track.centre[1]), 30, 30)
        sheet.box(place.inset(3 * (runner is not own)), "page", 15)
        avatar(sheet, place, runner.colour, runner.initial, 26 if runner is own else 20)
