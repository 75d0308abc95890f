"""The dialogs that are everyone's: the menu with its preferences, the language and the keys."""

from collections.abc import Callable
from functools import partial

from sweepmates_protocol.wording import languages

from ..geometry import Rect, Space
from ..state.app import App
from ..state.keys import QUICK_RESTART_KEY, keys_of, rebound
from ..state.language import language_name
from ..state.shell import Shell
from ..words import percent_text, t
from .builder import SceneBuilder
from .controls import (
    Act,
    button,
    button_in,
    callout,
    callout_height,
    section_label,
    segments,
    switch,
)
from .dialog import dialog

_ARROWS = {"up": "↑", "down": "↓", "left": "←", "right": "→"}


def menu(ui: SceneBuilder, area: Rect, app: App) -> None:
    shell, entries = ui.shell, _entries(app)
    inside = dialog(ui, area, t("room-menu"), 700, max(360, min(44 * len(entries) - 4, 440)))
    column = Space(inside.left(250, 26))
    step = min((column.rest.h + 4) / len(entries), 44)
    for icon, label, act in entries:
        button(ui, column.top(step - 4, 4), label, act, icon=icon, centred=False)
    themes = {
        "system": t("preferences-theme-system"),
        "light": t("preferences-theme-light"),
        "dark": t("preferences-theme-dark"),
    }
    scales: dict[float, str] = {0: t("settings-automatic")}
    scales |= {percent / 100: percent_text(percent) for percent in (100, 125, 150, 200)}
    section_label(ui, inside.top(18, 4), t("preferences-theme"))
    segments(ui, inside.top(40, 12), themes, shell.prefs.theme, _setter(shell, "theme"))
    section_label(ui, inside.top(18, 4), t("desktop-scale"))
    segments(ui, inside.top(40, 10), scales, shell.prefs.scale, _setter(shell, "scale"))
    for name, label in {
        "sound": t("preferences-sound"),
        "motion": t("desktop-animations"),
        "question_marks": t("preferences-question-marks"),
        "cursors": t("preferences-cursors"),
    }.items():
        switch(ui, inside.top(38, 5), label, getattr(shell.prefs, name), _setter(shell, name))
    button(ui, inside.top(40), t("preferences-fast"), partial(shell.show, "fast"), icon="clock")


def _setter(shell: Shell, name: str) -> Callable[[object], None]:
    return lambda value: shell.saved.change(**{name: value})


def _entries(app: App) -> list[tuple[str, str, Act]]:
    show, visit = app.shell.show, app.visit
    entries: list[tuple[str, str, Act]] = [
        ("globe", t("common-language"), partial(show, "language")),
        ("keys", t("desktop-keys-title"), partial(show, "keys")),
        ("chart", t("room-records"), app.open_records),
    ]
    if visit is None:
        return entries
    room, board = visit.room, visit.room.board
    if room.me:
        entries.append(("pen", t("room-change-name"), app.ask_name))
    if room.traits.solo and not room.traits.one_attempt and room.phase == "playing":
        entries.append(("stop", t("room-give-up"), partial(visit.stop_round, "end")))
    if visit.hosting:
        entries.insert(0, ("settings", t("room-settings-title"), partial(show, "settings")))
        if room.phase in ("playing", "paused") and room.round.begun:
            entries.append(("stop", t("room-end"), partial(visit.stop_round, "end")))
        if room.traits.lobby and room.phase != "lobby":
            entries.append(("people", t("desktop-to-lobby"), partial(visit.stop_round, "lobby")))
        if "match" not in room.traits.ignores:
            entries.append(("trophy", t("desktop-match-and-handicaps"), partial(show, "match")))
        if room.kicked:
            entries.append(("invite", t("desktop-removed-players"), partial(show, "removed")))
    if (
        room.phase == "playing"
        and board
        and board.status == "playing"
        and board.pairing is not None
    ):
        entries.append(("stop", t("room-resign"), visit.resign))
    if visit.seated and not room.traits.solo:
        step, stand = t("desktop-stand"), partial(visit.do_and_close, room.stand)
        ask = partial(visit.before_giving_up_seat, t("room-stand-question"), step, stand)
        entries.append(("eye", step, ask))
    return [*entries, ("leave", t("room-leave"), app.leave)]


def fast_play(ui: SceneBuilder, area: Rect) -> None:
    shell, prefs = ui.shell, ui.shell.prefs
    inside = dialog(ui, area, t("preferences-fast"), 560, 250)
    restart_keys = keys_of("quick_restart", prefs.keys)

    def bind_restart(on: bool) -> None:
        others = {action: key for action, key in prefs.keys.items() if action != "quick_restart"}
        shell.saved.change(
            keys=rebound(others, "quick_restart", QUICK_RESTART_KEY) if on else others
        )

    key = _key_name(restart_keys[0] if restart_keys else QUICK_RESTART_KEY)
    rows = {
        "dig_on_press": (t("preferences-dig-on-press"), t("preferences-dig-on-press-help")),
        "left_click_chords": (t("preferences-left-chord"), t("preferences-left-chord-help")),
        "": (t("preferences-restart"), t("preferences-restart-help", key=key)),
        "milliseconds": (t("preferences-milliseconds"), ""),
    }
    for name, (label, about) in rows.items():
        on = getattr(prefs, name) if name else bool(restart_keys)
        switch(ui, inside.top(32), label, on, _setter(shell, name) if name else bind_restart)
        ui.label(inside.top(24, 14)._replace(h=18), about, 13, "ink-soft")


def language(ui: SceneBuilder, area: Rect) -> None:
    shell, width = ui.shell, 560
    choices = {"": t("preferences-language-automatic")}
    choices |= {tag: language_name(tag, shell.platform.can_draw) for tag in languages()}
    note = shell.missing_font or t("preferences-language-model-made")
    below = callout_height(ui, width - 44, note)
    inside = dialog(ui, area, t("common-language"), width, 46 * -(-len(choices) // 2) + below + 6)
    callout(ui, inside.bottom(below), note, "gold" if shell.missing_font else "plain")
    places = [place for _ in choices for place in inside.top(40, 6).columns(2, 6)]
    for (tag, name), place in zip(choices.items(), places, strict=False):
        choose, chosen = partial(shell.choose_language, tag), tag == shell.prefs.language
        button(ui, place, name, choose, "chosen" if chosen else "plain", key=f"Language: {tag}")


def keys(ui: SceneBuilder, area: Rect) -> None:
    shell, width = ui.shell, 780
    inside = dialog(ui, area, t("desktop-keys-title"), width, 440)
    ui.paragraph(inside, t("desktop-mouse-help"), 14)
    inside.top(12)
    foot = Space(inside.bottom(34, 4))
    reset = partial(shell.saved.change, keys={}) if shell.prefs.keys else None
    button_in(ui, foot, t("keys-restore"), reset, share=0.4)
    ui.label(foot.rest, t("desktop-keys-help"), 13, "ink-soft")
    columns = [Space(column) for column in inside.rest.columns(2, 28)]
    step = min(inside.rest.h / 10, 34)
    for number, (action, label) in enumerate(_actions().items()):
        row = Space(columns[number >= 10].top(step - 4, 4))
        waiting = shell.rebinding == action
        bound = " / ".join(map(_key_name, keys_of(action, shell.prefs.keys)))
        rebind = partial(setattr, shell, "rebinding", action)
        words = t("keys-press") if waiting else bound or t("keys-none")
        button_in(ui, row, words, rebind, "chosen" if waiting else "plain", key=f"Key: {label}")
        ui.label(row.rest, label, 14)


def _key_name(key: str) -> str:
    printed = "Enter" if key == "return" else key.title().replace("Page ", "Page")
    return _ARROWS.get(key) or t("keys-name", key=printed)


def _actions() -> dict[str, str]:
    return {
        "up": t("keys-up"),
        "down": t("keys-down"),
        "left": t("keys-left"),
        "right": t("keys-right"),
        "dig": t("keys-dig"),
        "flag": t("keys-flag"),
        "next": t("keys-next"),
        "ping": t("keys-ping"),
        "hint": t("keys-hint"),
        "zoom_in": t("board-zoom-in"),
        "zoom_out": t("board-zoom-out"),
        "fit": t("board-fit"),
        "new_round": t("keys-restart"),
        "quick_restart": t("keys-quick-restart"),
        "pause": t("keys-pause"),
        "chat": t("keys-chat"),
        "invite": t("keys-invite"),
        "mute": t("keys-mute"),
        "boards": t("desktop-key-boards"),
        "help": t("desktop-keys-title"),
    }
