"""One room's time, and its one alarm."""

import asyncio
from collections.abc import Callable

from ..clock import Clock


class RoomClock:
    """It goes on from `start`, so the time that a room spent out of memory never passed."""

    def __init__(self, clock: Clock, start: int, ring: Callable[[], None]) -> None:
        self._clock = clock
        self._offset = start - clock.now()
        self._ring = ring
        self._timer: asyncio.TimerHandle | None = None
        self._due = 0

    def now(self) -> int:
        return self._clock.now() + self._offset

    def set_back(self, to: int) -> None:
        """The alarm is cancelled."""
        self._offset = to - self._clock.now()
        self.cancel()

    async def sleep_until(self, due: int) -> None:
        while self.now() < due:
            await self._clock.sleep_until(due - self._offset)

    def ring_by(self, due: int) -> None:
        # An early ring only costs an empty batch, so the alarm is not moved for every move.
        if self._timer is None or due < self._due:
            self.cancel()
            self._due = due
            self._timer = self._clock.call_at(due - self._offset, self._on_timer)

    def cancel(self) -> None:
        if self._timer:
            self._timer.cancel()
            self._timer = None

    def _on_timer(self) -> None:
        self._timer = None
        self._ring()
