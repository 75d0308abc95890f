"""A real Redis on loopback, set up as docs/cluster.md asks. REDIS_SERVER may name Valkey's."""

import asyncio
import os
import signal
from pathlib import Path

from redis.asyncio import Redis

from support.needs import program
from support.process import free_port
from support.scale import PATIENCE

DURABLE = ("--appendonly", "yes", "--appendfsync", "always", "--maxmemory-policy", "noeviction")


class RedisProcess:
    """Use it with `async with`. It starts again on the same port and folder after a stop."""

    def __init__(self, folder, *, options=DURABLE):
        self.folder = Path(folder)
        self.port = free_port()
        self.url = f"redis://127.0.0.1:{self.port}"
        self.command = [os.environ.get("REDIS_SERVER") or program("redis-server")]
        self.command += ["--bind", "127.0.0.1", "--port", str(self.port), "--save", "", *options]
        self.process = None

    async def start(self):
        self.folder.mkdir(parents=True, exist_ok=True)
        self.process = await asyncio.create_subprocess_exec(
            *self.command, stdout=asyncio.subprocess.PIPE, cwd=self.folder
        )
        said = b""
        async with asyncio.timeout(PATIENCE):
            async for line in self.process.stdout:
                said += line
                if b"Ready to accept connections" in line:
                    return
        raise AssertionError(f"Redis did not start:\n{said.decode()}")

    async def stop(self, how=signal.SIGTERM):
        if self.process.returncode is None:
            self.process.send_signal(how)
        async with asyncio.timeout(PATIENCE):
            await self.process.communicate()

    async def call(self, *command):
        async with Redis.from_url(self.url, protocol=2) as client:
            return await client.execute_command(*command)

    async def __aenter__(self):
        await self.start()
        return self

    async def __aexit__(self, *_):
        await self.stop(signal.SIGKILL)
