"""What a room shows but never journals: chat, pings, cursors, latencies and the audience's size."""

import asyncio
import math
from collections import deque
from typing import Final

from msgspec import structs

from sweepmates_protocol import changes
from sweepmates_protocol.errors import Code, Refused
from sweepmates_protocol.replies import Snapshot
from sweepmates_protocol.requests import MAX_CHAT, Chat, Cursor, Ping

from ...rooms.moves import check_on_board
from ...rooms.names import one_line
from ...rooms.room import Room
from ...rooms.seat import Seat
from .fanout import Fanout

_LINES_KEPT: Final = 50
_COUNT_EVERY: Final = 0.5
_LATENCY_EVERY_MS: Final = 5000


def remark_of(room: Room, seat: Seat, request: Chat | Ping) -> changes.Said | changes.Pinged:
    """What others get of a chat line or a ping. Raises Refused."""
    if seat.muted:
        raise Refused(Code.MUTED, "The host has muted you.")
    if isinstance(request, Ping):
        group = room.round.group_of(seat.id)
        if group is None or seat.role != "player":
            raise Refused(Code.SPECTATOR, "Only those who play on a board can point at it.")
        check_on_board(room.round.settings, request.x, request.y)
        return changes.Pinged(group.id, seat.id, request.x, request.y)
    if not room.settings.chat:
        raise Refused(Code.CHAT_OFF, "Chat is switched off in this room.")
    if len(request.text) > MAX_CHAT:
        raise Refused(Code.TOO_LARGE, f"A chat line holds up to {MAX_CHAT} characters.")
    text = one_line(request.text)
    if not text:
        raise Refused(Code.BAD_MESSAGE, "There is nothing in that chat line.")
    return changes.Said(seat.id, seat.name, text)


class Presence:
    def __init__(self, fanout: Fanout) -> None:
        self._fanout = fanout
        self._lines: deque[changes.Said] = deque(maxlen=_LINES_KEPT)
        # For each seat: its round trip, and the room time at which that was told.
        self._latencies: dict[int, tuple[int, int]] = {}
        # The number of each seat's last remark, so that one sent again is not heard twice.
        self.last_seq: dict[int, int] = {}
        self.spectators = 0
        self._told_spectators = 0
        self._counting = False

    def added_to(self, snapshot: Snapshot, n: int = 0) -> Snapshot:
        return structs.replace(
            snapshot,
            n=n,
            chat=list(self._lines),
            latencies=[(player, rtt) for player, (rtt, _) in self._latencies.items()],
            spectators=self._told_spectators,
        )

    def remark(self, remark: changes.Said | changes.Pinged, seq: int) -> None:
        self.last_seq[remark.player] = seq
        if isinstance(remark, changes.Said):
            self._lines.append(remark)
            self._fanout.publish(remark)
        else:
            self._fanout.publish(remark, remark.board)

    def cursor(self, room: Room, seat: Seat, cursor: Cursor) -> None:
        group, at = room.round.group_of(seat.id), cursor.at
        if group is None or seat.muted or seat.role != "player":
            return
        if at is not None:
            if not all(map(math.isfinite, at)):
                return
            width, height, _ = group.board.size
            at = round(min(max(at[0], 0.0), width), 2), round(min(max(at[1], 0.0), height), 2)
        self._fanout.publish(changes.CursorMoved(group.id, seat.id, at), group.id)
        self._fanout.flush_soon()

    def latency(self, player: int, rtt_ms: int, now: int) -> None:
        # Only a change that someone would notice is worth a frame to the whole room.
        if player in self._latencies:
            told, when = self._latencies[player]
            if now - when < _LATENCY_EVERY_MS or abs(rtt_ms - told) <= max(10, told // 4):
                return
        self._latencies[player] = rtt_ms, now
        self._fanout.publish(changes.LatencyChanged(player, rtt_ms))
        self._fanout.flush_soon()

    def forget_all_but(self, seats: dict[int, Seat]) -> None:
        self._latencies = {p: value for p, value in self._latencies.items() if p in seats}
        self.last_seq = {p: seq for p, seq in self.last_seq.items() if p in seats}

    def count(self, spectators: int) -> None:
        """A crowd arrives one by one, and is not told of each."""
        self.spectators = spectators
        if not self._counting:
            self._tell_count()

    def _tell_count(self) -> None:
        self._counting = self.spectators != self._told_spectators
        if self._counting:
            self._told_spectators = self.spectators
            self._fanout.publish(changes.SpectatorsChanged(self.spectators))
            loop = asyncio.get_running_loop()
            loop.call_soon(self._fanout.flush_soon)
            loop.call_later(_COUNT_EVERY, self._tell_count)
