"""The formats that a board can be saved in, by the ending of the file's name."""

from collections.abc import Callable
from typing import Final, NamedTuple

from ..game.layout import Layout
from .grid import write_grid
from .links import write_link
from .mbf import write_mbf


class Writer(NamedTuple):
    content_type: str
    write: Callable[[Layout], bytes]


# None of these formats has a place for the start cell.
WRITERS: Final = {
    "txt": Writer("text/plain", lambda layout: write_grid(layout).encode()),
    "mbf": Writer("application/octet-stream", write_mbf),
    "link": Writer("text/plain", lambda layout: f"{write_link(layout)}\n".encode()),
}
