"""The dialogs that ask one thing: a name, or whether a step that others will feel is meant."""

from functools import partial
from typing import Final

from ..geometry import Rect, Space
from ..state.app import App
from ..state.visit import Cut, Visit
from .controls import Act, button_in, field
from .dialog import dialog
from .sheet import Sheet

_LOST: Final = "Everyone’s progress in this round will be lost."
# The question, what follows from a yes, and the yes.
CUTS: Final[dict[Cut, tuple[str, str, str]]] = {
    "restart": ("Restart the round?", _LOST, "Restart"),
    "lobby": ("Go back to the lobby?", _LOST, "Back to the lobby"),
    "end": ("End the round?", "Boards that are not finished will count as lost.", "End the round"),
}


def name(sheet: Sheet, area: Rect, app: App) -> None:
    row = Space(dialog(sheet, area, "What should others call you?", 420, 44).bottom(42))
    button_in(sheet, row, "Save", app.rename if app.form.name.text.strip() else None, "primary")
    field(sheet, row.rest, "Your name", app.form.name, app.rename, "Your name")


def cut_short(sheet: Sheet, area: Rect, visit: Visit, how: Cut) -> None:
    _confirm(sheet, area, *CUTS[how], partial(visit.cut_short, how, sure=True))


def close(sheet: Sheet, area: Rect, app: App) -> None:
    why = "The game runs on this computer, and stops for everyone."
    _confirm(sheet, area, "Close the window?", why, "Close the window", app.ask_to_close)


def _confirm(sheet: Sheet, area: Rect, question: str, why: str, yes: str, act: Act) -> None:
    inside = dialog(sheet, area, question, 470, 80)
    sheet.paragraph(inside, why, 15)
    row = Space(inside.bottom(42))
    button_in(sheet, row, yes, act, "primary")
    button_in(sheet, row, "Keep playing", partial(sheet.shell.show, None))
