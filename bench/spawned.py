"""A real server in a process of its own, on loopback, for the length of a bench."""

import asyncio
import contextlib
import re
import sys
import tempfile
from collections.abc import AsyncIterator

import psutil


@contextlib.asynccontextmanager
async def spawned(*options: str, limits: bool = False) -> AsyncIterator[tuple[str, psutil.Process]]:
    """Yields its address and its process. Storage is on, in a folder that is then removed."""
    with tempfile.TemporaryDirectory() as folder:
        options += ("--port", "0", "--data", folder, *([] if limits else ["--no-rate-limits"]))
        async with listening("sweepmates_server", "serve", *options) as server:
            yield server


@contextlib.asynccontextmanager
async def listening(module: str, *arguments: str) -> AsyncIterator[tuple[str, psutil.Process]]:
    """Run a module whose first line gives its address."""
    process = await asyncio.create_subprocess_exec(
        sys.executable, "-m", module, *arguments, stdout=asyncio.subprocess.PIPE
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
