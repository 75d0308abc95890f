"""Whether the server's memory stays flat over 15,000 rooms that are made and abandoned.

Each room is an Expert game, shared or a race by turns. Its host joins, opens the board, flags a
cell, says a line and goes, leaving the round unfinished. Empty rooms leave memory after half a
second instead of the usual 75, so that the run is short. After every 1,500 rooms the bench waits
for all of them to go, and reads the server's resident size. The first half fills the allocator's
pools and the store's caches, so the last reading is compared with the one halfway.
"""

import asyncio
from typing import Final

import aiohttp

from sweepmates_client import create_room, join

from .spawned import spawned

ROOMS: Final = 15_000
BATCH: Final = 1500
WARM: Final = 7500
AT_ONCE: Final = 10


async def abandon_rooms(url: str, count: int) -> None:
    for number in range(count):
        mode = "race" if number % 2 else "shared"
        links = await create_room(url, mode=mode, board="expert", countdown=0)
        async with join(links.host, "Ada") as room:
            await (room.start() if mode == "race" else room.reveal(15, 8))
            await room.flag(0, 0)
            await room.chat("Back in a minute.")


async def until_empty(url: str) -> None:
    async with aiohttp.ClientSession() as session, asyncio.timeout(30):
        while True:
            async with session.get(f"{url}/metrics") as answer:
                if "\nsweepmates_rooms 0.0\n" in await answer.text():
                    return
            await asyncio.sleep(0.1)


async def main() -> None:
    resident: dict[int, int] = {}
    async with spawned("--idle-seconds", "0.5") as (url, server):
        print(f"{'rooms':>6}{'resident MB':>13}")
        for made in range(BATCH, ROOMS + 1, BATCH):
            await asyncio.gather(*(abandon_rooms(url, BATCH // AT_ONCE) for _ in range(AT_ONCE)))
            await until_empty(url)
            resident[made] = server.memory_info().rss
            print(f"{made:6}{resident[made] / 1e6:13.1f}", flush=True)
    growth = (resident[ROOMS] - resident[WARM]) / (ROOMS - WARM)
    print(
        f"After {ROOMS:,} rooms it is {resident[ROOMS] / resident[WARM]:.2f} times what it was "
        f"after {WARM:,}: {growth:+.0f} bytes for each room."
    )


if __name__ == "__main__":
    asyncio.run(main())
