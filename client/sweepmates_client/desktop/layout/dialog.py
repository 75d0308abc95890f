"""The frame that every dialog has."""

from functools import partial

from ..geometry import Rect, Space
from ..scene import Target
from ..words import t
from .builder import SceneBuilder
from .controls import icon_button


def dialog(ui: SceneBuilder, area: Rect, title: str, width: float, height: float) -> Space:
    """Dims what lies behind, and gives the space under the title, which is `height` tall."""
    close = partial(ui.shell.show, None)
    card = area.middle(width, height + 88)
    ui.box(area, "scrim")
    ui.target(Target("Outside", area, close, backdrop=True))
    ui.target(Target("Dialog", card, lambda: None, backdrop=True))
    ui.box(card, "surface", 16, "line")
    inside = Space(card.inset(22, 20))
    head = Space(inside.top(34, 12))
    icon_button(ui, head.right(34, 8), "close", t("common-close"), close)
    ui.label(head.rest, title, 19, bold=True)
    return inside
