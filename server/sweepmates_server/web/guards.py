"""The limits on how much, and how fast, one connection or one address may ask."""

import logging
import math
from collections import Counter
from time import monotonic
from typing import Final, NamedTuple, get_args

from sweepmates_protocol import requests
from sweepmates_protocol.errors import Code, Refused

from ..runtime.limits import Limits
from ..runtime.metrics import Metrics

log = logging.getLogger(__name__)

# Nothing but a layout comes near this size.
LARGE_MESSAGE: Final = 4096
_PERIODS: Final = {"second": (1, 5), "minute": (60, 60), "hour": (3600, 3600)}


class Rate(NamedTuple):
    """A token bucket, whose state is one number: the time at which it will be full again."""

    guard: str
    what: str
    cost: float
    burst: float

    @classmethod
    def of(cls, limits: Limits, guard: str, what: str) -> "Rate":
        period, burst = _PERIODS[guard.rpartition("_")[2]]
        return cls(guard, what, period / getattr(limits, guard), burst)

    def wait(self, full_at: float, now: float) -> float:
        """Seconds until there is a token, or 0 or less if there is one now."""
        # The microsecond keeps rounding from eating a burst's last token.
        return full_at - now - (self.burst - self.cost) - 1e-6


class TooFast(Refused):
    def __init__(self, what: str, seconds: float) -> None:
        self.seconds = math.ceil(seconds)
        super().__init__(Code.RATE_LIMITED, f"Too many {what}. Try again in {self.seconds} s.")


class Guards:
    """Keeps the accounts of every address, and counts and logs what is refused."""

    def __init__(self, limits: Limits, metrics: Metrics, *, rate_limits: bool) -> None:
        self.limits = limits
        self.rate_limits = rate_limits
        self.rooms = Rate.of(limits, "rooms_per_hour", "new rooms from this address")
        self.wrong_codes = Rate.of(
            limits, "wrong_codes_per_minute", "wrong codes from this address"
        )
        self.requests = Rate.of(limits, "requests_per_minute", "requests from this address")
        self.megabytes = Rate.of(limits, "megabytes_per_minute", "large messages from this address")
        self.message_rates = _message_rates(limits)
        self._metrics = metrics
        self._full_at: dict[tuple[str, str], float] = {}
        self._sockets: Counter[str] = Counter()
        self._socket_count = 0
        self._quiet_until: dict[str, float] = {}

    def check(self, rate: Rate, address: str) -> None:
        """Raises TooFast if the address has nothing left to spend."""
        now = monotonic()
        wait = rate.wait(self._full_at.get((rate.guard, address), now), now)
        if wait > 0:
            self.note(rate.guard, address)
            raise TooFast(rate.what, wait)

    def charge(self, rate: Rate, address: str, tokens: float = 1) -> None:
        """An address may run into debt, so it gains nothing by asking many things at once."""
        if self.rate_limits:
            key = rate.guard, address
            self._full_at[key] = max(self._full_at.get(key, 0), monotonic()) + tokens * rate.cost

    def spend(self, rate: Rate, address: str, tokens: float = 1) -> None:
        self.check(rate, address)
        self.charge(rate, address, tokens)

    def weigh(self, address: str, size: int) -> None:
        """Raises TooFast if the address has sent too many large messages to have another read."""
        if size > LARGE_MESSAGE:
            self.spend(self.megabytes, address, size / (1 << 20))

    def too_large(self, address: str) -> Refused:
        message = f"A message may hold up to {self.limits.max_message_bytes:,} bytes."
        return self.refuse("max_message_bytes", address, Code.TOO_LARGE, message)

    def admit(self, address: str) -> None:
        """Count a new socket until `release`, or raise Refused."""
        self.spend(self.requests, address)
        if self._socket_count >= self.limits.max_connections:
            message = "The server has all the connections that it can take. Try again later."
            raise self.refuse("max_connections", address, Code.SERVER_FULL, message)
        most = self.limits.max_address_connections
        if self.rate_limits and self._sockets[address] >= most:
            message = f"This address has {most} connections open, which is the most allowed."
            raise self.refuse("max_address_connections", address, Code.RATE_LIMITED, message)
        self._sockets[address] += 1
        self._socket_count += 1
        self._metrics.connections.inc()

    def release(self, address: str) -> None:
        self._sockets[address] -= 1
        if not self._sockets[address]:
            del self._sockets[address]
        self._socket_count -= 1
        self._metrics.connections.dec()

    def refuse(self, guard: str, address: str, code: Code, message: str) -> Refused:
        self.note(guard, address)
        return Refused(code, message)

    def note(self, guard: str, address: str) -> None:
        """Count every refusal, but log only one a minute for each guard: a flood fills no disk."""
        self._metrics.refusals.labels(guard).inc()
        if (now := monotonic()) >= self._quiet_until.get(guard, 0):
            self._quiet_until[guard] = now + 60
            log.warning("The %s guard turned down %s.", guard.replace("_", "-"), address)

    def forget_settled(self) -> None:
        """Drop the accounts of addresses that owe nothing."""
        now = monotonic()
        self._full_at = {key: when for key, when in self._full_at.items() if when > now}


class Allowance:
    """What one connection may still send."""

    __slots__ = ("_full_at", "_rates")

    def __init__(self, guards: Guards) -> None:
        self._rates = guards.message_rates
        self._full_at: dict[str, float] = {}

    def spend(self, kind: type) -> tuple[Rate, float] | None:
        """None if a message of this kind may pass; else the rate that stops it, and how long."""
        rate, now = self._rates[kind], monotonic()
        full_at = max(self._full_at.get(rate.guard, now), now)
        if (wait := rate.wait(full_at, now)) > 0:
            return rate, wait
        self._full_at[rate.guard] = full_at + rate.cost
        return None


def _message_rates(limits: Limits) -> dict[type, Rate]:
    moves = Rate.of(limits, "moves_per_second", "moves")
    rates = dict.fromkeys(get_args(requests.AnyClientMessage), moves)
    # Each of these can cost a deal, or a snapshot for everyone in the room.
    setups = [requests.Configure, requests.Start, requests.Restart, requests.Pause, requests.End]
    setups += [requests.Sit, requests.Stand, requests.ReplaceLink, requests.AddBot, requests.Rename]
    for guard, what, kinds in (
        # Beats go with cursors, so that a script which moves too fast is not taken for dead.
        ("cursors_per_second", "cursor moves", [requests.Cursor, requests.Beat]),
        ("chats_per_minute", "chat lines and pings", [requests.Chat, requests.Ping]),
        ("hints_per_minute", "hints", [requests.AskHint]),
        ("resyncs_per_minute", "snapshots asked for", [requests.Resync]),
        ("setups_per_minute", "changes to the room", setups),
    ):
        rates |= dict.fromkeys(kinds, Rate.of(limits, guard, what))
    return rates
