"""Hints, and the way that all analysis is run: exactly if there is time, and else in part."""

from collections.abc import Callable
from contextlib import suppress
from typing import Final, TypeVar

from sweepmates_protocol.errors import Code, Refused
from sweepmates_protocol.replies import Hint
from sweepmates_protocol.settings import Size

from ...analysis.choice import advice, opening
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
    if not dealt:
        x, y = position.xy(opening(position))
        return Hint(seq=seq, x=x, y=y, risk=0.0, clues=[], partial=False)
    proof, risk, partial = await analyse(workers, advice, position)
    x, y = position.xy(proof.cell)
    clues = [position.xy(clue) for clue in proof.clues]
    return Hint(seq=seq, x=x, y=y, risk=risk, clues=clues, by_count=proof.by_count, partial=partial)
