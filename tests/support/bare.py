"""Clients with no manners: they send what they are told to, and show every answer as it came."""

import asyncio
import contextlib
import json
import socket
from types import SimpleNamespace

import aiohttp
import msgpack
from websockets.asyncio.client import connect

from support.scale import PATIENCE
from sweepmates_protocol.codecs import JSON, MSGPACK
from sweepmates_protocol.links import read_link


class Bare:
    def __init__(self, websocket):
        self.websocket = websocket
        self.binary = websocket.subprotocol == MSGPACK.subprotocol

    async def send(self, kind, **fields):
        message = {"type": kind, **fields}
        await self.websocket.send(msgpack.packb(message) if self.binary else json.dumps(message))

    async def next(self, *kinds):
        """The next message, or the next of one of these types."""
        async with asyncio.timeout(PATIENCE):
            while True:
                data = await self.websocket.recv()
                message = msgpack.unpackb(data) if self.binary else json.loads(data)
                if not kinds or message["type"] in kinds:
                    return message

    async def hello(self, **fields):
        """Returns the snapshot, or the `bye` that came instead."""
        await self.send("hello", **fields)
        return await self.next("snapshot", "bye")

    async def ask(self, kind, **fields):
        await self.send(kind, **fields)
        return await self.next("ack", "error", "hint", "bye")


@contextlib.asynccontextmanager
async def bare(link, *, codec=JSON, **options):
    """A room's socket, before its hello. With `codec=None` it names no subprotocol."""
    options = {"subprotocols": codec and [codec.subprotocol], "max_queue": None} | options
    async with connect(
        read_link(link).socket, proxy=None, max_size=None, ping_interval=None, **options
    ) as websocket:
        yield Bare(websocket)


@contextlib.asynccontextmanager
async def stalled(link, **hello):
    """A client that joins, and then never reads another byte. Yields its Bare."""
    link_to = read_link(link).server.removeprefix("http://").split(":")
    tcp = socket.socket()
    tcp.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
    tcp.connect((link_to[0], int(link_to[1])))
    async with bare(link, sock=tcp) as client:
        assert (await client.hello(**hello))["type"] == "snapshot"
        client.websocket.transport.pause_reading()
        try:
            yield client
        finally:
            client.websocket.transport.abort()


async def fetch(url, method="GET", **options):
    """The whole answer: `.status`, `.headers`, `.text` and, if it is JSON, `.json`."""
    timeout = aiohttp.ClientTimeout(total=PATIENCE)
    async with (
        aiohttp.ClientSession(timeout=timeout) as session,
        session.request(method, url, allow_redirects=False, **options) as answer,
    ):
        text = await answer.text(errors="replace")
        is_json = answer.content_type == "application/json" and text
        body = json.loads(text) if is_json else None
        return SimpleNamespace(status=answer.status, headers=answer.headers, text=text, json=body)


async def metric(url, name):
    """One sample from /metrics, such as `rooms` or `refusals_total{guard="origin"}`."""
    for line in (await fetch(f"{url}/metrics")).text.splitlines():
        if line.startswith(f"sweepmates_{name} "):
            return float(line.split()[-1])
    return 0


async def metric_reaches(url, name, value):
    """Metrics announce nothing, so this is the one place where a test polls."""
    async with asyncio.timeout(PATIENCE):
        while await metric(url, name) != value:  # noqa: ASYNC110
            await asyncio.sleep(0.02)
