"""The screen of a room: the top bar, the play area and the panel beside it."""

from functools import partial

from ..geometry import Rect, Space
from ..scene import Box
from ..state.app import App
from ..state.visit import Visit
from ..words import t
from .board import board_view
from .builder import SceneBuilder
from .controls import button, button_in, callout, callout_height, icon_button
from .fitting import fit_label
from .lobby import lobby
from .side import side_panel
from .status import status_line
from .wall import wall
from .wording import clock_text, next_text, round_name


def panel_width(area: Rect) -> float:
    return min(max(area.w * 0.29, 280), 350)


def room_screen(ui: SceneBuilder, area: Rect, app: App, visit: Visit) -> None:
    window = Space(area)
    bar, panel = window.top(56), window.right(panel_width(area))
    page = Space(window.rest.inset(14, 10))
    ui.box(bar, "surface")
    ui.box(Space(bar).bottom(1), "line")
    _top_bar(ui, Space(bar.inset(10, 8)), page.rest, app, visit)
    if text := visit.room.announcement:
        callout(ui, page.top(callout_height(ui, page.rest.w, text), 8), text, "gold")
    # A racer's lobby says it all itself, and can use the height.
    if not (visit.room.phase == "lobby" and visit.seated and visit.room.connection == "online"):
        status_line(ui, page.top(34, 8), app, visit)
    _play_area(ui, page.rest, visit)
    side_panel(ui, panel, visit)


def _top_bar(ui: SceneBuilder, bar: Space, play_area: Rect, app: App, visit: Visit) -> None:
    room, shell = visit.room, ui.shell
    icon_button(ui, bar.left(40, 2), "back", t("desktop-back"), app.go_home)
    counters = Rect.around((play_area.centre[0], bar.rest.centre[1]), 284, 40)
    title = bar.left(counters.x - bar.rest.x - 8)
    settings = room.round.settings
    name = round_name(room.round.traits, settings.board, settings.logic)
    if room.match and room.phase not in ("lobby", "over"):
        name = next_text(room)
    if fit_label(ui.measure, name, title.w, title.h, 15, True):
        ui.label(title, name, bold=True)
    if room.phase != "lobby":
        _counters(ui, counters, visit)
    icon_button(ui, bar.right(40, 2), "menu", t("room-menu"), partial(shell.show, "menu"))
    sound = (
        ("sound", t("room-turn-sound-off"))
        if shell.prefs.sound
        else ("muted", t("room-turn-sound-on"))
    )
    icon_button(ui, bar.right(40, 8), *sound, shell.toggle_sound)
    if not room.solo:
        button_in(
            ui, bar, t("room-invite"), partial(shell.show, "invite"), icon="invite", share=0.27
        )
    tools = Space(bar.rest._replace(x=counters.right + 8))
    if settings.hints and room.board:
        ask = visit.ask_hint if visit.moves and visit.moves.playing else None
        icon_button(ui, tools.left(40, 2), "hint", t("room-hint"), ask)
    if visit.hosting and room.phase != "lobby":
        running = room.phase == "paused" or (room.phase == "playing" and room.round.begun)
        look = ("play", t("room-resume")) if room.phase == "paused" else ("pause", t("room-pause"))
        icon_button(ui, tools.left(40, 2), *look, visit.toggle_pause if running else None)
    if (visit.hosting and room.phase != "lobby") or (room.solo and visit.may_start):
        icon_button(ui, tools.left(40, 2), "restart", t("room-restart"), visit.new_round)


def _counters(ui: SceneBuilder, rect: Rect, visit: Visit) -> None:
    room, board = visit.room, visit.shown
    ms = room.clock_ms if board is None or board.time_ms is None else board.time_ms
    if room.round.since is not None and room.phase == "playing":
        ui.again_in((1000 - room.clock_ms % 1000) / 1000)
    row = Space(rect)
    mines, clock, lives = row.left(88, 6), row.left(110, 6), row.rest
    counters = [(clock, "clock", "ink-soft", clock_text(min(ms, room.round.ends_ms or ms)))]
    if board:
        unseen = "–" if room.round.begun and room.phase != "countdown" else str(board.mines)
        left = unseen if board.mines_left is None else str(board.mines_left)
        counters.append((mines, "mine", "ink-soft", left))
    if board and not board.turns and not (room.round.settings.penalty and board.lives is None):
        counters.append((lives, "heart", "flag", "∞" if board.lives is None else str(board.lives)))
    for place, icon, ink, value in counters:
        ui.box(place, "page", 10)
        size = 19 if len(value) < 4 or (icon == "clock" and len(value) < 6) else 15
        inside = Space(place.middle(ui.measure(value, size, True) + 25, place.h))
        ui.icon(inside.left(18, 7), icon, ink, 18)
        ui.text(inside.rest, value, size, bold=True)


def _play_area(ui: SceneBuilder, area: Rect, visit: Visit) -> None:
    room, moves = visit.room, visit.moves
    if room.phase == "lobby":
        lobby(ui, area, visit)
    elif moves:
        board_view(ui, area, visit, moves)
    else:
        wall(ui, area, visit)
    if room.phase == "countdown":
        left = -room.clock_ms
        ui.again_in(left % 1000 / 1000)
        disc = _overlay(ui, area, 148, 148, 74)
        number = str(max((left + 999) // 1000, 1))
        ui.text(disc, number, 76, "accent", bold=True, align="centre")
    elif room.phase == "paused":
        inside = Space(_overlay(ui, area, 280, 140, 14).inset(22))
        ui.label(inside.top(36, 14), t("room-paused"), 26, bold=True, align="centre")
        if visit.may_start:
            button(ui, inside.top(42), t("room-resume"), visit.toggle_pause, "primary", icon="play")
        elif room.host:
            words = t("room-clock-stopped", name=room.host.name)
            ui.label(inside.rest, words, 15, "ink-soft", align="centre")
    elif moves and moves.board.cells is None:
        card = _overlay(ui, area, 300, 64, 14)
        start = dict(room.round.starts).get(room.me.id, 0) if room.me else 0
        words = t("desktop-progress-only")
        if start and moves.board is room.board:
            words = t("desktop-handicap-wait", seconds=max(start - room.clock_ms, 0) // 1000 + 1)
        ui.label(card.inset(12), words, 15, "ink-soft", align="centre")
    elif moves and moves.board is room.board and room.frozen_ms():
        rim = visit.camera.board.inset(-6).within(visit.camera.view)
        ui.add(Box(rim, "ice", 9, opacity=0.14))
        ui.add(Box(rim, "ice", 9, stroke=2))


def _overlay(ui: SceneBuilder, area: Rect, width: float, height: float, radius: float) -> Rect:
    """Fade the play area behind a card in its middle, which is returned."""
    ui.add(Box(area, "page", opacity=0.55))
    card = area.middle(width, height)
    ui.box(card, "surface", radius, "line")
    return card
