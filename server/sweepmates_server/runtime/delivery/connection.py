"""One socket in one room."""

from collections.abc import Callable
from typing import NamedTuple

from sweepmates_protocol.links import Door
from sweepmates_protocol.requests import AnyClientMessage

from ..interfaces import Peer
from .fanout import Follower


class Gone(NamedTuple):
    on_purpose: bool


class Connection(Follower):
    """`seat` is None for a nameless spectator. `code` is the last that it is known to have."""

    __slots__ = ("_post", "code", "door", "guest", "seat")

    def __init__(
        self,
        peer: Peer,
        door: Door,
        code: str,
        post: "Callable[[Connection, AnyClientMessage | Gone], None]",
    ) -> None:
        super().__init__(peer)
        self.door: Door = door
        self.code = code
        self.guest = ""
        self.seat: int | None = None
        self._post = post

    def receive(self, message: AnyClientMessage) -> None:
        self._post(self, message)

    def leave(self, *, on_purpose: bool) -> None:
        self._post(self, Gone(on_purpose))
