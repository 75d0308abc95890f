"""A player's move: who may make one and when, and what follows from it."""

from typing import Final

from sweepmates_protocol.cells import neighbours
from sweepmates_protocol.errors import Code, Refused
from sweepmates_protocol.requests import AskHint, Chord, ClearFlags, Mark, Move
from sweepmates_protocol.settings import Settings
from sweepmates_protocol.state import Hit

from ..game.board import Outcome
from . import phases
from .events import HintUsed, Moved, Progressed, RoundChanged
from .record import Step
from .round import Crew, Round, Work
from .seat import Seat
from .turn import Order, Turn

# Reveals run out with the cells, but marks could grow a replay for ever.
_SPARE_STEPS: Final = 100_000
_WHY_NOT: Final = {
    "lobby": "The race has not started.",
    "countdown": "Wait for the countdown.",
    "paused": "The round is paused.",
    "over": "The round is over.",
}


def move(turn: Turn, seat: Seat, request: Move) -> None:
    round_, x, y = turn.room.round, request.x, request.y
    crew = _crew_that_can_move(round_, seat, request.round)
    check_on_board(round_.settings, x, y)
    board, clock = crew.board, round_.clock(turn.now)
    work = crew.work.get(seat.id) or Work()
    if isinstance(request, Mark):
        if len(round_.steps) > _SPARE_STEPS and len(round_.steps) > _SPARE_STEPS + round_.cells:
            raise Refused(Code.TOO_LARGE, "This round has had all the marks that one can hold.")
        step = Step(clock, crew.id, seat.id, request.mark, x, y)
    elif clock < work.frozen_until_ms:
        seconds = (work.frozen_until_ms - clock) / 1000
        raise Refused(Code.FROZEN, f"You hit a mine, and are frozen for {seconds:.1f} s more.")
    elif isinstance(request, Chord):
        around = neighbours(x, y, board.size.width, board.size.height)
        step = Step(
            clock, crew.id, seat.id, "chord", x, y, [c for c in around if c in request.cells]
        )
    else:
        if board.layout is None and board.can_reveal(x, y):
            [board.layout] = turn.need(Order(board.size, (x, y), round_.settings.no_guess))
        step = Step(clock, crew.id, seat.id, "reveal", x, y)
    crew.work[seat.id] = work
    work.clicks += 1
    _play(turn, crew, step)
    if board.status != "playing":
        phases.settle(turn, crew)


def _play(turn: Turn, crew: Crew, step: Step) -> None:
    round_ = turn.room.round
    outcome = step.play(crew.board)
    if not outcome.runs:
        return
    round_.steps.append(step)
    turn.events.append(Moved(crew, step.player, outcome))
    if not (outcome.opened or outcome.exploded):
        index = outcome.runs[0][0]
        if step.kind == "flag":
            crew.owners[index] = step.player
        else:
            crew.owners.pop(index, None)
        return
    crew.work[step.player].opened += outcome.opened
    if not round_.begun:
        phases.begin(round_, turn.now)
        turn.events.append(RoundChanged())
    if outcome.exploded:
        _explode(round_, crew, step, outcome)
    # With no limit on lives a hit alone is no progress, and rivals must not hear of it.
    if crew.board.status == "playing" and (outcome.opened or crew.board.lives is not None):
        turn.events.append(Progressed(crew))


def _explode(round_: Round, crew: Crew, step: Step, outcome: Outcome) -> None:
    width, height, _ = crew.board.size
    trusted = neighbours(step.x, step.y, width, height) if step.kind == "chord" else []
    wrong = [
        (x, y, crew.owners[y * width + x]) for x, y in trusted if crew.board.is_wrong_flag(x, y)
    ]
    for x, y in outcome.exploded:
        crew.owners[y * width + x] = step.player
        crew.hits.append(Hit(player=step.player, x=x, y=y, at_ms=step.at_ms, wrong_flags=wrong))
    crew.work[step.player].frozen_until_ms = step.at_ms + round_.settings.freeze * 1000


def hint(turn: Turn, seat: Seat, request: AskHint) -> None:
    round_ = turn.room.round
    crew = _crew_that_can_move(round_, seat, request.round)
    if not round_.settings.hints:
        raise Refused(Code.HINTS_OFF, "Hints are switched off in this room.")
    crew.work.setdefault(seat.id, Work()).hints += 1
    turn.events.append(HintUsed(seat.id))


def clear_flags(turn: Turn, seat: Seat, request: ClearFlags) -> None:
    """The flags of someone who has left or been kicked can be cleared too."""
    round_, player = turn.room.round, request.player
    if player not in turn.room.seats:
        raise Refused(Code.UNKNOWN_PLAYER, "That player is not in this room.")
    if round_.phase not in ("playing", "paused"):
        raise Refused(Code.NOT_PLAYING, _WHY_NOT[round_.phase])
    clock, width = round_.clock(turn.now), round_.settings.width
    for crew in round_.crews:
        # Wrong flags go last: taking them up first could win by flags halfway through.
        flags = [divmod(i, width)[::-1] for i, owner in crew.owners.items() if owner == player]
        if crew.board.layout:
            flags.sort(key=lambda cell: crew.board.is_wrong_flag(*cell))
        runs = []
        for x, y in flags:
            step = Step(clock, crew.id, player, "none", x, y)
            if cleared := step.play(crew.board).runs:
                runs += cleared
                round_.steps.append(step)
                del crew.owners[y * width + x]
        # In reading order, since the order above tells which flags were wrong.
        if runs:
            turn.events.append(Moved(crew, player, Outcome(sorted(runs))))
    phases.settle(turn, *round_.crews)


def check_on_board(settings: Settings, x: int, y: int) -> None:
    if not (0 <= x < settings.width and 0 <= y < settings.height):
        raise Refused(
            Code.OFF_BOARD,
            f"That cell is off the board: x runs from 0 to {settings.width - 1}, "
            f"and y from 0 to {settings.height - 1}.",
        )


def _crew_that_can_move(round_: Round, seat: Seat, number: int) -> Crew:
    if seat.role != "player":
        raise Refused(Code.SPECTATOR, "You are watching. Take a seat to play.")
    if number != round_.number:
        raise Refused(Code.WRONG_ROUND, "That move was meant for another round.")
    if round_.phase != "playing":
        raise Refused(Code.NOT_PLAYING, _WHY_NOT[round_.phase])
    crew = round_.crew_of(seat.id)
    if crew is None:
        raise Refused(Code.SPECTATOR, "This race began without you. You play in the next one.")
    if crew.board.status != "playing":
        raise Refused(Code.NOT_PLAYING, "Your board is finished.")
    return crew
