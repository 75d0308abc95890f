"""The two modes, as the few hooks in which they differ."""

from typing import Final

from sweepmates_protocol.settings import RACE_ONLY
from sweepmates_protocol.state import Result, Traits

from ..game.board import Board
from ..game.layout import Layout
from .room import Room
from .round import Group, Round
from .seat import Seat


class Mode:
    """The defaults are a shared board's."""

    traits = Traits(ignores=RACE_ONLY)

    # Whether a round waits for the host's start, with boards dealt then.
    has_lobby = False
    # Whether those at work on one board are kept from seeing the others.
    hides_rivals = False

    def first_groups(self, room: Room) -> list[Group]:
        """The boards of a round that has just been opened."""
        layout = room.layout
        board = new_board(room, layout)
        players = [seat.id for seat in room.players]
        opening = layout.start if layout else None
        if opening:
            board.reveal(*opening)
        return [Group(id=0, board=board, players=players, opening=opening)]

    def reseat(self, room: Room, seat: Seat) -> Group | None:
        """Someone sat down or got up in mid-round. Returns the group that this changed."""
        group = room.round.groups[0]
        group.players = [player.id for player in room.players]
        return group

    def clock_may_run(self, room: Room) -> bool:
        # Bots count as players only while a person is there for them to play for.
        return room.has_company and any(seat.is_playing for seat in room.seats.values())

    def grace_ms(self, round_: Round) -> int:
        return 0

    def is_a_win(self, result: Result, results: list[Result]) -> bool:
        return result.status == "won"

    def took_part(self, group: Group) -> list[int]:
        """Whose records this board goes into."""
        return list(group.work)


class Race(Mode):
    traits = Traits(title="Race", lobby=True, board_each=True)
    has_lobby = True
    hides_rivals = True

    def first_groups(self, room: Room) -> list[Group]:
        return []

    def reseat(self, room: Room, seat: Seat) -> Group | None:
        group = room.round.group_of(seat.id)
        if group is None or group.board.status != "playing":
            return None
        if not any(room.seats[player].role == "player" for player in group.players):
            group.board.status = "lost"
        elif seat.role == "left":
            # Whoever stands keeps a racer's sight, and may sit again. Whoever leaves gets a
            # spectator's, and so is out of this round.
            group.players.remove(seat.id)
        else:
            return None
        return group

    def clock_may_run(self, room: Room) -> bool:
        return True

    def grace_ms(self, round_: Round) -> int:
        return round_.settings.grace * 1000

    def is_a_win(self, result: Result, results: list[Result]) -> bool:
        # If nobody finished, getting furthest wins; a tie of everyone does not.
        return result.place == 1 and (result.status == "won" or results[-1].place > 1)

    def took_part(self, group: Group) -> list[int]:
        return group.entrants


MODES: Final = {"shared": Mode(), "race": Race()}


def mode_of(round_: Round) -> Mode:
    return MODES[round_.settings.mode]


def new_board(room: Room, layout: Layout | None) -> Board:
    settings = room.settings
    return Board.new(layout or settings.size, lives=settings.lives, win=settings.win)
