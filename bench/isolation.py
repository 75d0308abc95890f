"""How long one room's moves wait while its neighbours do the heaviest things that a room can.

A player sets or clears a flag every 10 ms, and each is timed from sending to its acknowledgement.
In the noisy rounds, one room opens a 255x255 board with one mine again and again (a deal, a cascade
over 65,024 cells, a win and its replay), while another keeps asking for a no-guess board that
cannot be found. Quiet and noisy rounds alternate. The noisy clients have a process of their own, so
that reading a huge board does not hold up the stopwatch. The target is a worst wait under 100 ms.
A busy machine stalls every process, so the worst overrun of the player's own 10 ms pause is given
too: where that is as long as the worst wait, the run says nothing about the server.
"""

import asyncio
import statistics
import time
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from typing import Any, Final

from sweepmates_client import Code, Refused, Room, create_room, join

from .spawned import spawned

TARGET_MS: Final = 100
ROUNDS: Final = 3
QUIET_SECONDS: Final = 3
IMPOSSIBLE: Final = "255x255/30000"


async def probe(room: Room, until: asyncio.Future[Any], overruns: list[float]) -> list[float]:
    waits: list[float] = []
    while not until.done():
        began = time.perf_counter()
        await (room.unflag if len(waits) % 2 else room.flag)(0, 0)
        answered = time.perf_counter()
        await asyncio.sleep(0.01)
        waits.append((answered - began) * 1000)
        overruns.append((time.perf_counter() - answered) * 1000 - 10)
    return waits


def make_noise(url: str) -> int:
    """Lasts for as long as it takes to be refused twice. Returns how many huge boards it opened."""
    return asyncio.run(_open_huge_boards(url))


async def _open_huge_boards(url: str) -> int:
    opened = 0
    async with join((await create_room(url, board="255x255/1")).host) as room:
        asking = asyncio.create_task(_ask_the_impossible(url))
        while not asking.done():
            await room.restart()
            await room.reveal(127, 127)
            assert room.board and room.board.opened > 65_000
            opened += 1
        await asking
    return opened


async def _ask_the_impossible(url: str) -> None:
    async with join((await create_room(url, board=IMPOSSIBLE)).host) as room:
        for _ in range(2):
            try:
                await room.reveal(127, 127)
            except Refused as refusal:
                if refusal.code != Code.NO_BOARD_FOUND:
                    raise
            else:
                raise RuntimeError(f"A no-guess {IMPOSSIBLE} board was found. Pick a harder one.")


async def main() -> None:
    waits: dict[str, list[float]] = {"quiet": [], "noisy": []}
    overruns: list[float] = []
    opened = 0
    async with spawned() as (url, _), join((await create_room(url, board="expert")).host) as third:
        with ProcessPoolExecutor(1, get_context("spawn")) as neighbours:
            for _round in range(ROUNDS):
                quiet = asyncio.create_task(asyncio.sleep(QUIET_SECONDS))
                waits["quiet"] += await probe(third, quiet, overruns)
                noise = asyncio.wrap_future(neighbours.submit(make_noise, url))
                waits["noisy"] += await probe(third, noise, overruns)
                opened += noise.result()

    print(f"Noise: {opened} openings of 255x255/1, {2 * ROUNDS} refused {IMPOSSIBLE}")
    print(f"{'':6}{'moves':>7}{'p50 ms':>9}{'p99 ms':>9}{'worst ms':>10}")
    for name, times in waits.items():
        p50, p99 = statistics.median(times), statistics.quantiles(times, n=100)[-1]
        print(f"{name:6}{len(times):7}{p50:9.1f}{p99:9.1f}{max(times):10.1f}")
    print(f"The machine itself stalled for up to {max(overruns):.1f} ms.")
    print(f"The worst noisy wait is {max(waits['noisy']) / TARGET_MS:.2f} of {TARGET_MS} ms.")


if __name__ == "__main__":
    asyncio.run(main())
