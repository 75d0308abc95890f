"""Text grids, as people and spreadsheets write them."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import groupby
from typing import Final

from sweepmates_protocol.errors import Refused
from sweepmates_protocol.phrases import Phrase
from sweepmates_protocol.settings import MAX_SIDE, PRESETS

from ..game.layout import Layout
from .faults import check_sides, fault, quoted
from .rows import BLANKS, MINES, NUMBERS, SYMBOLS, Row, is_title, split
from .text import Line

# The title that we write. Unlike any other, it is checked against the grid, and may give a start.
_CAPTION: Final = re.compile(
    r"\s*(?P<size>[0-9]{1,3}x[0-9]{1,3}/[0-9]{1,5})(?![0-9])"
    r"(?:, start \((?P<x>[0-9]{1,3}), (?P<y>[0-9]{1,3})\))?",
    re.IGNORECASE,
)
_WRITTEN_ROW: Final = re.compile(r"\s*[*.]+")
_USUAL_SIDES: Final = {size[:2] for size in PRESETS.values()}


def write_grid(layout: Layout) -> str:
    return "".join(row + "\n" for row in layout.rows)


def caption(layout: Layout) -> str:
    """A title for a grid, which carries its start cell."""
    start = f", start ({layout.start[0]}, {layout.start[1]})" if layout.start else ""
    return f"{layout.size}{start}"


def captioned_grids(lines: Iterator[Line], most: int) -> Iterator[list[Line]]:
    """Split the lines before each grid with a caption, but the first. Stops at a part of `most`."""
    part: list[Line] = []
    captioned = False
    for line in lines:
        if part and _CAPTION.match(part[-1].text) and _WRITTEN_ROW.fullmatch(line.text):
            if captioned:
                yield part[:-1]
                del part[:-1]
            captioned = True
        part.append(line)
        if len(part) == most:
            break
    yield part


def read_grid(lines: list[Line]) -> Layout:
    rows = [split(line) for line in lines]
    if not any(row.separator == "\t" and any(row.cells) for row in rows):
        # Tabs separate no cells here, so a line of them is blank.
        rows = [row for row in rows if row.text.strip()]
    titles, rows = _titles_and_rows(rows)
    rows = _without_margins(rows, titles)
    width = _usual_width(rows)
    for row in rows:
        if len(row.cells) != width:
            raise fault(_ragged(row, rows, width), row.number)
    check_sides(width, len(rows), rows[min(MAX_SIDE, len(rows) - 1)].number)
    _check_one_reading(rows)
    symbols = _symbols(rows)
    mines = {"1"} if symbols <= {"0", "1"} else MINES
    grid = "".join(["*" if cell in mines else "." for row in rows for cell in row.cells])
    layout = Layout(width, len(rows), grid)
    if symbols & NUMBERS - mines:
        _check_numbers(rows, layout)
    return _as_captioned(layout, titles)


def _ragged(row: Row, rows: list[Row], width: int) -> Phrase:
    example = next(other for other in rows if len(other.cells) == width)
    if row is rows[-1] and len(row.cells) < width:
        return Phrase(
            "refusal-boards-last-row-short",
            {"count": len(row.cells), "line": str(example.number), "width": str(width)},
        )
    return Phrase(
        "refusal-boards-ragged",
        {"count": len(row.cells), "line": str(example.number), "width": str(width)},
    )


def _titles_and_rows(lines: list[Row]) -> tuple[list[Row], list[Row]]:
    """Set apart the text above the grid, and drop any below it."""
    legible = [row for row in lines if row.is_legible]
    if not legible:
        first = lines[0]
        if not is_title(first, len(first.cells), SYMBOLS):
            raise _not_a_cell(first, first.separator)
        raise fault(
            Phrase("refusal-boards-no-format", {"text": quoted(first.text.strip())}),
            first.number,
        )
    width, symbols = _usual_width(legible), _symbols(legible[1:] or legible)
    # Our own caption can be as long as a row, which would make it pass for a faulty one.
    first_row, end = int(bool(_CAPTION.match(lines[0].text))), len(lines)
    while is_title(lines[first_row], width, symbols) and lines[first_row] is not legible[-1]:
        first_row += 1
    while not lines[end - 1].is_legible and is_title(lines[end - 1], width, symbols):
        end -= 1
    rows = lines[first_row:end]
    for row in rows:
        if row.is_legible:
            continue
        if is_title(row, width, symbols):
            cause = Phrase("refusal-boards-between-rows", {"text": quoted(row.text.strip())})
            raise fault(cause, row.number)
        raise _not_a_cell(row, legible[-1].separator)
    return lines[:first_row], rows


def _not_a_cell(row: Row, separator: str) -> Refused:
    return fault(
        Phrase("refusal-boards-not-a-cell", {"text": quoted(row.stray(separator))}), row.number
    )


def _without_margins(rows: list[Row], titles: list[Row]) -> list[Row]:
    """Empty cells are safe ones, unless the grid has another way to write those."""
    if not _symbols(rows) & BLANKS:
        title = titles[-1].cells if titles and "sep=" not in titles[-1].cells else []
        # A title that is padded with empty cells was typed into the sheet itself.
        if "" in title and not any(rows[0].cells):
            raise fault(
                Phrase("refusal-boards-gap-or-row"),
                rows[0].number,
            )
        return rows
    filled = [row for row in rows if any(row.cells)]
    margin = min(next(x for x, cell in enumerate(row.cells) if cell) for row in filled)
    trimmed = [row._replace(cells=row.cells[margin:]) for row in filled]
    for row in trimmed:
        while not row.cells[-1]:
            row.cells.pop()
    width = max(len(row.cells) for row in trimmed)
    for before, row in zip(filled, trimmed, strict=True):
        if "" in before.cells[margin : margin + width]:
            raise fault(
                Phrase("refusal-boards-empty-cell"),
                row.number,
            )
    return trimmed


def _check_one_reading(rows: list[Row]) -> None:
    first, symbols = rows[0], _symbols(rows[1:])
    if _symbols(rows) <= MINES and not first.separator and len({row.text for row in rows}) > 1:
        spaced = next((row for row in rows if " " in row.text), None)
        if spaced:
            raise fault(Phrase("refusal-boards-space"), spaced.number)
    is_word = first.text.strip().isalpha() and len(set(first.cells)) > 1
    if is_word and symbols & MINES and symbols & BLANKS and symbols.isdisjoint(first.cells):
        cause = Phrase("refusal-boards-title-or-row", {"text": quoted(first.text.strip())})
        raise fault(cause, first.number)
    # Rows with no blank line between them have the same distance from their place in the list.
    blocks = [list(b) for _, b in groupby(enumerate(rows), lambda pair: pair[1].number - pair[0])]
    if len(blocks) > 1 and all((len(first.cells), len(b)) in _USUAL_SIDES for b in blocks):
        raise fault(
            Phrase("refusal-boards-second-grid"),
            blocks[1][0][1].number,
        )


def _check_numbers(rows: list[Row], layout: Layout) -> None:
    clues = layout.clues.decode()
    for y, row in enumerate(rows):
        for x, cell in enumerate(row.cells):
            if cell in NUMBERS and cell != (clue := clues[y * layout.width + x]):
                if layout.size.mines:
                    cause = Phrase(
                        "refusal-boards-wrong-number",
                        {"column": x + 1, "number": cell, "count": int(clue)},
                    )
                else:
                    cause = Phrase(
                        "refusal-boards-number-without-mines", {"column": x + 1, "number": cell}
                    )
                raise fault(cause, row.number)


def _as_captioned(layout: Layout, titles: list[Row]) -> Layout:
    captions = [(row.number, found) for row in titles if (found := _CAPTION.match(row.text))]
    if not captions:
        return layout
    line, stated = captions[-1]
    width, height, mines = layout.size
    # Some players name the height first.
    if stated["size"].lower() not in (f"{width}x{height}/{mines}", f"{height}x{width}/{mines}"):
        cause = Phrase(
            "refusal-boards-title-differs", {"stated": stated["size"], "size": str(layout.size)}
        )
        raise fault(cause, line)
    if not stated["x"]:
        return layout
    x, y = int(stated["x"]), int(stated["y"])
    if x >= layout.width or y >= layout.height:
        raise fault(Phrase("refusal-boards-title-start", {"cell": str((x, y))}), line)
    return Layout(layout.width, layout.height, layout.grid, (x, y))


def _usual_width(rows: list[Row]) -> int:
    return Counter(len(row.cells) for row in rows).most_common(1)[0][0]


def _symbols(rows: list[Row]) -> set[str]:
    return set().union(*(row.cells for row in rows)) - {""}
