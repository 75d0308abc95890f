"""A move's CPU on two nodes and Redis, against that of one process on SQLite.

The load is bench/load's, at 100 rooms of 4. `by room` sends all of a room's sockets to one node, as
deploy/Caddyfile does, and `in turn` deals them out as a round-robin proxy would. The driver picks
the node itself, so no proxy's CPU is counted. Redis runs with `appendfsync always`.
"""

import asyncio
import contextlib
import gc
import itertools
import shutil
import socket
import statistics
import tempfile
import zlib
from collections.abc import AsyncIterator, Iterator
from dataclasses import dataclass, field
from functools import partial
from typing import Final

import psutil
import uvloop

from .load import targets
from .load.clients import Client
from .load.driver import Load, measure
from .load.targets import Target

LOAD: Final = Load(rooms=100, players=4, moves_per_second=4)
ROUNDS, SECONDS = 3, 4
TARGET: Final = 1.5


@dataclass
class Cluster(Target):
    nodes: list[Target]
    redis: psutil.Process
    by_room: bool
    turns: Iterator[int] = field(default_factory=itertools.count)
    # The nodes' CPU time and Redis's, at each reading.
    readings: list[tuple[float, float]] = field(default_factory=list)

    async def join(self, client: Client, room: str) -> None:
        choice = zlib.crc32(room.encode()) if self.by_room else next(self.turns)
        await self.nodes[choice % len(self.nodes)].join(client, room)

    def cpu_seconds(self) -> float:
        nodes = sum(node.cpu_seconds() for node in self.nodes)
        self.readings.append((nodes, sum(self.redis.cpu_times()[:2])))
        return nodes


@contextlib.asynccontextmanager
async def cluster(*, by_room: bool) -> AsyncIterator[Target]:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    async with contextlib.AsyncExitStack() as stack:
        folder = stack.enter_context(tempfile.TemporaryDirectory())
        options = f"--bind 127.0.0.1 --port {port} --appendonly yes --appendfsync always".split()
        redis = await asyncio.create_subprocess_exec(
            "redis-server", *options, cwd=folder, stdout=asyncio.subprocess.PIPE
        )
        stack.push_async_callback(redis.wait)
        stack.callback(redis.kill)
        assert redis.stdout
        await redis.stdout.readuntil(b"Ready to accept")
        node = partial(targets.sweepmates, "--redis", f"redis://127.0.0.1:{port}")
        nodes = [await stack.enter_async_context(node()) for _ in range(2)]
        yield Cluster(nodes[0].url, nodes[0].process, nodes, psutil.Process(redis.pid), by_room)


async def main() -> None:
    if not shutil.which("redis-server"):
        print("Skipped. It needs Redis: apt-get install redis-server")
        return
    targets.allow_many_sockets()
    gc.disable()
    ratios: dict[str, list[tuple[float, float]]] = {"by room": [], "in turn": []}
    for seed in range(ROUNDS):
        async with targets.sweepmates() as target:
            alone = (await measure(target, LOAD, SECONDS, seed)).cpu
        for name, found in ratios.items():
            async with cluster(by_room=name == "by room") as target:
                ratio = (await measure(target, LOAD, SECONDS, seed)).cpu / alone
            assert isinstance(target, Cluster)
            (nodes, redis), (nodes_after, redis_after) = target.readings
            found.append((ratio, ratio * (redis_after - redis) / (nodes_after - nodes)))
    for name, found in ratios.items():
        nodes, redis = map(statistics.median, zip(*found, strict=True))
        spread = f"rounds from {min(found)[0]:.2f} to {max(found)[0]:.2f}"
        print(f"{name}: the nodes {nodes:.2f} of the SQLite process ({spread}), Redis {redis:.2f}")
    print(f"The target for the nodes, by room, is {TARGET}.")


if __name__ == "__main__":
    uvloop.run(main())
