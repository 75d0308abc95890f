"""Commits from every room, sent together in one call of the script that checks their epochs."""

import asyncio
import logging
from collections.abc import Callable
from typing import Final

from ..base import Commit, Document, InDoubt, Played, StoreFailed, category_of
from ..packing import pack_played, pack_replay
from .connection import OUT_OF_MEMORY, Argument, CutOff, RedisConnection

log = logging.getLogger(__name__)

# A call to Redis costs several moves' CPU, so after one the next batch gathers for this long.
_GATHER_SECONDS: Final = 0.004

Waiting = tuple[list[Argument], asyncio.Future[None]]


class Batches:
    """One batch is on its way at a time, and the next gathers meanwhile."""

    def __init__(self, redis: RedisConnection, now: Callable[[], float]) -> None:
        self._redis = redis
        self._now = now
        self._waiting: list[Waiting] = []
        self._sending: asyncio.Task[None] | None = None

    def add(self, commit: Commit) -> asyncio.Future[None]:
        stored = asyncio.get_running_loop().create_future()
        self._waiting.append((_arguments(commit, self._now()), stored))
        if self._sending is None:
            self._sending = asyncio.create_task(self._send())
        return stored

    async def close(self) -> None:
        """Finish what is waiting."""
        try:
            if self._sending:
                await self._sending
        finally:
            await self._redis.close()

    async def _send(self) -> None:
        try:
            while self._waiting:
                batch, self._waiting = self._waiting, []
                for (_, stored), fault in zip(batch, await self._store(batch), strict=True):
                    if stored.cancelled():
                        continue
                    if fault:
                        stored.set_exception(fault)
                    else:
                        stored.set_result(None)
                await asyncio.sleep(_GATHER_SECONDS)
        finally:
            self._sending = None

    async def _store(self, batch: list[Waiting]) -> list[Exception | None]:
        arguments = [argument for some, _ in batch for argument in some]
        try:
            return [_fault(word) for word in await self._redis.run("commit", *arguments)]
        except CutOff as error:
            return [InDoubt(str(error)) for _ in batch]
        except StoreFailed as error:
            return [StoreFailed(str(error)) for _ in batch]


def _arguments(commit: Commit, now: float) -> list[Argument]:
    """A commit as lua/commit.lua reads it: each list, and each optional part, after its count."""
    out: list[Argument] = [commit.room, commit.epoch, now]
    if commit.checkpoint is None:
        out += (len(commit.entries), *commit.entries, 0)
    else:
        out += (0, 1, commit.checkpoint)
    out += (0,) if commit.codes is None else (1, " ".join(commit.codes))
    out.append(len(commit.finished))
    for finished in commit.finished:
        out += (finished.record.id, pack_replay(finished.record), len(finished.games))
        for game in finished.games:
            out += (game.guest, pack_played(Played(now, game)), int(game.won))
            out += (category_of(game) or "", game.time_ms or 0)
    out.append(len(commit.documents))
    for document in commit.documents:
        out += document_arguments(document, now)
    return out


def document_arguments(document: Document, now: float) -> tuple[Argument, ...]:
    expires = "" if document.keep_seconds is None else now + document.keep_seconds
    return document.kind, document.id, document.body, expires, " ".join(document.guests)


def _fault(word: bytes) -> Exception | None:
    if word == b"stored":
        return None
    if word == b"fenced":
        return InDoubt("The room has moved to another node.")
    if word == b"code taken":
        return StoreFailed("The server could not store that.")
    if b"OOM " in word:
        return StoreFailed(OUT_OF_MEMORY)
    if b"MISCONF " in word:
        return StoreFailed("Redis cannot write to its disk, which may be full.")
    log.error("Redis stopped part of the way through a commit: %s", word.decode(errors="replace"))
    return InDoubt("The server could not store that.")
