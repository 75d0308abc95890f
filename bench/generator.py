"""How long graded boards take, and no-guess boards against Simon Tatham's Mines.

Each grade is timed board by board. The run fails if Expert takes a second or more at p95.

Mines is the C program in Debian's sgt-puzzles. For each size, both make the same number of boards
in three alternating turns, and the processor time of each is added up. Mines is run as `sgt-mines
--generate`, less the time that it takes to start and make one tiny board. Ours is `deal` as the
server calls it, with a fresh secret seed and a random first click for every board.
"""

import os
import random
import resource
import shutil
import statistics
import subprocess
import sys
import time
from typing import Final, get_args

from sweepmates_protocol.settings import PRESETS, Logic, Size, read_size
from sweepmates_server.game.dealing import deal

# Each size, and how many boards a turn makes.
SIZES: Final = {
    "beginner": 2000,
    "intermediate": 600,
    "expert": 300,
    "30x16/170": 30,
    "100x100/2000": 6,
}
TURNS: Final = 3
GRADED_BOARDS: Final = 200


def theirs(program: str, size: Size, count: int) -> float:
    def children() -> float:
        usage = resource.getrusage(resource.RUSAGE_CHILDREN)
        return usage.ru_utime + usage.ru_stime

    before = children()
    command = [program, "--generate", str(count), f"{size.width}x{size.height}n{size.mines}"]
    ids = subprocess.run(command, capture_output=True, check=True, timeout=60).stdout.split()
    assert len(ids) == count
    return children() - before


def ours(size: Size, count: int) -> float:
    before = time.process_time()
    for _ in range(count):
        start = random.randrange(size.width), random.randrange(size.height)
        deal(size, start=start, no_guess=True, seconds=30)
    return time.process_time() - before


def graded(size: Size, logic: Logic) -> list[float]:
    """The seconds that each of some boards took."""
    times = []
    for _ in range(GRADED_BOARDS):
        start = random.randrange(size.width), random.randrange(size.height)
        before = time.perf_counter()
        deal(size, start=start, no_guess=True, logic=logic, seconds=30)
        times.append(time.perf_counter() - before)
    return times


def time_grades() -> None:
    print(f"{'Milliseconds a board':<22}{'p50':>10}{'p95':>12}{'Most':>8}")
    for name, size in PRESETS.items():
        for logic in get_args(Logic):
            times = graded(size, logic)
            median, p95 = statistics.median(times), statistics.quantiles(times, n=20)[-1]
            figures = f"{1000 * median:>10.1f}{1000 * p95:>12.1f}{1000 * max(times):>8.0f}"
            print(f"{f'{name}, {logic}':<22}{figures}")
            if name == "expert" and p95 >= 1:
                sys.exit(f"An Expert board of grade {logic} takes a second or more at p95.")


def compare_with_mines() -> None:
    path = os.pathsep.join([os.environ.get("PATH", ""), "/usr/games"])
    program = shutil.which("sgt-mines", path=path)
    program = program or sys.exit("This needs: apt-get install sgt-puzzles")
    start_up = min(theirs(program, Size(5, 5, 1), 1) for _ in range(TURNS))
    print(f"{'Milliseconds a board':<22}{'sgt-mines':>10}{'Sweepmates':>12}{'Speed':>8}")
    for name, count in SIZES.items():
        size, tatham, sweepmates = read_size(name), 0.0, 0.0
        for _ in range(TURNS):
            tatham += theirs(program, size, count) - start_up
            sweepmates += ours(size, count)
        each = 1000 / (TURNS * count)
        ratio = tatham / sweepmates
        print(f"{name:<22}{tatham * each:>10.2f}{sweepmates * each:>12.2f}{ratio:>7.1f}x")


if __name__ == "__main__":
    time_grades()
    print()
    compare_with_mines()
