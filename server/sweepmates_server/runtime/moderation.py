"""What the operator has ordered, and what guests have reported.

Each order is a document in the store, so it outlasts a restart and reaches every node. No order is
part of a room's state: rooms look here.
"""

import asyncio
import math
from collections.abc import Callable, Iterable
from datetime import UTC, datetime
from typing import Final

from msgspec import Struct, msgpack

from sweepmates_protocol.admin import Ban, Report
from sweepmates_protocol.errors import Code, Refused
from sweepmates_protocol.phrases import Phrase

from ..store.base import DAY, Document, Store

REPORT_DAYS: Final = 30
_ORDER: Final = "order"
_REPORT: Final = "report"


class Order(Struct, frozen=True):
    """Its document's id says what it is, such as `drain` or `closed ROOM`."""

    format: int = 1
    text: str | None = None
    ban: Ban | None = None


class Moderation:
    """Each of the `listeners` is called when the orders have changed."""

    def __init__(self, store: Store) -> None:
        self.listeners: list[Callable[[], None]] = []
        self.bans: list[Ban] = []
        self._store = store
        self._stored: dict[str, bytes] = {}
        self._orders: dict[str, Order] = {}
        self._refreshing = asyncio.Lock()

    @property
    def announcement(self) -> str | None:
        return self._orders.get("announcement", Order()).text

    @property
    def removed(self) -> set[str]:
        """The ids of the replays and matches that are not to be shown."""
        return {name.partition(" ")[2] for name in self._orders if name.startswith("removed ")}

    def has(self, name: str) -> bool:
        return name in self._orders

    def ban_on(self, guests: Iterable[str], address: str | None) -> Refused | None:
        """The refusal for someone who is any of these guests, or comes from this address."""
        for ban in self.bans:
            if ban.guest in guests or (address and ban.address == address):
                until = f"{datetime.fromtimestamp(ban.until, UTC):%Y-%m-%d %H:%M} UTC"
                return Refused(Code.BANNED, Phrase("refusal-banned", {"until": until}))
        return None

    async def refresh(self) -> None:
        """Read the orders again, which also drops those that have run out. Raises StoreFailed."""
        async with self._refreshing:
            stored = await self._store.load_documents(_ORDER)
        if stored != self._stored:
            self._stored = stored
            self._orders = {name: msgpack.decode(stored[name], type=Order) for name in stored}
            self.bans = [order.ban for order in self._orders.values() if order.ban]
            for listener in self.listeners:
                listener()

    async def give(
        self, name: str, order: Order | None = None, seconds: float | None = None
    ) -> None:
        body = msgpack.encode(order or Order())
        await self._store.put_document(Document(_ORDER, name, body, (), seconds or math.inf))

    async def lift(self, name: str) -> bool:
        """Says whether there was such an order."""
        return await self._store.drop_document(_ORDER, name)

    async def add_report(self, report: Report) -> None:
        body = msgpack.encode((1, report))
        await self._store.put_document(Document(_REPORT, report.id, body, (), REPORT_DAYS * DAY))

    async def reports(self) -> list[Report]:
        """Newest first."""
        stored = await self._store.load_documents(_REPORT)
        return [msgpack.decode(body, type=tuple[int, Report])[1] for body in stored.values()][::-1]

    async def dismiss_report(self, name: str) -> bool:
        return await self._store.drop_document(_REPORT, name)
