"""The store's interface, on one thread that writes and another that reads."""

import asyncio
import logging
import sqlite3
import time
from collections.abc import Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Final, Self, TypeVar

from ...rooms.record import RoundRecord
from ..base import DAY, Commit, GuestRecords, Journal, Retention, StoreFailed
from . import journals, records
from .folder import OpenFolder, open_folder
from .writer import Writer

log = logging.getLogger(__name__)

T = TypeVar("T")

# Moves wait behind each step of pruning.
PRUNE_STEP: Final = 50


class SqliteStore:
    """Make one with `open`. See Store for what the methods promise."""

    def __init__(self, folder: OpenFolder, now: Callable[[], float]) -> None:
        self._folder = folder
        self._now = now
        self._writer = Writer(folder.writing, now)
        self._reader = ThreadPoolExecutor(1, thread_name_prefix="store-reader")
        self._closed = False
        self._spared: set[str] | None = None
        self._pruning_rooms = asyncio.Lock()

    @classmethod
    async def open(cls, folder: Path, *, now: Callable[[], float] = time.time) -> Self:
        """Make or open the store in `folder`. Raises StoreUnusable."""
        return cls(await asyncio.to_thread(open_folder, folder), now)

    async def create_room(self, room: str, codes: list[str], checkpoint: bytes) -> None:
        now = self._now()
        await self._writer.transact(lambda db: journals.create(db, room, codes, checkpoint, now))

    async def find_room(self, code: str) -> str | None:
        return await self._read(lambda db: journals.find(db, code))

    async def load_room(self, room: str) -> Journal | None:
        if self._spared is not None:
            # Pruning is under way, and must not take a room that someone has just come back to.
            self._spared.add(room)
            async with self._pruning_rooms:
                pass
        return await self._read(lambda db: journals.load(db, room))

    def commit(self, commit: Commit) -> Awaitable[None]:
        if commit.checkpoint is None and commit.codes is None and not commit.finished:
            return self._writer.append(commit)
        return self._writer.transact(partial(_commit, commit=commit, now=self._now()))

    async def count_rooms(self) -> int:
        return await self._read(journals.count)

    async def load_replay(self, replay: str) -> RoundRecord | None:
        if not replay.isascii():
            return None
        return await self._read(lambda db: records.load_replay(db, replay))

    async def load_records(self, guest: str, *, recent: int) -> GuestRecords:
        return await self._read(lambda db: records.load(db, guest, recent))

    async def erase_guest(self, guest: str) -> None:
        await self._writer.transact(lambda db: records.erase(db, guest))

    async def prune(self, retention: Retention, *, keep: frozenset[str] = frozenset()) -> None:
        await self._prune_rooms(self._now() - retention.room_days * DAY, keep)
        before = self._now() - retention.replay_days * DAY
        while await self._writer.transact(lambda db: records.prune_games(db, before, PRUNE_STEP)):
            pass
        bookmark: records.Bookmark | None = (0, "")
        while bookmark:
            step = partial(records.prune_replays, before=before, after=bookmark, limit=PRUNE_STEP)
            bookmark = await self._writer.transact(step)

    async def _prune_rooms(self, before: float, keep: frozenset[str]) -> None:
        self._spared = spared = set(keep)
        try:
            more = True
            while more:
                async with self._pruning_rooms:
                    more = await self._writer.transact(
                        lambda db: journals.prune(db, before, spared, PRUNE_STEP)
                    )
        finally:
            self._spared = None

    async def trouble(self) -> str | None:
        if self._writer.trouble:
            # With nobody playing, nothing else would find out that there is room again.
            with suppress(StoreFailed):
                await self._writer.transact(_probe)
        return self._writer.trouble

    async def close(self) -> None:
        if self._closed:
            return
        self._closed = True
        await self._writer.close()
        for connection in self._folder:
            await asyncio.wrap_future(self._reader.submit(connection.close))
        self._reader.shutdown()

    async def _read(self, query: Callable[[sqlite3.Connection], T]) -> T:
        if self._closed:
            raise StoreFailed("The server is shutting down.")
        try:
            return await asyncio.wrap_future(self._reader.submit(query, self._folder.reading))
        except sqlite3.Error as error:
            log.error("Cannot read the data file. SQLite says: %s.", error)
            raise StoreFailed("The server cannot read its data file.") from None


def _commit(db: sqlite3.Connection, commit: Commit, now: float) -> None:
    journals.change(db, commit, now)
    for finished in commit.finished:
        records.add(db, finished, now)


def _probe(db: sqlite3.Connection) -> None:
    """Take as much room as the end of a round might. It is no room's, so filing drops it."""
    db.execute("DELETE FROM inbox WHERE room = ''")
    db.execute("INSERT INTO inbox (room, at, entry) VALUES ('', 0, randomblob(65536))")
