"""A room's match, as its rounds begin and end."""

from sweepmates_protocol.errors import Code, Refused
from sweepmates_protocol.matches import PastRound
from sweepmates_protocol.requests import VoidRound

from ..context import Context
from ..events import MatchChanged, SceneChanged
from ..group import Group
from ..room import Room
from ..seat import Seat
from . import FORMATS
from .match import CountedRound, Match, Member, Placing, Side
from .standings import is_over


def check_line_up(room: Room, groups: list[Group]) -> None:
    """Raises Refused if the match, or a new one, could not go on with these boards."""
    match = room.running_match
    if match and match.played:
        out = FORMATS[match.format].knocked_out(match)
        if out and all(_side_of(room, match, group) in (None, *out) for group in groups):
            raise Refused(Code.NO_PLAYERS, "Nobody who is still in the match is here.")
    elif (rules := FORMATS.get(room.settings.match)) and len(groups) < rules.fewest_sides:
        raise Refused(Code.NO_PLAYERS, "This match needs two players or teams. Invite one.")


def begin_round(context: Context) -> None:
    """The round has its boards. Begins a match too, if one is wanted and none is running."""
    room, settings = context.room, context.room.settings
    match = room.running_match
    if match is None and settings.match in FORMATS:
        name = room.dice("match", room.round.number).hex()[:24]
        match = Match(id=name, format=settings.match, rounds=settings.rounds)
    room.match = match
    if match is None:
        return
    match.next_at = None
    sides = [_enter(room, match, group) for group in room.round.groups]
    out = FORMATS[match.format].knocked_out(match)
    for group, side in zip(room.round.groups, sides, strict=True):
        group.side, group.for_fun = side, side in out
        for player in group.players:
            room.seats[player].chose_team = bool(group.team)
    context.events.append(MatchChanged(match))


def count_round(context: Context, summary: PastRound) -> None:
    """The round has its results."""
    room, match = context.room, context.room.running_match
    results, outcome = room.round.results, room.round.outcome
    if match is None or results is None or outcome is None or outcome.kind == "ended":
        return
    placings = {
        side: Placing(
            result.place,
            dug=result.dug > 0 or bool(result.hits),
            won=any(share.player in outcome.winners for share in result.shares),
            left=result.out,
        )
        for result in results
        if not result.for_fun and (side := room.round.groups[result.board].side) is not None
    }
    if placings:
        match.played.append(CountedRound(summary, placings))
        restart_intermission(context)
        announce(context, match)


def restart_intermission(context: Context) -> None:
    room, seconds = context.room, context.room.settings.intermission
    if room.match:
        is_waiting = seconds and not is_over(room.match)
        room.match.next_at = context.now + seconds * 1000 if is_waiting else None


def void_round(context: Context, seat: Seat, request: VoidRound) -> None:
    room, match = context.room, context.room.match
    if match is None or not match.played:
        raise Refused(Code.NOT_ALLOWED, "No round has counted in a match, so none can be voided.")
    if room.round.is_live:
        raise Refused(Code.ROUND_LIVE, "A round can be voided once this one is over.")
    match.played.pop()
    match.next_at = None
    announce(context, match)
    context.events.append(SceneChanged())


def announce(context: Context, match: Match) -> None:
    """Have the match's page stored, with the names as they are now."""
    for side in match.sides:
        for member in side.members:
            if seat := context.room.seats.get(member.seat):
                member.guest, member.name = seat.guest, seat.name
    context.events.append(MatchChanged(match))


def _side_of(room: Room, match: Match, group: Group) -> int | None:
    first = room.seats[group.players[0]]
    return match.side_of(first.id, first.guest, group.team)


def _enter(room: Room, match: Match, group: Group) -> int:
    """The side that plays this board, which is added if it is new."""
    seats = [room.seats[player] for player in group.players]
    number = _side_of(room, match, group)
    if number is None:
        number = len(match.sides)
        match.sides.append(Side(group.team, group.team - 1 if group.team else seats[0].colour, []))
    side = match.sides[number]
    guests = {seat.guest for seat in seats if seat.guest}
    absent = [m for m in side.members if m.seat not in group.players and m.guest not in guests]
    side.members = [*(Member(seat.id, seat.guest, seat.name) for seat in seats), *absent]
    return number
