"""Keeps the log and SQLite's write-ahead file short, in steps that no move waits long for."""

import asyncio
import sqlite3
from contextlib import suppress
from functools import partial
from typing import Final

from ..base import InDoubt, StoreFailed
from .folder import WAL_BYTES, OpenFolder
from .log import Log, cut, span
from .writer import Writer, transaction

# Loading a room searches the whole log, so it is filed once it holds this many entries.
LOG_ENTRIES: Final = 20_000
_EVERY_SECONDS: Final = 1
# Each of these is about half a millisecond's work.
_ROOMS_IN_A_STEP: Final = 16
_ROWS_IN_A_STEP: Final = 500
_BETWEEN_STEPS_SECONDS: Final = 0.001


class Housekeeping:
    def __init__(self, folder: OpenFolder, writer: Writer, log: Log) -> None:
        self._folder = folder
        self._writer = writer
        self._log = log
        self._closing = asyncio.Event()
        self._task = asyncio.create_task(self._run())

    async def file_log(self) -> None:
        """File every room's entries, and drop the rows that held them."""
        log = self._log
        rows, rooms = range(0), list[str]()

        def take_stock(db: sqlite3.Connection) -> None:
            nonlocal rows, rooms
            rows, rooms, log.length = span(db), list(log.unfiled), 0

        def file(rooms: list[str], db: sqlite3.Connection) -> None:
            for room in rooms:
                log.file(db, room)

        await self._writer.write(take_stock, small=True)
        for start in range(0, len(rooms), _ROOMS_IN_A_STEP):
            some = rooms[start : start + _ROOMS_IN_A_STEP]
            step = transaction(partial(file, some), partial(log.forget, *some))
            await self._writer.write(step, small=True)
            await asyncio.sleep(_BETWEEN_STEPS_SECONDS)
        for last in reversed(rows[::-_ROWS_IN_A_STEP]):
            await self._writer.write(transaction(partial(cut, last=last)), small=True)
            await asyncio.sleep(_BETWEEN_STEPS_SECONDS)

    async def close(self) -> None:
        self._closing.set()
        await self._task

    async def _run(self) -> None:
        while True:
            with suppress(TimeoutError):
                await asyncio.wait_for(self._closing.wait(), _EVERY_SECONDS)
                return
            # The writer has logged a failure, and moves report it.
            with suppress(StoreFailed, InDoubt, sqlite3.Error, OSError):
                if self._log.length >= LOG_ENTRIES:
                    await self.file_log()
                if await asyncio.to_thread(self._copy_most_of_wal):
                    await self._writer.write(_restart_wal)

    def _copy_most_of_wal(self) -> bool:
        """The slow part of SQLite's checkpoint, done while commits go on. False if none is due."""
        if self._folder.wal.stat().st_size <= WAL_BYTES:
            return False
        # Each pass has less to copy than the one before.
        for _ in range(3):
            self._folder.copying.execute("PRAGMA wal_checkpoint(PASSIVE)").fetchall()
        return True


def _restart_wal(db: sqlite3.Connection) -> None:
    db.execute("PRAGMA wal_checkpoint(PASSIVE)").fetchall()
    # The first write after a full checkpoint waits for the disk, so it must not be a move's.
    [(version,)] = db.execute("PRAGMA user_version").fetchall()
    db.execute(f"PRAGMA user_version = {version}")
