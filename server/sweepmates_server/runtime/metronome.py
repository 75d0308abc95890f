"""Makes a busy server's rooms take their turns together.

Waking the loop, running cold code and handing over to the store cost more than a move does. In
step, rooms share those costs, and their commits form one group.
"""

import asyncio
from typing import Final

BEAT_SECONDS: Final = 0.003
# A crowd keeps its room busy by itself, and its players hear of each other less often anyway.
CROWD: Final = 50
CROWD_BEAT_SECONDS: Final = 0.008


class Metronome:
    def __init__(self, seconds: float) -> None:
        self._seconds = seconds
        self._waiting: list[asyncio.Future[None]] = []
        self._next_beat = 0.0

    def wake(self, sleeper: asyncio.Future[None]) -> None:
        """Complete the future at the next beat, which after a lull is now."""
        self._waiting.append(sleeper)
        if len(self._waiting) == 1:
            loop = sleeper.get_loop()
            wait = self._next_beat - loop.time()
            if wait > 0:
                loop.call_later(wait, self._beat, loop)
            else:
                self._beat(loop)

    def _beat(self, loop: asyncio.AbstractEventLoop) -> None:
        self._next_beat = loop.time() + self._seconds
        waiting, self._waiting = self._waiting, []
        for sleeper in waiting:
            if not sleeper.done():
                sleeper.set_result(None)
