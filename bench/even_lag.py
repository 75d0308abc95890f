"""Whether `even_lag` makes a race fair between a near script and one 160 ms away.

Both clear the same board with the same reveals, wait for each answer, and then think for 20 ms.
The far one plays through a relay that delays each way by 80 ms. In the last race the near one
answers the server's pings 250 ms late, to pass for far away, and neither stops to think.
"""

import asyncio
import contextlib
from collections.abc import AsyncIterator
from typing import Any, Final

from sweepmates_client import Room, create_room, join

from .spawned import spawned

ONE_WAY_SECONDS: Final = 0.08
THINKING_SECONDS: Final = 0.02
TARGET: Final = 1.05
# A race opens all but the top row, whose thirty safe cells each take a reveal.
LAYOUT: Final = "\n".join(["*." * 30 + "*", *["." * 61] * 3])


@contextlib.asynccontextmanager
async def far_away(url: str, *, one_way: float, pongs: float = 0) -> AsyncIterator[str]:
    """Yields the address of a relay that delays everything by `one_way`, and pongs by `pongs`."""
    loop = asyncio.get_running_loop()

    async def carry(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        with contextlib.suppress(OSError):
            while data := await reader.read(65536):
                # A pong of the server's eight bytes is a frame of fourteen.
                while pongs and data.startswith(b"\x8a\x88"):
                    loop.call_later(pongs, send, writer, data[:14])
                    data = data[14:]
                loop.call_later(one_way, send, writer, data)
        loop.call_later(one_way, writer.close)

    def send(writer: asyncio.StreamWriter, data: bytes) -> None:
        if not writer.is_closing():
            writer.write(data)

    async def serve(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        answers, requests = await asyncio.open_connection("127.0.0.1", url.rpartition(":")[2])
        with contextlib.suppress(asyncio.CancelledError):
            await asyncio.gather(carry(reader, requests), carry(answers, writer))

    with contextlib.closing(await asyncio.start_server(serve, "127.0.0.1", 0)) as relay:
        yield f"http://127.0.0.1:{relay.sockets[0].getsockname()[1]}"


async def clear(room: Room, thinking: float) -> int:
    await room.wait_for(lambda: room.phase == "playing")
    for x in range(1, 61, 2):
        await asyncio.sleep(thinking)
        await room.reveal(x, 0)
    assert room.board and room.board.time_ms
    return room.board.time_ms


async def race(url: str, *, faking: bool = False, **settings: Any) -> tuple[int, int]:
    """The near script's time, and the far one's."""
    links = await create_room(url, mode="race", layout=LAYOUT, countdown=2, **settings)
    async with (
        far_away(url, one_way=0, pongs=0.25 * faking) as near_url,
        far_away(url, one_way=ONE_WAY_SECONDS) as far_url,
        join(links.host.replace(url, near_url), "Near") as near,
        join(links.play.replace(url, far_url), "Far") as far,
    ):
        await near.start()
        thinking = THINKING_SECONDS * (not faking)
        return await asyncio.gather(clear(near, thinking), clear(far, thinking))


async def main() -> None:
    async with spawned() as (url, _):
        for name, times in (
            ("As it comes", await race(url)),
            ("With even_lag", await race(url, even_lag=True)),
            ("The near one faking", await race(url, even_lag=True, faking=True)),
        ):
            near, far = times
            print(f"{name:20} near {near:6} ms, far {far:6} ms: far / near {far / near:.3f}")
    print(f"With even_lag, the target is from {1 / TARGET:.2f} to {TARGET}.")


if __name__ == "__main__":
    asyncio.run(main())
