"""The boards of a round in order, each with a name and a colour."""

from typing import NamedTuple

from sweepmates_client import Board, Player, Room

from ..words import shown_name, t
from .wording import initial, team_name


class Standing(NamedTuple):
    board: Board
    place: int
    name: str
    colour: str
    initial: str
    # From 0 to 1.
    done: float


def colour_of(player: Player | None) -> str:
    return f"player-{player.colour % 12 if player else 10}"


def team_colour(team: int) -> str:
    return f"player-{(team - 1) % 12}"


def share_of(board: Board, opened: int) -> float:
    return opened / max(board.width * board.height - board.mines, 1)


def won_pairing(room: Room, board: Board) -> bool:
    """Whether a racer's rival gave up. Both boards stop then, and so both count as lost."""
    others = (one for one in room.boards if one.pairing == board.pairing and one is not board)
    return board.pairing is not None and not board.out and any(one.out for one in others)


def is_out(room: Room, board: Board) -> bool:
    stopped = board.status == "lost" and room.phase != "over"
    return stopped and not (board.turns or won_pairing(room, board))


def standings(room: Room) -> list[Standing]:
    """The leader first. Once the round is over, the places are the server's."""
    places = {result.board: result.place for result in room.results or ()}

    def score(board: Board) -> tuple[bool, int, int]:
        if board.id in places:
            return False, 0, places[board.id]
        if board.time_ms is not None:
            return board.for_fun, 1, board.time_ms
        return board.for_fun, 2 + board.out, board.dealt - board.opened

    boards = sorted(room.boards, key=score)
    rows = []
    for board in boards:
        scores = [score(other) for other in boards if other.pairing == board.pairing]
        first = room.player(board.player_ids[0]) if board.player_ids else None
        name = (
            team_name(board.team)
            if board.team
            else shown_name(first.name)
            if first
            else t("room-nobody")
        )
        colour = team_colour(board.team) if board.team else colour_of(first)
        done = 1 if board.status == "won" else share_of(board, board.opened)
        rows.append(
            Standing(board, scores.index(score(board)) + 1, name, colour, initial(name), done)
        )
    return rows
