"""`sweepmates serve` as a real process on loopback."""

import asyncio
import signal
import socket
import sys
from pathlib import Path

from support.scale import PATIENCE

SWEEPMATES = [sys.executable, "-m", "sweepmates_server"]


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


async def run_command(*words, env=None, fails=False):
    """All that `sweepmates` printed."""
    pipe = asyncio.subprocess.PIPE
    process = await asyncio.create_subprocess_exec(
        *SWEEPMATES, *map(str, words), env=env, stdout=pipe, stderr=pipe
    )
    said = b"".join(await process.communicate()).decode()
    assert (process.returncode != 0, "Traceback" in said) == (fails, False), said
    return said


class ServerProcess:
    """Use it with `async with`. It starts again on the same port and folder after a stop."""

    def __init__(self, folder, *options, limits=False, command=SWEEPMATES, env=None):
        self.folder = Path(folder)
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.data = self.folder / "data"
        self.log = self.folder / f"server-{self.port}.log"
        self.command = [*command, "serve", "--port", str(self.port), "--data", str(self.data)]
        self.command += [*options, *([] if limits else ["--no-rate-limits"])]
        self.env = env
        self.process = None

    async def start(self):
        """Returns once the server has printed its address, which it does when it is listening."""
        self.folder.mkdir(parents=True, exist_ok=True)
        with self.log.open("ab") as log:
            self.process = await asyncio.create_subprocess_exec(
                *self.command,
                stdout=asyncio.subprocess.PIPE,
                stderr=log,
                env=self.env,
                cwd=self.folder,
            )
        async with asyncio.timeout(PATIENCE):
            async for line in self.process.stdout:
                if b"://" in line:
                    return
        raise AssertionError(f"the server did not start:\n{self.log.read_text()}")

    async def stop(self, how=signal.SIGTERM):
        """Returns the exit code."""
        if self.process.returncode is None:
            self.process.send_signal(how)
        async with asyncio.timeout(PATIENCE):
            return await self.process.wait()

    async def kill(self):
        await self.stop(signal.SIGKILL)

    async def __aenter__(self):
        await self.start()
        return self

    async def __aexit__(self, *_):
        await self.kill()
        assert "Traceback" not in self.log.read_text(), self.log.read_text()
