"""The host's dialogs: settings, bots, and what to do about a player."""

from collections.abc import Awaitable, Callable
from functools import partial
from typing import Final

from sweepmates_client import Player
from sweepmates_protocol.settings import MATCH_ONLY, WORDS
from sweepmates_protocol.state import BotLevel

from ..geometry import Rect, Space
from ..state.shell import Question
from ..state.visit import Visit
from ..words import shown_name, t
from .builder import SceneBuilder
from .controls import button, button_in, field, segments, stepper, switch
from .dialog import dialog
from .wording import clock_text, formats, mode_name, seconds_text, sizes

# The values that each number's buttons step through.
_NUMBERS: Final = {
    "lives": (1, 2, 3, 4, 5, 6, 7, 8, 9, 0),
    "freeze": (0, 1, 2, 3, 5, 10, 20, 30, 60),
    "time_limit": (60, 120, 180, 300, 600, 1200, 1800, 3600, 0),
    "turn_seconds": (5, 10, 15, 30, 60, 120, 300, 0),
    "max_players": (1, 2, 3, 4, 6, 8, 12, 16, 32, 64, 100),
    "teams": (0, 2, 3, 4, 5, 6, 7, 8),
    "countdown": (0, 1, 2, 3, 5, 10),
    "grace": (10, 30, 60, 120, 300, 0),
    "rounds": (1, 2, 3, 4, 5, 6, 7, 8, 10, 15, 20, 30, 50),
    "intermission": (0, 5, 10, 15, 20, 30, 60),
    "forfeit_seconds": (15, 30, 60, 120, 300, 600, 3600, 0),
}
_GRADES: Final = WORDS["logic"]
_HANDICAPS: Final = (0, 2, 5, 10, 15, 20, 30, 45, 60, 90, 120, 180, 300)
# Each switch's values for off and on.
_SWITCHES: Final[dict[str, tuple[bool | str, bool | str]]] = {
    "no_guess": (False, True),
    "hints": (False, True),
    "win": ("clear", "flags"),
    "chat": (False, True),
    "listed": (False, True),
    "race_boards": ("same", "matched"),
    "even_lag": (False, True),
    "spectators": ("progress", "live"),
}


def _label(setting: str) -> str:
    return {
        "lives": t("settings-lives"),
        "freeze": t("settings-freeze"),
        "time_limit": t("settings-time-limit"),
        "turn_seconds": t("settings-turn"),
        "max_players": t("settings-seats"),
        "teams": t("settings-teams"),
        "countdown": t("settings-countdown"),
        "grace": t("settings-grace"),
        "rounds": t("settings-rounds"),
        "intermission": t("settings-intermission"),
        "forfeit_seconds": t("settings-forfeit"),
        "no_guess": t("settings-no-guess"),
        "hints": t("settings-hints"),
        "win": t("room-rule-flags"),
        "chat": t("settings-chat"),
        "listed": t("settings-listed"),
        "race_boards": t("room-matched-boards"),
        "even_lag": t("settings-even-lag"),
        "spectators": t("desktop-spectators-live"),
    }[setting]


def _value(setting: str, value: int) -> str:
    if not value and setting == "intermission":
        return t("settings-intermission-click")
    if not value:
        return t("settings-none") if _NUMBERS[setting][-1] else "∞"
    if setting in ("time_limit", "grace", "forfeit_seconds"):
        return clock_text(value * 1000)
    in_seconds = setting in ("freeze", "turn_seconds", "countdown", "intermission")
    return seconds_text(value) if in_seconds else str(value)


def settings(ui: SceneBuilder, area: Rect, visit: Visit) -> None:
    room, now = visit.room, visit.room.settings
    shown = [
        name for name in (*_NUMBERS, *_SWITCHES) if name not in (*room.traits.ignores, *MATCH_ONLY)
    ]
    graded = "logic" not in room.traits.ignores
    numbers = sum(name in _NUMBERS for name in shown) + graded
    rows = max(numbers, len(shown) + graded - numbers + 1)
    inside = dialog(ui, area, t("room-settings-title"), 720, 102 + 37 * rows)

    def choose_board(board: str) -> None:
        visit.configure(board=board, layout=None)

    def enter_size() -> None:
        visit.size_seen = ""
        visit.save_size()

    def choose_mode(mode: str) -> None:
        # A mode with no matches would be refused over a setting that it hides.
        visit.configure(mode=mode, **dict.fromkeys({"match"} & set(visit.modes[mode].ignores)))

    modes = {mode: mode_name(traits) for mode, traits in visit.modes.items()}
    segments(ui, inside.top(40, 10), modes, now.mode, choose_mode)
    row, size = Space(inside.top(40, 12)), visit.custom_size
    if ui.shell.focus != "Board size":
        size.set(f"{now.width}x{now.height}/{now.mines}")
        visit.size_seen = size.text
    field(ui, row.right(140, 10), "Board size", size, enter_size, save=visit.save_size)
    segments(ui, row.rest, sizes(), now.board, choose_board)
    left, right = (Space(column) for column in inside.rest.columns(2, 32))
    if graded:
        _logic(ui, left.top(36, 1), visit)
    for name in shown:
        if name in _NUMBERS:
            _number(ui, left.top(36, 1), name, visit)
        else:
            on = getattr(now, name) == _SWITCHES[name][1]
            switch(ui, right.top(36, 1), _label(name), on, partial(_turn, visit, name))
    switch(
        ui,
        right.top(36),
        t("room-locked"),
        room.locked,
        lambda on: visit.do(partial(room.lock, on)),
    )


def _turn(visit: Visit, name: str, on: bool) -> None:
    visit.configure(**{name: _SWITCHES[name][on]})


def _logic(ui: SceneBuilder, rect: Rect, visit: Visit) -> None:
    """Only a no-guess board that is dealt has a grade."""
    now = visit.room.settings
    place = _GRADES.index(now.logic)
    less, more = (
        partial(visit.configure, logic=_GRADES[to])
        if 0 <= to < len(_GRADES) and now.no_guess and not now.has_layout
        else None
        for to in (place - 1, place + 1)
    )
    stepper(ui, rect, t("settings-logic"), t("settings-logic-grade", logic=now.logic), less, more)


def _number(ui: SceneBuilder, rect: Rect, name: str, visit: Visit) -> None:
    steps = _NUMBERS[name]
    value = getattr(visit.room.settings, name)
    # Where 0 means no limit, it comes last.
    order = sorted({*steps, value}, key=lambda step: (step == 0 and steps[-1] == 0, step))
    place = order.index(value)
    less, more = (
        partial(visit.configure, **{name: order[to]}) if 0 <= to < len(order) else None
        for to in (place - 1, place + 1)
    )
    stepper(ui, rect, _label(name), _value(name, value), less, more)


def match(ui: SceneBuilder, area: Rect, visit: Visit) -> None:
    room = visit.room
    inside = dialog(ui, area, t("settings-match"), 720, 214)
    chosen = str(room.settings.match)
    segments(ui, inside.top(40, 12), formats(), chosen, lambda one: visit.configure(match=one))
    if chosen in ("points", "first_to", "swiss"):
        _number(ui, inside.top(36, 2), "rounds", visit)
    if chosen != "none":
        _number(ui, inside.top(36, 2), "intermission", visit)
    if chosen in ("bracket", "swiss"):
        _number(ui, inside.top(36, 2), "forfeit_seconds", visit)
    row = Space(inside.bottom(34))
    work_out = partial(visit.do_and_close, room.auto_handicaps)
    button_in(ui, row, t("room-work-out-handicaps"), work_out, left=True, share=0.4)
    if room.match and not room.match.over:
        end = Question(
            t("room-end-match-question"),
            t("room-end-match-text"),
            t("room-end-match-yes"),
            partial(visit.do_and_close, room.end_match),
        )
        button_in(ui, row, t("room-end-match"), partial(ui.shell.ask, end))
    if room.match and room.match.round and room.phase in ("lobby", "over"):
        void = Question(
            t("room-void-question", round=room.match.round),
            t("room-void-text"),
            t("room-void-yes"),
            partial(visit.do_and_close, room.void_round),
        )
        button_in(ui, row, t("room-void"), partial(ui.shell.ask, void), share=1)


def bots(ui: SceneBuilder, area: Rect, visit: Visit) -> None:
    levels: dict[BotLevel, tuple[str, str]] = {
        "beginner": (t("room-bot-beginner"), t("room-bot-beginner-pace")),
        "intermediate": (t("room-bot-intermediate"), t("room-bot-intermediate-pace")),
        "expert": (t("room-bot-expert"), t("room-bot-expert-pace")),
    }
    inside = dialog(ui, area, t("room-add-bot"), 480, 50 * len(levels) - 8)
    for level, (name, about) in levels.items():
        row = Space(inside.top(42, 8))
        add = partial(visit.do_and_close, partial(visit.room.add_bot, level))
        button(ui, row.left(170, 14), name, add, icon="bot")
        ui.label(row.rest, about, 14, "ink-soft")


def player(ui: SceneBuilder, area: Rect, visit: Visit, who: Player) -> None:
    room = visit.room
    powers: dict[str, Callable[[], Awaitable[object]]] = {}
    if not who.bot:
        powers[t("room-make-host")] = partial(room.hand_over, who)
        powers[t("room-unmute") if who.muted else t("room-mute")] = partial(
            room.mute, who, not who.muted
        )
    if teams := room.settings.teams:
        powers[t("desktop-next-team")] = partial(room.pick_team, who.team % teams + 1, who)
    if room.phase == "playing" and any(
        who.id in b.player_ids and b.pairing is not None and b.status == "playing"
        for b in room.boards
    ):
        powers[t("room-award")] = partial(room.award, who)
    if room.phase == "playing" and not room.round.traits.turns:
        powers[t("room-clear-flags")] = partial(room.clear_flags, who)
    inside = dialog(
        ui, area, shown_name(who.name), 380, 46 * len(powers) + 40 + 44 * room.traits.board_each
    )
    if room.traits.board_each:
        less = max((step for step in _HANDICAPS if step < who.handicap), default=None)
        more = min((step for step in _HANDICAPS if step > who.handicap), default=None)
        steps = (
            None if to is None else partial(visit.do, partial(room.handicap, who, to))
            for to in (less, more)
        )
        stepper(ui, inside.top(36, 8), t("room-handicap"), seconds_text(who.handicap), *steps)
    for label, request in powers.items():
        button(ui, inside.top(40, 6), label, partial(visit.do_and_close, request))
    button(ui, inside.top(40), t("room-kick"), partial(visit.remove, who), "danger")


def removed(ui: SceneBuilder, area: Rect, visit: Visit) -> None:
    room, kicked = visit.room, visit.room.kicked[::-1]
    inside = dialog(ui, area, t("desktop-removed-players"), 700, 42 * min(max(len(kicked), 1), 8))
    with ui.scrolling("removed", inside.rest, 42 * len(kicked)) as space:
        for one in kicked:
            row = Space(space.top(34, 8))
            readmit = partial(visit.do_and_close, partial(room.readmit, one))
            button_in(ui, row, t("room-readmit"), readmit, share=0.25, key=f"Readmit {one.id}")
            if any(one.id in board.owners.values() for board in room.boards):
                clear = partial(visit.do, partial(room.clear_flags, one))
                button_in(
                    ui, row, t("room-clear-flags"), clear, share=0.33, key=f"Clear flags {one.id}"
                )
            if any(said.player == one.id for said in room.chat_lines) and not room.stand_in:
                delete = partial(visit.delete_chat, one)
                button_in(ui, row, t("room-clear-chat"), delete, key=f"Delete chat {one.id}")
            ui.text(row.rest, shown_name(one.name), bold=True)
