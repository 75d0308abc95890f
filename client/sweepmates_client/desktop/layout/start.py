"""The start screen."""

from functools import partial
from typing import Final

from sweepmates_client import Code, Refused
from sweepmates_client.addresses import read_server
from sweepmates_protocol.api import ListedRoom
from sweepmates_protocol.links import read_link
from sweepmates_protocol.settings import PRESETS

from ..geometry import Rect, Space
from ..scene import Target
from ..state.app import App
from .builder import SceneBuilder
from .controls import (
    button,
    button_in,
    callout,
    callout_height,
    field,
    icon_button,
    section_label,
    segments,
)
from .wording import round_name

_GAMES: Final = {
    "solo": ("flag", "Play solo", "The classic one life"),
    "together": ("people", "Sweep together", "One board, 3 lives"),
    "race": ("trophy", "Race", "A board each"),
    "bot": ("bot", "Race a bot", "Starts at once"),
}
SIZES: Final = {name: name.capitalize() for name in PRESETS}


def start_screen(ui: SceneBuilder, area: Rect, app: App) -> None:
    shell, form = ui.shell, app.form
    page = Space(area.middle(min(area.w - 40, 960), min(area.h - 24, 570)))
    _header(ui, page.top(52, 14), app)
    names, fields = page.top(20, 2).columns(2, 16), page.top(42, 16).columns(2, 16)
    let_go = partial(shell.show, None)
    section_label(ui, names[0], "Your name")
    field(ui, fields[0], "Your name", form.name, let_go, "What should others call you?")
    section_label(ui, names[1], "Server")
    field(ui, fields[1], "Server", form.server, let_go, "example.com:8765")
    _message(ui, page.bottom(60, 12), app)
    left, right = page.rest.columns(2, 16)
    _new_game(ui, left, app)
    _joining(ui, right, app)


def _header(ui: SceneBuilder, rect: Rect, app: App) -> None:
    row = Space(rect.middle(rect.w, 40))
    ui.icon(row.left(40, 12), "logo", side=40)
    row.left(ui.text(row.rest, "Sweepmates", 26, bold=True), 14)
    icon_button(ui, row.right(40, 2), "menu", "Menu", partial(ui.shell.show, "menu"))
    button_in(ui, row, "Records", app.open_records, "quiet", icon="chart")
    ui.text(row.rest._replace(y=row.rest.y + 4), "Minesweeper with friends", 15, "ink-soft")


def _new_game(ui: SceneBuilder, rect: Rect, app: App) -> None:
    form, inside = app.form, Space(rect.inset(18))
    ui.card(rect)
    ui.text(inside.top(24, 10), "New game", 18, bold=True)
    there = partial(app.make_room, here=False)
    here = partial(app.make_room, here=True)
    served = form.rooms is not None
    actions = Space(inside.bottom(42, 12))
    width = (actions.rest.w - 8) * 0.56
    own = actions.left(width, 8)
    button(ui, own, "Host on this computer", here, "plain" if served else "primary")
    button(ui, actions.rest, "Use the server", there, "primary" if served else "plain")
    if form.size == "custom":
        row = Space(inside.bottom(38, 8))
        field(ui, row.right(130, 10), "Custom size", form.custom, there if served else here)
        ui.text(row.rest, "Width x height / mines", 14, "ink-soft")
    sizes = SIZES | {"custom": "Custom"}
    segments(ui, inside.bottom(40, 12), sizes, form.size, partial(setattr, form, "size"))
    height = (inside.rest.h - 8) / 2
    tiles = [*inside.top(height, 8).columns(2, 8), *inside.top(height).columns(2, 8)]
    for game, tile in zip(_GAMES, tiles, strict=True):
        _game(ui, tile, game, app)


def _game(ui: SceneBuilder, rect: Rect, game: str, app: App) -> None:
    icon, title, about = _GAMES[game]
    chosen = app.form.game == game
    hovered = ui.target(Target(title, rect, partial(setattr, app.form, "game", game)))
    ground = "accent-soft" if chosen else "sunken" if hovered else "surface"
    ui.box(rect, ground, 10, "accent" if chosen else "line")
    row = Space(rect.inset(12, 0))
    if rect.w > 190:
        ui.icon(row.left(26, 12), icon, "accent" if chosen else "ink-soft", 26)
    lines = Space(row.rest.middle(row.rest.w, 40 if rect.h > 48 else 21))
    ui.text(lines.top(21), title, bold=True)
    if rect.h > 48:
        ui.text(lines.rest, about, 13, "ink-soft")


def _joining(ui: SceneBuilder, rect: Rect, app: App) -> None:
    form, inside = app.form, Space(rect.inset(18))
    ui.card(rect)
    ui.text(inside.top(24, 10), "Join a room", 18, bold=True)
    row = Space(inside.top(42, 16))
    watch, join = row.right(42, 8), row.right(64, 8)
    field(ui, row.rest, "Link or code", form.link, app.enter, "Paste a link or code")
    button(ui, join, "Join", app.enter, "primary" if form.link.text else "plain")
    button(ui, watch, "", partial(app.enter, watching=True), icon="eye", key="Watch")
    if ui.shell.prefs.room:
        button(ui, inside.top(40, 16), "Back to your last room", app.go_back, icon="restart")
    section_label(ui, inside.top(20, 4), "Open rooms")
    if form.rooms:
        with ui.scrolling("rooms", inside.rest, 54 * len(form.rooms)) as space:
            for room in form.rooms:
                _listed(ui, space.top(54), room, app)
    elif form.server_error:
        ui.paragraph(inside, form.server_error, 14)
    else:
        waiting = "Looking…" if form.rooms is None else "Nobody has listed a room on this server."
        ui.paragraph(inside, waiting, 14)


def _listed(ui: SceneBuilder, rect: Rect, room: ListedRoom, app: App) -> None:
    def enter(link: str, watching: bool) -> None:
        try:
            # Its own links may name an address that does not work from here.
            there = read_link(link)._replace(server=read_server(app.form.server.text))
        except Refused as refusal:
            app.form.error = refusal
        else:
            app.enter_by(str(there), watching=watching)

    ui.box(rect._replace(h=1), "line")
    row = Space(rect.middle(rect.w, 34))
    free = not room.locked and room.players < room.max_players
    join = partial(enter, room.play, False) if free else None
    button_in(ui, row, "Watch", partial(enter, room.play, True), key=f"Watch {room.play}")
    button_in(ui, row, "Join", join, key=f"Join {room.play}")
    lines = Space(row.rest.inset(0, -2))
    ui.text(lines.top(20), room.host, bold=True)
    facts = f"{round_name(room.traits, room.board)} · {room.players} of {room.max_players}"
    ui.text(lines.rest, facts, 13, "ink-soft")


def _message(ui: SceneBuilder, rect: Rect, app: App) -> None:
    form = app.form
    words = form.busy or (form.error.message if form.error else "")
    if not words:
        return
    row = Space(rect._replace(h=40))
    if form.busy:
        button_in(ui, row, "Cancel", app.go_home)
    elif form.error and form.error.code == Code.REPLACED:
        button_in(ui, row, "Watch instead", partial(app.enter, watching=True))
        button_in(ui, row, "Join as someone else", partial(app.enter, as_stranger=True))
        button_in(ui, row, "Play here", app.enter, "primary")
    place = row.rest._replace(h=callout_height(ui, row.rest.w, words))
    callout(ui, place, words, "plain" if form.busy else "bad")
