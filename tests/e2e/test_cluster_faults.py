"""Nodes and Redis are killed, frozen and restarted under load, and no acknowledged move is lost.

`churn` plays both modes through Caddy, and on the way out checks every board and every count.
"""

import asyncio
import contextlib
import random
import signal
import time

import pytest

from support.bare import bare, metric_reaches
from support.churn import churn
from support.cluster import cluster, through, until_status
from support.scale import PATIENCE, count
from sweepmates_client import create_room, join, watch

pytestmark = pytest.mark.soak

# The five seconds that are promised, unless this machine has asked for more patience.
RESUME_SECONDS = PATIENCE / 4


@pytest.fixture(scope="module")
async def three(tmp_path_factory):
    async with cluster(tmp_path_factory.mktemp("cluster")) as running:
        yield running


@contextlib.contextmanager
def resuming_in_time():
    began = time.monotonic()
    yield
    took = time.monotonic() - began
    print(f"Play resumed after {took:.2f} s.")
    assert took < RESUME_SECONDS


async def play_goes_on(load):
    # The first answers may have been on their way already.
    await load.everyone_moves()
    await load.everyone_moves()


async def test_when_an_owner_is_killed_play_resumes_on_the_others(three):
    moments = random.Random(8)
    async with churn(three.url) as load:
        for _ in range(count(few=1, full=10)):
            owner = await three.busiest()
            await asyncio.sleep(moments.uniform(0, 0.3))
            with resuming_in_time():
                await owner.kill()
                await play_goes_on(load)
            await owner.start()


async def test_an_owner_frozen_past_its_lease_is_replaced_and_does_no_harm_on_waking(three):
    async with churn(three.url) as load:
        for _ in range(count(few=1, full=5)):
            owner = await three.busiest()
            other = next(node for node in three.nodes if node is not owner)
            links = await create_room(owner.url, board="beginner")
            async with join(links.host) as near, join(through(other, links.play)) as far:
                owner.process.send_signal(signal.SIGSTOP)
                try:
                    # This waits in the frozen node's socket, to be applied to a stale room.
                    stale = asyncio.create_task(near.flag(0, 0))
                    with resuming_in_time():
                        await far.flag(1, 0)
                finally:
                    owner.process.send_signal(signal.SIGCONT)
                with resuming_in_time():
                    await stale
                    await play_goes_on(load)
                await near.end()
                assert [share.clicks for share in near.results[0].shares] == [1, 1]
            assert "lease lapsed" in owner.log.read_text()


async def test_a_rolling_restart_in_mid_race_hands_every_room_over(three):
    async with churn(three.url) as load:
        for node in three.nodes * count(few=1, full=3):
            with resuming_in_time():
                assert await node.stop() == 0
                # Its lease was given up, not left to lapse.
                assert await three.redis.call("ZCARD", "sweepmates:nodes") <= 2
                await play_goes_on(load)
            await node.start()


async def test_redis_is_killed_and_restarted_and_players_are_told_why_they_wait(three):
    links = await create_room(three.url)
    async with churn(three.url) as load:
        for how in [signal.SIGKILL, signal.SIGTERM] * count(few=1, full=3):
            async with bare(through(three.nodes[0], links.play)) as player:
                await player.hello()
                await three.redis.stop(how)
                try:
                    answer = await player.ask("mark", seq=1, round=1, x=0, y=0, mark="flag")
                    assert answer["code"] == "storage_failed"
                    for url in three.url, *(node.url for node in three.nodes):
                        health = await until_status(f"{url}/healthz", 503)
                        assert "Redis" in health.json["message"]
                    async with bare(links.play) as latecomer:
                        bye = await latecomer.hello()
                        assert ("Redis" in bye["message"], bye["retry"]) == (True, True)
                finally:
                    await three.redis.start()
            await play_goes_on(load)
            await until_status(f"{three.url}/healthz", 200)


async def test_an_owner_forgets_the_clients_of_a_relay_that_was_killed(three):
    owner, relay, _ = three.nodes
    links = await create_room(owner.url)
    async with (
        join(links.host) as host,
        join(through(relay, links.play), "Bo"),
        watch(through(relay, links.watch)),
    ):
        await host.wait_for(lambda: host.spectators == 1 and len(host.players) == 2, PATIENCE)
        await relay.kill()
        try:
            await host.wait_for(
                lambda: not host.spectators and not host.players[1].connected, PATIENCE
            )
        finally:
            await relay.start()
        await host.wait_for(lambda: host.spectators == 1 and host.players[1].connected, PATIENCE)
    await metric_reaches(relay.url, "connections", 0)
