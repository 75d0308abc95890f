"""Boards on their way out: the puzzle page, and a finished round's board as a page or a file."""

import asyncio
from typing import Final

from aiohttp import web

from sweepmates_protocol.errors import Code, Refused

from ...formats.puzzles.page import zipped_page
from ...formats.writing import WRITERS
from ...game.layout import Layout
from ..keys import CONFIG, STORE, WORKERS
from .gzipped import zipped_response

routes = web.RouteTableDef()

_PAGE_SECONDS: Final = 20


class StandingPage:
    """The page at /puzzles. It is made at the first visit, and kept until the server stops."""

    def __init__(self) -> None:
        self._making = asyncio.Lock()
        self._page: tuple[bytes, str] | None = None

    async def get(self, app: web.Application) -> tuple[bytes, str]:
        async with self._making:
            self._page = self._page or await _make(app, None)
        return self._page


STANDING_PAGE = web.AppKey("standing_page", StandingPage)


@routes.get("/puzzles{slash:/?}")
async def puzzles(request: web.Request) -> web.Response:
    return _page_response(request, *await request.app[STANDING_PAGE].get(request.app))


@routes.get("/puzzles/{id}/{board:[0-9]{1,4}}{slash:/?}")
async def board_as_puzzle(request: web.Request) -> web.Response:
    fields = [("Your puzzle", await _layout(request))]
    return _page_response(request, *await _make(request.app, fields))


@routes.get(f"/api/replays/{{id}}/boards/{{board:[0-9]{{1,4}}}}.{{ending:{'|'.join(WRITERS)}}}")
async def board_as_file(request: web.Request) -> web.Response:
    layout, ending = await _layout(request), request.match_info["ending"]
    writer = WRITERS[ending]
    name = f"sweepmates-{layout.width}x{layout.height}-{layout.size.mines}.{ending}"
    return web.Response(
        body=writer.write(layout),
        content_type=writer.content_type,
        headers={"Content-Disposition": f'attachment; filename="{name}"'},
    )


async def _layout(request: web.Request) -> Layout:
    """Only a finished round has a record, so no live layout can leave by this way."""
    record = await request.app[STORE].load_replay(request.match_info["id"])
    if record is None:
        raise Refused(Code.NOT_FOUND, "There is no such round: it is not over, or it has expired.")
    if (number := int(request.match_info["board"])) >= len(record.boards):
        last = len(record.boards) - 1
        raise Refused(Code.NOT_FOUND, f"This round's boards run from 0 to {last}.")
    return record.layouts[record.boards[number].layout]


async def _make(app: web.Application, fields: list[tuple[str, Layout]] | None) -> tuple[bytes, str]:
    home = f"{app[CONFIG].prefix}/"
    return await app[WORKERS].run(zipped_page, fields, home, deadline=_PAGE_SECONDS)


def _page_response(request: web.Request, zipped: bytes, style_hash: str) -> web.Response:
    response = zipped_response(request, zipped, "text/html; charset=utf-8")
    response.headers["Content-Security-Policy"] = (
        f"default-src 'none'; style-src {style_hash}; img-src data:; base-uri 'none'; "
        "form-action 'none'; frame-ancestors 'none'"
    )
    return response
