"""Each player or team has a board, and the first to clear theirs wins."""

from __future__ import annotations

from typing import TYPE_CHECKING

from msgspec import field

from sweepmates_protocol.errors import Code, Refused
from sweepmates_protocol.phrases import Phrase
from sweepmates_protocol.requests import AskHint, Move
from sweepmates_protocol.state import Traits

from ...game.layout import Cell, Layout
from ..events import RoundChanged, SightChanged
from ..group import Group
from ..seat import Seat
from .base import EVERY_BOARD, NO_BOARD, Mode, Standing

if TYPE_CHECKING:
    from ..context import Context
    from ..room import Room
    from ..round import Round


class Race(Mode, tag="race"):
    """`handicaps` gives the reading at which each late starter begins. `waiting` are yet to."""

    traits = Traits(
        title="Race",
        title_phrase=Phrase("server-mode-race"),
        lobby=True,
        board_each=True,
        ignores=("turn_seconds",),
    )

    handicaps: dict[int, int] = field(default_factory=dict)
    waiting: set[int] = field(default_factory=set)

    def start(self, context: Context) -> list[Group]:
        settings, teams = context.room.settings, _line_up(context.room)
        if context.pairs is not None:
            teams = [(0, [seat]) for pair in context.pairs for seat in pair]
        if not teams:
            raise Refused(Code.NO_PLAYERS, Phrase("refusal-host-no-racers"))
        context.check_space(len(teams) * settings.width * settings.height)
        layouts = context.deal(len(teams) if settings.race_boards == "matched" else 1)
        self.handicaps = {
            s.id: s.handicap * 1000 for _, seats in teams for s in seats if s.handicap
        }
        if settings.time_limit and settings.time_limit * 1000 <= max(
            self.handicaps.values(), default=0
        ):
            raise Refused(Code.BAD_SETTING, Phrase("refusal-host-handicap-too-long"))
        self.waiting, groups = set(self.handicaps), []
        for number, (team, seats) in enumerate(teams):
            layout = layouts[number % len(layouts)]
            board, players = self.new_board(settings, layout), sorted(seat.id for seat in seats)
            groups.append(
                Group(id=number, board=board, players=players, team=team, opening=_opening(layout))
            )
            groups[-1].pairing = None if context.pairs is None else number // 2
        return groups

    def reseat(self, room: Room, seat: Seat) -> Group | None:
        group = room.round.group_of(seat.id)
        if group is None or group.board.status != "playing":
            return None
        if not any(room.seats[player].role == "player" for player in group.players):
            group.board.status, group.out = "lost", True
        elif seat.role == "left":
            # Whoever stands keeps a racer's sight, and may sit again. Whoever leaves gets a
            # spectator's, and so is out of this round.
            group.players.remove(seat.id)
        else:
            return None
        return group

    def rank(self, round_: Round) -> list[Standing]:
        """Finishers by time, and the others by the cells that they dug."""
        return [
            Standing(
                group,
                _racers(group),
                finished=group.time_ms is not None,
                key=-group.dug if group.time_ms is None else group.time_ms,
                out=group.out,
            )
            for group in round_.groups
        ]

    def starts(self) -> dict[int, int]:
        return self.handicaps

    def check_move(self, group: Group, player: int, request: Move | AskHint) -> None:
        super().check_move(group, player, request)
        if player in self.waiting:
            seconds = self.handicaps[player] // 1000
            raise Refused(Code.NOT_PLAYING, Phrase("refusal-play-handicap", {"seconds": seconds}))

    def deadline(self) -> int | None:
        return min(self.handicaps[player] for player in self.waiting) if self.waiting else None

    def on_deadline(self, context: Context) -> None:
        due = self.deadline()
        starting = {player for player in self.waiting if self.handicaps[player] == due}
        self.waiting -= starting
        groups = context.room.round.groups
        context.events += [SightChanged(g) for g in groups if starting.intersection(g.players)]

    def forfeit(self, context: Context, group: Group, player: int) -> None:
        group.board.status, group.out = "lost", True
        self.after_board(context, group)

    def after_board(self, context: Context, group: Group) -> None:
        round_ = context.room.round
        if group.pairing is not None:
            rival = round_.groups[group.id ^ 1].board
            if rival.status == "playing" and (group.out or group.time_ms is not None):
                rival.status = "lost"
            return
        if group.time_ms is None or group.for_fun or not round_.settings.grace:
            return
        grace_ends = max([group.time_ms, *self.handicaps.values()]) + round_.settings.grace * 1000
        if round_.ends_ms is None or grace_ends < round_.ends_ms:
            round_.ends_ms = grace_ends
            context.events.append(RoundChanged())

    def is_over(self, room: Room) -> bool:
        """Nobody waits for a board played for fun, nor for a bot unless only bots entered.

        A tournament needs every pairing decided.
        """
        groups, seats = [group for group in room.round.groups if not group.for_fun], room.seats
        playing = [group for group in groups if group.board.status == "playing"]
        people = [p for group in groups for p in (*group.players, *group.participants)]
        if (
            room.old_rules
            or room.round.is_paired
            or not any(seats[player].guest for player in people)
        ):
            return not playing
        # A place in a match counts, so there a bot may still pass a person who did not finish.
        unfinished = (g for g in groups if g.board.status == "lost" and not g.out)
        if (
            room.running_match
            and playing
            and any(seats[p].guest for g in unfinished for p in g.players)
        ):
            return False
        racing = (seats[player] for group in playing for player in group.players)
        return not any(seat.guest and seat.role == "player" for seat in racing)

    def sight(self, round_: Round, player: int | None) -> int:
        group = round_.group_of(player)
        is_racing = group is not None and group.board.status == "playing"
        if is_racing and player in self.waiting:
            return NO_BOARD
        if round_.settings.spectators == "live" and not is_racing:
            return EVERY_BOARD
        return group.id if group else NO_BOARD


def _line_up(room: Room) -> list[tuple[int, list[Seat]]]:
    """The team and the players for each board of a race that starts now."""
    present = room.starters
    if not room.settings.teams:
        return [(0, [seat]) for seat in present]
    numbers = range(1, room.settings.teams + 1)
    teams = {team: [seat for seat in present if seat.team == team] for team in numbers}
    # People have come and gone since teams were given out. Whoever chose theirs stays put.
    for seat in reversed(present):
        smallest = min(teams.values(), key=len)
        if not seat.chose_team and len(teams[seat.team]) > len(smallest) + 1:
            teams[seat.team].remove(seat)
            smallest.append(seat)
    return [(team, seats) for team, seats in teams.items() if seats]


def _opening(layout: Layout) -> Cell | None:
    zero = layout.clues.find(b"0")
    return layout.start or (None if zero < 0 else (zero % layout.width, zero // layout.width))


def _racers(group: Group) -> list[int]:
    """Those who took part. A board with none of them left stands in the name of its players."""
    participants = group.participants
    if set(participants) & set(group.stayed):
        return participants
    return sorted({*participants, *group.players})
