import asyncio
import signal

import psutil
import pytest

from support.positions import drawn
from support.process import ServerProcess
from support.scale import PATIENCE
from sweepmates_client import Refused, create_room, join
from sweepmates_protocol.changes import HintUsed
from sweepmates_server.runtime.jobs import hints
from sweepmates_server.runtime.jobs.workers import Workers


async def test_hints_alone_clear_a_no_guess_board_and_the_room_sees_them(server):
    links = await create_room(server.url, board="beginner")
    async with join(links.host, "Ada") as ada, join(links.play, "Bo") as bo:
        asked = 0
        while ada.phase == "playing":
            hint, asked = await ada.hint(), asked + 1
            assert (hint.risk, hint.partial, bool(hint.clues)) == (0, False, asked > 1)
            assert all(ada.board.cell(*clue).isdigit() for clue in hint.clues)
            await ada.reveal(hint.x, hint.y)
        [result] = ada.results
        assert (result.status, result.shares[0].hints) == ("won", asked)
        async with asyncio.timeout(PATIENCE):
            async for event in bo:
                if isinstance(event, HintUsed):
                    assert event.player == ada.me.id
                    break


async def test_with_nothing_safe_a_hint_gives_the_least_risk(server):
    links = await create_room(server.url, layout="*....*..")
    async with join(links.host) as room:
        await room.reveal(1, 0)
        hint = await room.hint()
    assert hint.x > 2
    assert (hint.risk, hint.clues, hint.partial) == (pytest.approx(0.2), [], False)


async def test_a_room_can_switch_hints_off(server):
    links = await create_room(server.url, hints=False)
    async with join(links.host) as room:
        with pytest.raises(Refused) as refusal:
            await room.hint()
    assert refusal.value.code == "hints_off"


async def test_when_the_odds_overrun_the_hint_is_partial_and_the_next_is_exact(monkeypatch):
    # Clues on a lattice link the whole board, with nothing that settles a cell.
    hard = drawn("\n".join(["." * 61, ".3" * 30 + "."] * 30 + ["." * 61]), mines=1300)
    easy = drawn(". 1 . . .", mines=1)
    workers = Workers()

    async def hint(position):
        return await hints.advise(
            workers, seq=1, cells=position.cells, size=position.size, dealt=True
        )

    try:
        monkeypatch.setattr(hints, "EXACT_SECONDS", 0.3)
        rough = await hint(hard)
        monkeypatch.setattr(hints, "EXACT_SECONDS", PATIENCE)
        exact = await hint(easy)
    finally:
        await workers.close()
    assert rough.partial
    assert 0 < rough.risk < 1
    assert (exact.x, exact.risk, exact.by_count, exact.partial) == (3, 0, True, False)


async def test_a_worker_killed_at_work_costs_the_room_nothing(tmp_path):
    async with ServerProcess(tmp_path) as server:
        links = await create_room(server.url, layout="*....*..")
        async with join(links.host) as room:
            await room.reveal(1, 0)
            await room.hint()
            # Stopped, they take the next job and sit on it until they are killed.
            workers = psutil.Process(server.process.pid).children()
            for worker in workers:
                worker.send_signal(signal.SIGSTOP)
            asking = asyncio.create_task(room.hint())
            await room.flag(0, 0)
            await room.flag(2, 0)
            assert workers
            assert not asking.done()
            for worker in workers:
                worker.kill()
            assert 0 < (await asking).risk < 1
            assert (await room.hint()).risk == pytest.approx(0.2)
            assert room.board.rows == ["F1F....."]
