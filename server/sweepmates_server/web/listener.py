"""Accepts TCP connections, and keeps one silent address from using up the open files."""

import asyncio
import socket
from logging import Logger
from typing import Final, cast

from aiohttp import web

from sweepmates_protocol.api import Problem
from sweepmates_protocol.codecs import JSON
from sweepmates_protocol.errors import Code

from .addresses import direct_address
from .config import Config
from .network import BACKLOG
from .rate_limits import Guards

_BODY: Final = JSON.encode(Problem(Code.RATE_LIMITED, "This address has too many connections."))
_TOO_MANY: Final = (
    b"HTTP/1.1 429 Too Many Requests\r\nConnection: close\r\nContent-Type: application/json\r\n"
    b"Content-Length: %d\r\n\r\n%b" % (len(_BODY), _BODY)
)


async def accept(
    listener: socket.socket, server: web.Server, config: Config, guards: Guards
) -> asyncio.Server:
    loop = asyncio.get_running_loop()
    counts: dict[str, int] = {}

    class Counted(web.RequestHandler):
        __slots__ = ("_address",)

        def connection_made(self, transport: asyncio.BaseTransport) -> None:
            super().connection_made(transport)
            peer = transport.get_extra_info("peername")
            self._address = direct_address(peer[0], config) if peer and config.rate_limits else None
            if self._address is None:
                return
            counts[self._address] = count = counts.get(self._address, 0) + 1
            if count > config.limits.max_address_tcp:
                guards.note("max_address_tcp", self._address)
                cast("asyncio.Transport", transport).write(_TOO_MANY)
                self.force_close()

        def connection_lost(self, exc: BaseException | None) -> None:
            super().connection_lost(exc)
            address, self._address = self._address, None
            if address is not None and (left := counts.pop(address) - 1):
                counts[address] = left

    def handler() -> Counted:
        return Counted(
            server,
            loop=loop,
            access_log=cast("Logger", None),  # Its lines would hold room codes.
            auto_decompress=False,
            keepalive_timeout=config.limits.hello_seconds,
        )

    return await loop.create_server(handler, sock=listener, backlog=BACKLOG)
