"""Boards as JSON, one to a line, as `board new --json` prints them."""

import json
import re
from collections.abc import Iterator
from typing import Annotated, Final

import msgspec

from sweepmates_protocol.phrases import Phrase

from ..game.figures import Figures
from ..game.layout import Layout
from .faults import check_sides, fault

JSON: Final = re.compile(r'\s*\{\s*"')
_TEXT: Final = re.compile(r"\S")


# Keeps a number of a thousand digits out of the messages below.
_Number = Annotated[int, msgspec.Meta(ge=-(10**6), le=10**6)]


class _Board(msgspec.Struct):
    width: _Number
    height: _Number
    mines: list[tuple[_Number, _Number]]
    start: tuple[_Number, _Number] | None = None


def write_json_line(layout: Layout) -> str:
    figures = Figures(layout)
    return json.dumps(
        {
            "width": layout.width,
            "height": layout.height,
            "mines": layout.mines,
            "start": layout.start,
            "bbbv": figures.bbbv,
            "openings": figures.openings,
            "islands": figures.islands,
        }
    )


def read_json(text: str) -> Iterator[tuple[int, Layout]]:
    """Each board, after the line that it starts on. A board may be spread over several lines."""
    decoder, line, start, end = json.JSONDecoder(), 1, 0, 0
    while found := _TEXT.search(text, end):
        line += text.count("\n", start, found.start())
        start = found.start()
        try:
            value, end = decoder.raw_decode(text, start)
            board = msgspec.convert(value, _Board, strict=False)
        except msgspec.ValidationError as error:
            raise fault(Phrase("refusal-boards-json-shape", {"detail": str(error)}), line) from None
        except (ValueError, RecursionError):
            raise fault(Phrase("refusal-boards-json-broken"), line) from None
        yield line, _layout(board, line)


def _layout(board: _Board, line: int) -> Layout:
    width, height = board.width, board.height
    check_sides(width, height, line)
    starts = [board.start] if board.start else []
    for what, cells in ("mine", board.mines), ("start", starts):
        seen = set()
        for x, y in cells:
            if not (0 <= x < width and 0 <= y < height):
                raise fault(
                    Phrase(
                        "refusal-boards-off-board",
                        {"what": what, "cell": str((x, y)), "size": f"{width}x{height}"},
                    ),
                    line,
                )
            if (x, y) in seen:
                raise fault(Phrase("refusal-boards-listed-twice", {"cell": str((x, y))}), line)
            seen.add((x, y))
    return Layout.of(width, height, board.mines, board.start)
