"""A server's JSON API: making rooms and listing them."""

import asyncio
import base64
import os
import urllib.request
from collections.abc import Mapping
from http.client import HTTPException
from pathlib import Path
from typing import Final, TypeVar
from urllib.error import HTTPError, URLError

import msgspec

from sweepmates_protocol.api import Links, ListedRoom, Problem, ServerInfo
from sweepmates_protocol.errors import Code, Refused
from sweepmates_protocol.settings import Choice

from .addresses import DEFAULT_SERVER, is_near, read_server, unreachable

T = TypeVar("T")
# A `layout` may also be a board file, or the bytes of one.
Setting = Choice | bytes | os.PathLike[str]

_ANSWER_SECONDS: Final = 30
_MAX_LAYOUT_BYTES: Final = 16 * 2**20


async def create_room(server: str = DEFAULT_SERVER, **settings: Setting) -> Links:
    """Make a room and return its `play`, `watch` and `host` links. Raises Refused."""
    return await call(server, "POST", "rooms", Links, body=as_choices(settings))


async def list_rooms(server: str = DEFAULT_SERVER) -> list[ListedRoom]:
    """The rooms that anyone may join or watch. Raises Refused."""
    return await call(server, "GET", "rooms", list[ListedRoom])


async def server_info(server: str = DEFAULT_SERVER) -> ServerInfo:
    """A server's version and defaults, and where other machines reach it. Raises Refused."""
    return await call(server, "GET", "server", ServerInfo)


def as_choices(settings: Mapping[str, Setting]) -> dict[str, Choice]:
    """Settings as they travel. The server parses board files, so they go as they are."""
    return {name: _as_choice(name, value) for name, value in settings.items()}


def _as_choice(name: str, value: Setting) -> Choice:
    if value is None or isinstance(value, str | int | float):
        return value
    if name != "layout" or not isinstance(value, bytes | os.PathLike):
        raise Refused(Code.BAD_SETTING, f"{name} cannot be a {type(value).__name__}.")
    data = value if isinstance(value, bytes) else _read_layout(Path(value))
    return f"data:application/octet-stream;base64,{base64.b64encode(data).decode()}"


def _read_layout(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(_MAX_LAYOUT_BYTES + 1)
    except OSError as error:
        raise Refused(Code.BAD_LAYOUT, f"Cannot read {path}: {error.strerror}.") from None
    if len(data) > _MAX_LAYOUT_BYTES:
        raise Refused(Code.TOO_LARGE, f"{path} is too large to be a board.")
    return data


async def call(
    server: str,
    method: str,
    path: str,
    answer: type[T],
    *,
    body: object = None,
    token: str | None = None,
) -> T:
    """Ask for `path` under /api/ and decode the `answer`. Raises Refused."""
    server = read_server(server)
    request = urllib.request.Request(f"{server}/api/{path}", method=method)
    request.add_header("User-Agent", "sweepmates")
    if body is not None:
        request.data = msgspec.json.encode(body)
        request.add_header("Content-Type", "application/json")
    if token is not None:
        request.add_unredirected_header("Authorization", f"Bearer {token}")
    data = await asyncio.to_thread(_fetch, server, request)
    try:
        return msgspec.json.decode(data or b"null", type=answer)
    except msgspec.DecodeError as error:
        raise unreachable(server, error) from None


def _fetch(server: str, request: urllib.request.Request) -> bytes:
    proxies = urllib.request.ProxyHandler({} if is_near(server) else None)
    try:
        with urllib.request.build_opener(proxies).open(request, timeout=_ANSWER_SECONDS) as reply:
            return bytes(reply.read())
    except HTTPError as error:
        with error:
            raise refusal_in(server, error.code, error.read()) from None
    except URLError as error:
        raise unreachable(server, error.reason) from None
    except (OSError, HTTPException, UnicodeError) as error:
        raise unreachable(server, error) from None


def refusal_in(server: str, status: int, body: bytes) -> Refused:
    """The server's own refusal in an HTTP error, or else word that something else answered."""
    try:
        problem = msgspec.json.decode(body, type=Problem)
    except (msgspec.DecodeError, UnicodeError):
        return unreachable(server, f"HTTP status {status}")
    return Refused(problem.code, problem.message)
