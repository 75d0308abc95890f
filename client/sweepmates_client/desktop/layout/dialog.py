"""The frame that every dialog has."""

from functools import partial

from ..geometry import Rect, Space
from ..scene import Target
from .controls import icon_button
from .sheet import Sheet


def dialog(sheet: Sheet, area: Rect, title: str, width: float, height: float) -> Space:
    """Dims what lies behind, and gives the space under the title, which is `height` tall."""
    close = partial(sheet.shell.show, None)
    card = area.middle(width, height + 88)
    sheet.box(area, "scrim")
    sheet.target(Target("Outside", area, close, backdrop=True))
    sheet.target(Target("Dialog", card, lambda: None, backdrop=True))
    sheet.box(card, "surface", 16, "line")
    inside = Space(card.inset(22, 20))
    head = Space(inside.top(34, 12))
    icon_button(sheet, head.right(34, 8), "close", "Close", close)
    sheet.text(head.rest, title, 19, bold=True)
    return inside
