"""Other nodes' sockets in the rooms that this node owns. To a room they are peers like any."""

import asyncio
import logging

from sweepmates_protocol.codecs import CODECS, Codec, Malformed
from sweepmates_protocol.errors import Code, Refused
from sweepmates_protocol.replies import Error
from sweepmates_protocol.requests import Hello

from ..frames import frame
from ..ports import Visit
from .bus import Bus
from .holdings import Holdings
from .notes import Close, Enter, Entered, ForOwner, Leave, Moved

log = logging.getLogger(__name__)


class Visitor:
    __slots__ = ("_bus", "codec", "open", "relay", "tunnel", "visit")

    def __init__(self, bus: Bus, relay: str, tunnel: int, codec: Codec) -> None:
        self.codec = codec
        self.relay = relay
        self.tunnel = tunnel
        self.open = True
        self.visit: Visit | None = None
        self._bus = bus

    def write(self, frames: bytes) -> None:
        if self.open:
            self._bus.to(self.relay).add_frames(self.tunnel, frames)

    def close(self, why: Refused) -> None:
        if self.open:
            self.open = False
            self._bus.to(self.relay).add(Close(self.tunnel, why.code, why.message))


class Visitors:
    def __init__(self, bus: Bus, holdings: Holdings) -> None:
        self._bus = bus
        self._holdings = holdings
        self._visitors: dict[tuple[str, int], Visitor] = {}
        self._entering: set[asyncio.Task[None]] = set()

    def take(self, relay: str, note: ForOwner) -> None:
        if isinstance(note, Enter):
            visitor = Visitor(self._bus, relay, note.tunnel, CODECS[note.subprotocol])
            self._visitors[relay, note.tunnel] = visitor
            task = asyncio.create_task(self._admit(visitor, note))
            self._entering.add(task)
            task.add_done_callback(self._entering.discard)
        elif known := self._visitors.get((relay, note.tunnel)):
            if isinstance(note, Leave):
                self._forget(known, on_purpose=note.on_purpose)
            elif known.visit and known.open:
                try:
                    known.visit.receive(known.codec.decode_request(note.message))
                except Malformed as fault:
                    # In a rolling upgrade, the relay may know messages that we do not.
                    known.write(frame(known.codec, Error(fault.code, fault.message, fault.seq)))

    def cut(self, why: Refused, relay: str) -> None:
        """Everyone who came through that node is away, until they come back by another."""
        for visitor in list(self._visitors.values()):
            if visitor.relay == relay:
                if visitor.visit:
                    visitor.close(why)
                elif visitor.open:
                    self._bus.to(relay).add(Moved(visitor.tunnel))
                self._forget(visitor, on_purpose=False)

    async def _admit(self, visitor: Visitor, note: Enter) -> None:
        try:
            hello = visitor.codec.decode_request(note.hello)
            assert isinstance(hello, Hello)
            place = await self._holdings.place(note.room)
        except Refused as why:
            # A node that is stopping says nothing: the relay will see its lease go, and try again.
            if not self._holdings.closing:
                visitor.close(why)
        except Exception:
            log.exception("A socket on another node could not be let in.")
            visitor.close(Refused(Code.INTERNAL, "The server made a mistake."))
        else:
            if visitor.open and isinstance(place, str):
                self._bus.to(visitor.relay).add(Moved(visitor.tunnel))
            elif visitor.open and not isinstance(place, str):
                self._bus.to(visitor.relay).add(Entered(visitor.tunnel))
                visitor.visit = place.enter(note.door, note.code, hello, visitor)
                return
        self._forget(visitor, on_purpose=False)

    def _forget(self, visitor: Visitor, *, on_purpose: bool) -> None:
        visitor.open = False
        self._visitors.pop((visitor.relay, visitor.tunnel), None)
        if visitor.visit:
            visitor.visit.leave(on_purpose=on_purpose)
