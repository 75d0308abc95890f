"""Who may see what. This is the one exit for a board's state.

Each function lists what a viewer may see; none starts from everything and strips.
"""

from sweepmates_protocol import changes
from sweepmates_protocol.changes import AnyChange
from sweepmates_protocol.replies import Snapshot
from sweepmates_protocol.state import (
    BoardView,
    Face,
    KickedPlayer,
    Player,
    RoomInfo,
    RoundInfo,
    Tally,
)

from . import events
from .events import Event
from .group import Group
from .matches.standings import view_of
from .modes import TRAITS
from .modes.base import NO_BOARD
from .room import Room
from .round import Round
from .seat import Seat

# A change, and the board whose cells one must see to be told of it; None if it is for all.
News = tuple[AnyChange, int | None]


def sight_of(round_: Round, player: int | None) -> int:
    """The sight of a player, or of a spectator with None."""
    return round_.mode.sight(round_, player)


def sees(sight: int, board: int | None) -> bool:
    """`board` may also be a private sight."""
    return board is None or sight == board or (sight < 0 <= board and sight != NO_BOARD)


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
        match=view_of(room.match, live=room.round.is_live) if room.match else None,
        history=room.history,
    )


def news_of(room: Room, event: Event) -> list[News]:
    """What to tell of an event, straight after the command that caused it."""
    if type(event) is events.Moved:
        return _news_of_move(room.round, event)
    match event:
        case events.Progressed():
            group, board = event.group, event.group.board
            progress = (group.id, board.status, board.opened, board.lives, group.time_ms, group.out)
            return [(changes.ProgressChanged(*progress), None)]
        case events.ModeNews(change, sight):
            return [(change, sight)]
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
    board, work = group.board, group.work[player]
    cells = changes.CellsChanged(group.id, player, outcome.runs, board.mines_left, work.opened)
    news: list[News] = [(cells, group.id)]
    if outcome.exploded:
        hit = changes.MineHit(group.id, player, outcome.exploded, work.frozen_until_ms)
        news.append((hit, group.id))
    # With no limit on lives a hit alone is no progress, and rivals must not hear of it.
    is_progress = outcome.opened or (outcome.exploded and board.lives is not None)
    # The end of a board is an event of its own.
    if is_progress and board.status == "playing":
        progress = changes.ProgressChanged(group.id, "playing", board.opened, board.lives, None)
        news.append((progress, None))
    return news


def _room_info(room: Room) -> RoomInfo:
    return RoomInfo(
        settings=room.settings,
        host=room.host,
        locked=room.locked,
        traits=TRAITS[room.settings.mode],
        stand_in=room.has_stand_in,
        kicked=[KickedPlayer(ban.id, ban.name) for ban in room.banned],
        seeds=room.seeds,
        solo=room.solo.info if room.solo else None,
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
        name_locked=seat.name_locked,
        handicap=seat.handicap,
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
        traits=round_.mode.traits,
        outcome=round_.outcome,
        starts=sorted(round_.mode.starts().items()),
    )


def board_view(round_: Round, group: Group, sight: int) -> BoardView:
    face = None
    if round_.phase == "over":
        face = _face(group, group.board.uncovered())
    elif round_.phase != "paused" and sees(sight, group.id):
        face = _face(group, group.board.cells.decode())
    view = BoardView(
        id=group.id,
        team=group.team,
        players=list(group.players),
        status=group.board.status,
        opened=group.board.opened,
        lives=group.board.lives,
        time_ms=group.time_ms,
        face=face,
        out=group.out,
        dealt=group.board.opened - group.dug,
        for_fun=group.for_fun,
        pairing=group.pairing,
    )
    return round_.mode.view(round_, view, sight)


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
