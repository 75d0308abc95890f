"""Messages between nodes, in order and with none missing, or else word that the link has broken.

Each node listens on a channel of its own. Redis drops what is published to a node that is not
listening, so the envelopes from one node to another are numbered.
"""

import asyncio
import logging
from collections import defaultdict
from collections.abc import AsyncIterator, Callable
from contextlib import suppress
from typing import Final

import msgspec

from sweepmates_protocol.errors import Code, Refused
from sweepmates_protocol.phrases import Phrase

from ...store.base import StoreFailed
from ...store.redis.connection import RedisConnection, key
from .messages import ForNode, Frames, NodeMessage, Reset

log = logging.getLogger(__name__)

_RETRY_SECONDS: Final = 0.2
# After so many calls of `keep_alive` with nothing heard, the subscription is taken for dead.
_SILENT_TOO_LONG: Final = 4

_encode: Final = msgspec.msgpack.Encoder().encode
_envelope: Final = msgspec.msgpack.Decoder(tuple[str, int, msgspec.Raw])
_messages: Final = msgspec.msgpack.Decoder(list[NodeMessage])


def moving() -> Refused:
    return Refused(Code.RESTARTING, Phrase("refusal-room-moving"))


class Bundle:
    """The messages that wait to go to one node. Frames that many sockets get are sent once."""

    def __init__(self) -> None:
        self.messages: list[NodeMessage] = []
        self._latest: dict[bytes, tuple[int, Frames]] = {}
        self._reached: dict[int, int] = {}

    def add_frames(self, tunnel: int, frames: bytes) -> None:
        place, message = self._latest.get(frames, (-1, None))
        # Joining an earlier message must not put these frames ahead of others for the same socket.
        if message is None or place <= self._reached.get(tunnel, -1):
            place, message = self._latest[frames] = len(self.messages), Frames([], frames)
            self.messages.append(message)
        message.tunnels.append(tunnel)
        self._reached[tunnel] = place

    def add(self, message: NodeMessage) -> None:
        if not isinstance(message, Frames | Reset):
            self._reached[message.tunnel] = len(self.messages)
        self.messages.append(message)


class Bus:
    """`on_break` is told of a node when messages to or from it may have been lost."""

    def __init__(
        self,
        url: str,
        node: str,
        on_message: Callable[[str, ForNode], None],
        on_break: Callable[[str, Refused], None],
    ) -> None:
        self._node = node
        self._on_message = on_message
        self._on_break = on_break
        self._out = RedisConnection(url)
        self._in = RedisConnection(url)
        self._bundles: defaultdict[str, Bundle] = defaultdict(Bundle)
        self._sent: defaultdict[str, int] = defaultdict(int)
        self._heard: dict[str, int] = {}
        self._silence = 0
        self._sending: asyncio.Task[None] | None = None
        self._listening: asyncio.Task[None] | None = None

    @property
    def partners(self) -> set[str]:
        return {*self._sent, *self._heard, *self._bundles}

    async def open(self) -> None:
        """Raises StoreFailed."""
        self._listening = asyncio.create_task(self._listen(await self._subscribe()))

    def to(self, node: str) -> Bundle:
        """Whatever is added to this, before the caller next awaits, goes in one publish."""
        if self._sending is None:
            self._sending = asyncio.create_task(self._send())
        return self._bundles[node]

    async def keep_alive(self) -> None:
        """Send every partner an envelope, even an empty one, by which to miss the one before."""
        for node in {self._node, *self.partners}:
            self.to(node)
        self._silence += 1
        if self._silence > _SILENT_TOO_LONG:
            self._silence = 0
            await self._in.hang_up()

    def forget(self, node: str) -> None:
        """The node's lease has lapsed. Should it wake, the numbers will tell it of the break."""
        self._on_break(node, moving())
        self._sent.pop(node, None)
        self._heard.pop(node, None)

    async def flush(self) -> None:
        if self._sending:
            await asyncio.wait([self._sending])

    async def close(self) -> None:
        for task in self._listening, self._sending:
            if task:
                task.cancel()
        await self._in.close()
        await self._out.close()

    async def _send(self) -> None:
        try:
            while self._bundles:
                bundles, self._bundles = self._bundles, defaultdict(Bundle)
                publishes = []
                for node, bundle in bundles.items():
                    envelope = _encode((self._node, self._sent[node], bundle.messages))
                    publishes.append(("PUBLISH", key("node", node), envelope))
                    self._sent[node] += 1
                try:
                    await self._out.call_all(publishes)
                except StoreFailed as failure:
                    for node in bundles:
                        self._on_break(node, Refused(Code.STORAGE_FAILED, str(failure)))
        finally:
            self._sending = None

    async def _subscribe(self) -> AsyncIterator[bytes]:
        return await self._in.subscribe(key("node", self._node))

    async def _listen(self, envelopes: AsyncIterator[bytes]) -> None:
        while True:
            try:
                async for envelope in envelopes:
                    self._open(envelope)
            except StoreFailed as failure:
                for node in self.partners:
                    self._on_break(node, Refused(Code.STORAGE_FAILED, str(failure)))
            await asyncio.sleep(_RETRY_SECONDS)
            with suppress(StoreFailed):
                envelopes = await self._subscribe()

    def _open(self, envelope: bytes) -> None:
        self._silence = 0
        try:
            node, number, packed = _envelope.decode(envelope)
        except msgspec.DecodeError:
            return
        expected, self._heard[node] = self._heard.get(node, 0), number + 1
        if number != expected or not self._deliver(node, packed):
            # Carrying on would apply a client's later move without its earlier one.
            self._on_break(node, moving())
            self.to(node).add(Reset())

    def _deliver(self, node: str, packed: msgspec.Raw) -> bool:
        try:
            for message in _messages.decode(packed):
                if isinstance(message, Reset):
                    self._on_break(node, moving())
                else:
                    self._on_message(node, message)
        except Exception as error:
            # One node's messages, such as a newer version's, must not deafen us to all the others.
            log.error("A message from node %s could not be taken (%s).", node, type(error).__name__)
            return False
        return True
