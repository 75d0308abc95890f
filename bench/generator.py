"""No-guess boards against Simon Tatham's Mines, the C program in Debian's sgt-puzzles.

For each size, both make the same number of boards in three alternating turns, and the processor
time of each is added up. Mines is run as `sgt-mines --generate`, less the time that it takes to
start and make one tiny board. Ours is `deal` as the server calls it, with a fresh secret seed and
a random first click for every board.
"""

import os
import random
import resource
import shutil
import subprocess
import sys
import time
from typing import Final

from sweepmates_protocol.settings import Size, read_size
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


def main() -> None:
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
    main()
