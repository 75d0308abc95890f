"""The one thread that writes, and the groups in which it commits."""

import asyncio
import logging
import sqlite3
import threading
from collections.abc import Callable
from contextlib import suppress
from queue import SimpleQueue
from typing import Any, Final, TypeVar

from ..base import Commit, StoreFailed
from . import journals

log = logging.getLogger(__name__)

T = TypeVar("T")
Job = Callable[[sqlite3.Connection], Any]
Order = tuple[Commit | Job | None, asyncio.Future[Any]]
Append = tuple[Commit, asyncio.Future[None]]

# Loading a room reads through the whole inbox, so it is kept short.
INBOX_ROWS: Final = 2048


class Writer:
    """Does what it is given in order. `trouble` says why the disk last refused, until it works."""

    def __init__(self, db: sqlite3.Connection, now: Callable[[], float]) -> None:
        self.trouble: str | None = None
        self._db = db
        self._now = now
        self._loop = asyncio.get_running_loop()
        self._queue: SimpleQueue[list[Order]] = SimpleQueue()
        self._gathered: list[Order] = []
        self._closed = False
        self._unfiled = 0
        threading.Thread(target=self._work, name="store-writer", daemon=True).start()

    def append(self, commit: Commit) -> asyncio.Future[None]:
        """Add a commit's entries, in one write with those of other rooms."""
        return self._submit(commit)

    def transact(self, job: Callable[[sqlite3.Connection], T]) -> asyncio.Future[T]:
        """Run a job in a transaction of its own."""
        return self._submit(job)

    async def close(self) -> None:
        """Finish what is queued."""
        stopped = self._submit(None)
        self._closed = True
        await stopped

    def _submit(self, work: Commit | Job | None) -> asyncio.Future[Any]:
        if self._closed:
            raise StoreFailed("The server is shutting down.")
        future = self._loop.create_future()
        # Waking the thread costs more than the rows do, so one turn of the loop makes one group.
        if not self._gathered:
            self._loop.call_soon(self._hand_over)
        self._gathered.append((work, future))
        return future

    def _hand_over(self) -> None:
        self._queue.put(self._gathered)
        self._gathered = []

    def _work(self) -> None:
        queue = self._queue
        while True:
            group = queue.get()
            for _ in range(queue.qsize()):
                group += queue.get()
            appends: list[Append] = []
            for work, future in group:
                if isinstance(work, Commit):
                    appends.append((work, future))
                    continue
                self._append(appends)
                appends = []
                if work is None:
                    return self._answer([future], None)
                self._answer([future], self._attempt(work))
            self._append(appends)
            if self._unfiled >= INBOX_ROWS:
                self._unfiled = 0
                self._attempt(journals.file_inbox)

    def _append(self, appends: list[Append]) -> None:
        if not appends:
            return
        commits = [commit for commit, _ in appends]
        rows = sum([len(commit.entries) for commit in commits])
        outcome = self._attempt(
            lambda db: journals.append(db, commits, self._now()),
            one_statement=rows <= journals.ROWS_AT_ONCE,
        )
        if outcome is None:
            self._unfiled += rows
        elif len(appends) > 1:
            # The fault may be one room's alone.
            for append in appends:
                self._append([append])
            return
        self._answer([future for _, future in appends], outcome)

    def _attempt(self, job: Job, *, one_statement: bool = False) -> Any:
        """The job's result, or the StoreFailed that it comes to. A failed job leaves nothing."""
        db = self._db
        changes = db.total_changes
        try:
            if one_statement:
                result = job(db)
            else:
                db.execute("BEGIN IMMEDIATE")
                result = job(db)
                db.execute("COMMIT")
        except Exception as error:
            with suppress(sqlite3.Error):
                db.rollback()
            return self._failure(error)
        if self.trouble and db.total_changes != changes:
            self.trouble = None
            log.info("Storage works again.")
        return result

    def _failure(self, error: Exception) -> StoreFailed:
        cause = _CAUSES.get(getattr(error, "sqlite_errorcode", 0) & 0xFF)
        if cause is None:
            log.error("Storage turned down a write: %r", error)
            return StoreFailed("The server could not store that.")
        if cause != self.trouble:
            log.error("%s Moves fail until that is mended. SQLite says: %s.", cause, error)
        self.trouble = cause
        return StoreFailed(cause)

    def _answer(self, futures: list[asyncio.Future[Any]], outcome: object) -> None:
        # A loop that has closed has nobody left to tell.
        with suppress(RuntimeError):
            self._loop.call_soon_threadsafe(_settle, futures, outcome)


_CAUSES: Final = {
    sqlite3.SQLITE_FULL: "The server's disk is full.",
    sqlite3.SQLITE_IOERR: "The server cannot write to its disk, which may be full.",
    sqlite3.SQLITE_READONLY: "The server's data file is read-only.",
    sqlite3.SQLITE_BUSY: "Another program has locked the server's data file.",
    sqlite3.SQLITE_CORRUPT: "The server's data file is damaged.",
}


def _settle(futures: list[asyncio.Future[Any]], outcome: object) -> None:
    for future in futures:
        if future.cancelled():
            continue
        if isinstance(outcome, StoreFailed):
            future.set_exception(outcome)
        else:
            future.set_result(outcome)
