"""A real server in a process of its own, on loopback, for the length of a bench."""

import asyncio
import contextlib
import os
import re
import sys
import tempfile
from collections.abc import AsyncIterator, Mapping

import psutil

SERVE = (sys.executable, "-m", "sweepmates_server", "serve")


@contextlib.asynccontextmanager
async def spawned(
    *options: str, limits: bool = False, env: Mapping[str, str] = os.environ
) -> AsyncIterator[tuple[str, psutil.Process]]:
    """Yields its address and its process. Storage is on, in a folder that is then removed."""
    with tempfile.TemporaryDirectory() as folder:
        options += ("--port", "0", "--data", folder, *([] if limits else ["--no-rate-limits"]))
        async with listening(*SERVE, *options, env=env) as server:
            yield server


@contextlib.asynccontextmanager
async def listening(
    *command: str, env: Mapping[str, str] = os.environ
) -> AsyncIterator[tuple[str, psutil.Process]]:
    """Run a command whose first line gives its address."""
    process = await asyncio.create_subprocess_exec(
        *command, stdout=asyncio.subprocess.PIPE, env={**env, "SWEEPMATES_LOG_LEVEL": "warning"}
    )
    try:
        assert process.stdout
        address = re.search(r"http://[\d.:]+", (await process.stdout.readline()).decode())
        if not address:
            raise SystemExit("The server did not start.")
        yield address[0], psutil.Process(process.pid)
    finally:
        with contextlib.suppress(ProcessLookupError):
            process.kill()
        await process.wait()
