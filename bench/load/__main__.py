"""Server CPU for each move, waits and memory, against a bare aiohttp relay.

Each round starts both servers afresh, one after the other, and offers each the same moves at the
same random moments from this process. Ours plays real rounds to their end, with its guards and
SQLite on. The figures are medians of the rounds.
"""

import argparse
import gc
import resource
import statistics
from typing import Final

import uvloop

from sweepmates_protocol.settings import Size

from .driver import Figures, Load, idle_kilobytes, measure
from .targets import running

LOADS: Final = {
    "25-rooms": Load(rooms=25, players=4, moves_per_second=4),
    "250-rooms": Load(rooms=250, players=4, moves_per_second=4),
    "2000-spectators": Load(rooms=1, players=4, moves_per_second=5, spectators=2000),
    "100-players": Load(rooms=1, players=100, moves_per_second=4, size=Size(60, 60, 700)),
}
# Rooms, and the players and spectators of each.
IDLE: Final = {"idle-players": (2500, 4, 0), "idle-spectators": (100, 0, 100)}
_HEADINGS: Final = (
    "CPU us",
    "mover p50",
    "p99",
    "others p50",
    "p99",
    "MB",
    "moves/s",
    "refused",
    "driver %",
)


async def compare(name: str, rounds: int, seconds: float) -> None:
    runs: dict[bool, list[Figures]] = {False: [], True: []}
    for seed in range(rounds):
        for baseline in (False, True) if seed % 2 else (True, False):
            async with running(baseline=baseline) as target:
                runs[baseline].append(await measure(target, LOADS[name], seconds, seed))
            gc.collect()
    print(f"\n{name:16}" + "".join(f"{heading:>11}" for heading in _HEADINGS))
    for baseline, label in ((False, "Sweepmates"), (True, "baseline")):
        medians = map(statistics.median, zip(*runs[baseline], strict=True))
        print(f"  {label:14}" + "".join(f"{median:11.1f}" for median in medians))
    ratios = [ours.cpu / theirs.cpu for ours, theirs in zip(runs[False], runs[True], strict=True)]
    spread = f"rounds from {min(ratios):.2f} to {max(ratios):.2f}"
    print(f"  CPU for each move: {statistics.median(ratios):.2f} of the baseline's ({spread})")


async def compare_idle(name: str) -> None:
    kilobytes = []
    for baseline in (False, True):
        async with running(baseline=baseline) as target:
            kilobytes.append(await idle_kilobytes(target, *IDLE[name]))
    ours, theirs = kilobytes
    print(f"\n{name}: {ours:.1f} KB each, {ours / theirs:.2f} of the baseline's {theirs:.1f} KB")


async def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", action="append", choices=[*LOADS, *IDLE])
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--seconds", type=float, default=6)
    options = parser.parse_args()
    _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(most, 30_000) if most > 0 else 30_000, most))
    # A collection in this process would show as a wait.
    gc.disable()
    for name in options.only or [*LOADS, *IDLE]:
        if name in LOADS:
            await compare(name, options.rounds, options.seconds)
        else:
            await compare_idle(name)


uvloop.run(main())
