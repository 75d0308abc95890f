"""A player's move: who may make one and when, and what follows from it."""

from typing import Final

from sweepmates_protocol.cells import neighbours
from sweepmates_protocol.errors import Code, Refused
from sweepmates_protocol.requests import AskHint, Chord, ClearFlags, Mark, Move
from sweepmates_protocol.settings import Settings
from sweepmates_protocol.state import Hit

from ..game.board import Outcome
from . import phases
from .context import Context, Order
from .events import HintUsed, Moved, Progressed, RoundChanged
from .record import Step
from .round import Group, Round, Work
from .seat import Seat

# Reveals run out with the cells, but marks could grow a replay for ever.
_SPARE_STEPS: Final = 100_000
_WHY_NOT: Final = {
    "lobby": "The race has not started.",
    "countdown": "Wait for the countdown.",
    "paused": "The round is paused.",
    "over": "The round is over.",
}


def move(context: Context, seat: Seat, request: Move) -> None:
    round_, x, y = context.room.round, request.x, request.y
    group = _group_that_can_move(round_, seat, request.round)
    check_on_board(round_.settings, x, y)
    board, clock = group.board, round_.clock(context.now)
    work = group.work.get(seat.id) or Work()
    if isinstance(request, Mark):
        if len(round_.steps) > _SPARE_STEPS and len(round_.steps) > _SPARE_STEPS + round_.cells:
            raise Refused(Code.TOO_LARGE, "This round has had all the marks that one can hold.")
        step = Step(clock, group.id, seat.id, request.mark, x, y)
    elif clock < work.frozen_until_ms:
        seconds = (work.frozen_until_ms - clock) / 1000
        raise Refused(Code.FROZEN, f"You hit a mine, and are frozen for {seconds:.1f} s more.")
    elif isinstance(request, Chord):
        around = neighbours(x, y, board.size.width, board.size.height)
        step = Step(
            clock, group.id, seat.id, "chord", x, y, [c for c in around if c in request.cells]
        )
    else:
        if board.layout is None and board.can_reveal(x, y):
            [board.layout] = context.need(Order(board.size, (x, y), round_.settings.no_guess))
        step = Step(clock, group.id, seat.id, "reveal", x, y)
    group.work[seat.id] = work
    work.clicks += 1
    _play(context, group, step)
    if board.status != "playing":
        phases.settle(context, group)


def _play(context: Context, group: Group, step: Step) -> None:
    round_ = context.room.round
    outcome = step.play(group.board)
    if not outcome.runs:
        return
    round_.steps.append(step)
    context.events.append(Moved(group, step.player, outcome))
    if not (outcome.opened or outcome.exploded):
        index = outcome.runs[0][0]
        if step.kind == "flag":
            group.owners[index] = step.player
        else:
            group.owners.pop(index, None)
        return
    group.work[step.player].opened += outcome.opened
    if not round_.begun:
        phases.begin(round_, context.now)
        context.events.append(RoundChanged())
    if outcome.exploded:
        _explode(round_, group, step, outcome)
    # With no limit on lives a hit alone is no progress, and rivals must not hear of it.
    if group.board.status == "playing" and (outcome.opened or group.board.lives is not None):
        context.events.append(Progressed(group))


def _explode(round_: Round, group: Group, step: Step, outcome: Outcome) -> None:
    width, height, _ = group.board.size
    trusted = neighbours(step.x, step.y, width, height) if step.kind == "chord" else []
    wrong = [
        (x, y, group.owners[y * width + x]) for x, y in trusted if group.board.is_wrong_flag(x, y)
    ]
    for x, y in outcome.exploded:
        group.owners[y * width + x] = step.player
        group.hits.append(Hit(player=step.player, x=x, y=y, at_ms=step.at_ms, wrong_flags=wrong))
    group.work[step.player].frozen_until_ms = step.at_ms + round_.settings.freeze * 1000


def hint(context: Context, seat: Seat, request: AskHint) -> None:
    round_ = context.room.round
    group = _group_that_can_move(round_, seat, request.round)
    if not round_.settings.hints:
        raise Refused(Code.HINTS_OFF, "Hints are switched off in this room.")
    group.work.setdefault(seat.id, Work()).hints += 1
    context.events.append(HintUsed(seat.id))


def clear_flags(context: Context, seat: Seat, request: ClearFlags) -> None:
    """The flags of someone who has left or been kicked can be cleared too."""
    round_, player = context.room.round, request.player
    if player not in context.room.seats:
        raise Refused(Code.UNKNOWN_PLAYER, "That player is not in this room.")
    if round_.phase not in ("playing", "paused"):
        raise Refused(Code.NOT_PLAYING, _WHY_NOT[round_.phase])
    clock, width = round_.clock(context.now), round_.settings.width
    for group in round_.groups:
        # Wrong flags go last: taking them up first could win by flags halfway through.
        flags = [divmod(i, width)[::-1] for i, owner in group.owners.items() if owner == player]
        if group.board.layout:
            flags.sort(key=lambda cell: group.board.is_wrong_flag(*cell))
        runs = []
        for x, y in flags:
            step = Step(clock, group.id, player, "none", x, y)
            if cleared := step.play(group.board).runs:
                runs += cleared
                round_.steps.append(step)
                del group.owners[y * width + x]
        # In reading order, since the order above tells which flags were wrong.
        if runs:
            context.events.append(Moved(group, player, Outcome(sorted(runs))))
    phases.settle(context, *round_.groups)


def check_on_board(settings: Settings, x: int, y: int) -> None:
    if not (0 <= x < settings.width and 0 <= y < settings.height):
        raise Refused(
            Code.OFF_BOARD,
            f"That cell is off the board: x runs from 0 to {settings.width - 1}, "
            f"and y from 0 to {settings.height - 1}.",
        )


def _group_that_can_move(round_: Round, seat: Seat, number: int) -> Group:
    if seat.role != "player":
        raise Refused(Code.SPECTATOR, "You are watching. Take a seat to play.")
    if number != round_.number:
        raise Refused(Code.WRONG_ROUND, "That move was meant for another round.")
    if round_.phase != "playing":
        raise Refused(Code.NOT_PLAYING, _WHY_NOT[round_.phase])
    group = round_.group_of(seat.id)
    if group is None:
        raise Refused(Code.SPECTATOR, "This race began without you. You play in the next one.")
    if group.board.status != "playing":
        raise Refused(Code.NOT_PLAYING, "Your board is finished.")
    return group
