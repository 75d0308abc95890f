"""The dialogs that are everyone's: the menu with its preferences, and the keys."""

from collections.abc import Callable
from functools import partial
from typing import Final

from ..geometry import Rect, Space
from ..state.app import App
from ..state.keys import ACTIONS, keys_of
from .builder import SceneBuilder
from .controls import Act, button, button_in, section_label, segments, switch
from .dialog import dialog

_THEMES: Final = {"system": "System", "light": "Light", "dark": "Dark"}
_SCALES: Final[dict[float, str]] = {0: "Auto", 1: "100%", 1.25: "125%", 1.5: "150%", 2: "200%"}
_SWITCHES: Final = {
    "sound": "Sounds",
    "motion": "Animations",
    "question_marks": "Question marks",
    "cursors": "Others’ cursors",
}
_MOUSE: Final = (
    "Click digs, and chords on a number; so do the middle button and both together. "
    "Right-click or Ctrl+click flags. Alt+click pings. The wheel zooms, and dragging pans."
)


def menu(ui: SceneBuilder, area: Rect, app: App) -> None:
    shell = ui.shell
    entries = _entries(app)
    inside = dialog(ui, area, "Menu", 620, max(316, 46 * len(entries) - 4))
    column = Space(inside.left(220, 26))
    for icon, label, act in entries:
        button(ui, column.top(40, 6), label, act, icon=icon, centred=False)

    def setter(name: str) -> Callable[[object], None]:
        return lambda value: shell.saved.change(**{name: value})

    section_label(ui, inside.top(18, 4), "Theme")
    segments(ui, inside.top(40, 12), _THEMES, shell.prefs.theme, setter("theme"))
    section_label(ui, inside.top(18, 4), "Size")
    segments(ui, inside.top(40, 10), _SCALES, shell.prefs.scale, setter("scale"))
    for name, label in _SWITCHES.items():
        switch(ui, inside.top(38, 5), label, getattr(shell.prefs, name), setter(name))


def _entries(app: App) -> list[tuple[str, str, Act]]:
    shell, visit = app.shell, app.visit
    entries: list[tuple[str, str, Act]] = [
        ("keys", "Mouse and keys", partial(shell.show, "keys")),
        ("chart", "My records", app.open_records),
    ]
    if visit is None:
        return entries
    room = visit.room

    if room.me:
        entries.append(("pen", "Change my name", app.ask_name))
    if visit.hosting:
        entries.insert(0, ("settings", "Room settings", partial(shell.show, "settings")))
        if room.phase in ("playing", "paused") and room.round.begun:
            entries.append(("stop", "End the round", partial(visit.stop_round, "end")))
        if room.traits.lobby and room.phase != "lobby":
            entries.append(("people", "Back to the lobby", partial(visit.stop_round, "lobby")))
        if "match" not in room.traits.ignores:
            entries.append(("trophy", "Match and handicaps", partial(shell.show, "match")))
        if room.kicked:
            entries.append(("invite", "Removed players", partial(shell.show, "removed")))
    if (
        room.phase == "playing"
        and room.board
        and room.board.status == "playing"
        and room.board.pairing is not None
    ):
        entries.append(("stop", "Resign", visit.resign))
    if visit.seated:
        stand = partial(visit.do_and_close, room.stand)
        step = "Give up my seat"
        entries.append(("eye", step, partial(visit.before_giving_up_seat, step, stand)))
    return [*entries, ("leave", "Leave the room", app.leave)]


def keys(ui: SceneBuilder, area: Rect) -> None:
    shell = ui.shell
    inside = dialog(ui, area, "Mouse and keys", 660, 440)
    ui.paragraph(inside, _MOUSE, 14)
    inside.top(16)
    foot = Space(inside.bottom(34, 4))
    reset = partial(shell.saved.change, keys={}) if shell.prefs.keys else None
    button_in(ui, foot, "Restore the defaults", reset)
    ui.text(foot.rest, "Click a key to change it. Keys act on the cell pointed at.", 13, "ink-soft")
    columns = [Space(column) for column in inside.rest.columns(2, 28)]
    for number, (action, (label, _)) in enumerate(ACTIONS.items()):
        row = Space(columns[number >= 10].top(29, 5))
        waiting = shell.rebinding == action
        bound = " or ".join(key.title() for key in keys_of(action, shell.prefs.keys))
        rebind = partial(setattr, shell, "rebinding", action)
        words = "Press a key" if waiting else bound or "None"
        button_in(ui, row, words, rebind, "chosen" if waiting else "plain", key=f"Key: {label}")
        ui.text(row.rest, label, 14)
