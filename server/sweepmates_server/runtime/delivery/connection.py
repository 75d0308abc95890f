"""One socket in one room."""

from collections.abc import Callable
from typing import Final, NamedTuple

from sweepmates_protocol.links import Door
from sweepmates_protocol.requests import AnyClientMessage
from sweepmates_protocol.revisions import FIRST_REVISION

from ..interfaces import Peer
from .fanout import Follower

# A socket is read no further while this many of its messages wait for a commit or a deal.
_MOST_WAITING: Final = 32


class Gone(NamedTuple):
    on_purpose: bool


class Connection(Follower):
    """`seat` is None for a nameless spectator. `code` is the last that it is known to have."""

    __slots__ = ("_paused", "_post", "_waiting", "code", "door", "guest", "revision", "seat")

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
        self.revision = FIRST_REVISION
        self.seat: int | None = None
        self._post = post
        self._waiting = 0
        self._paused = False

    def receive(self, message: AnyClientMessage) -> None:
        self._post(self, message)

    def leave(self, *, on_purpose: bool) -> None:
        self._post(self, Gone(on_purpose))

    def count_waiting(self, change: int) -> None:
        self._waiting += change
        if self._waiting >= _MOST_WAITING and not self._paused:
            self._paused = True
            self.peer.pause()
        elif self._waiting == 0 and self._paused:
            self._paused = False
            self.peer.resume()
