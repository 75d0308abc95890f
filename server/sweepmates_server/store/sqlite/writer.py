"""The one connection that writes: on the loop when that is quick, and otherwise on a thread.

A small write to the operating system's cache costs less than waking a thread. The loop never
waits for a lock, though, and leaves the writing to the thread for a while after one slow write.
"""

import asyncio
import logging
import sqlite3
import time
from collections import deque
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import Any, Final, NamedTuple

from ..base import InDoubt, StoreFailed

log = logging.getLogger(__name__)

# A write that waits this long on the loop sends those of the next ten seconds to the thread.
SLOW_SECONDS: Final = 0.1
_CAUTION_SECONDS: Final = 10
# How long a write waits for another program's lock, and for the disk.
_LOCK_SECONDS: Final = 2
STALL_SECONDS: Final = 5
STALLED: Final = "The server's disk does not answer."
_CAUSES: Final = {
    sqlite3.SQLITE_FULL: "The server's disk is full.",
    sqlite3.SQLITE_IOERR: "The server cannot write to its disk, which may be full.",
    sqlite3.SQLITE_READONLY: "The server's data file is read-only.",
    sqlite3.SQLITE_BUSY: "Another program has locked the server's data file.",
    sqlite3.SQLITE_CORRUPT: "The server's data file is damaged.",
}

# Stores all that it has to store, or raises and stores nothing. See `transaction`.
Write = Callable[[sqlite3.Connection], Any]


def transaction(steps: Write, then: Callable[[], object] = lambda: None) -> Write:
    """`then` runs once the steps are committed, before any other write."""

    def write(db: sqlite3.Connection) -> Any:
        db.execute("BEGIN IMMEDIATE")
        try:
            result = steps(db)
            db.execute("COMMIT")
        except BaseException:
            with suppress(sqlite3.Error):
                db.rollback()
            raise
        then()
        return result

    return write


class _Queued(NamedTuple):
    write: Write
    since: float
    answer: asyncio.Future[Any]
    small: bool


class Writer:
    """Does what it is given in order. `trouble` says why the disk last refused, until it works."""

    def __init__(self, db: sqlite3.Connection) -> None:
        self.trouble: str | None = None
        # Whether writes that were answered with InDoubt may still happen.
        self.stalled = False
        self._db = db
        self._loop = asyncio.get_running_loop()
        self._thread = ThreadPoolExecutor(1, thread_name_prefix="store-writer")
        self._queued: deque[_Queued] = deque()
        # Set while the thread has the connection.
        self._working: asyncio.Task[None] | None = None
        self._cautious_until = 0.0
        self._closed = False

    def write_now(self, write: Write) -> bool:
        """Try a small write on the loop. If this says False, nothing was stored."""
        return not (self._working or self._closed) and self._try_on_loop(write)

    def _try_on_loop(self, write: Write) -> bool:
        began = time.monotonic()
        if self.trouble or began < self._cautious_until:
            return False
        try:
            write(self._db)
        except Exception:
            return False
        if (ended := time.monotonic()) - began > SLOW_SECONDS:
            self._cautious_until = ended + _CAUTION_SECONDS
        return True

    def write(self, write: Write, *, small: bool = False) -> asyncio.Future[Any]:
        """Gives the write's result, or None if it is `small`. Fails with StoreFailed or InDoubt."""
        answer = self._loop.create_future()
        if self._closed or self.stalled:
            why = "The server is shutting down." if self._closed else STALLED
            answer.set_exception(StoreFailed(why))
        elif small and self.write_now(write):
            answer.set_result(None)
        else:
            self._queued.append(_Queued(write, time.monotonic(), answer, small))
            self._working = self._working or asyncio.create_task(self._work())
        return answer

    async def close(self) -> None:
        """Finish what is queued."""
        self._closed = True
        if self._working:
            await self._working
        self._thread.shutdown()

    async def _work(self) -> None:
        try:
            while self._queued:
                batch, self._queued = self._queued, deque()
                done = self._loop.run_in_executor(self._thread, self._attempt_all, batch)
                timer = self._loop.call_later(STALL_SECONDS, self._give_up, batch)
                outcomes = await done
                timer.cancel()
                self.stalled = False
                for queued, outcome in zip(batch, outcomes, strict=True):
                    _answer(queued, outcome)
                # What queued meanwhile would keep the thread busy, and so make more queue.
                while self._queued and self._queued[0].small:
                    if not self._try_on_loop(self._queued[0].write):
                        break
                    _answer(self._queued.popleft(), None)
        finally:
            self._working = None

    def _give_up(self, batch: deque[_Queued]) -> None:
        self.stalled = True
        log.error("%s Moves fail until it does.", STALLED)
        for queued in batch:
            _answer(queued, InDoubt(STALLED))
        while self._queued:
            _answer(self._queued.popleft(), StoreFailed(STALLED))

    def _attempt_all(self, batch: deque[_Queued]) -> list[Any]:
        return [self._attempt(queued) for queued in batch]

    def _attempt(self, queued: _Queued) -> Any:
        """The write's result, or the StoreFailed that it comes to."""
        changes = self._db.total_changes
        while True:
            try:
                result = queued.write(self._db)
                break
            except Exception as error:
                code = getattr(error, "sqlite_errorcode", 0) & 0xFF
                if code != sqlite3.SQLITE_BUSY or time.monotonic() > queued.since + _LOCK_SECONDS:
                    return self._failure(error, _CAUSES.get(code))
                time.sleep(0.005)
        if self.trouble and self._db.total_changes != changes:
            self.trouble = None
            log.info("Storage works again.")
        return result

    def _failure(self, error: Exception, cause: str | None) -> StoreFailed:
        if cause is None:
            log.error("Storage turned down a write: %r", error)
            return StoreFailed("The server could not store that.")
        if cause != self.trouble:
            log.error("%s Moves fail until that is mended. SQLite says: %s.", cause, error)
        self.trouble = cause
        return StoreFailed(cause)


def _answer(queued: _Queued, outcome: object) -> None:
    if queued.answer.done():
        return
    if isinstance(outcome, StoreFailed | InDoubt):
        queued.answer.set_exception(outcome)
    else:
        queued.answer.set_result(outcome)
