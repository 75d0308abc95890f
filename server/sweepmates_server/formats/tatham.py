"""Game IDs from Simon Tatham's Mines: `WxH:X,Y,mHEX`, a start cell and a masked bitmap.

The start cell may be left out. With `u` in place of `m`, or no letter, the bitmap is not masked.
"""

import hashlib
import re
from typing import Final
from urllib.parse import unquote

from sweepmates_protocol.phrases import Phrase

from ..game.layout import Layout
from .faults import check_sides, fault
from .text import Line

# Also what an ID that is cut off, or a seed, begins with: those get a message of their own.
GAME_ID: Final = re.compile(
    r"(?<![0-9])([0-9]{1,4})x([0-9]{1,4})(?:n[0-9]{1,6}a?)?"
    r"(?:(?::|%3a)(?=r?[0-9]{1,6}(?:,|%2c)|[mu][0-9a-f]{3,}\b)|(?:#|%23)(?=[0-9]{6}))",
    re.IGNORECASE,
)
_GAME: Final = re.compile(
    r"(?:([0-9]{1,4}),([0-9]{1,4}),|(?=[mu]))([mu]?)([0-9a-f]+)[\s.,;)>\]\"']*"
)


def read_game_id(line: Line) -> Layout:
    number, text = line
    head = GAME_ID.search(text)
    assert head, "the caller has found an ID on this line"
    width, height = int(head[1]), int(head[2])
    check_sides(width, height, number)
    rest = unquote(text[head.end() :]).lower()
    if head[0].endswith(("#", "%23")) or rest.startswith("r"):
        raise fault(
            Phrase("refusal-boards-id-seed"),
            number,
        )
    if not (game := _GAME.fullmatch(rest)):
        raise fault(Phrase("refusal-boards-id-form"), number)
    start = (int(game[1]), int(game[2])) if game[1] else None
    masked, digits, cells = game[3] == "m", game[4], width * height
    if len(digits) != (length := (cells + 3) // 4):
        raise fault(
            Phrase(
                "refusal-boards-id-length",
                {
                    "short": len(digits) < length,
                    "size": f"{width}x{height}",
                    "wanted": length,
                    "found": len(digits),
                },
            ),
            number,
        )
    if start and (start[0] >= width or start[1] >= height):
        raise fault(
            Phrase(
                "refusal-boards-off-board",
                {"what": "start", "cell": str(start), "size": f"{width}x{height}"},
            ),
            number,
        )
    bitmap = bytes.fromhex(digits + "0" * (length % 2))
    if masked:
        bitmap = _unmasked(bitmap, cells)
    bits = f"{int.from_bytes(bitmap):0{len(bitmap) * 8}b}"[:cells]
    layout = Layout(width, height, bits.replace("0", ".").replace("1", "*"), start)
    # An ID has no checksum, but one wrong digit unmasks to noise: half the cells are mines, and
    # the start, which Mines always makes a zero, is almost never one.
    if masked and layout.size.mines > 0.3 * cells:
        if start and layout.clues[start[1] * width + start[0]] != ord("0"):
            cause = Phrase("refusal-boards-id-start")
            raise fault(cause, number)
        if b"0" not in layout.clues:
            raise fault(Phrase("refusal-boards-id-no-opening"), number)
    return layout


def _unmasked(masked: bytes, cells: int) -> bytes:
    first, second = masked[: len(masked) // 2], masked[len(masked) // 2 :]
    second = _xor_with_stream(second, first)
    second = second[:-1] + bytes([second[-1] & 0xFF << -cells % 8])
    return _xor_with_stream(first, second) + second


def _xor_with_stream(data: bytes, seed: bytes) -> bytes:
    stream = b"".join(
        hashlib.sha1(seed + str(block).encode(), usedforsecurity=False).digest()
        for block in range(len(data) // 20 + 1)
    )
    return bytes(a ^ b for a, b in zip(data, stream, strict=False))
