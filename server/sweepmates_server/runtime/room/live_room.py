"""One task for each room in memory: take what has come in, apply it, commit it, then show it."""

import asyncio
import logging
import time
from collections import deque
from collections.abc import Callable
from typing import Final

from sweepmates_protocol.errors import Code, Refused
from sweepmates_protocol.links import Door
from sweepmates_protocol.replies import Ack, Echo, Error
from sweepmates_protocol.requests import (
    AnyClientMessage,
    AnyRequest,
    AskHint,
    Beat,
    Cursor,
    Hello,
    Move,
    Request,
    Resync,
)
from sweepmates_protocol.settings import Settings

from ...game.layout import Layout
from ...rooms.commands import Recover, Tick
from ...rooms.context import NeedsLayouts, Order
from ...rooms.room import Room
from ...store.base import InDoubt, StoreFailed
from ..delivery.connection import Connection, Gone
from ..delivery.outbox import Outbox
from ..interfaces import Peer
from ..jobs import deals
from ..metronome import CROWD
from ..services import Services
from .bot_seats import BotMove, BotSeats
from .clock import RoomClock
from .connections import Connections
from .hint_requests import HintRequests
from .journal import Journal

log = logging.getLogger(__name__)

# While a round's clock runs, its time is journalled this often: a crash sets it back no further.
TICK_MS: Final = 2000
_RETRY_MS: Final = 1000
_CLOSING_SECONDS: Final = 2
# Bounds how long one room holds the loop.
_BATCH_SECONDS: Final = 0.005

# Who sent what and when it arrived, or a bot's move.
Item = tuple[Connection, AnyClientMessage | Gone, float] | BotMove


class LiveRoom:
    def __init__(
        self,
        room: Room,
        journal: Journal,
        services: Services,
        on_stop: Callable[["LiveRoom"], None],
    ) -> None:
        self.id = journal.room_id
        self.stopped = False
        self._journal = journal
        self._services = services
        self._on_stop = on_stop
        self._outbox = Outbox()
        self._desk = Connections(room, journal, self._outbox)
        self._clock = RoomClock(services.clock, room.now, self._wake)
        self._hints = HintRequests(services.workers)
        self._bots = BotSeats(
            self._desk, self._clock.now, self._post_bot, services.workers, services.clock
        )
        self._inbox: deque[Item] = deque()
        self._taken: list[Item] = []
        # Whether there is work for another batch, and what the task sleeps on until there is.
        self._stirred = True
        self._sleeper: asyncio.Future[None] | None = None
        self._empty_since: int | None = room.now
        self._retry_at: int | None = None
        # Settings for which no board was found, and why, until the inbox is next empty.
        self._no_board: tuple[Settings, str] | None = None
        self._closing = False
        self._cells = 0
        self._count_cells(room.round.cells)
        if room.round.is_live or room.has_company:
            self._desk.apply(Recover())
        self._task = asyncio.create_task(self._run())

    @property
    def room(self) -> Room:
        return self._desk.room

    @property
    def spectators(self) -> int:
        return self._outbox.presence.spectators

    def enter(self, door: Door, code: str, hello: Hello, peer: Peer) -> Connection:
        connection = Connection(peer, door, code, self._post)
        self._post(connection, hello)
        return connection

    async def close(self, why: Refused) -> None:
        """Commit and answer what has come in, if that is quick, and stop."""
        self._closing = True
        self._wake()
        await asyncio.wait([self._task], timeout=_CLOSING_SECONDS)
        self.stop(why)

    def stop(self, why: Refused) -> None:
        """Leave memory now. What is unanswered stays so, and its client sends it again."""
        if self.stopped:
            return
        self.stopped = True
        self._task.cancel()
        self._clock.cancel()
        self._bots.stop()
        self._hints.stop()
        waiting = [
            item[0] for item in (*self._taken, *self._inbox) if not isinstance(item, BotMove)
        ]
        for connection in dict.fromkeys([*self._desk.connections, *self._desk.moved, *waiting]):
            self._outbox.close(connection, why)
        self._count_cells(0)
        self._on_stop(self)

    def _count_cells(self, cells: int) -> None:
        self._services.spare_cells -= cells - self._cells
        self._cells = cells

    def _post(self, connection: Connection, message: AnyClientMessage | Gone) -> None:
        if self.stopped:
            return
        if not isinstance(message, (Cursor, Beat)):
            self._inbox.append((connection, message, time.perf_counter()))
            self._wake()
        # These two touch nothing that is stored, and need not wait behind a commit or a deal.
        elif isinstance(message, Cursor):
            if seat := self.room.seats.get(connection.seat or 0):
                self._outbox.presence.cursor(self.room, seat, message)
        else:
            connection.send(Echo(self._clock.now()))
            if connection.seat is not None and message.rtt_ms is not None:
                self._outbox.presence.latency(connection.seat, message.rtt_ms, self._clock.now())

    def _post_bot(self, move: BotMove) -> None:
        self._inbox.append(move)
        self._wake()

    async def _run(self) -> None:
        loop = asyncio.get_running_loop()
        while True:
            last, self._stirred = self._closing, False
            try:
                await self._serve_batch()
            except InDoubt:
                self.stop(Refused(Code.STORAGE_FAILED, "The server lost touch with its storage."))
            except StoreFailed as failure:
                await self._start_over(Refused(Code.STORAGE_FAILED, str(failure)))
            except Exception:
                log.exception("Room %s failed, and goes back to its journal.", self.id)
                await self._start_over(Refused(Code.INTERNAL, "The server made a mistake."))
            if self.stopped or (last and not self._inbox):
                return
            self._set_alarm()
            self._sleeper = sleeper = loop.create_future()
            if self._stirred or self._inbox:
                self._wake()
            await sleeper

    def _wake(self) -> None:
        self._stirred = True
        if self._sleeper is not None:
            services, crowded = self._services, len(self._desk.seated) > CROWD
            (services.crowd_beat if crowded else services.beat).wake(self._sleeper)
            self._sleeper = None

    async def _serve_batch(self) -> None:
        desk = self._desk
        self._pass_time()
        if self._retry_at is not None and (self._inbox or desk.now >= self._retry_at):
            self._retry_at = None
            desk.apply(Tick(outage=True))
            desk.drop_absentees()
        until = time.perf_counter() + _BATCH_SECONDS
        while self._inbox and not (self._taken and time.perf_counter() > until):
            item = self._inbox.popleft()
            self._taken.append(item)
            try:
                self._serve(item)
            except NeedsLayouts as need:
                await self._serve_with_layouts(item, need)
        if not self._inbox:
            self._no_board = None
        unjournalled = desk.now - desk.room.now
        if unjournalled >= (1 if self._closing else TICK_MS) and desk.room.round.since is not None:
            desk.apply(Tick())
        await self._commit()

    def _pass_time(self) -> None:
        self._desk.now = now = self._clock.now()
        due = self._desk.room.deadline
        if due is not None and due <= now:
            self._desk.apply(Tick())

    def _serve(self, item: Item, layouts: list[Layout] | None = None) -> None:
        if isinstance(item, BotMove):
            self._bots.serve(item, layouts)
            return
        desk, (connection, message, at) = self._desk, item
        if connection not in desk.connections:
            if isinstance(message, Hello) and not connection.guest:
                desk.hello(connection, message)
        elif isinstance(message, Request):
            self._serve_request(connection, message, at, layouts)
        elif isinstance(message, Gone):
            desk.gone(connection, on_purpose=message.on_purpose)
        elif isinstance(message, Resync):
            self._outbox.show_one(self.room, desk.now, connection)
        else:
            error = Error(Code.BAD_MESSAGE, "This connection has already said hello.")
            self._outbox.hold(connection.send, error)

    def _serve_request(
        self, connection: Connection, request: AnyRequest, at: float, layouts: list[Layout] | None
    ) -> None:
        try:
            self._desk.request(connection, request, layouts, self._services.spare_cells)
        except Refused as refusal:
            self._outbox.hold(connection.send, Error(refusal.code, refusal.message, request.seq))
            return
        if isinstance(request, Move):
            self._outbox.hold(self._acknowledge_move, connection, request.seq, at)
            return
        self._count_cells(self.room.round.cells)
        if isinstance(request, AskHint):
            self._outbox.hold(self._hints.prepare(self.room, connection, request))
        else:
            self._outbox.hold(connection.send, Ack(request.seq))

    def _acknowledge_move(self, connection: Connection, seq: int, at: float) -> None:
        connection.send(Ack(seq))
        self._services.metrics.move_seconds.observe(time.perf_counter() - at)

    async def _serve_with_layouts(self, item: Item, need: NeedsLayouts) -> None:
        """Later commands wait behind a deal, but earlier ones are answered first."""
        await self._commit()
        self._taken.append(item)
        is_deal = isinstance(need.wanted, Order)
        try:
            # A player who clicks five times at a board that cannot be had waits for one search.
            if self._no_board and self._no_board[0] == self.room.settings and is_deal:
                raise Refused(Code.NO_BOARD_FOUND, self._no_board[1])
            layouts = await deals.supply(self._services.workers, need.wanted)
        except Refused as refusal:
            if refusal.code == Code.NO_BOARD_FOUND and self._inbox:
                self._no_board = self.room.settings, refusal.message
            _refuse(item, refusal)
        else:
            self._pass_time()
            self._serve(item, layouts)

    async def _commit(self) -> None:
        if self._journal.has_pending:
            began = time.perf_counter()
            await self._journal.commit(self._desk.room)
            self._services.metrics.commit_seconds.observe(time.perf_counter() - began)
        self._taken.clear()
        self._desk.moved.clear()
        self._outbox.release()
        self._bots.wake()

    async def _start_over(self, why: Refused) -> None:
        """The batch certainly did not happen: say so, and rebuild the room from its journal."""
        self._outbox.discard()
        try:
            room = await self._journal.load()
        except (Refused, StoreFailed):
            self.stop(why)
            return
        for item in self._taken:
            if not isinstance(item, BotMove):
                connection, message, _ = item
                seat = room.seat_of(connection.guest)
                # What cannot truthfully be refused, such as a repeat of something committed
                # earlier, is asked for again on a new connection.
                if not isinstance(message, Request) or (seat and message.seq <= seat.seq):
                    self._desk.moved.append(connection)
                    continue
            _refuse(item, why)
        self._taken.clear()
        self._desk.recover(room, why)
        self._count_cells(room.round.cells)
        # Nobody could move meanwhile, so the room's time goes back with the rest of it.
        self._clock.set_back(room.now)
        self._desk.now = room.now
        self._retry_at = room.now + _RETRY_MS

    def _set_alarm(self) -> None:
        room, now = self._desk.room, self._desk.now
        due = room.deadline
        if room.round.since is not None:
            due = min(due or room.now + TICK_MS, room.now + TICK_MS)
        if self._retry_at is not None:
            due = self._retry_at
        if self._desk.connections or self._inbox:
            self._empty_since = None
        else:
            self._empty_since = now if self._empty_since is None else self._empty_since
            idle_at = self._empty_since + int(self._services.limits.idle_seconds * 1000)
            if idle_at <= now:
                self.stop(Refused(Code.RESTARTING, "The room was put away. Come back in."))
                return
            due = idle_at if due is None else min(due, idle_at)
        if due is not None:
            self._clock.ring_by(due)


def _refuse(item: Item, why: Refused) -> None:
    if isinstance(item, BotMove):
        item.settle(why)
    elif isinstance(request := item[1], Request):
        item[0].send(Error(why.code, why.message, request.seq))
