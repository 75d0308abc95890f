"""The one source of time for rooms, so that a test can move it."""

import asyncio
import time
from collections.abc import Callable


class Clock:
    def now(self) -> int:
        """Milliseconds from an arbitrary start. It never runs backwards."""
        return time.monotonic_ns() // 1_000_000

    def call_at(self, when: int, callback: Callable[[], None]) -> asyncio.TimerHandle:
        """Call back at about `when`. The caller looks at `now` again: it may be a little early."""
        return asyncio.get_running_loop().call_later(max(when - self.now(), 1) / 1000, callback)
