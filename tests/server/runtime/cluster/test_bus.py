"""Notes between nodes arrive in order, or both ends hear that the link broke."""

import asyncio
from collections import defaultdict

import msgspec
import pytest
from hypothesis import given
from hypothesis import strategies as st

from support.redis import RedisProcess
from support.scale import PATIENCE
from sweepmates_server.runtime.cluster.bus import Bundle, Bus
from sweepmates_server.runtime.cluster.messages import Entered, Frames, Say


class Node:
    def __init__(self, url, name):
        self.events = asyncio.Queue()
        self.bus = Bus(
            url,
            name,
            lambda _, note: self.events.put_nowait(note),
            lambda node, _: self.events.put_nowait(f"break with {node}"),
        )

    async def next(self):
        return await asyncio.wait_for(self.events.get(), PATIENCE)


@pytest.fixture
async def redis(tmp_path):
    async with RedisProcess(tmp_path, options=()) as process:
        yield process


@pytest.fixture
async def nodes(redis):
    both = Node(redis.url, "a"), Node(redis.url, "b")
    yield both
    for node in both:
        await node.bus.close()


def test_a_frame_for_many_sockets_travels_once():
    bundle = Bundle()
    for tunnel in range(100):
        bundle.add_frames(tunnel, b"json" if tunnel % 2 else b"msgpack")
    assert [len(note.tunnels) for note in bundle.messages] == [50, 50]


@given(st.lists(st.tuples(st.integers(0, 3), st.sampled_from([b"x", b"y", b"z", None]))))
def test_grouping_keeps_each_sockets_order(writes):
    bundle, sent, received = Bundle(), defaultdict(list), defaultdict(list)
    for tunnel, frames in writes:
        sent[tunnel].append(frames)
        bundle.add_frames(tunnel, frames) if frames else bundle.add(Entered(tunnel))
    for note in bundle.messages:
        for tunnel in note.tunnels if isinstance(note, Frames) else [note.tunnel]:
            received[tunnel].append(getattr(note, "frames", None))
    assert received == sent


async def test_the_loss_of_the_last_envelope_is_noticed_at_both_ends(nodes):
    a, b = nodes
    await a.bus.open()
    a.bus.to("b").add(Say(1, b"while b is not listening"))
    await a.bus.flush()
    await b.bus.open()
    await a.bus.keep_alive()
    assert (await a.next(), await b.next()) == ("break with b", "break with a")

    a.bus.to("b").add(Say(2, b"afterwards"))
    assert await b.next() == Say(2, b"afterwards")


async def test_a_note_from_a_newer_version_breaks_only_that_link(nodes, redis):
    a, b = nodes
    await b.bus.open()
    for envelope in b"noise", msgspec.msgpack.encode(("newer", 0, [["Teleport", 1]])):
        await redis.call("PUBLISH", "sweepmates:node:b", envelope)
    a.bus.to("b").add(Say(1, b"hello"))
    assert (await b.next(), await b.next()) == ("break with newer", Say(1, b"hello"))


async def test_a_subscription_that_has_gone_silent_is_made_again(nodes, redis):
    a, _ = nodes
    await a.bus.open()
    # With no turn of the loop between them, nothing can be heard.
    for _ in range(5):
        await a.bus.keep_alive()
    assert await a.next() == "break with a"
    async with asyncio.timeout(PATIENCE):
        while not await redis.call("PUBSUB", "CHANNELS"):  # noqa: ASYNC110
            await asyncio.sleep(0.05)
