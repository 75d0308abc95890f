"""Processes for work that is too slow, or too likely to crash, for the event loop."""

import asyncio
import contextlib
import logging
import pickle
import sys
from asyncio.subprocess import PIPE, Process
from collections import Counter, deque
from collections.abc import Callable
from typing import Any, Final, TypeVar, cast

from sweepmates_protocol.errors import Code, Refused

from . import worker_main
from .worker_main import LENGTH, packed

T = TypeVar("T")
log = logging.getLogger(__name__)

_MAX_WAIT_SECONDS: Final = 20
_START_SECONDS: Final = 30


class WorkerLost(Exception):
    """The worker overran its deadline or died. Only this one job is affected."""


class Workers:
    """A pool that starts its processes when they are first needed, and replaces the lost ones.

    Each function is a kind of job, with a queue of `max_queued`. A kind with nothing running gets
    a process even beyond `size`, so that a flood of hints never holds up a deal, nor the reverse.
    """

    def __init__(self, *, size: int = 2, max_queued: int = 64) -> None:
        self._size = size
        self._max_queued = max_queued
        self._queues: dict[str, deque[asyncio.Future[None]]] = {}
        self._running: Counter[str] = Counter()
        self._jobs: set[asyncio.Task[Any]] = set()
        self._idle: list[Process] = []
        self._closed = False

    async def run(
        self,
        function: Callable[..., T],
        *args: object,
        deadline: float,
        prepare: Callable[[], None] | None = None,
    ) -> T:
        """Call a module's function in a worker, for at most `deadline` seconds once it begins.

        `prepare` is called there first, outside the deadline, for what a new process does once.
        Raises what the function raised, WorkerLost, or Refused if too many are waiting.
        """
        kind = getattr(function, "__qualname__", type(function).__name__)
        job = packed((function, args, deadline, prepare))
        await self._take_turn(kind)
        task = asyncio.create_task(self._work(kind, job, deadline))
        self._jobs.add(task)
        task.add_done_callback(self._jobs.discard)
        task.add_done_callback(lambda _: self._end_turn(kind))
        # A caller that is cancelled leaves the job running: that is cheaper than a new process.
        await asyncio.wait([task])
        if task.cancelled():
            raise _closing()
        result, error = task.result()
        if error is not None:
            raise error
        return cast("T", result)

    async def close(self) -> None:
        """End every process. Jobs in hand are refused."""
        self._closed = True
        self._admit()
        for task in self._jobs:
            task.cancel()
        await asyncio.gather(*self._jobs, return_exceptions=True)
        while self._idle:
            await _end(self._idle.pop())

    async def _take_turn(self, kind: str) -> None:
        queue = self._queues.setdefault(kind, deque())
        turn = asyncio.get_running_loop().create_future()
        queue.append(turn)
        self._admit()
        try:
            if not turn.done() and len(queue) <= self._max_queued:
                await asyncio.wait([turn], timeout=_MAX_WAIT_SECONDS)
        except asyncio.CancelledError:
            if turn.done():
                self._end_turn(kind)
            raise
        finally:
            if not turn.done():
                queue.remove(turn)
        if not turn.done():
            raise Refused(Code.BUSY, "The server is busy. Try again in a moment.")
        if self._closed:
            raise _closing()

    def _end_turn(self, kind: str) -> None:
        self._running[kind] -= 1
        self._admit()

    def _admit(self) -> None:
        while waiting := [kind for kind, queue in self._queues.items() if queue]:
            kind = min(waiting, key=self._running.__getitem__)
            if self._running[kind] and self._running.total() >= self._size and not self._closed:
                return
            self._running[kind] += 1
            self._queues[kind].popleft().set_result(None)

    async def _work(self, kind: str, job: bytes, deadline: float) -> tuple[Any, Exception | None]:
        process = None
        try:
            process = await self._hand_over(job)
            async with asyncio.timeout(deadline):
                answer = await _receive(process)
            if len(self._idle) < self._size:
                self._idle.append(process)
                process = None
            return cast("tuple[Any, Exception | None]", answer)
        except (OSError, EOFError) as error:
            fate = "ran out of time" if isinstance(error, TimeoutError) else "died"
            log.info("A worker %s in %s", fate, kind)
            return None, WorkerLost(f"The worker {fate}.")
        finally:
            if process is not None:
                await _end(process)

    async def _hand_over(self, job: bytes) -> Process:
        while self._idle:
            # One that was killed while it idled costs nobody an answer.
            with contextlib.suppress(OSError, EOFError):
                return await _begin(self._idle.pop(), job)
        # -P keeps a stray module in the working folder from being imported.
        command = (sys.executable, "-P", "-m", worker_main.__name__)
        process = await asyncio.create_subprocess_exec(
            *command, stdin=PIPE, stdout=PIPE, start_new_session=True
        )
        return await _begin(process, job)


async def _begin(process: Process, job: bytes) -> Process:
    assert process.stdin is not None
    try:
        if process.returncode is not None or process.stdin.is_closing():
            raise EOFError
        process.stdin.write(job)
        async with asyncio.timeout(_START_SECONDS):
            await _receive(process)
    except BaseException:
        await _end(process)
        raise
    return process


async def _receive(process: Process) -> Any:
    assert process.stdout is not None
    (length,) = LENGTH.unpack(await process.stdout.readexactly(LENGTH.size))
    return pickle.loads(await process.stdout.readexactly(length))


async def _end(process: Process) -> None:
    assert process.stdin is not None and process.stdout is not None
    # Killing one that has just died would reap it behind the event loop's back.
    if not process.stdout.at_eof():
        with contextlib.suppress(ProcessLookupError):
            process.kill()
    process.stdin.close()
    await process.stdout.read()
    await process.wait()


def _closing() -> Refused:
    return Refused(Code.RESTARTING, "The server is restarting.")
