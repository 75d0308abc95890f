"""The room as a state machine: a command and the time go in, events come out.

It has no clock, socket or randomness of its own, so playing and recovering run the same code.
"""

import sys
from collections.abc import Callable, Mapping
from typing import Any, Final

from sweepmates_protocol import requests
from sweepmates_protocol.errors import Code, Refused
from sweepmates_protocol.settings import Choice, resolve

from ..game.layout import Layout
from . import hosting, moves, phases, seating, teams
from .commands import Act, Command, Connect, Disconnect, Recover, Tick
from .context import Context
from .events import Event
from .room import Room, kept_choices
from .round import Round
from .seat import Seat

_HANDLERS: Final[Mapping[type, Callable[[Context, Seat, Any], None]]] = {
    requests.Reveal: moves.move,
    requests.Mark: moves.move,
    requests.Chord: moves.move,
    requests.AskHint: moves.hint,
    requests.ClearFlags: moves.clear_flags,
    requests.Sit: seating.sit,
    requests.Stand: seating.stand,
    requests.Leave: seating.leave,
    requests.Ready: seating.ready,
    requests.Rename: seating.rename,
    requests.AddBot: seating.add_bot,
    requests.PickTeam: teams.pick,
    requests.ShuffleTeams: teams.shuffle,
    requests.Start: phases.start,
    requests.Restart: phases.restart,
    requests.Pause: phases.pause,
    requests.End: phases.end,
    requests.Configure: hosting.configure,
    requests.Kick: hosting.kick,
    requests.Mute: hosting.mute,
    requests.Lock: hosting.lock,
    requests.HandOver: hosting.hand_over,
    requests.ReplaceLink: hosting.replace_link,
}


def new_room(
    choices: Mapping[str, Choice],
    layout: Layout | None,
    *,
    play_code: str,
    watch_code: str,
    secret_hash: str,
    salt: bytes,
) -> Room:
    """An empty room with its first round open. Raises Refused for an impossible setting."""
    settings = resolve(choices, layout.size if layout else None)
    room = Room(
        play_code=play_code,
        watch_code=watch_code,
        secret_hash=secret_hash,
        salt=salt,
        choices=kept_choices(choices),
        layout=layout,
        settings=settings,
        round=Round(number=0, settings=settings, phase="lobby"),
    )
    phases.open_round(Context(room, 0, sys.maxsize))
    return room


def apply(room: Room, command: Command, now: int, spare_cells: int = sys.maxsize) -> list[Event]:
    """Change the room. `spare_cells` is by how much its boards may grow.

    Raises Refused or NeedsLayouts, and has then changed nothing.
    """
    context = Context(room, now, spare_cells)
    before, room.now = room.now, now
    try:
        match command:
            case Act():
                _act(context, command)
            case Connect():
                seating.connect(context, command)
            case Disconnect():
                seating.disconnect(context, command)
            case Tick(outage):
                room.round.interrupted |= outage and room.round.is_live
                phases.pass_time(context)
                seating.mind_host(context)
            case Recover():
                seating.recover(context)
    except Exception:
        room.now = before
        raise
    return context.events


def _act(context: Context, command: Act) -> None:
    seat, request = context.room.seats[command.seat], command.request
    if isinstance(request, requests.HostRequest) and seat.id != context.room.host:
        raise Refused(Code.NOT_HOST, "Only the host can do that.")
    context.layouts = command.layouts
    _HANDLERS[type(request)](context, seat, request)
    seat.count(request.seq)
