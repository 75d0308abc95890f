"""Replays, worked out from their records in workers, and kept for a short while."""

import asyncio
import time
from contextlib import suppress
from typing import Final

from msgspec import msgpack

from sweepmates_protocol.errors import Code, Refused
from sweepmates_protocol.replays import Review

from ...analysis import review, timeline
from ...rooms.record import RoundRecord
from ...store.base import Store
from .hints import analyse
from .workers import WorkerLost, Workers

# Long enough for a whole room to ask as its round ends. It is also how long a replay can outlive
# its record, where that was pruned, or erased through another node.
_KEEP_SECONDS: Final = 60
_MAX_KEPT: Final = 128
_MAX_KEPT_BYTES: Final = 32 << 20

_PLAYBACK_SECONDS: Final = 20
_ZINI_SECONDS: Final = 3
# A round's mine hits are judged exactly for this long, and by simple deduction as long again.
_REVIEW_SECONDS: Final = 4


class Replays:
    """Both questions raise Refused, WorkerLost or StoreFailed."""

    def __init__(self, store: Store, workers: Workers) -> None:
        self._store = store
        self._workers = workers
        self._kept: dict[str, tuple[float, asyncio.Task[bytes]]] = {}

    async def body(self, replay: str) -> bytes:
        """A replays.Replay as gzipped JSON. Those who ask together share one working-out."""
        self._trim()
        if replay not in self._kept:
            task = asyncio.create_task(self._work_out(replay))
            task.add_done_callback(lambda _: self._trim())
            self._kept[replay] = (time.monotonic() + _KEEP_SECONDS, task)
        return await asyncio.shield(self._kept[replay][1])

    async def odds(self, replay: str, *, board: int, at_ms: int, frame: int) -> bytes:
        """A replays.Odds as JSON, after the frames up to `at_ms` that come before `frame`."""
        record = await self._load(replay)
        if board >= len(record.boards):
            last = len(record.boards) - 1
            raise Refused(Code.NOT_FOUND, f"This replay's boards run from 0 to {last}.")
        packed = msgpack.encode(record)
        return await analyse(self._workers, review.odds_body, packed, board, at_ms, frame)

    def forget(self) -> None:
        """Some records have been erased."""
        self._kept.clear()

    def _trim(self) -> None:
        now, count, size = time.monotonic(), 0, 0
        for replay, (until, task) in reversed(list(self._kept.items())):
            if not task.done():
                continue
            failed = task.cancelled() or task.exception() is not None
            if not failed:
                count, size = count + 1, size + len(task.result())
            if failed or until < now or count > _MAX_KEPT or size > _MAX_KEPT_BYTES:
                del self._kept[replay]

    async def _load(self, replay: str) -> RoundRecord:
        # A record is stored only as its round ends, so a live round has nothing here to leak.
        record = await self._store.load_replay(replay)
        if record is None:
            raise Refused(
                Code.NOT_FOUND, "There is no such replay. It may have expired, or been erased."
            )
        return record

    async def _work_out(self, replay: str) -> bytes:
        record = await self._load(replay)
        packed = msgpack.encode(record)
        reviews = await self._review(packed) if any(r.hits for r in record.results) else []
        zini: list[int | None] = [None] * len(record.layouts)
        with suppress(WorkerLost):
            zini = await self._workers.run(timeline.zinis, record.layouts, deadline=_ZINI_SECONDS)
        return await self._workers.run(
            timeline.replay_body, packed, reviews, zini, deadline=_PLAYBACK_SECONDS
        )

    async def _review(self, packed: bytes) -> list[Review]:
        reviews, positions = await self._workers.run(
            review.hits, packed, deadline=_PLAYBACK_SECONDS
        )
        began = time.monotonic()
        for number, position in enumerate(positions):
            spent = time.monotonic() - began
            if spent > 2 * _REVIEW_SECONDS:
                break
            with suppress(Refused):
                reviews[number] = await analyse(
                    self._workers,
                    review.judged,
                    reviews[number],
                    position,
                    exact=spent < _REVIEW_SECONDS,
                )
        return reviews
