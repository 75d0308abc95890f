"""The life of a round: lobby, countdown, play, pause and the end."""

from sweepmates_protocol.errors import Code, Refused
from sweepmates_protocol.requests import End, Pause, Restart, Start

from ..game.board import Board
from ..game.layout import Cell, Layout
from . import results
from .context import Context, Order
from .events import GroupDone, Progressed, RoundChanged, RoundFinished, SceneChanged
from .modes import MODES, mode_of, new_board
from .round import Group, Round
from .seat import Seat
from .teams import line_up


def open_round(context: Context) -> None:
    """Put a fresh round in place of the last: a lobby, or a board that is ready to play."""
    room = context.room
    for seat in list(room.seats.values()):
        gone = seat.role == "left" or (seat.role == "watcher" and not seat.connected)
        # A mute would not be worth much if leaving shook it off.
        if gone and not seat.muted and seat.id not in (room.host, room.keyholder):
            del room.seats[seat.id]
    mode = MODES[room.settings.mode]
    room.round = Round(
        number=room.round.number + 1,
        settings=room.settings,
        phase="lobby" if mode.has_lobby else "playing",
        groups=mode.first_groups(room),
    )
    context.events.append(SceneChanged())
    settle(context, *room.round.groups)


def start(context: Context, seat: Seat, request: Start) -> None:
    round_ = context.room.round
    if round_.is_live:
        raise Refused(Code.ROUND_LIVE, "A round is already being played. End or restart it.")
    if round_.phase in ("lobby", "over"):
        restart(context, seat, Restart(request.seq))


def restart(context: Context, seat: Seat, request: Restart) -> None:
    room = context.room
    mode = MODES[room.settings.mode]
    if mode.has_lobby and not request.lobby:
        _start_race(context)
        return
    context.check_space(0 if mode.has_lobby else room.settings.width * room.settings.height)
    for player in room.seats.values():
        player.ready = False
    open_round(context)


def _start_race(context: Context) -> None:
    room, settings = context.room, context.room.settings
    teams = line_up(room)
    if not teams:
        raise Refused(Code.NO_PLAYERS, "Nobody with a seat is here to race.")
    context.check_space(len(teams) * settings.width * settings.height)
    count = len(teams) if settings.race_boards == "matched" else 1
    order = Order(settings.size, None, settings.no_guess, count)
    layouts = [room.layout] if room.layout else context.need(order)

    if room.round.phase != "lobby":
        open_round(context)
    round_ = room.round
    for number, (team, seats) in enumerate(teams):
        layout = layouts[number % len(layouts)]
        board, players = new_board(room, layout), sorted(seat.id for seat in seats)
        round_.groups.append(
            Group(id=number, board=board, players=players, team=team, opening=_opening(layout))
        )
        for seat in seats:
            seat.team = team
    for seat in room.seats.values():
        seat.ready = False
    round_.phase, round_.since = "countdown", context.now + settings.countdown * 1000
    context.events.append(SceneChanged())
    pass_time(context)


def _opening(layout: Layout) -> Cell | None:
    zero = layout.clues.find(b"0")
    return layout.start or (None if zero < 0 else (zero % layout.width, zero // layout.width))


def _open_boards(context: Context) -> None:
    round_ = context.room.round
    opened: dict[Layout | None, Board] = {}
    for group in round_.groups:
        if group.board.status != "playing":
            continue
        if group.board.layout in opened:
            group.board = opened[group.board.layout].copy()
        elif group.opening:
            group.board.reveal(*group.opening)
            opened[group.board.layout] = group.board
    round_.phase = "playing"
    begin(round_, round_.since or context.now)
    context.events.append(SceneChanged())
    settle(context, *round_.groups)


def begin(round_: Round, now: int) -> None:
    """Start the clock for the first time."""
    round_.begun, round_.since = True, now
    round_.ends_ms = round_.settings.time_limit * 1000 or None


def pass_time(context: Context) -> None:
    """Do whatever the round's deadlines call for by now."""
    round_ = context.room.round
    while (due := round_.deadline) is not None and due <= context.now:
        if round_.phase == "countdown":
            _open_boards(context)
        else:
            round_.stop_clock(due)
            _finish(context)


def mind_clock(context: Context) -> None:
    """Stop or resume the clock, after a pause or after someone came or went."""
    round_ = context.room.round
    if not round_.begun or round_.phase == "over":
        return
    should_run = round_.phase == "playing" and mode_of(round_).clock_may_run(context.room)
    if should_run == (round_.since is not None):
        return
    if should_run:
        round_.since = context.now
    else:
        round_.stop_clock(context.now)
        round_.interrupted = True
    context.events.append(RoundChanged())


def pause(context: Context, seat: Seat, request: Pause) -> None:
    round_ = context.room.round
    if round_.phase not in ("playing", "paused"):
        raise Refused(Code.NOT_PLAYING, "Only a round that is being played can be paused.")
    if request.paused != (round_.phase == "paused"):
        round_.phase = "paused" if request.paused else "playing"
        mind_clock(context)
        context.events.append(SceneChanged())


def end(context: Context, seat: Seat, request: End) -> None:
    if context.room.round.phase == "lobby":
        raise Refused(Code.NOT_PLAYING, "The race has not started, so there is nothing to end.")
    if context.room.round.phase != "over":
        _finish(context)


def settle(context: Context, *groups: Group) -> None:
    """Note which of these boards have just finished, and end the round if none can move."""
    round_ = context.room.round
    done = [group for group in groups if group.board.status != "playing" and group.ended_ms is None]
    if not done:
        return
    clock = round_.clock(context.now)
    for group in done:
        group.ended_ms = clock
        context.events.append(Progressed(group))
    if all(group.board.status != "playing" for group in round_.groups):
        _finish(context)
        return
    grace = mode_of(round_).grace_ms(round_)
    sooner = round_.ends_ms is None or clock + grace < round_.ends_ms
    if grace and sooner and any(group.board.status == "won" for group in done):
        round_.ends_ms = clock + grace
        context.events.append(RoundChanged())
    context.events += map(GroupDone, done)


def _finish(context: Context) -> None:
    room, round_ = context.room, context.room.round
    round_.stop_clock(context.now)
    round_.phase = "over"
    for group in round_.groups:
        if group.ended_ms is None:
            group.board.status, group.ended_ms = "lost", round_.clock_ms
    round_.results = ranked = results.rank(room)
    for result in ranked:
        if mode_of(round_).is_a_win(result, ranked):
            for share in result.shares:
                room.seats[share.player].wins += 1
    if (round_.begun or round_.steps) and all(group.board.layout for group in round_.groups):
        round_.replay = room.dice("replay", round_.number).hex()[:24]
        context.events.append(RoundFinished(results.record_of(room, round_.replay, ranked)))
    round_.steps = []
    context.events.append(SceneChanged())
