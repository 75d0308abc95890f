"""The dialogs that ask one thing: a name, or whether a step that others will feel is meant."""

from functools import partial
from typing import Final

from ..geometry import Rect, Space
from ..state.app import App
from ..state.visit import Stop, Visit
from .builder import SceneBuilder
from .controls import Act, button_in, field
from .dialog import dialog

_LOST: Final = "Everyone’s progress in this round will be lost."
# The question, what follows from a yes, and the yes.
CUTS: Final[dict[Stop, tuple[str, str, str]]] = {
    "restart": ("Restart the round?", _LOST, "Restart"),
    "lobby": ("Go back to the lobby?", _LOST, "Back to the lobby"),
    "end": ("End the round?", "Boards that are not finished will count as lost.", "End the round"),
}


def name(ui: SceneBuilder, area: Rect, app: App) -> None:
    row = Space(dialog(ui, area, "What should others call you?", 420, 44).bottom(42))
    button_in(ui, row, "Save", app.rename if app.form.name.text.strip() else None, "primary")
    field(ui, row.rest, "Your name", app.form.name, app.rename, "Your name")


def stop_round(ui: SceneBuilder, area: Rect, visit: Visit, how: Stop) -> None:
    _confirm(ui, area, *CUTS[how], partial(visit.stop_round, how, sure=True))


def close(ui: SceneBuilder, area: Rect, app: App) -> None:
    why = "The game runs on this computer, and stops for everyone."
    _confirm(ui, area, "Close the window?", why, "Close the window", app.ask_to_close)


def _confirm(ui: SceneBuilder, area: Rect, question: str, why: str, yes: str, act: Act) -> None:
    inside = dialog(ui, area, question, 470, 80)
    ui.paragraph(inside, why, 15)
    row = Space(inside.bottom(42))
    button_in(ui, row, yes, act, "primary")
    button_in(ui, row, "Keep playing", partial(ui.shell.show, None))
