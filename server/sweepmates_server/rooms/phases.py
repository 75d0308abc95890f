"""The life of a round: lobby, countdown, play, pause and the end."""

from sweepmates_protocol.errors import Code, Refused
from sweepmates_protocol.requests import End, Pause, Restart, Start

from ..game.board import Board
from ..game.layout import Cell, Layout
from . import results
from .events import CrewDone, Progressed, RoundChanged, RoundFinished, SceneChanged
from .modes import MODES, mode_of, new_board
from .round import Crew, Round
from .seat import Seat
from .teams import line_up
from .turn import Order, Turn


def open_round(turn: Turn) -> None:
    """Put a fresh round in place of the last: a lobby, or a board that is ready to play."""
    room = turn.room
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
        crews=mode.first_crews(room),
    )
    turn.events.append(SceneChanged())
    settle(turn, *room.round.crews)


def start(turn: Turn, seat: Seat, request: Start) -> None:
    round_ = turn.room.round
    if round_.is_live:
        raise Refused(Code.ROUND_LIVE, "A round is already being played. End or restart it.")
    if round_.phase in ("lobby", "over"):
        restart(turn, seat, Restart(request.seq))


def restart(turn: Turn, seat: Seat, request: Restart) -> None:
    room = turn.room
    mode = MODES[room.settings.mode]
    if mode.has_lobby and not request.lobby:
        _start_race(turn)
        return
    turn.check_space(0 if mode.has_lobby else room.settings.width * room.settings.height)
    for player in room.seats.values():
        player.ready = False
    open_round(turn)


def _start_race(turn: Turn) -> None:
    room, settings = turn.room, turn.room.settings
    teams = line_up(room)
    if not teams:
        raise Refused(Code.NO_PLAYERS, "Nobody with a seat is here to race.")
    turn.check_space(len(teams) * settings.width * settings.height)
    count = len(teams) if settings.race_boards == "matched" else 1
    order = Order(settings.size, None, settings.no_guess, count)
    layouts = [room.layout] if room.layout else turn.need(order)

    if room.round.phase != "lobby":
        open_round(turn)
    round_ = room.round
    for number, (team, seats) in enumerate(teams):
        layout = layouts[number % len(layouts)]
        board, players = new_board(room, layout), sorted(seat.id for seat in seats)
        round_.crews.append(
            Crew(id=number, board=board, players=players, team=team, opening=_opening(layout))
        )
        for seat in seats:
            seat.team = team
    for seat in room.seats.values():
        seat.ready = False
    round_.phase, round_.since = "countdown", turn.now + settings.countdown * 1000
    turn.events.append(SceneChanged())
    pass_time(turn)


def _opening(layout: Layout) -> Cell | None:
    zero = layout.clues.find(b"0")
    return layout.start or (None if zero < 0 else (zero % layout.width, zero // layout.width))


def _open_boards(turn: Turn) -> None:
    round_ = turn.room.round
    opened: dict[Layout | None, Board] = {}
    for crew in round_.crews:
        if crew.board.status != "playing":
            continue
        if crew.board.layout in opened:
            crew.board = opened[crew.board.layout].copy()
        elif crew.opening:
            crew.board.reveal(*crew.opening)
            opened[crew.board.layout] = crew.board
    round_.phase = "playing"
    begin(round_, round_.since or turn.now)
    turn.events.append(SceneChanged())
    settle(turn, *round_.crews)


def begin(round_: Round, now: int) -> None:
    """Start the clock for the first time."""
    round_.begun, round_.since = True, now
    round_.ends_ms = round_.settings.time_limit * 1000 or None


def pass_time(turn: Turn) -> None:
    """Do whatever the round's deadlines call for by now."""
    round_ = turn.room.round
    while (due := round_.deadline) is not None and due <= turn.now:
        if round_.phase == "countdown":
            _open_boards(turn)
        else:
            round_.stop_clock(due)
            _finish(turn)


def mind_clock(turn: Turn) -> None:
    """Stop or resume the clock, after a pause or after someone came or went."""
    round_ = turn.room.round
    if not round_.begun or round_.phase == "over":
        return
    should_run = round_.phase == "playing" and mode_of(round_).clock_may_run(turn.room)
    if should_run == (round_.since is not None):
        return
    if should_run:
        round_.since = turn.now
    else:
        round_.stop_clock(turn.now)
        round_.interrupted = True
    turn.events.append(RoundChanged())


def pause(turn: Turn, seat: Seat, request: Pause) -> None:
    round_ = turn.room.round
    if round_.phase not in ("playing", "paused"):
        raise Refused(Code.NOT_PLAYING, "Only a round that is being played can be paused.")
    if request.paused != (round_.phase == "paused"):
        round_.phase = "paused" if request.paused else "playing"
        mind_clock(turn)
        turn.events.append(SceneChanged())


def end(turn: Turn, seat: Seat, request: End) -> None:
    if turn.room.round.phase == "lobby":
        raise Refused(Code.NOT_PLAYING, "The race has not started, so there is nothing to end.")
    if turn.room.round.phase != "over":
        _finish(turn)


def settle(turn: Turn, *crews: Crew) -> None:
    """Note which of these boards have just finished, and end the round if none can move."""
    round_ = turn.room.round
    done = [crew for crew in crews if crew.board.status != "playing" and crew.ended_ms is None]
    if not done:
        return
    clock = round_.clock(turn.now)
    for crew in done:
        crew.ended_ms = clock
        turn.events.append(Progressed(crew))
    if all(crew.board.status != "playing" for crew in round_.crews):
        _finish(turn)
        return
    grace = mode_of(round_).grace_ms(round_)
    sooner = round_.ends_ms is None or clock + grace < round_.ends_ms
    if grace and sooner and any(crew.board.status == "won" for crew in done):
        round_.ends_ms = clock + grace
        turn.events.append(RoundChanged())
    turn.events += map(CrewDone, done)


def _finish(turn: Turn) -> None:
    room, round_ = turn.room, turn.room.round
    round_.stop_clock(turn.now)
    round_.phase = "over"
    for crew in round_.crews:
        if crew.ended_ms is None:
            crew.board.status, crew.ended_ms = "lost", round_.clock_ms
    round_.results = ranked = results.rank(room)
    for result in ranked:
        if mode_of(round_).is_a_win(result, ranked):
            for share in result.shares:
                room.seats[share.player].wins += 1
    if (round_.begun or round_.steps) and all(crew.board.layout for crew in round_.crews):
        round_.replay = room.dice("replay", round_.number).hex()[:24]
        turn.events.append(RoundFinished(results.record_of(room, round_.replay, ranked)))
    round_.steps = []
    turn.events.append(SceneChanged())
