"""Layouts for tests: drawn, random, and in each format that boards come in."""

from hypothesis import strategies as st

from sweepmates_protocol.cells import rows_of
from sweepmates_server.game.layout import Layout

# Made by `sgt-mines --generate 1 9x9n10#42`.
GAME_ID = "9x9:7,1,ma98f3b30ec377067000d0"


def drawn(picture, start=None):
    rows = [row.replace(" ", "") for row in picture.strip().splitlines()]
    return Layout(len(rows[0]), len(rows), "".join(rows), start)


def recorded(line):
    """The layout of a line of the reference data."""
    start = tuple(line["start"]) if line.get("start") else None
    return Layout.of(line["width"], line["height"], line["mines"], start)


@st.composite
def layouts(draw, sides=None):
    sides = sides if sides is not None else st.integers(1, 12) | st.sampled_from([16, 30, 100])
    width, height = draw(sides), draw(sides)
    density = draw(st.sampled_from([0.15, 0.05, 0.4, 0, 1]))
    random = draw(st.randoms(use_true_random=True))
    grid = random.choices("*.", [density, 1 - density], k=width * height)
    return Layout(width, height, "".join(grid))


def as_rawvf(layout, player="Player"):
    board = "\n".join(layout.rows).replace(".", "0")
    return (
        f"RawVF_Version: Rev5\nPlayer: {player}\nWidth: {layout.width}\nHeight: {layout.height}\n"
        f"Mines: {layout.size.mines}\nBoard:\n{board}\nEvents:\n0.00 start\n0.00 lr 1 1 (8 8)\n"
    )


def as_spreadsheet(layout, separator=","):
    rows = (separator.join("x" * (cell == "*") for cell in row) for row in layout.rows)
    return "".join(row + "\r\n" for row in rows)


def as_numbers(layout):
    """As ms_toollib takes a board: rows of numbers, with -1 for a mine."""
    rows = rows_of(layout.clues.decode(), layout.width)
    return [[-1 if cell == "*" else int(cell) for cell in row] for row in rows]
