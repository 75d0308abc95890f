"""Getting changes to sockets with few writes.

Viewers who may see the same things at the same pace follow one feed. A frame is built once for
all who stand at the same place in it. Whoever is being answered is caught up at once.
"""

import asyncio
from typing import Final, NamedTuple

from msgspec import structs

from sweepmates_protocol.changes import AnyChange
from sweepmates_protocol.codecs import Codec
from sweepmates_protocol.replies import AnyServerMessage, Snapshot, Update

from ..rooms.views import sees
from .frames import frame
from .ports import Peer

# The least time between two frames that nobody asked for, in seconds.
PLAYER_PACE: Final = 0.02
SPECTATOR_PACE: Final = 0.1
_WRITES_PER_TURN: Final = 64


class Audience(NamedTuple):
    sight: int
    pace: float


class Follower:
    """A socket's place in a feed: `n` is the number of the next change that it needs."""

    __slots__ = ("feed", "n", "peer")

    def __init__(self, peer: Peer) -> None:
        self.peer = peer
        self.feed: Feed | None = None
        self.n = 0

    def send(self, *messages: AnyServerMessage) -> None:
        """Write all that is due to this socket, and then the messages, in one go."""
        feed, codec = self.feed, self.peer.codec
        frames = b""
        if feed is not None and self.n < feed.end:
            frames, self.n = feed.frames(self.n, feed.end, codec), feed.end
        for message in messages:
            frames += frame(codec, message)
        if frames:
            self.peer.write(frames)


class Feed:
    def __init__(self, audience: Audience) -> None:
        self.audience = audience
        self.followers: dict[Follower, None] = {}
        # The log holds the items numbered from `end - len(log)` up to `end`.
        self.end = 0
        self._log: list[AnyChange | Snapshot] = []
        self._built: dict[tuple[int, int, Codec], bytes] = {}
        self._loop = asyncio.get_running_loop()
        self._quiet_until = 0.0
        self._busy = False

    def add(self, item: AnyChange | Snapshot) -> None:
        self.end += 1
        self._log.append(structs.replace(item, n=self.end) if type(item) is Snapshot else item)

    def frames(self, start: int, end: int, codec: Codec) -> bytes:
        built = self._built.get((start, end, codec))
        if built is None:
            first = self.end - len(self._log)
            messages: list[Update | Snapshot] = []
            changes: list[AnyChange] = []
            for n, item in enumerate(self._log[start - first : end - first], start):
                if isinstance(item, Snapshot):
                    messages.append(item)
                    changes = []
                    continue
                if not changes:
                    messages.append(Update(n, changes))
                changes.append(item)
            built = b"".join([frame(codec, message) for message in messages])
            self._built[start, end, codec] = built
        return built

    def flush_soon(self) -> None:
        """Send what is new: at once if the feed has been quiet, else when its pace allows."""
        if self._busy or not self._log:
            return
        self._busy = True
        wait = self._quiet_until - self._loop.time()
        if wait > 0:
            self._loop.call_later(wait, self._flush)
        else:
            self._flush()

    def _flush(self) -> None:
        self._quiet_until = self._loop.time() + self.audience.pace
        self._write(list(self.followers), self.end)

    def _write(self, followers: list[Follower], end: int) -> None:
        n, codec, frames = -1, None, b""
        for follower in followers[-_WRITES_PER_TURN:]:
            if follower.feed is self and follower.n < end:
                peer = follower.peer
                if follower.n != n or peer.codec is not codec:
                    n, codec = follower.n, peer.codec
                    frames = self.frames(n, end, codec)
                follower.n = end
                peer.write(frames)
        del followers[-_WRITES_PER_TURN:]
        if followers:
            self._loop.call_soon(self._write, followers, end)
            return
        del self._log[: len(self._log) - (self.end - end)]
        self._built.clear()
        self._busy = False
        self.flush_soon()


class Fanout:
    """One room's feeds. Nothing that is published leaves before `flush_soon`."""

    def __init__(self) -> None:
        self._feeds: dict[Audience, Feed] = {}

    def publish(self, change: AnyChange, board: int | None = None) -> None:
        """Tell everyone, or only those who see the cells of `board`."""
        for feed in self._feeds.values():
            if sees(feed.audience.sight, board):
                feed.add(change)

    def show(self, audience: Audience, snapshot: Snapshot) -> None:
        if feed := self._feeds.get(audience):
            feed.add(snapshot)

    def flush_soon(self) -> None:
        for feed in list(self._feeds.values()):
            feed.flush_soon()

    def follow(self, follower: Follower, audience: Audience) -> None:
        """Move a follower to the end of a feed. If that is a new one, it needs a snapshot next."""
        if follower.feed is not None and follower.feed.audience == audience:
            return
        follower.send()
        self.unfollow(follower)
        feed = self._feeds.get(audience) or self._feeds.setdefault(audience, Feed(audience))
        feed.followers[follower] = None
        follower.feed, follower.n = feed, feed.end

    def unfollow(self, follower: Follower) -> None:
        feed, follower.feed = follower.feed, None
        if feed is not None:
            del feed.followers[follower]
            if not feed.followers:
                del self._feeds[feed.audience]
