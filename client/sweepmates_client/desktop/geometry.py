"""Rectangles, in points: the unit of layout, whatever the density of the screen."""

from typing import NamedTuple

Point = tuple[float, float]
Cell = tuple[int, int]


class Rect(NamedTuple):
    x: float
    y: float
    w: float
    h: float

    @classmethod
    def around(cls, centre: Point, w: float, h: float) -> "Rect":
        return cls(centre[0] - w / 2, centre[1] - h / 2, w, h)

    @property
    def right(self) -> float:
        return self.x + self.w

    @property
    def bottom(self) -> float:
        return self.y + self.h

    @property
    def centre(self) -> Point:
        return self.x + self.w / 2, self.y + self.h / 2

    def holds(self, point: Point) -> bool:
        return self.x <= point[0] < self.right and self.y <= point[1] < self.bottom

    def inset(self, sides: float, ends: float | None = None) -> "Rect":
        ends = sides if ends is None else ends
        return Rect(self.x + sides, self.y + ends, self.w - 2 * sides, self.h - 2 * ends)

    def middle(self, w: float, h: float) -> "Rect":
        return Rect.around(self.centre, w, h)

    def within(self, other: "Rect") -> "Rect":
        x, y = max(self.x, other.x), max(self.y, other.y)
        right, bottom = min(self.right, other.right), min(self.bottom, other.bottom)
        return Rect(x, y, max(right - x, 0), max(bottom - y, 0))

    def columns(self, count: int, gap: float = 0) -> list["Rect"]:
        w = (self.w - gap * (count - 1)) / count
        return [Rect(self.x + i * (w + gap), self.y, w, self.h) for i in range(count)]


class Space:
    """A rectangle that pieces are cut from. `rest` is what is left."""

    def __init__(self, rect: Rect) -> None:
        self.rest = rect

    def top(self, h: float, gap: float = 0) -> Rect:
        x, y, w, was = self.rest
        self.rest = Rect(x, y + h + gap, w, was - h - gap)
        return Rect(x, y, w, h)

    def bottom(self, h: float, gap: float = 0) -> Rect:
        x, y, w, was = self.rest
        self.rest = Rect(x, y, w, was - h - gap)
        return Rect(x, y + was - h, w, h)

    def left(self, w: float, gap: float = 0) -> Rect:
        x, y, was, h = self.rest
        self.rest = Rect(x + w + gap, y, was - w - gap, h)
        return Rect(x, y, w, h)

    def right(self, w: float, gap: float = 0) -> Rect:
        x, y, was, h = self.rest
        self.rest = Rect(x, y, was - w - gap, h)
        return Rect(x + was - w, y, w, h)
