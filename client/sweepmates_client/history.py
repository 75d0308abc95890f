"""Finished rounds: their replays, review and odds, their matches, and a guest's records."""

import os
import re
from types import NoneType

from sweepmates_protocol.errors import Code, Refused
from sweepmates_protocol.links import server_before
from sweepmates_protocol.matches import MatchReport
from sweepmates_protocol.records import Records
from sweepmates_protocol.replays import Odds, Replay, Uploaded

from .api import call, call_from_any_page, read_file
from .transport import FileBody


async def fetch_replay(link: str | None, *, token: str | None = None) -> Replay:
    """The moves, figures and `reviews` of the round at a `room.replay_link`. Raises Refused.

    A replay of today's daily board takes the `token` of a guest who has finished it.
    """
    server, replay = read_page_link(link)
    return await call(server, "GET", f"replays/{replay}", Replay, token=token)


async def fetch_odds(
    link: str | None,
    *,
    board: int = 0,
    at_ms: int = 0,
    frame: int | None = None,
    token: str | None = None,
) -> Odds:
    """Each cell's chance of a mine at a time in a replay, or just before one of its frames."""
    server, replay = read_page_link(link)
    moment = f"at_ms={at_ms}" if frame is None else f"frame={frame}"
    return await call(
        server, "GET", f"replays/{replay}/odds?board={board}&{moment}", Odds, token=token
    )


async def upload_replay(
    server: str,
    data: bytes | os.PathLike[str],
    *,
    password: str | None = None,
    token: str | None = None,
) -> str:
    """Make a replay of an AVF, RMV, MVF or EVF file, and return its link. Raises Refused.

    `data` is the file's bytes, or its Path. A server that asks for a `password` to make a room asks
    for it here too. With a guest's `token`, `erase_records` erases the replay.
    """
    if isinstance(data, os.PathLike):
        data = read_file(data)
    elif not isinstance(data, bytes | bytearray | memoryview):
        message = f"A replay is a file's bytes or its Path, not a {type(data).__name__}."
        raise Refused(Code.BAD_MESSAGE, message)
    body = FileBody(bytes(data), password)
    made = await call_from_any_page(server, "POST", "replays", Uploaded, body=body, token=token)
    return made.link


async def fetch_match(link: str) -> MatchReport:
    """The standings and the rounds of the match at a `room.match.link`. Raises Refused."""
    server, match = read_page_link(link, "match")
    return await call(server, "GET", f"matches/{match}", MatchReport)


async def fetch_records(server: str, token: str, *, all_games: bool = False) -> Records:
    """The games, wins and best times of the guest with this `room.token`. Raises Refused.

    `recent` has the last 100 games, or with `all_games` every one that the server has kept.
    """
    path = "records?history=all" if all_games else "records"
    return await call_from_any_page(server, "GET", path, Records, token=token)


async def erase_records(server: str, token: str) -> None:
    """Have the server forget a guest's records, for good. Raises Refused."""
    await call_from_any_page(server, "DELETE", "records", NoneType, token=token)


def read_page_link(link: str | None, page: str = "replay") -> tuple[str, str]:
    """The server and the id in a link such as `/replay/ID`. Raises Refused."""
    if link is None:
        raise Refused(Code.NOT_FOUND, "A round has no replay until it is over.")
    for tail in re.finditer(rf"/{page}/(?P<id>[\w-]+)(?![\w-]|/[\w-])", link, re.ASCII):
        if server := server_before(tail):
            return server, tail["id"]
    raise Refused(
        Code.BAD_LINK, f"That is not a {page} link. One looks like http://host:8765/{page}/ID."
    )
