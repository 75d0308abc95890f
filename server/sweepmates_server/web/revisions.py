"""The revision of the protocol that a caller of the API understands."""

from aiohttp import web

from sweepmates_protocol.revisions import FIRST_REVISION, REVISION_HEADER


def revision_of(request: web.Request) -> int:
    text = request.headers.get(REVISION_HEADER, "")[:9]
    return int(text) if text.isascii() and text.isdigit() else FIRST_REVISION
