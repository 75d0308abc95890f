"""Token buckets, which are how every limit on a rate is kept."""

import math
from collections.abc import Hashable
from typing import Final

from sweepmates_protocol.errors import Code, Refused
from sweepmates_protocol.phrases import Phrase

from .limits import Limits

_PERIODS: Final = {"second": (1, 5), "minute": (60, 60), "hour": (3600, 3600)}


class Rate:
    """A token bucket for each holder: an address, a guest or a connection.

    A bucket is one number, the time at which it will be full again. `guard` is the setting's name,
    `cost` the seconds in which one token comes back, and `burst` the seconds that a bucket holds.
    `what` chooses the sentence in the message `refusal-too-fast`.
    """

    __slots__ = ("burst", "cost", "full_at", "guard", "what")

    def __init__(self, limits: Limits, guard: str, what: str) -> None:
        period, burst = _PERIODS[guard.rpartition("_")[2]]
        self.guard = guard
        self.what = what
        self.cost: float = period / getattr(limits, guard)
        self.burst: float = burst
        self.full_at: dict[Hashable, float] = {}

    def wait(self, holder: Hashable, now: float) -> float:
        """Seconds until the holder has a token, or 0 or less if there is one now."""
        # The microsecond keeps rounding from eating a burst's last token.
        return self.full_at.get(holder, now) - now - (self.burst - self.cost) - 1e-6

    def charge(self, holder: Hashable, now: float, tokens: float = 1) -> None:
        self.full_at[holder] = max(self.full_at.get(holder, now), now) + tokens * self.cost

    def forget_full(self, now: float) -> None:
        self.full_at = {holder: when for holder, when in self.full_at.items() if when > now}


class TooFast(Refused):
    def __init__(self, what: str, seconds: float) -> None:
        self.seconds = math.ceil(seconds)
        why = Phrase("refusal-too-fast", {"what": what, "seconds": str(self.seconds)})
        super().__init__(Code.RATE_LIMITED, why)
