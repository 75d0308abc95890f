"""MBF, also called ABF: a width, a height, a count of mines, and each mine's x and y."""

import re
import struct
from collections.abc import Callable
from typing import Final

from sweepmates_protocol.phrases import Phrase

from ..game.layout import Layout
from .faults import fault, quoted
from .text import Line

_HEADER: Final = struct.Struct(">BBH")
_PAIRS: Final = re.compile(r"(?:[0-9a-fA-F]{2})+")


def write_mbf(layout: Layout) -> bytes:
    return _HEADER.pack(*layout.size) + b"".join(map(bytes, layout.mines))


def read_mbf(data: bytes, line_of: Callable[[int], int | None] = lambda _: None) -> Layout:
    """`line_of` gives the line that a byte was written on, where the bytes came as text."""
    last_line = line_of(len(data) - 1)
    if len(data) < _HEADER.size:
        raise fault(Phrase("refusal-boards-mbf-short", {"count": len(data)}), last_line)
    width, height, count = _HEADER.unpack_from(data)
    size = f"{width}x{height}"
    if not width or not height or count > width * height:
        raise fault(Phrase("refusal-boards-mbf-header", {"size": size, "count": count}), line_of(0))
    length = _HEADER.size + 2 * count
    if len(data) < length:
        raise fault(
            Phrase(
                "refusal-boards-mbf-cut-off",
                {"size": size, "count": count, "wanted": length, "found": len(data)},
            ),
            last_line,
        )
    if len(data) > length:
        raise fault(
            Phrase(
                "refusal-boards-mbf-too-long",
                {"size": size, "count": count, "wanted": length, "found": len(data)},
            ),
            last_line,
        )
    mines = set()
    for at in range(_HEADER.size, length, 2):
        x, y = mine = data[at], data[at + 1]
        if mine in mines:
            cause = Phrase("refusal-boards-mbf-twice", {"cell": str(mine), "byte": str(at)})
            raise fault(cause, line_of(at))
        if x >= width or y >= height:
            cause = Phrase(
                "refusal-boards-mbf-off-board", {"cell": str(mine), "byte": str(at), "size": size}
            )
            raise fault(cause, line_of(at))
        mines.add(mine)
    return Layout.of(width, height, mines)


def read_hex(lines: list[Line]) -> Layout:
    data = bytearray()
    ends = []
    for number, text in lines:
        try:
            data += bytes.fromhex(text)
        except ValueError:
            word = next((word for word in text.split() if not _PAIRS.fullmatch(word)), text)
            cause = Phrase("refusal-boards-mbf-hex", {"text": quoted(word)})
            raise fault(cause, number) from None
        ends.append((len(data), number))
    return read_mbf(bytes(data), lambda at: next((line for end, line in ends if at < end), None))
