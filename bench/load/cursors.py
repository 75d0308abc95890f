"""Players whose pointers never rest, and how soon and how often team-mates see them."""

import asyncio
import functools
import statistics
from collections.abc import Callable
from random import Random
from time import perf_counter
from typing import Any, Final

from .clients import Client

# The page sends a moving pointer's place this often.
_EVERY_SECONDS: Final = 0.05
# A pointer crosses the board in this many steps of a quarter of a cell, and starts again.
_STEPS: Final = 100
# A relay knows only diffs, so a cursor goes through it as a diff by nobody.
_NOBODY: Final = 0


@functools.cache
def _frame(encode: Callable[[dict[str, Any]], bytes], relayed: bool, seat: int, step: int) -> bytes:
    message: dict[str, Any] = {"type": "cursor", "at": (step / 4, seat + 0.5)}
    if relayed:
        message = {"type": "cursor", "by": _NOBODY, "runs": message["at"]}
    return encode(message)


class Cursors:
    """One room's pointers. Each keeps to its own row, so a place tells who sent it and when."""

    def __init__(self, players: list[Client], *, relayed: bool) -> None:
        self.players = players
        self.observers = 0
        self.moves = 0
        self.waits: list[float] = []
        self._relayed = relayed
        self._sent: dict[tuple[int, int], float] = {}

    def reset(self) -> None:
        self.moves = 0
        self.waits.clear()
        self._sent.clear()

    def move(self, seat: int, step: int) -> None:
        player = self.players[seat]
        self.moves += 1
        self._sent[seat, step] = perf_counter()
        player.transport.write(_frame(player.encode, self._relayed, seat, step))

    def note(self, change: dict[str, Any], own_id: int) -> bool:
        """Time a change that an observer got. False if it is not a cursor."""
        if change["type"] == "cursor":
            at = change["at"]
        elif self._relayed and change["by"] == _NOBODY:
            at = change["runs"]
        else:
            return False
        seat, step = int(at[1]), round(at[0] * 4)
        if seat + 1 != own_id and (sent := self._sent.get((seat, step))):
            self.waits.append(perf_counter() - sent)
        return True


async def move_cursors(rooms: list[Cursors], seconds: float) -> None:
    """Move every pointer at the page's rate, with the players spread evenly over its period."""
    pointers = [(room, seat) for room in rooms for seat in range(len(room.players))]
    # Team-mates' pointers are not in step.
    Random(0).shuffle(pointers)
    for room in rooms:
        room.reset()
    began = perf_counter()
    for number in range(int(len(pointers) * seconds / _EVERY_SECONDS)):
        if (wait := began + number * _EVERY_SECONDS / len(pointers) - perf_counter()) > 0:
            await asyncio.sleep(max(wait, 0.001))
        step, pointer = divmod(number, len(pointers))
        room, seat = pointers[pointer]
        room.move(seat, step % _STEPS)


def cursor_figures(rooms: list[Cursors]) -> tuple[float, float]:
    """The median wait to see a team-mate's cursor, and the share of its places that were seen."""
    waits = [wait for room in rooms for wait in room.waits]
    due = sum(room.observers * room.moves * (1 - 1 / len(room.players)) for room in rooms)
    return statistics.median(waits or [float("nan")]), len(waits) / due
