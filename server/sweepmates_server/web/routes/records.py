"""The JSON API for a guest's own records. Their token is the only key to them."""

from typing import Final

import msgspec
from aiohttp import web

from sweepmates_protocol.errors import Code, Refused
from sweepmates_protocol.records import Records
from sweepmates_protocol.requests import Token

from ...rooms.guests import guest_of
from ...rooms.recording import past_game
from ..keys import REPLAYS, STORE
from ..problems import json_response

routes = web.RouteTableDef()

_RECENT: Final = 100
_ALL: Final = 1 << 30


@routes.get("/api/records")
async def records(request: web.Request) -> web.Response:
    stored = await request.app[STORE].load_records(_guest(request), recent=_RECENT)
    return json_response(
        Records(
            **msgspec.structs.asdict(stored.totals),
            bests=[past_game(played.game, played.at) for played in stored.bests],
            recent=[past_game(played.game, played.at) for played in stored.recent],
        )
    )


@routes.delete("/api/records")
async def erase(request: web.Request) -> web.Response:
    store, guest = request.app[STORE], _guest(request)
    history = (await store.load_records(guest, recent=_ALL)).recent
    await store.erase_guest(guest)
    request.app[REPLAYS].forget({played.game.replay for played in history})
    return web.Response(status=204)


def _guest(request: web.Request) -> str:
    scheme, _, token = request.headers.get("Authorization", "").partition(" ")
    try:
        if scheme.lower() == "bearer":
            return guest_of(msgspec.convert(token.strip(), Token))
    except (msgspec.ValidationError, UnicodeError):
        pass
    raise Refused(
        Code.NOT_ALLOWED,
        "Records need the header Authorization: Bearer TOKEN. A token has 16 to 128 characters.",
    )
