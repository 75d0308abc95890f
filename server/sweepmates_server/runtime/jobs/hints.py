"""Hints, and the way that all analysis is run: exactly if there is time, and else in part."""

from collections.abc import Callable
from contextlib import suppress
from typing import Final, TypeVar

from sweepmates_protocol.errors import Code, Refused
from sweepmates_protocol.replies import Hint
from sweepmates_protocol.settings import Size

from ...analysis.hint import first_hint, hint
from ...analysis.position import Position
from ...analysis.toollib import warm_up
from .scheduler import UNKNOWN, Asker
from .workers import WorkerLost, Workers

T = TypeVar("T")

EXACT_SECONDS: Final = 2.0
# Simple deduction takes a fraction of this on the largest board.
SIMPLE_SECONDS: Final = 10.0


async def analyse(workers: Workers, job: Callable[..., T], *args: object, exact: bool = True) -> T:
    """Run `job(*args, exact)`, and again without `exact` if its worker is lost. Raises Refused."""
    if exact:
        with suppress(WorkerLost):
            return await workers.run(job, *args, True, deadline=EXACT_SECONDS, prepare=warm_up)
    try:
        return await workers.run(job, *args, False, deadline=SIMPLE_SECONDS)
    except WorkerLost:
        raise Refused(Code.BUSY, "The server could not work that out. Try again.") from None


async def advise(
    workers: Workers, asker: Asker = UNKNOWN, *, seq: int, cells: str, size: Size, dealt: bool
) -> Hint:
    """A hint from the `cells` that its asker sees. Until a board is `dealt`, any cell is safe."""
    position = Position(size, cells)
    return await analyse(workers, hint, seq, position) if dealt else first_hint(seq, position)
