"""An answer whose body a worker has already gzipped."""

import gzip

from aiohttp import web


def zipped_response(request: web.Request, zipped: bytes, content_type: str) -> web.Response:
    headers = {"Content-Type": content_type, "Vary": "Accept-Encoding"}
    if "gzip" in request.headers.get("Accept-Encoding", ""):
        return web.Response(body=zipped, headers=headers | {"Content-Encoding": "gzip"})
    return web.Response(body=gzip.decompress(zipped), headers=headers)
