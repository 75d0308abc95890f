"""The yardstick: an aiohttp relay with no rules and no storage.

It unpacks a move, packs one diff, and sends that to each client of the room with `send_bytes`.
The mover's copy is its acknowledgement. Having no board, it is told each move's cells.
"""

import asyncio
from collections import defaultdict

import msgpack
import uvloop
from aiohttp import WSMsgType, web

ROOMS: defaultdict[str, set[web.WebSocketResponse]] = defaultdict(set)


async def relay(request: web.Request) -> web.WebSocketResponse:
    socket = web.WebSocketResponse(compress=False, protocols=["sweepmates.v1.msgpack"])
    await socket.prepare(request)
    room = ROOMS[request.match_info["code"]]
    room.add(socket)
    try:
        async for message in socket:
            if message.type is not WSMsgType.BINARY:
                break
            move = msgpack.unpackb(message.data)
            if move["type"] == "hello":
                await socket.send_bytes(msgpack.packb({"type": "snapshot"}))
                continue
            change = {"type": "cells", "by": move["by"], "runs": move["runs"]}
            diff = msgpack.packb({"type": "update", "changes": [change]})
            for client in list(room):
                await client.send_bytes(diff)
    except ConnectionError:
        pass
    finally:
        room.discard(socket)
    return socket


async def main() -> None:
    app = web.Application()
    app.router.add_get("/{door}/{code}/ws", relay)
    runner = web.AppRunner(app, access_log=None)
    await runner.setup()
    await web.TCPSite(runner, "127.0.0.1", 0, backlog=4096).start()
    print(f"http://127.0.0.1:{runner.addresses[0][1]}/", flush=True)
    await asyncio.Event().wait()


if __name__ == "__main__":
    uvloop.run(main())
