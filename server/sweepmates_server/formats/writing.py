"""The formats that a board can be saved in, by the ending of the file's name."""

from collections.abc import Callable
from typing import Final, NamedTuple

from ..game.layout import Layout
from .grid import caption, write_grid
from .links import write_link
from .mbf import write_mbf


class Writer(NamedTuple):
    content_type: str
    write: Callable[[Layout], bytes]
    keeps_start: bool = False


def _write_text(layout: Layout) -> bytes:
    title = f"{caption(layout)}\n" if layout.start else ""
    return (title + write_grid(layout)).encode()


WRITERS: Final = {
    "txt": Writer("text/plain", _write_text, keeps_start=True),
    "mbf": Writer("application/octet-stream", write_mbf),
    "link": Writer("text/plain", lambda layout: f"{write_link(layout)}\n".encode()),
}
