import asyncio

import pytest

from support.inprocess import in_process
from sweepmates_client import create_room, fetch_replay, join
from sweepmates_server.runtime.jobs import replays


@pytest.fixture
async def own_server(tmp_path):
    async with in_process(tmp_path) as server:
        yield server


async def lost_round(server):
    async with join((await create_room(server.url, layout="*....*..")).host) as room:
        await room.reveal(0, 0)
    return room.replay_link


async def test_a_replay_comes_even_with_no_time_for_zini_or_review(own_server, monkeypatch):
    monkeypatch.setattr(replays, "_ZINI_SECONDS", 0)
    monkeypatch.setattr(replays, "_REVIEW_SECONDS", -1)
    replay = await fetch_replay(await lost_round(own_server))
    [board], [review] = replay.boards, replay.reviews
    assert (board.figures.zini, board.figures.bbbv, board.cells) == (None, 2, "X....*..")
    assert (review.verdict, review.risk, review.mines) == ("unknown", None, [(0, 0)])


async def test_a_room_shares_one_working_out_and_old_ones_are_dropped(own_server, monkeypatch):
    loads, load = [], own_server.store.load_replay

    async def counted(replay):
        loads.append(replay)
        return await load(replay)

    monkeypatch.setattr(own_server.store, "load_replay", counted)
    monkeypatch.setattr(replays, "_MAX_KEPT", 1)
    first, second = await lost_round(own_server), await lost_round(own_server)
    answers = await asyncio.gather(*(fetch_replay(first) for _ in range(8)))
    assert answers == [await fetch_replay(first)] * 8
    assert len(loads) == 1
    await fetch_replay(second)
    assert await fetch_replay(first) == answers[0]
    assert len(loads) == 3
