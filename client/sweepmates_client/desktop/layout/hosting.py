"""The host's dialogs: settings, bots, and what to do about a player."""

from collections.abc import Awaitable, Callable
from functools import partial
from typing import Final

from sweepmates_client import Player
from sweepmates_protocol.settings import MATCH_ONLY
from sweepmates_protocol.state import BotLevel

from ..geometry import Rect, Space
from ..state.shell import Question
from ..state.visit import Visit
from .builder import SceneBuilder
from .controls import button, button_in, field, segments, stepper, switch
from .dialog import dialog
from .start import SIZES
from .wording import MATCHES, clock_text

# Each number's label, the values that its buttons step through, and what 0 is called.
_NUMBERS: Final = {
    "lives": ("Lives", (1, 2, 3, 4, 5, 6, 7, 8, 9, 0), "∞"),
    "freeze": ("Freeze, seconds", (0, 1, 2, 3, 5, 10, 20, 30, 60), "Off"),
    "time_limit": ("Time limit", (60, 120, 180, 300, 600, 1200, 1800, 3600, 0), "None"),
    "turn_seconds": ("Seconds for a turn", (5, 10, 15, 30, 60, 120, 300, 0), "∞"),
    "max_players": ("Seats", (1, 2, 3, 4, 6, 8, 12, 16, 32, 64, 100), ""),
    "teams": ("Teams", (0, 2, 3, 4, 5, 6, 7, 8), "None"),
    "countdown": ("Countdown, seconds", (0, 1, 2, 3, 5, 10), "Off"),
    "grace": ("After the first finish", (10, 30, 60, 120, 300, 0), "No end"),
    "rounds": ("Rounds", (1, 2, 3, 4, 5, 6, 7, 8, 10, 15, 20, 30, 50), ""),
    "intermission": ("Next round after, seconds", (0, 5, 10, 15, 20, 30, 60), "Host"),
}
_HANDICAPS: Final = (0, 2, 5, 10, 15, 20, 30, 45, 60, 90, 120, 180, 300)
# Each switch's label, and the setting's values for off and on.
_SWITCHES: Final[dict[str, tuple[str, bool | str, bool | str]]] = {
    "no_guess": ("No guessing", False, True),
    "hints": ("Hints", False, True),
    "win": ("Flags can win", "clear", "flags"),
    "chat": ("Chat", False, True),
    "listed": ("Listed for anyone", False, True),
    "race_boards": ("Matched boards", "same", "matched"),
    "even_lag": ("Even out lag", False, True),
    "spectators": ("Spectators see cells", "progress", "live"),
}
_BOTS: Final[dict[BotLevel, str]] = {
    "beginner": "Takes its time",
    "intermediate": "Quick and steady",
    "expert": "Hard to beat",
}


def settings(ui: SceneBuilder, area: Rect, visit: Visit) -> None:
    room, now = visit.room, visit.room.settings
    shown = [
        name for name in (*_NUMBERS, *_SWITCHES) if name not in (*room.traits.ignores, *MATCH_ONLY)
    ]
    numbers = sum(name in _NUMBERS for name in shown)
    rows = max(numbers, len(shown) - numbers + 1)
    inside = dialog(ui, area, "Room settings", 660, 102 + 37 * rows)

    def choose_board(board: str) -> None:
        visit.configure(board=board, layout=None)

    def enter_size() -> None:
        visit.size_seen = ""
        visit.save_size()

    def choose_mode(mode: str) -> None:
        # A mode with no matches would be refused over a setting that it hides.
        visit.configure(mode=mode, **dict.fromkeys({"match"} & set(visit.modes[mode].ignores)))

    modes = {mode: traits.title for mode, traits in visit.modes.items()}
    segments(ui, inside.top(40, 10), modes, now.mode, choose_mode)
    row, size = Space(inside.top(40, 12)), visit.custom_size
    if ui.shell.focus != "Board size":
        size.set(f"{now.width}x{now.height}/{now.mines}")
        visit.size_seen = size.text
    field(ui, row.right(140, 10), "Board size", size, enter_size, save=visit.save_size)
    segments(ui, row.rest, SIZES, now.board, choose_board)
    left, right = (Space(column) for column in inside.rest.columns(2, 32))
    for name in shown:
        if name in _NUMBERS:
            _number(ui, left.top(36, 1), name, visit)
        else:
            label, *values = _SWITCHES[name]
            turn = partial(_turn, visit, name)
            switch(ui, right.top(36, 1), label, getattr(now, name) == values[1], turn)
    switch(ui, right.top(36), "Locked", room.locked, lambda on: visit.do(partial(room.lock, on)))


def _turn(visit: Visit, name: str, on: bool) -> None:
    _, when_off, when_on = _SWITCHES[name]
    visit.configure(**{name: when_on if on else when_off})


def _number(ui: SceneBuilder, rect: Rect, name: str, visit: Visit) -> None:
    label, steps, zero = _NUMBERS[name]
    value = getattr(visit.room.settings, name)
    # Where 0 means no limit, it comes last.
    order = sorted({*steps, value}, key=lambda step: (step == 0 and steps[-1] == 0, step))
    place = order.index(value)
    less, more = (
        partial(visit.configure, **{name: order[to]}) if 0 <= to < len(order) else None
        for to in (place - 1, place + 1)
    )
    words = clock_text(value * 1000) if name in ("time_limit", "grace") else str(value)
    stepper(ui, rect, label, words if value else zero, less, more)


def match(ui: SceneBuilder, area: Rect, visit: Visit) -> None:
    room = visit.room
    inside = dialog(ui, area, "Match", 640, 190)
    chosen = str(room.settings.match)
    segments(ui, inside.top(40, 12), MATCHES, chosen, lambda one: visit.configure(match=one))
    if chosen in ("points", "first_to", "swiss"):
        _number(ui, inside.top(36, 2), "rounds", visit)
    if chosen != "none":
        _number(ui, inside.top(36, 2), "intermission", visit)
    row = Space(inside.bottom(34))
    button_in(
        ui, row, "Work out handicaps", partial(visit.do_and_close, room.auto_handicaps), left=True
    )
    if room.match and not room.match.over:
        end = Question(
            "End the match now?",
            "The standings become final.",
            "End it",
            partial(visit.do_and_close, room.end_match),
        )
        button_in(ui, row, "End match", partial(ui.shell.ask, end))
    if room.match and room.match.round and room.phase in ("lobby", "over"):
        void = Question(
            "Void the last round?",
            "It is taken out of the standings.",
            "Void it",
            partial(visit.do_and_close, room.void_round),
        )
        button_in(ui, row, "Void round", partial(ui.shell.ask, void))


def bots(ui: SceneBuilder, area: Rect, visit: Visit) -> None:
    inside = dialog(ui, area, "Add a bot", 420, 50 * len(_BOTS) - 8)
    for level, about in _BOTS.items():
        row = Space(inside.top(42, 8))
        add = partial(visit.do_and_close, partial(visit.room.add_bot, level))
        button(ui, row.left(170, 14), level.capitalize(), add, icon="bot")
        ui.text(row.rest, about, 14, "ink-soft")


def player(ui: SceneBuilder, area: Rect, visit: Visit, who: Player) -> None:
    room = visit.room
    powers: dict[str, Callable[[], Awaitable[object]]] = {}
    if not who.bot:
        powers["Make host"] = partial(room.hand_over, who)
        powers["Unmute" if who.muted else "Mute chat"] = partial(room.mute, who, not who.muted)
    if teams := room.settings.teams:
        powers["Move to the next team"] = partial(room.pick_team, who.team % teams + 1, who)
    if room.phase == "playing" and any(
        who.id in b.player_ids and b.pairing is not None and b.status == "playing"
        for b in room.boards
    ):
        powers["Award them the pairing"] = partial(room.award, who)
    if room.phase == "playing" and not room.round.traits.turns:
        powers["Take up their flags"] = partial(room.clear_flags, who)
    inside = dialog(ui, area, who.name, 340, 46 * len(powers) + 40 + 44 * room.traits.board_each)
    if room.traits.board_each:
        less = max((step for step in _HANDICAPS if step < who.handicap), default=None)
        more = min((step for step in _HANDICAPS if step > who.handicap), default=None)
        steps = (
            None if to is None else partial(visit.do, partial(room.handicap, who, to))
            for to in (less, more)
        )
        stepper(ui, inside.top(36, 8), "Handicap, seconds", str(who.handicap), *steps)
    for label, request in powers.items():
        button(ui, inside.top(40, 6), label, partial(visit.do_and_close, request))
    button(ui, inside.top(40), "Remove from the room", partial(visit.remove, who), "danger")


def removed(ui: SceneBuilder, area: Rect, visit: Visit) -> None:
    room, kicked = visit.room, visit.room.kicked[::-1]
    inside = dialog(ui, area, "Removed players", 560, 42 * min(max(len(kicked), 1), 8))
    with ui.scrolling("removed", inside.rest, 42 * len(kicked)) as space:
        for one in kicked:
            row = Space(space.top(34, 8))
            readmit = partial(visit.do_and_close, partial(room.readmit, one))
            button_in(ui, row, "Let back in", readmit, key=f"Readmit {one.id}")
            if any(one.id in board.owners.values() for board in room.boards):
                clear = partial(visit.do, partial(room.clear_flags, one))
                button_in(ui, row, "Clear flags", clear, key=f"Clear flags {one.id}")
            if any(said.player == one.id for said in room.chat_lines) and not room.stand_in:
                delete = partial(visit.delete_chat, one)
                button_in(ui, row, "Delete chat", delete, key=f"Delete chat {one.id}")
            ui.text(row.rest, one.name, bold=True)
