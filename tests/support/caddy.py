"""A real Caddy that keeps its files in a test's folder."""

import asyncio
import contextlib
import os

from support.needs import program
from support.scale import PATIENCE


@contextlib.asynccontextmanager
async def caddy(folder, caddyfile, *, after="", **variables):
    """Runs for the length of the block, which begins once it serves and has logged `after`."""
    log = folder / "caddy.log"
    variables |= dict.fromkeys(["HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME"], str(folder))
    with log.open("wb") as output:
        process = await asyncio.create_subprocess_exec(
            *(program("caddy"), "run", "--config", caddyfile),
            env=os.environ | variables,
            stdout=output,
            stderr=output,
        )
    try:
        async with asyncio.timeout(PATIENCE):
            while not all(words in log.read_text() for words in ("serving initial", after)):
                assert process.returncode is None, log.read_text()
                await asyncio.sleep(0.05)
        yield
    finally:
        with contextlib.suppress(ProcessLookupError):
            process.kill()
        await process.wait()
