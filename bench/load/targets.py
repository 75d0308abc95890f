"""The two servers under test, each a fresh process on loopback."""

import contextlib
from collections.abc import AsyncIterator
from dataclasses import dataclass

import psutil

from sweepmates_client import create_room
from sweepmates_protocol.links import read_link

from ..spawned import listening, spawned

# The guards stay on, since they are part of a move's cost. All the load comes from one address.
_ONE_ADDRESS = (
    "rooms-per-hour",
    "requests-per-minute",
    "max-address-connections",
    "max-address-tcp",
)


@dataclass
class Target:
    is_baseline: bool
    port: int
    process: psutil.Process
    rooms: int = 0

    async def new_room(self, layout: str) -> tuple[str, str]:
        """The paths of its play link and its watch link."""
        self.rooms += 1
        if self.is_baseline:
            return f"/r/{self.rooms}", f"/w/{self.rooms}"
        links = await create_room(f"http://127.0.0.1:{self.port}", layout=layout, max_players=100)
        return f"/r/{read_link(links.play).code}", f"/w/{read_link(links.watch).code}"

    def cpu_seconds(self) -> float:
        """User and system time, of every thread and every worker."""
        times = [each.cpu_times() for each in (self.process, *self.process.children())]
        return sum(time.user + time.system for time in times)

    def resident_bytes(self) -> int:
        return int(self.process.memory_info().rss)


@contextlib.asynccontextmanager
async def running(*, baseline: bool) -> AsyncIterator[Target]:
    raised = [f"--{guard}=1000000" for guard in _ONE_ADDRESS]
    server = listening("bench.load.baseline") if baseline else spawned(*raised, limits=True)
    async with server as (url, process):
        yield Target(baseline, int(url.rpartition(":")[2]), process)
