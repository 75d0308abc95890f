"""The daily board and challenges: their links, what they offer, and the gap to a ghost."""

import re
from bisect import bisect_left, bisect_right
from typing import Final, NamedTuple

from sweepmates_client import challenge_room, daily_room, fetch_challenge, fetch_daily
from sweepmates_protocol.daily import Challenge, Daily
from sweepmates_protocol.links import Link, read_link, server_before
from sweepmates_protocol.state import Ghost

_PAGE: Final = re.compile(
    r"/(?:daily(?:/(?P<day>[\d-]+))?|challenge/(?P<challenge>[\w-]+))(?![\w-]|/[\w-])", re.ASCII
)


class SoloPage(NamedTuple):
    """A `challenge`, or else the daily board of a `day` or of today."""

    server: str
    day: str | None = None
    challenge: str | None = None

    async def fetch(self, token: str) -> Daily | Challenge:
        if self.challenge:
            return await fetch_challenge(f"{self.server}/challenge/{self.challenge}", token)
        return await fetch_daily(self.server, token, day=self.day)

    async def room(self, token: str, password: str | None) -> Link:
        if self.challenge:
            page = f"{self.server}/challenge/{self.challenge}"
            link = await challenge_room(page, token, password=password)
        else:
            link = await daily_room(self.server, token, day=self.day, password=password)
        # A server's links may name its public address, which need not work from here.
        return read_link(link)._replace(server=self.server)


def read_solo_page(pasted: str) -> SoloPage | None:
    for tail in _PAGE.finditer(pasted):
        # In "http://daily", the word is a machine's name.
        if not pasted.endswith("/", 0, tail.start()) and (server := server_before(tail)):
            return SoloPage(server, tail["day"], tail["challenge"])
    return None


def ghost_opened(ghost: Ghost, clock_ms: int) -> int:
    passed = bisect_right(ghost.progress, clock_ms, key=lambda point: point[0])
    return ghost.progress[passed - 1][1] if passed else 0


def lead_ms(ghost: Ghost, opened: int, clock_ms: int) -> int | None:
    """How far ahead of the ghost, or behind if negative. None once past where it stopped."""
    points = ghost.progress
    reached = bisect_left(points, opened, key=lambda point: point[1])
    left = bisect_right(points, opened, key=lambda point: point[1])
    if reached == len(points):
        return None
    if clock_ms < points[reached][0]:
        return points[reached][0] - clock_ms
    return min(points[left][0] - clock_ms, 0) if left < len(points) else 0
