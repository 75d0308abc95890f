"""Whose job runs next: by priority, then in turn among addresses, and among an address's rooms."""

import asyncio
import itertools
from collections import Counter
from collections.abc import Callable, Hashable
from dataclasses import dataclass
from enum import IntEnum
from typing import Final, NamedTuple

from sweepmates_protocol.errors import Code, Refused
from sweepmates_protocol.phrases import Phrase

MAX_WAIT_SECONDS: Final = 20.0


class Priority(IntEnum):
    """The lowest goes first."""

    DEAL = 0
    HINT = 1
    BOT = 2
    REPLAY = 3


# Jobs that may run at once, counting the demoted. One address may have all but one of them.
_MAX_RUNNING: Final = {Priority.DEAL: 8, Priority.HINT: 8, Priority.BOT: 3, Priority.REPLAY: 3}


class Asker(NamedTuple):
    """Whom a job is for: the id of a room or a replay, and an address. Either may be unknown."""

    room: str = ""
    address: str = ""


UNKNOWN: Final = Asker()


@dataclass(eq=False)
class Ticket:
    """A job's place in the queue, and then among those that run."""

    priority: Priority
    asker: Asker
    # None once the job may run, or else why it may not.
    verdict: asyncio.Future[Refused | None]
    # Set while the job is running past its time slice.
    demote: Callable[[], None] | None = None
    demoted: bool = False

    def __post_init__(self) -> None:
        # Turns are counted for each priority apart, under these keys.
        self.address: Hashable = (self.priority, self.asker.address)
        self.room: Hashable = (self.priority, self.asker)


class Scheduler:
    """Lets `slots` jobs run at full speed, and one more of any priority that has none running.

    A slow job gives its slot to one that is waiting, and goes on with whatever CPU is left over.
    At each priority a room runs one job at a time, and `max_queued` jobs may wait.
    """

    def __init__(self, *, slots: int, max_queued: int) -> None:
        self._slots = slots
        self._max_queued = max_queued
        self._waiting: list[Ticket] = []
        self._running: list[Ticket] = []
        # For each address and room that has a job here: when it came, or last had a turn.
        self._last_turn: dict[Hashable, int] = {}
        self._counter = itertools.count()
        self._closed = False

    async def acquire(
        self, priority: Priority, asker: Asker, wait: float = MAX_WAIT_SECONDS
    ) -> Ticket:
        """Wait up to `wait` seconds for a turn, which lasts until `release`. Raises Refused."""
        if self._closed:
            raise restarting()
        ticket = Ticket(priority, asker, asyncio.get_running_loop().create_future())
        for key in ticket.address, ticket.room:
            self._last_turn.setdefault(key, next(self._counter))
        self._waiting.append(ticket)
        self._start_waiting()
        self._shorten_queue(priority)
        try:
            if not ticket.verdict.done():
                await asyncio.wait([ticket.verdict], timeout=wait)
            if refusal := ticket.verdict.result() if ticket.verdict.done() else _busy():
                raise refusal
            if self._closed:
                raise restarting()
        except BaseException:
            self.release(ticket)
            raise
        return ticket

    def mark_slow(self, ticket: Ticket, demote: Callable[[], None]) -> None:
        """The job has had its time slice. `demote` is called if another job takes its slot."""
        ticket.demote = demote
        self._start_waiting()

    def release(self, ticket: Ticket) -> None:
        for tickets in self._waiting, self._running:
            if ticket in tickets:
                tickets.remove(ticket)
        others = self._waiting + self._running
        if not any(other.address == ticket.address for other in others):
            self._last_turn.pop(ticket.address, None)
        if not any(other.room == ticket.room for other in others):
            self._last_turn.pop(ticket.room, None)
        self._start_waiting()

    def close(self) -> None:
        """Refuse the jobs that wait, and all later ones."""
        self._closed = True
        while self._waiting:
            self._waiting.pop().verdict.set_result(restarting())

    def _start_waiting(self) -> None:
        while ticket := min(filter(self._may_start, self._waiting), key=self._order, default=None):
            holders = self._slot_holders()
            slow = [holder for holder in holders if holder.demote]
            if len(holders) >= self._slots and slow:
                # Of the least urgent, the one that has run longest.
                loser = max(slow, key=lambda holder: holder.priority)
                assert loser.demote
                loser.demoted = True
                loser.demote()
            self._waiting.remove(ticket)
            self._running.append(ticket)
            self._last_turn[ticket.address] = self._last_turn[ticket.room] = next(self._counter)
            ticket.verdict.set_result(None)

    def _slot_holders(self) -> list[Ticket]:
        return [ticket for ticket in self._running if not ticket.demoted]

    def _may_start(self, ticket: Ticket) -> bool:
        rivals = [other.asker for other in self._running if other.priority == ticket.priority]
        if not rivals:
            return True
        if sum(not holder.demote for holder in self._slot_holders()) >= self._slots:
            return False
        room, address = ticket.asker
        most = _MAX_RUNNING[ticket.priority]
        return (
            len(rivals) < most
            and sum(rival.address == address for rival in rivals) < most - 1
            and not (room and any(rival.room == room for rival in rivals))
        )

    def _order(self, ticket: Ticket) -> tuple[int, int, int, int]:
        running = sum(other.address == ticket.address for other in self._running)
        turns = self._last_turn
        return ticket.priority, running, turns[ticket.address], turns[ticket.room]

    def _shorten_queue(self, priority: Priority) -> None:
        """If it is too long, refuse the newest job of whoever has the most waiting."""
        queue = [ticket for ticket in self._waiting if ticket.priority == priority]
        if len(queue) > self._max_queued:
            counts = Counter(key for ticket in queue for key in (ticket.address, ticket.room))
            loser = max(reversed(queue), key=lambda one: (counts[one.address], counts[one.room]))
            self._waiting.remove(loser)
            loser.verdict.set_result(_busy())


def _busy() -> Refused:
    return Refused(Code.BUSY, Phrase("refusal-boards-busy"))


def restarting() -> Refused:
    return Refused(Code.RESTARTING, Phrase("refusal-restarting"))
