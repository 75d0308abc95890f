"""Smooth shapes. pygame's own have jagged corners, so these are drawn from SVG and kept."""

import io
from functools import lru_cache

import pygame


def from_svg(source: str, size: tuple[int, int]) -> pygame.Surface:
    return pygame.image.load_sized_svg(io.BytesIO(source.encode()), size)


def picture(body: str, side: int, *, units: float) -> pygame.Surface:
    """A square of `side` pixels, from SVG elements on a grid of `units`."""
    source = f'<svg width="{side}" height="{side}" viewBox="0 0 {units} {units}">{body}</svg>'
    return from_svg(source, (side, side))


def rounded(
    surface: pygame.Surface, rect: pygame.Rect, colour: str, radius: int, stroke: int = 0
) -> None:
    """Fill a rounded rectangle or, given a `stroke` width, draw its inner edge."""
    if rect.w <= 0 or rect.h <= 0:
        return
    radius = min(max(radius, stroke), rect.w // 2, rect.h // 2)
    x, y, w, h = rect
    if radius:
        disc = _disc(colour, radius, stroke)
        for right in (0, 1):
            for low in (0, 1):
                corner = (x + right * (w - radius), y + low * (h - radius))
                surface.blit(disc, corner, (right * radius, low * radius, radius, radius))
    across, down, band = w - 2 * radius, h - 2 * radius, stroke or radius
    _fill(surface, colour, x + radius, y, across, band)
    _fill(surface, colour, x + radius, y + h - band, across, band)
    if stroke:
        _fill(surface, colour, x, y + radius, stroke, down)
        _fill(surface, colour, x + w - stroke, y + radius, stroke, down)
    else:
        _fill(surface, colour, x, y + radius, w, down)


def _fill(surface: pygame.Surface, colour: str, x: int, y: int, w: int, h: int) -> None:
    area = pygame.Rect(x, y, w, h).clip(surface.get_clip())
    paint = pygame.Color(colour)
    if paint.a == 255:
        surface.fill(paint, area)
    elif area.w and area.h:
        wash = pygame.Surface(area.size, pygame.SRCALPHA)
        wash.fill(paint)
        surface.blit(wash, area)


@lru_cache(512)
def _disc(colour: str, radius: int, stroke: int) -> pygame.Surface:
    solid, opacity = colour[:7], pygame.Color(colour).a / 255
    paint = f'fill="none" stroke="{solid}" stroke-width="{stroke}"' if stroke else f'fill="{solid}"'
    circle = f'<circle cx="{radius}" cy="{radius}" r="{radius - stroke / 2}" {paint}'
    return picture(f'{circle} opacity="{opacity}"/>', 2 * radius, units=2 * radius)
