"""All that is stored of a match. Its standings are worked out from this."""

from msgspec import Struct

from sweepmates_protocol.matches import PastRound


class Member(Struct):
    """`guest` is None for a bot."""

    seat: int
    guest: str | None
    name: str


class Side(Struct):
    """A player or a team. Its id is its place in the match's list."""

    team: int
    colour: int
    members: list[Member]


class Placing(Struct, frozen=True):
    """How a side did in one round. `left` says that it gave its board up."""

    place: int
    dug: bool = True
    won: bool = False
    left: bool = False


class Pairing(Struct, frozen=True):
    """Two sides, of which the second is None for a bye. `winner` is None for a draw, or so far."""

    first: int
    second: int | None
    winner: int | None = None


class CountedRound(Struct, frozen=True):
    """`placings` goes by side, and lacks those that had no board or played for fun."""

    summary: PastRound
    placings: dict[int, Placing]
    pairings: list[Pairing] = []

    def points(self, side: int) -> int:
        placing = self.placings.get(side)
        return len(self.placings) + 1 - placing.place if placing and placing.dug else 0

    def place(self, side: int) -> int:
        """A side that had no board comes after all that had."""
        placing = self.placings.get(side)
        return placing.place if placing else len(self.placings) + 1


class Match(Struct, kw_only=True):
    """`next_at` is the room time at which the next round begins by itself."""

    id: str
    format: str
    rounds: int
    sides: list[Side] = []
    played: list[CountedRound] = []
    # In a tournament, those of the round being played. Its sides are in order of seed.
    pairings: list[Pairing] = []
    ended_early: bool = False
    next_at: int | None = None

    def points(self, side: int) -> int:
        return sum(round_.points(side) for round_ in self.played)

    def wins(self, side: int) -> int:
        return sum(side in r.placings and r.placings[side].won for r in self.played)

    def side_of(self, seat: int, guest: str | None, team: int) -> int | None:
        """A guest who left and came back has a new seat, and the side that they had."""
        for number, side in enumerate(self.sides):
            if team or side.team:
                if team == side.team:
                    return number
            elif any(one.seat == seat or (guest and one.guest == guest) for one in side.members):
                return number
        return None
