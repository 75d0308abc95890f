"""A process that stands still, as under a laptop's lid."""

import asyncio
import signal

from support.browser import SMALL
from support.process import ServerProcess
from sweepmates_client import create_room, join
from sweepmates_server.runtime.clock import FROZEN_MS


async def test_a_freeze_does_not_count_on_the_clock_or_end_a_timed_race(tmp_path):
    async with ServerProcess(tmp_path) as server:
        links = await create_room(server.url, layout=SMALL, mode="race", countdown=0, time_limit=3)
        async with join(links.host, "Ada") as ada:
            await ada.start()
            server.process.send_signal(signal.SIGSTOP)
            try:
                await asyncio.sleep(FROZEN_MS / 1000 + 1)  # The freeze itself.
            finally:
                server.process.send_signal(signal.SIGCONT)
            await ada.reveal(3, 1)
            assert ada.phase == "playing"
            await ada.end()
            assert ada.round.clock_ms < 3000
