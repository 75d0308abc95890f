"""Holds back what is written to one socket, as a slower link would."""

import asyncio
from collections import deque
from collections.abc import Callable
from time import monotonic


class Delay:
    """Frames wait `seconds`, and stay in order. Answers also leave at least `answer_gap` apart."""

    def __init__(self, write: Callable[[bytes], None]) -> None:
        self.seconds = self.answer_gap = 0.0
        # Set while the answer to a request is being written.
        self.answering = False
        self._write = write
        self._held: deque[tuple[float, bytes]] = deque()
        self._last_answer = 0.0

    def write(self, frames: bytes) -> None:
        now = monotonic()
        due = now + self.seconds
        if self.answering:
            # Answers that are already waiting together leave together.
            is_waiting = self._last_answer >= due
            due = max(due, self._last_answer + (0 if is_waiting else self.answer_gap))
            self._last_answer = due
        self._held.append((due, frames))
        if len(self._held) == 1:
            self._release()

    def count_as_answer(self) -> None:
        """What is written now, such as a race's start, is followed by the gap as well."""
        self._last_answer = max(self._last_answer, monotonic() + self.seconds)

    def flush(self) -> None:
        while self._held:
            self._write(self._held.popleft()[1])

    def _release(self) -> None:
        # A timer is good to about a millisecond.
        while self._held and (wait := self._held[0][0] - monotonic()) < 0.001:
            self._write(self._held.popleft()[1])
        if self._held:
            asyncio.get_running_loop().call_later(wait, self._release)
