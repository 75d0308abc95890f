"""Who may see what. This is the one exit for a board's state.

Each function lists what a viewer may see; none starts from everything and strips.
"""

from typing import Final

from sweepmates_protocol import changes
from sweepmates_protocol.changes import AnyChange
from sweepmates_protocol.replies import Snapshot
from sweepmates_protocol.state import BoardView, Face, Player, RoomInfo, RoundInfo, Tally

from . import events
from .events import Event
from .modes import MODES, mode_of
from .room import Room
from .round import Group, Round
from .seat import Seat

# A sight says whose cells a viewer sees: one board's, by its id, or one of these.
EVERY_BOARD: Final = -1
NO_BOARD: Final = -2

# A change, and the board whose cells one must see to be told of it; None if it is for all.
News = tuple[AnyChange, int | None]


def sight_of(round_: Round, player: int | None) -> int:
    """The sight of a player, or of a spectator with None."""
    if not mode_of(round_).hides_rivals:
        return EVERY_BOARD
    group = round_.group_of(player)
    if round_.settings.spectators == "live" and not (group and group.board.status == "playing"):
        return EVERY_BOARD
    return group.id if group else NO_BOARD


def sees(sight: int, board: int | None) -> bool:
    return board is None or sight in (EVERY_BOARD, board)


def snapshot(room: Room, sight: int, now: int) -> Snapshot:
    """The whole view. Its number, and what no journal holds, are left for the runtime to add."""
    return Snapshot(
        n=0,
        now=now,
        room=_room_info(room),
        players=[_player(seat) for seat in room.seats.values()],
        round=_round_info(room.round),
        boards=[board_view(room.round, group, sight) for group in room.round.groups],
        chat=[],
        latencies=[],
        spectators=0,
    )


def news_of(room: Room, event: Event) -> list[News]:
    """What to tell of an event, straight after the command that caused it."""
    match event:
        case events.Moved():
            return _news_of_move(room.round, event)
        case events.Progressed():
            group, board = event.group, event.group.board
            progress = (group.id, board.status, board.opened, board.lives, group.time_ms)
            return [(changes.ProgressChanged(*progress), None)]
        case events.SeatChanged(seat):
            return [(changes.PlayerChanged(_player(seat)), None)]
        case events.SeatDropped(seat):
            return [(changes.PlayerRemoved(seat.id), None)]
        case events.RoomChanged():
            return [(changes.RoomChanged(_room_info(room)), None)]
        case events.RoundChanged():
            return [(changes.RoundChanged(_round_info(room.round)), None)]
        case events.GroupChanged(group):
            return [(changes.CrewChanged(group.id, list(group.players)), None)]
        case events.HintUsed(player):
            return [(changes.HintUsed(player), None)]
    return []


def _news_of_move(round_: Round, event: events.Moved) -> list[News]:
    if round_.phase == "paused":
        return []
    group, player, outcome = event.group, event.player, event.outcome
    work = group.work[player]
    cells = changes.CellsChanged(
        group.id, player, outcome.runs, group.board.mines_left, work.opened
    )
    if not outcome.exploded:
        return [(cells, group.id)]
    hit = changes.MineHit(group.id, player, outcome.exploded, work.frozen_until_ms)
    return [(cells, group.id), (hit, group.id)]


def _room_info(room: Room) -> RoomInfo:
    return RoomInfo(
        settings=room.settings,
        host=room.host,
        locked=room.locked,
        traits=MODES[room.settings.mode].traits,
        stand_in=room.host not in (None, room.keyholder),
    )


def _player(seat: Seat) -> Player:
    return Player(
        id=seat.id,
        name=seat.name,
        colour=seat.colour,
        role=seat.role,
        connected=seat.connected,
        team=seat.team,
        ready=seat.ready or seat.bot is not None,
        muted=seat.muted,
        wins=seat.wins,
        bot=seat.bot,
    )


def _round_info(round_: Round) -> RoundInfo:
    return RoundInfo(
        number=round_.number,
        phase=round_.phase,
        settings=round_.settings,
        begun=round_.begun,
        clock_ms=round_.clock_ms,
        since=round_.since,
        ends_ms=round_.ends_ms,
        results=round_.results,
        replay=round_.replay,
        traits=mode_of(round_).traits,
    )


def board_view(round_: Round, group: Group, sight: int) -> BoardView:
    face = None
    if round_.phase == "over":
        face = _face(group, group.board.uncovered())
    elif round_.phase != "paused" and sees(sight, group.id):
        face = _face(group, group.board.cells.decode())
    return BoardView(
        id=group.id,
        team=group.team,
        players=list(group.players),
        status=group.board.status,
        opened=group.board.opened,
        lives=group.board.lives,
        time_ms=group.time_ms,
        face=face,
    )


def _face(group: Group, cells: str) -> Face:
    return Face(
        cells=cells,
        mines_left=group.board.mines_left,
        owners=sorted(group.owners.items()),
        tallies=[
            Tally(player=player, opened=work.opened, frozen_until_ms=work.frozen_until_ms)
            for player, work in sorted(group.work.items())
            if work.opened or work.frozen_until_ms
        ],
    )
