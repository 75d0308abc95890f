"""Turns a scene's elements into pixels."""

from functools import lru_cache

import pygame
import segno

from ..geometry import Rect
from ..scene import Box, Cells, Clip, Element, Icon, QrCode, Text
from .fonts import Fonts
from .icons import icon
from .shapes import rounded
from .theme import palette
from .tiles import Tiles


class Painter:
    """For one theme, at `scale` pixels to a point."""

    def __init__(self, fonts: Fonts, *, dark: bool, scale: float) -> None:
        self.dark = dark
        self.scale = scale
        self._fonts = fonts
        self._colours = palette(dark)
        self._tiles = Tiles(self._colours, fonts)
        # The last frame's grids: a moving cursor should not cost a whole board.
        self._grids: dict[Cells, pygame.Surface] = {}

    def measure(self, text: str, size: float, bold: bool) -> float:
        return self._fonts.width(text, round(size * self.scale), bold) / self.scale

    def paint(self, surface: pygame.Surface, elements: list[Element]) -> None:
        kept, self._grids = self._grids, {}
        surface.fill(self._colours["page"])
        for element in elements:
            match element:
                case Box():
                    self._box(surface, element)
                case Text((x, y), text, size, colour, bold):
                    pixels = round(size * self.scale)
                    line = self._fonts.line(text, pixels, bold, self._colours[colour])
                    surface.blit(line, (round(x * self.scale), round(y * self.scale) - pixels))
                case Icon(rect, name, colour):
                    side = round(rect.w * self.scale)
                    surface.blit(icon(name, self._colours[colour], side), self._pixels(rect))
                case Cells():
                    self._cells(surface, element, kept.get(element))
                case QrCode(rect, text):
                    area = self._pixels(rect)
                    rounded(surface, area, "#ffffff", round(10 * self.scale))
                    code = _qr_code(text, area.w)
                    surface.blit(code, code.get_rect(center=area.center))
                case Clip(rect):
                    surface.set_clip(self._pixels(rect) if rect else None)
        surface.set_clip(None)

    def _box(self, surface: pygame.Surface, box: Box) -> None:
        colour = pygame.Color(self._colours[box.colour])
        colour.a = round(colour.a * box.opacity)
        stroke = max(round(box.stroke * self.scale), 1) if box.stroke else 0
        rounded(surface, self._pixels(box.rect), colour.hex, round(box.radius * self.scale), stroke)

    def _cells(self, surface: pygame.Surface, cells: Cells, grid: pygame.Surface | None) -> None:
        area = self._pixels(cells.rect)
        view = area.clip(self._pixels(cells.view))
        if view.w and view.h:
            owners = dict(cells.owners)
            grid = grid or self._tiles.grid(area, view, cells.columns, cells.looks, owners)
            self._grids[cells] = grid
            surface.blit(grid, view)

    def _pixels(self, rect: Rect) -> pygame.Rect:
        return pygame.Rect([round(side * self.scale) for side in rect])


@lru_cache(4)
def _qr_code(text: str, side: int) -> pygame.Surface:
    rows = list(segno.make_qr(text).matrix_iter(border=0))
    code = pygame.Surface((len(rows), len(rows)))
    for y, row in enumerate(rows):
        for x, dark in enumerate(row):
            code.set_at((x, y), "black" if dark else "white")
    # Whole pixels to a module, and a quiet margin, or phones will not read it.
    return pygame.transform.scale_by(code, max(side // (len(rows) + 4), 1))
