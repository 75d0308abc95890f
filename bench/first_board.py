"""How many round trips lie between a link and a drawn board, against 7 through Caddy on HTTP/2.

Chromium opens each link with an empty cache, through a relay that delays every byte, and holds a
new connection for one round trip, as TCP's handshake does. A guest who is asked for a name answers
at once. The figure is the time that the delay adds, divided by the delay, from the medians of a few
visits. The relay limits no bandwidth and has no slow start, and no name is looked up.
"""

import asyncio
import contextlib
import os
import shutil
import socket
import statistics
import sys
import tempfile
from collections.abc import AsyncIterator
from pathlib import Path
from typing import Final
from urllib.parse import urlsplit

from playwright.async_api import Browser, async_playwright

from sweepmates_client import create_room, join

from .spawned import spawned

BUDGET: Final = 7
ROUND_TRIP: Final = 0.5
VISITS: Final = 3

_CADDYFILE: Final = """{
    admin off
    skip_install_trust
    auto_https disable_redirects
    default_bind 127.0.0.1
    servers {
        protocols h1 h2
    }
}
localhost:PORT {
    tls internal
    reverse_proxy SERVER
}
"""
_TIME_THE_BOARD: Final = """
window.drawn = new Promise(resolve => {
  const look = () => {
    document.querySelector(".notice form")?.requestSubmit();
    const boards = [...document.querySelectorAll("mine-board")];
    if (boards.some(board => board.codeAt(0, 0) && board.locate(0, 0).size > 0)) {
      const [{nextHopProtocol}] = performance.getEntriesByType("navigation");
      resolve([performance.now() / 1000, nextHopProtocol]);
    } else setTimeout(look, 2);
  };
  look();
});
"""


class SlowLink:
    """A TCP relay to a port on loopback."""

    def __init__(self, port: int) -> None:
        self._port = port
        self.round_trip = 0.0

    async def serve(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        connected = asyncio.get_running_loop().time() + self.round_trip
        far_reader, far_writer = await asyncio.open_connection("127.0.0.1", self._port)
        # The bench may end with bytes still on their way.
        with contextlib.suppress(asyncio.CancelledError):
            await asyncio.gather(
                self._carry(reader, far_writer, connected),
                self._carry(far_reader, writer, connected),
            )

    async def _carry(
        self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter, connected: float
    ) -> None:
        loop = asyncio.get_running_loop()
        in_flight: asyncio.Queue[tuple[float, bytes]] = asyncio.Queue()

        async def deliver() -> None:
            while True:
                due, data = await in_flight.get()
                await asyncio.sleep(due - loop.time())
                if not data or writer.is_closing():
                    return writer.close()
                writer.write(data)

        delivery = asyncio.create_task(deliver())
        with contextlib.suppress(OSError):
            while data := await reader.read(65536):
                in_flight.put_nowait((max(loop.time(), connected) + self.round_trip / 2, data))
        in_flight.put_nowait((0, b""))
        await delivery


@contextlib.asynccontextmanager
async def caddy(program: str, server: str) -> AsyncIterator[int]:
    """Yields the port on which it serves HTTPS, with a certificate of its own."""
    with socket.create_server(("127.0.0.1", 0)) as unused:
        port = unused.getsockname()[1]
    with tempfile.TemporaryDirectory() as folder:
        config = Path(folder, "Caddyfile")
        config.write_text(_CADDYFILE.replace("PORT", str(port)).replace("SERVER", server))
        process = await asyncio.create_subprocess_exec(
            *(program, "run", "--config", config),
            env=os.environ | dict.fromkeys(["HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME"], folder),
            stderr=asyncio.subprocess.PIPE,
        )
        try:
            assert process.stderr
            await process.stderr.readuntil(b"certificate obtained")
            yield port
        finally:
            with contextlib.suppress(ProcessLookupError):
                process.kill()
            await process.communicate()


async def seconds_to_board(browser: Browser, link: str) -> float:
    async with await browser.new_context() as context:
        page = await context.new_page()
        await page.add_init_script(_TIME_THE_BOARD)
        await page.goto(link, wait_until="commit")
        seconds, protocol = await asyncio.wait_for(page.evaluate("drawn"), 60)
    assert protocol == ("h2" if link.startswith("https") else "http/1.1")
    return float(seconds)


async def measure(browser: Browser, scheme: str, port: int, paths: dict[str, str]) -> float:
    """Prints each link's round trips, and returns the most."""
    slow, counts = SlowLink(port), []
    async with await asyncio.start_server(slow.serve, "127.0.0.1", 0) as relay:
        for label, path in paths.items():
            link = f"{scheme}://localhost:{relay.sockets[0].getsockname()[1]}{path}"
            medians = []
            for slow.round_trip in 0, ROUND_TRIP:
                times = [await seconds_to_board(browser, link) for _ in range(VISITS)]
                medians.append(statistics.median(times))
            counts.append((medians[1] - medians[0]) / ROUND_TRIP)
            print(f"  {label:<26}{counts[-1]:4.1f} round trips, {medians[0]:.2f} s with no delay")
    return max(counts)


async def main() -> bool:
    async with (
        spawned() as (url, _),
        async_playwright() as playwright,
        contextlib.AsyncExitStack() as stack,
    ):
        shared = await create_room(url)
        race = await create_room(url, mode="race", countdown=1)
        await stack.enter_async_context(join(shared.host, "Ada"))
        host = await stack.enter_async_context(join(race.host, "Ada"))
        await stack.enter_async_context(join(race.play, "Ben"))
        await host.start()
        paths = {
            "A play link": urlsplit(shared.play).path,
            "A watch link": urlsplit(shared.watch).path,
            "A race, on the big screen": urlsplit(race.watch).path + "?screen",
        }
        # Told of a bad certificate in any other way, Chromium would connect twice.
        browser = await playwright.chromium.launch(
            executable_path=shutil.which("chromium"), args=["--ignore-certificate-errors"]
        )
        stack.push_async_callback(browser.close)
        print("Plain HTTP/1.1")
        await measure(browser, "http", urlsplit(url).port or 80, paths)
        if not (program := shutil.which("caddy")):
            print("Skipped HTTP/2. It needs Caddy: apt-get install caddy")
            return True
        print("HTTP/2 with TLS, through Caddy")
        async with caddy(program, url) as port:
            return await measure(browser, "https", port, paths) <= BUDGET


if __name__ == "__main__":
    sys.exit(0 if asyncio.run(main()) else "A link takes more round trips than its budget.")
