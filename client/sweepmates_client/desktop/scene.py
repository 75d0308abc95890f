"""What layout hands to drawing and to input. Colours are names from the page's theme."""

import math
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Final

from .geometry import Point, Rect
from .state.editing import Line

# Looks of a tile that no cell code stands for.
PRESSED: Final = "p"
HOVERED: Final = "h"
SWEPT: Final = "s"

# A player's colour, and their initial or "".
Owner = tuple[str, str]


@dataclass(frozen=True, slots=True)
class Box:
    """Filled or, with a `stroke`, outlined."""

    rect: Rect
    colour: str
    radius: float = 0
    stroke: float = 0
    opacity: float = 1


@dataclass(frozen=True, slots=True)
class Text:
    """`at` is the left end of the line, half way up."""

    at: Point
    text: str
    size: float
    colour: str
    bold: bool


@dataclass(frozen=True, slots=True)
class Icon:
    rect: Rect
    name: str
    colour: str


@dataclass(frozen=True, slots=True)
class Cells:
    """A grid of tiles that fills `rect`, of which only the part in `view` shows."""

    rect: Rect
    view: Rect
    columns: int
    looks: str
    owners: tuple[tuple[int, Owner], ...] = ()


@dataclass(frozen=True, slots=True)
class QrCode:
    rect: Rect
    text: str


@dataclass(frozen=True, slots=True)
class Clip:
    """What follows shows only within `rect`; None lifts that."""

    rect: Rect | None


Element = Box | Text | Icon | Cells | QrCode | Clip


@dataclass(frozen=True, slots=True)
class Target:
    """Something to click or tab to. For a text field, `act` is what Enter does."""

    key: str
    rect: Rect
    act: Callable[[], object]
    line: Line | None = None
    # Where in a field's text a click at this x falls.
    caret_at: Callable[[float], int] | None = None
    # For a field that holds a setting: called on leaving it. False keeps the keyboard there.
    save: Callable[[], bool] | None = None
    tip: str = ""
    # It only catches clicks: no Tab stops at it, and the pointer does not change.
    backdrop: bool = False


@dataclass(frozen=True, slots=True)
class Scroller:
    """An area for the wheel. `way` is -1 for a list that is anchored at its end."""

    key: str
    rect: Rect
    most: float
    way: int


@dataclass
class Scene:
    elements: list[Element] = field(default_factory=list)
    targets: list[Target] = field(default_factory=list)
    scrollers: list[Scroller] = field(default_factory=list)
    # Where the board takes the mouse and the keys, if it does.
    board: Rect | None = None
    # Its round's number and its id.
    board_id: tuple[int, int] | None = None
    # Seconds until it would look different, though nothing else happened.
    lasts: float = math.inf
    # Labels that had to be cut short.
    shortened: list[str] = field(default_factory=list)

    def target_at(self, point: Point | None) -> Target | None:
        hits = (target for target in reversed(self.targets) if point and target.rect.holds(point))
        return next(hits, None)

    def target(self, key: str | None) -> Target | None:
        return next((target for target in self.targets if target.key == key), None)
