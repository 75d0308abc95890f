import asyncio

import pytest

from sweepmates_protocol.errors import Refused
from sweepmates_server.runtime.jobs.scheduler import Asker, Priority, Scheduler

DEAL, HINT, BOT, REPLAY = Priority


class Jobs:
    """Jobs named as "a1": address a, room a1. `running` is in the order in which they began."""

    def __init__(self, slots=1, max_queued=64):
        self.scheduler = Scheduler(slots=slots, max_queued=max_queued)
        self.running, self.refused, self.demoted = [], [], []
        self._tasks = []

    @property
    def names(self):
        return [ticket.asker.room for ticket in self.running]

    async def ask(self, priority, names):
        for name in names.split():
            self._tasks.append(asyncio.create_task(self._ask(priority, name)))
        await settle()

    async def _ask(self, priority, name):
        try:
            self.running.append(await self.scheduler.acquire(priority, Asker(name, name[0])))
        except Refused as refusal:
            self.refused.append((name, refusal.code))

    async def finish(self, index=0):
        self.scheduler.release(ticket := self.running.pop(index))
        await settle()
        return ticket.asker.room

    async def slow_down(self):
        """Every job uses up its time slice, as does each that starts because of that."""
        while ticket := next((one for one in self.running if not one.demote), None):
            self.scheduler.mark_slow(ticket, lambda t=ticket: self.demoted.append(t.asker.room))
            await settle()


async def settle():
    for _ in range(4):
        await asyncio.sleep(0)


async def test_addresses_take_turns_and_so_do_the_rooms_of_each():
    jobs = Jobs()
    await jobs.ask(HINT, "a1 a1 a1 a1 a2 a2 b1 b1 c1")
    order = [await jobs.finish() for _ in range(9)]
    assert order == ["a1", "a1", "b1", "c1", "a2", "b1", "a1", "a2", "a1"]


async def test_deals_come_before_hints_then_bots_then_replays_but_none_starves():
    jobs = Jobs(slots=5)
    await jobs.ask(DEAL, "a1 a2 a3 a4 a5")
    for priority, names in (REPLAY, "r1 r2"), (BOT, "b1 b2"), (HINT, "h1 h2"), (DEAL, "d1"):
        await jobs.ask(priority, names)
    assert jobs.names[5:] == ["r1", "b1", "h1"]
    for _ in range(4):
        await jobs.finish(1)
    assert jobs.names == ["a1", "r1", "b1", "h1", "d1"]
    for expected in "h2", "b2":
        await jobs.finish(-1)
        assert jobs.names[-1] == expected


async def test_one_room_leaves_a_slot_for_another():
    jobs = Jobs(slots=2)
    await jobs.ask(HINT, "a1 a1 a1 a1 a1 a1 a2")
    assert jobs.names == ["a1", "a2"]


async def test_a_slow_job_is_demoted_only_when_another_needs_its_slot():
    jobs = Jobs(slots=2)
    await jobs.ask(DEAL, "a1")
    await jobs.ask(REPLAY, "a2")
    await jobs.slow_down()
    assert jobs.demoted == []
    await jobs.ask(DEAL, "a3 a4 a5")
    assert (jobs.names, jobs.demoted) == (["a1", "a2", "a3", "a4"], ["a2", "a1"])


async def test_one_address_cannot_take_the_last_process():
    jobs = Jobs(slots=2)
    await jobs.ask(DEAL, " ".join(f"a{room}" for room in range(30)))
    await jobs.slow_down()
    assert len(jobs.running) == 7
    await jobs.ask(DEAL, "b1 c1")
    await jobs.slow_down()
    assert jobs.names[7:] == ["b1"]
    await jobs.finish()
    assert jobs.names[6:] == ["b1", "c1"]


async def test_a_full_queue_refuses_whoever_filled_it():
    jobs = Jobs(max_queued=4)
    await jobs.ask(HINT, "a1 a1 a1 a1 a1 a2 b1 b1")
    assert jobs.refused == [("a1", "busy")] * 3
    assert sorted([await jobs.finish() for _ in range(5)]) == ["a1", "a1", "a2", "b1", "b1"]


async def test_a_wait_ends_and_leaves_nothing_behind():
    jobs = Jobs()
    await jobs.ask(HINT, "a1")
    with pytest.raises(Refused, match="busy"):
        await jobs.scheduler.acquire(HINT, Asker("b1", "b"), wait=0)
    await jobs.finish()
    assert not jobs.scheduler._last_turn
