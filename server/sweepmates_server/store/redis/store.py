"""The store's interface on Redis. Whatever must be whole is one script."""

import logging
import time
from collections.abc import Callable
from typing import Final, Self
from urllib.parse import urlsplit

from ...rooms.record import RoundRecord
from ..base import (
    DAY,
    Commit,
    GuestRecords,
    Journal,
    Retention,
    StoreFailed,
    StoreUnusable,
    Totals,
    category_of,
)
from ..packing import unpack_played, unpack_replay
from .batches import Batches
from .connection import AWAY, RedisConnection, key

log = logging.getLogger(__name__)

FORMAT: Final = 1
# Redis does nothing else during a step of pruning.
PRUNE_STEP: Final = 50


class RedisStore:
    """Make one with `open`. See Store for what the methods promise."""

    def __init__(self, url: str, now: Callable[[], float]) -> None:
        self._now = now
        self._redis = RedisConnection(url)
        self._batches = Batches(RedisConnection(url), now)

    @classmethod
    async def open(cls, url: str, *, now: Callable[[], float] = time.time) -> Self:
        """Raises StoreUnusable, whose text never holds the URL's password."""
        try:
            store, where = cls(url, now), _address(url)
        except ValueError:
            raise StoreUnusable(
                "--redis takes a URL such as redis://localhost:6379 or rediss://:PASSWORD@host/0."
            ) from None
        try:
            await store._check(where)
        except BaseException:
            await store.close()
            raise
        return store

    async def _check(self, where: str) -> None:
        try:
            found = await self._redis.call("GET", key("format"))
            if found is None:
                await self._redis.call("SET", key("format"), FORMAT, "NX")
            elif found != b"%d" % FORMAT:
                raise StoreUnusable(
                    f"Redis at {where} holds format {found.decode(errors='replace'):.20}, and this "
                    f"Sweepmates reads up to {FORMAT}. Upgrade Sweepmates; nothing was changed."
                )
            info = await self._redis.call("INFO")
        except StoreFailed as error:
            why = "nothing answers there as Redis does." if str(error) == AWAY else error
            raise StoreUnusable(f"Cannot use Redis at {where}: {why}") from None
        except TypeError:
            raise StoreUnusable("The --redis URL has an option that is not known.") from None
        if b"cluster_enabled:1" in info:
            raise StoreUnusable(f"Redis at {where} is sharded, and Sweepmates needs a single one.")
        if b"aof_enabled:0" in info:
            log.warning("Redis has appendonly off, so moves will be lost if it is restarted.")
        if b"maxmemory_policy:allkeys" in info:
            log.warning("Redis may evict rooms when short of memory: set its policy to noeviction.")

    async def create_room(self, room: str, codes: list[str], checkpoint: bytes) -> None:
        if not await self._redis.run("create_room", room, " ".join(codes), checkpoint, self._now()):
            raise StoreFailed("The server could not store that.")

    async def find_room(self, code: str) -> str | None:
        room = await self._redis.call("HGET", key("codes"), code)
        return room.decode() if room else None

    async def load_room(self, room: str) -> Journal | None:
        parts = await self._redis.run("load_room", room)
        return Journal(parts[0], parts[1:]) if parts else None

    async def commit(self, commit: Commit) -> None:
        await self._batches.add(commit)

    async def count_rooms(self) -> int:
        return int(await self._redis.call("ZCARD", key("rooms")))

    async def load_replay(self, replay: str) -> RoundRecord | None:
        data = await self._redis.call("GET", key("replay", replay)) if replay.isascii() else None
        return unpack_replay(data) if data else None

    async def load_records(self, guest: str, *, recent: int) -> GuestRecords:
        totals, bests, latest = await self._redis.run("load_records", guest, recent)
        return GuestRecords(
            Totals(*(int(count or 0) for count in totals)),
            sorted(map(unpack_played, bests), key=lambda best: category_of(best.game) or ""),
            [unpack_played(played) for played in latest],
        )

    async def erase_guest(self, guest: str) -> None:
        await self._redis.run("erase_guest", guest)

    async def prune(self, retention: Retention, *, keep: frozenset[str] = frozenset()) -> None:
        redis = self._redis
        before, kept = self._now() - retention.room_days * DAY, 0
        oldest = ("ZRANGEBYSCORE", key("rooms"), "-inf", f"({before}", "LIMIT")
        while old := await redis.call(*oldest, kept, PRUNE_STEP):
            rooms = [room for room in old if room.decode() not in keep]
            kept += len(old) - await redis.run("prune_rooms", before, len(rooms), *rooms)
        before = self._now() - retention.replay_days * DAY
        while await redis.run("prune_games", before, PRUNE_STEP) == PRUNE_STEP:
            pass

    async def trouble(self) -> str | None:
        try:
            # A write, since a Redis that is out of memory or disk still answers PING.
            await self._redis.call("SET", key("format"), FORMAT, "NX")
        except StoreFailed as error:
            return str(error)
        return None

    async def close(self) -> None:
        await self._redis.close()
        await self._batches.close()


def _address(url: str) -> str:
    parts = urlsplit(url)
    # A password with a slash or the like in it spills into the parts that would be shown.
    if "@" in parts.path + parts.query + parts.fragment:
        raise ValueError
    return parts.path if parts.scheme == "unix" else f"{parts.hostname}:{parts.port or 6379}"
