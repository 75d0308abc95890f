"""Supplies the layouts that a room asks for: on the spot if that is quick, else from a worker."""

import contextlib
from typing import Final

from sweepmates_protocol.errors import Code, Refused

from ...formats.reading import read_layout
from ...game.dealing import NoBoardFound, deal
from ...game.layout import Layout
from ...rooms.context import Order
from .scheduler import UNKNOWN, Asker
from .workers import WorkerLost, Workers

_QUICK_CELLS: Final = 1000
_QUICK_TEXT: Final = 4000
_QUICK_SECONDS: Final = 0.004
_SEARCH_SECONDS: Final = 4
# The search gives up by itself, with a reason. This is for when it does not.
_DEADLINE: Final = 10


async def supply(workers: Workers, wanted: Order | str, asker: Asker = UNKNOWN) -> list[Layout]:
    """Raises Refused, saying why, if there is no such layout to be had."""
    try:
        if isinstance(wanted, str):
            return [await _read(workers, wanted)]
        if wanted.size.width * wanted.size.height * wanted.count <= _QUICK_CELLS:
            with contextlib.suppress(NoBoardFound):
                return _deal(wanted, _QUICK_SECONDS)
        return await workers.run(_deal, wanted, _SEARCH_SECONDS, deadline=_DEADLINE)
    except NoBoardFound as error:
        raise Refused(Code.NO_BOARD_FOUND, str(error)) from None
    except WorkerLost:
        raise Refused(Code.BUSY, "The board could not be made in time. Try again.") from None


def _deal(order: Order, seconds: float) -> list[Layout]:
    return deal(
        order.size, start=order.start, no_guess=order.no_guess, count=order.count, seconds=seconds
    )


async def _read(workers: Workers, text: str) -> Layout:
    if len(text) <= _QUICK_TEXT:
        return read_layout(text)
    return await workers.run(read_layout, text, deadline=_DEADLINE)
