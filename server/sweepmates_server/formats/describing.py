"""A layout with its start cell and figures, for people."""

from ..game.figures import Figures
from ..game.layout import Layout
from .faults import counted
from .grid import caption, write_grid


def as_text(layout: Layout) -> str:
    """A grid under a title. It reads back as the same layout, start cell and all."""
    figures = Figures(layout)
    groups = f"{counted(figures.openings, 'opening')}, {counted(figures.islands, 'island')}"
    return f"{caption(layout)}, 3BV {figures.bbbv}, {groups}\n{write_grid(layout).rstrip()}"
