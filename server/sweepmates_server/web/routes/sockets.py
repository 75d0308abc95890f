"""A room's socket: the handshake, the hello, and every message on its way to the room."""

import asyncio
import logging
from typing import Final

from aiohttp import WebSocketError, WSCloseCode, WSMsgType, web

from sweepmates_protocol.codecs import CODECS, JSON, Malformed
from sweepmates_protocol.errors import Code, Refused
from sweepmates_protocol.links import Door, read_code
from sweepmates_protocol.replies import Error
from sweepmates_protocol.requests import AnyClientMessage, Beat, Cursor, Hello

from ...runtime.interfaces import Visit
from ..addresses import check_origin, client_address
from ..keys import GUARDS, REGISTRY, SOCKETS
from ..problems import INTERNAL, RESTARTING
from ..rate_limits import LARGE_MESSAGE, Allowance, Guards, TooFast
from ..transport import LINGER_SECONDS, SocketReader, SocketWriter

log = logging.getLogger(__name__)
routes = web.RouteTableDef()

# The pause after a message that is turned down. While we do not read, TCP holds a flooder back.
_PENALTY_SECONDS: Final = 0.005
_TEXT, _BINARY = WSMsgType.TEXT, WSMsgType.BINARY


@routes.get("/{door:[rwRW]}/{code}/ws", allow_head=False)
async def room_socket(request: web.Request) -> web.StreamResponse:
    check_origin(request)
    guards, sockets = request.app[GUARDS], request.app[SOCKETS]
    reader = SocketReader(guards.limits.max_message_bytes)
    ready = reader.can_prepare(request)
    if not ready or (ready.protocol is None and "Sec-WebSocket-Protocol" in request.headers):
        raise Refused(Code.BAD_MESSAGE, f"Open this as a WebSocket, with {' or '.join(CODECS)}.")
    await reader.prepare(request)
    if request.transport is None:
        return reader
    codec = CODECS[ready.protocol] if ready.protocol else JSON
    writer = SocketWriter(request.transport, codec, client_address(request), guards)
    connection = _Connection(reader, writer, guards)
    sockets.writers.add(writer)
    try:
        try:
            await connection.serve(request)
        except Refused as why:
            writer.close(why)
        except Exception:
            log.exception("A socket failed.")
            writer.close(INTERNAL)
        await connection.linger()
    finally:
        sockets.writers.discard(writer)
        writer.hang_up()
    return reader


class _Connection:
    __slots__ = ("_allowance", "_ended", "_guards", "_on_purpose", "_reader", "_visit", "_wire")

    def __init__(self, reader: SocketReader, writer: SocketWriter, guards: Guards) -> None:
        self._reader = reader
        self._wire = writer
        self._guards = guards
        self._allowance = Allowance(guards) if guards.rate_limits else None
        self._visit: Visit | None = None
        self._ended = self._on_purpose = False

    async def serve(self, request: web.Request) -> None:
        """Returns when either side has closed. Raises Refused to have the socket closed."""
        self._guards.admit(self._wire.address)
        try:
            if hello := await self._wait_for_hello():
                self._visit = await self._enter(request, hello)
                await self._read()
        finally:
            self._guards.release(self._wire.address)
            if self._visit:
                self._visit.leave(on_purpose=self._on_purpose)

    async def linger(self) -> None:
        """After a `bye`, read on until the client closes too, or the writer's patience runs out."""
        while not self._ended:
            kind, data, _ = await self._reader.receive()
            await self._take_control(kind, data)
            await asyncio.sleep(0)

    async def _wait_for_hello(self) -> Hello | None:
        seconds = self._guards.limits.hello_seconds
        try:
            async with asyncio.timeout(seconds):
                return await self._read()
        except TimeoutError:
            message = f"No hello came within {seconds:g} s."
            raise self._guards.refuse(
                "hello_seconds", self._wire.address, Code.NO_HELLO, message
            ) from None

    async def _enter(self, request: web.Request, hello: Hello) -> Visit:
        if request.app[SOCKETS].closing:
            raise Refused(RESTARTING.code, RESTARTING.message)
        # Right codes are held up too: otherwise the refusal would tell a guesser which is which.
        self._guards.check(self._guards.wrong_codes, self._wire.address)
        code = read_code(request.match_info["code"])
        if code is None:
            raise Refused(Code.UNKNOWN_ROOM, "No room has that code. One looks like ABCD-EFGH.")
        door: Door = "r" if request.match_info["door"] in "rR" else "w"
        if self._allowance:
            self._allowance.identify(token=hello.token, room=code, address=self._wire.address)
        return await request.app[REGISTRY].enter(door, code, hello, self._wire)

    async def _read(self) -> Hello | None:
        """Before the visit, read up to the hello; then, to the end. Every move passes here."""
        reader, writer, visit, allowance = self._reader, self._wire, self._visit, self._allowance
        decode, max_depth = writer.codec.decode_request, self._guards.limits.max_depth
        while writer.open and not self._ended:
            # Hold nothing while idle: the last message may have been a large one.
            data = message = None
            kind, data, _ = await reader.receive()
            writer.quiet = 0
            if (kind is not _BINARY and kind is not _TEXT) or not writer.open:
                await self._take_control(kind, data)
                continue
            if len(data) > LARGE_MESSAGE:
                self._guards.weigh(writer.address, len(data))
            try:
                message = decode(data, max_depth=max_depth)
            except Malformed as fault:
                writer.send(Error(fault.code, fault.message, fault.seq))
            else:
                if allowance and (over := allowance.spend(type(message))):
                    self._guards.note(over[0].guard, writer.address)
                    self._turn_down(message, TooFast(over[0].what, over[1]))
                elif isinstance(message, Hello):
                    if visit is None:
                        return message
                    self._turn_down(message, Malformed("This connection has already said hello."))
                elif visit is None:
                    self._turn_down(message, Malformed("The first message must be hello."))
                else:
                    visit.receive(message)
                    continue
            await asyncio.sleep(_PENALTY_SECONDS if allowance else 0)
        return None

    def _turn_down(self, message: AnyClientMessage, why: Refused) -> None:
        # Another cursor or beat will be along in a moment.
        if not (isinstance(why, TooFast) and isinstance(message, Cursor | Beat)):
            self._wire.send(Error(why.code, why.message, getattr(message, "seq", None)))

    async def _take_control(self, kind: WSMsgType, data: object) -> None:
        """Anything but a message for the room, which includes those that follow a `bye`."""
        writer = self._wire
        if kind in (WSMsgType.PING, WSMsgType.PONG, _TEXT, _BINARY):
            if kind is WSMsgType.PING and isinstance(data, bytes | bytearray):
                writer.pong(bytes(data))
            if self._allowance and self._allowance.spend(Beat):
                await asyncio.sleep(_PENALTY_SECONDS)
            return
        self._ended = True
        if kind is WSMsgType.CLOSE:
            self._on_purpose = writer.open and data == WSCloseCode.OK
            writer.hang_up(data if isinstance(data, int) and data else WSCloseCode.OK)
        elif isinstance(data, WebSocketError):
            if data.code == WSCloseCode.MESSAGE_TOO_BIG:
                writer.close(self._guards.too_large(writer.address))
            else:
                writer.close(Malformed("That was not a valid WebSocket frame."))
            # aiohttp now discards what arrives, and will not say when the client has finished.
            await asyncio.sleep(LINGER_SECONDS / 2)
