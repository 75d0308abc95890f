"""The one door to ms_toollib. Call it only in a worker: a panic in it aborts the process.

It takes boards as lists of rows. It is imported on first use, so the server never loads it.
"""

from functools import cache
from typing import Any, Final, Literal, NamedTuple

from sweepmates_protocol.cells import NUMBERS, rows_of
from sweepmates_protocol.settings import MAX_SIDE, Size
from sweepmates_protocol.state import Status

from ..formats.replay_files import ReplayFormat
from ..game.layout import Layout
from .counting import TooHard
from .position import Position

_COVERED: Final = 10
_MINE: Final = -1
_FLAGGED: Final = 11
# A MinesweeperBoard's `game_board_state` once the first cell is open.
_STATUSES: Final[dict[int, Status]] = {2: "playing", 3: "won", 4: "lost"}

ClickKind = Literal["reveal", "chord", "flag"]


class Unreadable(Exception):
    """The library got no board out of a replay file."""


class Click(NamedTuple):
    """`flag` puts a flag on a covered cell, or takes it off."""

    at_ms: int
    kind: ClickKind
    x: int
    y: int


class RecordedGame(NamedTuple):
    """What a replay file holds. `clicks` counts the wasted ones too, which `moves` leaves out.

    `status` is where the moves lead, and `says_won` is what the file claims, if it has a say.
    """

    layout: Layout
    player: str
    moves: list[Click]
    clicks: int
    time_ms: int
    status: Status
    says_won: bool


@cache
def warm_up() -> None:
    """The first call in a process builds tables, which takes far longer than an Expert board."""
    chances(Position(Size(4, 1, 2), ".1.."))


def chances(position: Position) -> list[float]:
    """The exact chance of a mine in each cell. Raises TooHard.

    The library discards whatever it is told of known mines, so an exploded one counts as covered.
    """
    import ms_toollib

    rows = _numbered(position.cells, position.size.width, otherwise=_COVERED)
    try:
        risks, _ = ms_toollib.cal_probability_onboard(rows, position.size.mines)
    except RuntimeError as error:
        raise TooHard from error
    return [risk for row in risks for risk in row]


def zini(layout: Layout) -> int:
    """Greedy ZiNi: an estimate of the fewest clicks that clear a layout with flags and chords."""
    import ms_toollib

    return int(ms_toollib.cal_zini(_numbered(layout.clues.decode(), layout.width, otherwise=_MINE)))


def read_replay(kind: ReplayFormat, data: bytes) -> RecordedGame:
    """Raises Unreadable, or more likely aborts, if the file is cut off or damaged."""
    import ms_toollib

    video = getattr(ms_toollib, f"{kind.title()}Video")(raw_data=data)
    video.parse()
    rows, pixels = video.board, video.pix_size
    if not (0 < len(rows) <= MAX_SIDE and 0 < len(rows[0]) <= MAX_SIDE and pixels):
        raise Unreadable
    grid = "".join("*" if cell == _MINE else "." for row in rows for cell in row)
    layout = Layout(len(rows[0]), len(rows), grid)
    board, moves = ms_toollib.MinesweeperBoard(rows), []
    for entry in video.events:
        if not entry.event.is_mouse() or (mouse := entry.event.unwrap_mouse()).mouse == "mv":
            continue
        x, y = mouse.x // pixels, mouse.y // pixels
        if x >= layout.width or y >= layout.height:
            # The library knows one place off the board.
            board.step(mouse.mouse, (layout.height, layout.width))
        elif move := _step(board, mouse.mouse, x, y):
            moves.append(Click(round(1000 * entry.time), move, x, y))
        if (status := _STATUSES.get(board.game_board_state, "playing")) != "playing":
            break
    else:
        status = "playing"
    clicks = board.left + board.right + board.double
    player, time_ms = video.player_identifier, video.rtime_ms
    return RecordedGame(layout, player, moves, clicks, time_ms, status, video.is_completed)


def _step(board: Any, button: str, x: int, y: int) -> ClickKind | None:
    """Press or release a button. The board's counters tell what move that made, if any."""
    reveals, chords, doubles, flags = board.lce, board.dce, board.double, board.flag
    has_begun = board.game_board_state in _STATUSES
    # Before the game begins the counters can start over, so there the cell itself has to tell.
    was_flagged = not has_begun and board.game_board[y][x] == _FLAGGED
    board.step(button, (y, x))
    is_lost = _STATUSES.get(board.game_board_state) == "lost"
    if board.dce > chords or (is_lost and board.double > doubles):
        return "chord"
    if board.lce > reveals or is_lost:
        return "reveal"
    if has_begun:
        return "flag" if board.flag != flags else None
    return "flag" if was_flagged != (board.game_board[y][x] == _FLAGGED) else None


def _numbered(cells: str, width: int, *, otherwise: int) -> list[list[int]]:
    return [
        [int(code) if code in NUMBERS else otherwise for code in row]
        for row in rows_of(cells, width)
    ]
