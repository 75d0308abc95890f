"""Replay files in EVF 0.3, made up from a drawing and some clicks."""

import struct

_PIXELS = 16
# Each kind of click as the presses and releases that make it.
_BUTTONS = {"left": (2, 3), "right": (4, 5), "both": (2, 4, 5, 3), "middle": (6, 7)}


def evf(drawing, clicks, *, name="Ada", says_won=False, time_ms=None):
    """`clicks` are (ms, button, x, y), and the `drawing` has `*` for a mine."""
    rows = drawing.split()
    cells = "".join(rows)
    time_ms = clicks[-1][0] - clicks[0][0] if time_ms is None else time_ms
    head = struct.pack(
        ">5BHBHH", 3, says_won << 7, 0, len(rows), len(rows[0]), cells.count("*"), _PIXELS, 0, 0
    )
    texts = b"".join(text.encode() + b"\0" for text in ["tests", name, "", "", "1", "2", "XX", ""])
    bits = cells.replace(".", "0").replace("*", "1") + "0" * (-len(cells) % 8)
    events = b"".join(
        bytes([code]) + at_ms.to_bytes(3) + struct.pack(">HH", x * _PIXELS + 8, y * _PIXELS + 8)
        for at_ms, button, x, y in clicks
        for code in _BUTTONS[button]
    )
    return (
        head
        + time_ms.to_bytes(3)
        + texts
        + int(bits, 2).to_bytes(len(bits) // 8)
        + events
        + b"\xff"
    )


WALL = "..*.\n....\n..*.\n...."
# The first click opens the left half. A wasted click, a flag, a chord and two more clear the rest.
WON = evf(
    WALL,
    [
        (0, "left", 0, 0),
        (200, "left", 0, 0),
        (400, "right", 2, 0),
        (600, "both", 1, 0),
        (800, "right", 2, 2),
        (1000, "middle", 2, 1),
        (1200, "left", 2, 3),
        (1500, "left", 3, 3),
    ],
    says_won=True,
)
