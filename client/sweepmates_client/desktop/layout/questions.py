"""The dialogs that ask one thing: a name, or whether a step that cannot be undone is meant."""

from functools import partial
from typing import Final

from ..geometry import Rect, Space
from ..state.app import App
from ..state.shell import Question
from ..words import t
from .builder import SceneBuilder, line_height
from .controls import button_in, field
from .dialog import dialog

_WIDTH: Final = 470


def name(ui: SceneBuilder, area: Rect, app: App) -> None:
    row = Space(dialog(ui, area, t("desktop-name-placeholder"), 470, 44).bottom(42))
    button_in(
        ui, row, t("room-rename"), app.rename if app.form.name.text.strip() else None, "primary"
    )
    field(ui, row.rest, "Your name", app.form.name, app.rename, t("common-your-name"))


def confirm(ui: SceneBuilder, area: Rect, question: Question) -> None:
    lines = len(ui.wrap(question.consequence, _WIDTH - 44, 15))
    inside = dialog(ui, area, question.title, _WIDTH, lines * line_height(15) + 59)
    ui.paragraph(inside, question.consequence, 15)
    row = Space(inside.bottom(42))
    button_in(ui, row, question.yes, question.act, "primary", share=0.6)
    button_in(ui, row, t("common-cancel"), partial(ui.shell.show, None), share=1)
