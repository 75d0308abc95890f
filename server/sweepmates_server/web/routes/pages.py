"""The browser client: one page for every address, and its files under a hash of their contents."""

import gzip
import hashlib
import html
import mimetypes
import re
from functools import cached_property
from importlib.util import find_spec
from pathlib import Path
from typing import Final
from urllib.parse import urlsplit

from aiohttp import web

from sweepmates_protocol.wording import languages

from ..addresses import base_url
from ..catalogues import catalogue
from ..keys import CONFIG

routes = web.RouteTableDef()

# Some systems map these wrongly or not at all, and a browser runs no module of the wrong type.
_TYPES: Final = {
    ".js": "text/javascript; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".html": "text/html; charset=utf-8",
    ".svg": "image/svg+xml",
    ".webmanifest": "application/manifest+json",
}
# Comments and indentation are a third of a first visit. Lines keep their numbers without them.
_UNREAD: Final = re.compile(rb"^ *//[^\n]*|/\*[* ].*?\*/|^ +", re.MULTILINE | re.DOTALL)
# What a chat app shows for a link. It is the same for every code, so that it gives none away.
_PREVIEWS: Final = {
    "": ("Sweepmates", "Minesweeper with friends. Share a board, race, or watch."),
    "r": ("Join my game · Sweepmates", "Come and sweep mines with me. No account, no install."),
    "w": ("Watch our game · Sweepmates", "Watch a game of Minesweeper as it is played."),
    "replay": ("Replay · Sweepmates", "A game of Minesweeper, move by move."),
    "records": ("Records · Sweepmates", "Your best times and recent games."),
}


class _File:
    def __init__(self, path: Path) -> None:
        self.body = path.read_bytes()
        if path.suffix in (".js", ".css"):
            self.body = _UNREAD.sub(lambda part: b"\n" * part[0].count(b"\n"), self.body)
        guessed = _TYPES.get(path.suffix) or mimetypes.guess_type(path.name)[0]
        self.content_type = guessed or "application/octet-stream"

    @cached_property
    def gzipped(self) -> bytes:
        return gzip.compress(self.body, compresslevel=6, mtime=0)


class Site:
    """The files are read once, so an upgrade on disk cannot mix two versions in one page."""

    def __init__(self) -> None:
        # Found but not imported: the server depends on no code of the client's.
        package = find_spec("sweepmates_client")
        assert package and package.origin
        folder = Path(package.origin).with_name("browser")
        self.files = {
            path.relative_to(folder).as_posix(): _File(path)
            for path in sorted(folder.rglob("*"))
            if path.is_file() and path.suffix != ".ts" and not path.name.startswith(".")
        }
        digest = hashlib.sha256()
        for name, file in self.files.items():
            digest.update(name.encode() + file.body)
        self.version = digest.hexdigest()[:12]


SITE = web.AppKey("site", Site)


@routes.get("/")
@routes.get("/{page:records}{slash:/?}")
@routes.get("/{page:[rwRW]|replay}/{code}{slash:/?}")
async def page(request: web.Request) -> web.Response:
    return page_response(request, *_PREVIEWS[request.match_info.get("page", "").lower()])


def page_response(
    request: web.Request, title: str, description: str, *, status: int = 200
) -> web.Response:
    site, url = request.app[SITE], base_url(request) + "/"
    if name := request.app[CONFIG].site.name:
        title = title.removesuffix("Sweepmates") + name if title.endswith("Sweepmates") else title
    blanks = {
        "base": urlsplit(url).path,
        "static": f"static/{site.version}",
        "title": title,
        "description": description,
        "url": url,
        "languages": " ".join(languages()),
    }
    text = re.sub(
        r"\{\{(\w+)\}\}",
        lambda blank: html.escape(blanks[blank[1]]),
        site.files["index.html"].body.decode(),
    )
    return web.Response(
        text=text, status=status, content_type="text/html", headers={"Cache-Control": "no-cache"}
    )


@routes.get("/static/{version}/locales/{language}.json")
async def messages(request: web.Request) -> web.Response:
    if (language := request.match_info["language"]) not in languages():
        raise web.HTTPNotFound
    return web.json_response(catalogue(language))


@routes.get("/static/{version}/{name:.+}")
async def static_file(request: web.Request) -> web.Response:
    site = request.app[SITE]
    file = site.files.get(request.match_info["name"])
    if file is None:
        raise web.HTTPNotFound
    # A page from before an upgrade gets today's file, which must not be kept under its old name.
    current = request.match_info["version"] == site.version
    headers = {
        "Content-Type": file.content_type,
        "Cache-Control": "public, max-age=31536000, immutable" if current else "no-store",
        "Vary": "Accept-Encoding",
    }
    if "gzip" in request.headers.get("Accept-Encoding", "") and len(file.gzipped) < len(file.body):
        return web.Response(body=file.gzipped, headers=headers | {"Content-Encoding": "gzip"})
    return web.Response(body=file.body, headers=headers)
