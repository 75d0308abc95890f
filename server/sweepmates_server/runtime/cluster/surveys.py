"""Asking the other nodes how they stand, and answering them."""

import asyncio
import itertools
from collections.abc import Iterable
from contextlib import suppress
from typing import Final

from sweepmates_protocol.errors import Refused

from ..interfaces import NodeState
from ..registry import LocalRegistry
from .bus import Bus
from .messages import Survey, Surveyed

# A node that takes longer is frozen. It reads the orders by itself when it wakes.
_ANSWER_SECONDS: Final = 2


class Surveys:
    def __init__(self, bus: Bus, local: LocalRegistry) -> None:
        self._bus = bus
        self._local = local
        # Below zero, where no tunnel's number is.
        self._numbers = itertools.count(-1, -1)
        self._asked: dict[int, asyncio.Future[NodeState]] = {}
        self._answering: set[asyncio.Task[None]] = set()

    async def ask(self, nodes: Iterable[str]) -> list[NodeState]:
        asked = {}
        for node in nodes:
            asked[number := next(self._numbers)] = asyncio.Future[NodeState]()
            self._bus.to(node).add(Survey(number))
        self._asked |= asked
        try:
            if asked:
                await asyncio.wait(asked.values(), timeout=_ANSWER_SECONDS)
        finally:
            for number in asked:
                self._asked.pop(number, None)
        return [answer.result() for answer in asked.values() if answer.done()]

    def take(self, node: str, message: Survey | Surveyed) -> None:
        if isinstance(message, Survey):
            task = asyncio.create_task(self._answer(node, message.tunnel))
            self._answering.add(task)
            task.add_done_callback(self._answering.discard)
        elif answer := self._asked.pop(message.tunnel, None):
            answer.set_result(message.state)

    async def _answer(self, node: str, number: int) -> None:
        with suppress(Refused):
            [state] = await self._local.survey()
            self._bus.to(node).add(Surveyed(number, state))
