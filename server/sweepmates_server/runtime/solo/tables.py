"""Each day's results: the table, a guest's place in it, and their streak."""

import time
from bisect import bisect_left
from datetime import date
from typing import Final, NamedTuple

from sweepmates_protocol.daily import DailyRow

from ...store.base import Store
from ...store.solo_documents import StoredResult, id_from, results_of, unpack
from .calendar import day_before

# A table is read afresh for each asker until it is this long, and then once in so many seconds.
_LONG_TABLE: Final = 200
_KEEP_SECONDS: Final = 2


def attempt_id(day: date, guest: str) -> str:
    """Names both the attempt and its result."""
    return id_from(day, guest)


class Table(NamedTuple):
    """The results that were in time, by id and fastest first, and their times."""

    results: dict[str, StoredResult]
    times_ms: list[int]

    @classmethod
    def of(cls, results: dict[str, StoredResult]) -> "Table":
        in_time = (each for each in results.items() if not each[1].late)
        ranked = dict(sorted(in_time, key=lambda each: each[1].time_ms))
        return cls(ranked, [result.time_ms for result in ranked.values()])

    def row(self, name: str, result: StoredResult, *, with_replay: bool) -> DailyRow:
        return DailyRow(
            id=name,
            place=None if result.late else bisect_left(self.times_ms, result.time_ms) + 1,
            name=result.name,
            time_ms=result.time_ms,
            hits=sum(result.tenths),
            tenths=result.tenths,
            no_flags=result.no_flags,
            replay=result.replay if with_replay else None,
        )


class Tables:
    """Every method may raise StoreFailed."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._kept: dict[date, tuple[float, Table]] = {}

    async def table(self, day: date, *, having: str | None = None) -> Table:
        """`having` is the id of a result that is known to be in it."""
        now = time.monotonic()
        self._kept = {each: kept for each, kept in self._kept.items() if kept[0] > now}
        if (kept := self._kept.get(day)) and (having is None or having in kept[1].results):
            return kept[1]
        stored = await self._store.load_documents(results_of(str(day)))
        table = Table.of({name: unpack(body, StoredResult) for name, body in stored.items()})
        if len(stored) >= _LONG_TABLE:
            self._kept[day] = now + _KEEP_SECONDS, table
        return table

    async def result(self, day: date, guest: str) -> StoredResult | None:
        body = await self._store.load_document(results_of(str(day)), attempt_id(day, guest))
        return unpack(body, StoredResult) if body else None

    async def streak_before(self, day: date, guest: str) -> int:
        before = await self.result(day_before(day), guest)
        return before.streak if before else 0

    async def remove(self, day: date, name: str) -> bool:
        """Says whether there was such a row. Its attempt stays used."""
        removed = await self._store.drop_document(results_of(str(day)), name)
        self._kept.pop(day, None)
        return removed
