"""Coming, going, sitting down and getting up, and who hosts as a result."""

from collections import Counter
from typing import Final

from sweepmates_protocol.errors import Code, Refused
from sweepmates_protocol.requests import AddBot, Leave, Ready, Rename, Sit, Stand
from sweepmates_protocol.state import COLOURS, Role

from . import phases
from .commands import Connect, Disconnect
from .context import Context
from .events import GroupChanged, RoomChanged, SeatChanged, SeatDropped
from .modes import mode_of
from .names import fitting_name
from .room import HOST_PATIENCE_MS, Room
from .seat import Seat
from .teams import smallest_team

# In a full room, a seat that has stood empty this long goes to a newcomer.
SEAT_PATIENCE_MS: Final = 600_000
# Players, watchers with a name, and those who left in this round.
_MAX_KNOWN: Final = 400
_SPARE_FOR_HOSTS: Final = 10


def connect(context: Context, command: Connect) -> None:
    room = context.room
    seat = room.seat_of(command.guest)
    if command.guest in room.banned and not command.has_secret:
        raise Refused(Code.KICKED, "The host removed you from this room.")
    role: Role = "watcher" if command.watch else "player"
    if seat and command.resumed:
        role = seat.role
    elif seat and seat.role == "player" and _is_racing(room, seat):
        # Looking in by the host link must not give up a board in mid-race.
        role = "player"
    vacated = None
    if role == "player" and (seat is None or seat.role != "player"):
        is_host = command.has_secret or (seat and seat.id in (room.host, room.keyholder))
        try:
            vacated = _find_space(context, despite_lock=bool(is_host))
        except Refused:
            # The host link always gets in, if only to watch.
            if not command.has_secret:
                raise
            role = "watcher"
    seat = seat or _new_seat(room, command.guest, command.name, is_host=command.has_secret)
    if not command.resumed:
        room.last_visit += 1
        seat.visit, seat.gaps = room.last_visit, []
    seat.away_since, seat.signed_off = None, False
    if command.seq > seat.seq:
        seat.count(command.seq)
    if command.has_secret:
        room.keyholder, room.link_used = seat.id, True
        context.events.append(RoomChanged())
        room.banned = [guest for guest in room.banned if guest != command.guest]
    if seat.id == room.keyholder:
        appoint(context, seat.id)
    _take_role(context, seat, role, vacated)


def disconnect(context: Context, command: Disconnect) -> None:
    seat = context.room.seats[command.seat]
    seat.away_since, seat.signed_off = context.now, command.on_purpose
    context.events.append(SeatChanged(seat))
    mind_host(context)
    phases.mind_clock(context)


def recover(context: Context) -> None:
    room = context.room
    for seat in room.seats.values():
        if seat.guest and seat.connected:
            seat.away_since = context.now
            context.events.append(SeatChanged(seat))
    room.round.interrupted |= room.round.is_live
    phases.mind_clock(context)


def sit(context: Context, seat: Seat, request: Sit) -> None:
    if seat.role != "player":
        _take_role(
            context, seat, "player", _find_space(context, despite_lock=seat.id == context.room.host)
        )


def stand(context: Context, seat: Seat, request: Stand) -> None:
    _take_role(context, seat, "watcher")


def leave(context: Context, seat: Seat, request: Leave | None = None) -> None:
    seat.away_since, seat.signed_off = context.now, True
    _take_role(context, seat, "left")


def add_bot(context: Context, seat: Seat, request: AddBot) -> None:
    vacated = _find_space(context, despite_lock=True)
    bot = _new_seat(context.room, None, f"{request.level.title()} bot")
    bot.bot = request.level
    _take_role(context, bot, "player", vacated)


def ready(context: Context, seat: Seat, request: Ready) -> None:
    seat.ready = request.ready
    context.events.append(SeatChanged(seat))


def rename(context: Context, seat: Seat, request: Rename) -> None:
    room = context.room
    target = room.subject(seat, request.player)
    if seat.muted and seat.id != room.host:
        raise Refused(Code.MUTED, "The host has muted you, so your name stays as it is.")
    target.name = fitting_name(
        request.name, (s.name for s in room.seats.values() if s is not target)
    )
    context.events.append(SeatChanged(target))


def appoint(context: Context, host: int | None) -> None:
    if host != context.room.host:
        context.room.host = host
        context.events.append(RoomChanged())


def mind_host(context: Context) -> None:
    """Pass the role on if its holder has gone."""
    room = context.room
    if room.host is not None and not room.seats[room.host].is_away_for(
        HOST_PATIENCE_MS, context.now
    ):
        return
    # Anyone can walk into a listed room, so there the role waits for its owner.
    heirs = [] if room.settings.listed and room.link_used else room.seats.values()
    appoint(context, next((seat.id for seat in heirs if seat.is_playing and seat.guest), None))


def _find_space(context: Context, *, despite_lock: bool) -> Seat | None:
    """Check that one more can sit. Returns the absentee who must make way, if one must."""
    room = context.room
    if room.locked and not despite_lock:
        raise Refused(Code.ROOM_LOCKED, "The host has locked this room. You can still watch.")
    players, most = room.players, room.settings.max_players
    absent = [
        seat
        for seat in players
        if seat.is_away_for(SEAT_PATIENCE_MS, context.now) and not _is_racing(room, seat)
    ]
    if len(players) < most:
        return None
    if len(players) > most or not absent:
        seats = "Its one seat is" if most == 1 else f"All {most} seats are"
        raise Refused(Code.ROOM_FULL, f"This room is full. {seats} taken, but you can watch.")
    return min(absent, key=lambda seat: seat.away_since or 0)


def _is_racing(room: Room, seat: Seat) -> bool:
    round_ = room.round
    return round_.is_live and mode_of(round_).has_lobby and round_.group_of(seat.id) is not None


def _new_seat(room: Room, guest: str | None, name: str, *, is_host: bool = False) -> Seat:
    if len(room.seats) >= _MAX_KNOWN + _SPARE_FOR_HOSTS * is_host:
        raise Refused(Code.ROOM_FULL, "Too many have come and gone in this round. Join the next.")
    in_use = Counter(seat.colour for seat in room.seats.values())
    room.last_seat += 1
    room.seats[room.last_seat] = seat = Seat(
        id=room.last_seat,
        guest=guest,
        name=fitting_name(name, (seat.name for seat in room.seats.values())),
        colour=min(range(COLOURS), key=in_use.__getitem__),
    )
    return seat


def _take_role(context: Context, seat: Seat, role: Role, vacated: Seat | None = None) -> None:
    room, round_ = context.room, context.room.round
    if vacated:
        leave(context, vacated)
    reseated = (seat.role == "player") != (role == "player")
    if reseated:
        seat.team = smallest_team(room) if role == "player" else 0
        seat.chose_team = seat.ready = False
    seat.role = role
    context.events.append(SeatChanged(seat))
    if (
        (reseated or role == "left")
        and round_.phase != "over"
        and (group := mode_of(round_).reseat(room, seat))
    ):
        context.events.append(GroupChanged(group))
        phases.settle(context, group)
    mind_host(context)
    phases.mind_clock(context)
    took_part = any(seat.id in group.entrants for group in round_.groups)
    if role == "left" and not (took_part or seat.muted or seat.id == room.keyholder):
        del room.seats[seat.id]
        context.events.append(SeatDropped(seat))
