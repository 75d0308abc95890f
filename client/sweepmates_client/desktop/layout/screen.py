"""The whole window: a screen, any dialog over it, and a notice or a tip over that."""

from typing import Final

from sweepmates_client.text import plain

from ..geometry import Rect, Space
from ..scene import Scene
from ..state.app import App
from . import hosting, menu, questions
from .invite import invite
from .room import panel_width, room_screen
from .sheet import Measure, Sheet, line_height
from .start import start_screen
from .words import round_name

# The layout needs this many points.
SMALLEST: Final = (820, 540)
_HOST_DIALOGS: Final = {"settings": hosting.settings, "bot": hosting.bots}


def lay_out(app: App, area: Rect, measure: Measure, scale: float) -> Scene:
    sheet = Sheet(app.shell, measure, scale)
    sheet.inert = app.shell.dialog is not None
    if app.visit:
        room_screen(sheet, area, app, app.visit)
    else:
        start_screen(sheet, area, app)
    sheet.inert = False
    if app.shell.dialog:
        _dialog(sheet, area, app, app.shell.dialog)
    playing = app.visit and not app.shell.dialog
    # In a room it stands over the chat, where it hides no cell.
    _notice(
        sheet, Space(Space(area).right(panel_width(area))).top(area.h - 44) if playing else area
    )
    _tip(sheet, area)
    return sheet.scene


def title_of(app: App) -> str:
    if app.visit is None:
        return "Sweepmates"
    room = app.visit.room
    settings = room.round.settings
    doing = round_name(settings.mode, settings.board)
    return plain(f"{doing if room.connection == 'online' else 'Reconnecting…'} – Sweepmates")


def _dialog(sheet: Sheet, area: Rect, app: App, name: str) -> None:
    visit, (kind, _, whose) = app.visit, name.partition(" ")
    who = visit.room.player(int(whose)) if visit and whose else None
    if kind == "menu":
        menu.menu(sheet, area, app)
    elif kind == "keys":
        menu.keys(sheet, area)
    elif visit and kind == "invite":
        invite(sheet, area, app, visit)
    elif visit and kind == "name":
        questions.name(sheet, area, app)
    elif visit and kind == "close":
        questions.close(sheet, area, app)
    elif visit and visit.hosting and kind in questions.CUTS:
        questions.cut_short(sheet, area, visit, kind)
    elif visit and visit.hosting and kind in _HOST_DIALOGS:
        _HOST_DIALOGS[kind](sheet, area, visit)
    elif visit and visit.hosting and who and who.role != "left":
        hosting.player(sheet, area, visit, who)
    else:
        # The role has passed on, or the player has gone, while the dialog was open.
        sheet.shell.show(None)
        sheet.again_in(0)


def _notice(sheet: Sheet, area: Rect) -> None:
    shell = sheet.shell
    if sheet.now >= shell.notice_until:
        return
    sheet.again_in(shell.notice_until - sheet.now)
    width = min(sheet.measure(shell.notice, 14, False) + 1, 560, area.w - 64)
    height = len(sheet.wrap(shell.notice, width, 14)) * line_height(14)
    words = Rect(area.centre[0] - width / 2, area.bottom - height - 30, width, height)
    sheet.box(words.inset(-16, -10), "ink", 10)
    sheet.paragraph(Space(words), shell.notice, 14, "surface")


def _tip(sheet: Sheet, area: Rect) -> None:
    """Names the button under the pointer, if it has only an icon."""
    target = sheet.scene.target_at(sheet.shell.pointer)
    if target and target.tip:
        width = sheet.measure(target.tip, 12, True) + 16
        x = min(max(target.rect.centre[0] - width / 2, 4), area.right - width - 4)
        below = target.rect.bottom + 34 < area.bottom
        rect = Rect(x, target.rect.bottom + 6 if below else target.rect.y - 30, width, 24)
        sheet.box(rect, "ink", 6)
        sheet.text(rect, target.tip, 12, "surface", bold=True, align="centre")
