"""A Redis as a backup's items, and back. The keys are described in lua/keys.lua.

Each item is read in one step. Rooms come first, then guests, then documents, so whatever an
item refers to is in the backup too.
"""

import contextlib
import json
from collections.abc import Iterable, Iterator
from typing import Any, Final

import redis
from msgspec import structs

from ..backup import DocumentItem, GameItem, GuestItem, Item, RoomItem
from ..base import REPLAY, StoreUnusable, Totals
from ..packing import unpack_played
from .address import checked_address
from .connection import key
from .store import FORMAT

# What a running node keeps of itself, which is not data.
_NOT_DATA: Final = {key(name).encode() for name in ("format", "epoch", "nodes", "listed")}
_TOTALS: Final = Totals.__struct_fields__
_STEP: Final = 500
# A Redis that is over its memory refuses a transaction, but runs a script that only reads.
_READ_ALL: Final = """
local answers = {}
for i, command in ipairs(ARGV) do answers[i] = redis.call(unpack(cjson.decode(command))) end
return answers
"""


@contextlib.contextmanager
def _connected(url: str) -> Iterator[Any]:
    where = checked_address(url)
    try:
        with redis.Redis.from_url(url, protocol=2, socket_timeout=60) as db:
            if db.get(key("format")) not in (None, b"%d" % FORMAT):
                raise StoreUnusable(f"Redis at {where} holds a newer format. Upgrade Sweepmates.")
            yield db
    except redis.RedisError as error:
        # The library quotes the command first, which may hold a room's code.
        why = str(error).rpartition("caused error: ")[2]
        raise StoreUnusable(f"Cannot use Redis at {where}: {why}") from None


def _names(db: Any, *prefix: str) -> Iterator[str]:
    start = key(*prefix, "")
    return (name.decode().removeprefix(start) for name in db.scan_iter(f"{start}*", _STEP))


def export_items(url: str) -> Iterator[Item]:
    """Raises StoreUnusable."""
    with _connected(url) as db:
        if not db.exists(key("format")):
            raise StoreUnusable("Sweepmates has never used that Redis database. Check --redis.")
        yield from filter(None, (_room(db, room) for room in _names(db, "room")))
        yield from (_guest(db, guest) for guest in _names(db, "totals"))
        yield from filter(None, (_document(db, name) for name in _names(db, "kept")))
        yield from filter(None, (_replay(db, name) for name in _names(db, REPLAY)))


def _read(db: Any, *commands: tuple[str, ...]) -> Any:
    return db.eval(_READ_ALL, 0, *map(json.dumps, commands))


def _room(db: Any, room: str) -> RoomItem | None:
    (checkpoint, codes), touched, journal = _read(
        db,
        ("HMGET", key("room", room), "checkpoint", "codes"),
        ("ZSCORE", key("rooms"), room),
        ("XRANGE", key("journal", room), "-", "+"),
    )
    if not checkpoint:
        return None
    entries = [entry for _, (_, entry) in journal]
    return RoomItem(room, float(touched or 0), codes.decode().split(), checkpoint, entries)


def _guest(db: Any, guest: str) -> GuestItem:
    totals, history, games, bests = _read(
        db,
        ("HMGET", key("totals", guest), *_TOTALS),
        ("ZRANGE", key("history", guest), "0", "-1"),
        ("HGETALL", key("games", guest)),
        ("HGETALL", key("bests", guest)),
    )
    games, bests = (dict(zip(flat[::2], flat[1::2], strict=True)) for flat in (games, bests))
    best_of = {json.loads(best)["replay"]: category.decode() for category, best in bests.items()}
    items = []
    for replay in history:
        played, name = unpack_played(games[replay]), replay.decode()
        items.append(
            GameItem(name, played.at, played.game.time_ms, best_of.get(name), games[replay])
        )
    return GuestItem(guest, Totals(*(int(count or 0) for count in totals)), items)


def _document(db: Any, name: str) -> DocumentItem | None:
    kind, _, own = name.partition(":")
    body, at, expires, guests = _read(
        db,
        ("GET", key("kept", name)),
        ("ZSCORE", key("documents", kind), own),
        ("ZSCORE", key("expiries"), name),
        ("SMEMBERS", key("guests", name)),
    )
    if body is None:
        return None
    names = sorted(guest.decode() for guest in guests)
    return DocumentItem(kind, own, float(at), expires and float(expires), names, body)


def _replay(db: Any, name: str) -> DocumentItem | None:
    body, guest = _read(db, ("GET", key(REPLAY, name)), ("SRANDMEMBER", key("players", name)))
    if body is None:
        return None
    # A replay is as old as its games. A best time has no age, and keeps its replay by itself.
    at = db.zscore(key("ageing"), f"{(guest or b'').decode()} {name}") or 0
    return DocumentItem(REPLAY, name, at, None, [], body)


def import_items(url: str, items: Iterable[Item]) -> None:
    """Into a Redis with no games, which is left so on failure. Raises StoreUnusable."""
    with _connected(url) as db:

        def data_keys() -> Iterator[bytes]:
            return (name for name in db.scan_iter(key("*"), _STEP) if name not in _NOT_DATA)

        if next(data_keys(), None):
            raise StoreUnusable("That Redis already has data. Restore into an empty database.")
        try:
            for item in items:
                _add(db, step := db.pipeline(), item)
                step.execute()
            db.set(key("format"), FORMAT)
        except BaseException:
            for name in data_keys():
                db.unlink(name)
            raise


def _add(db: Any, step: Any, item: Item) -> None:
    match item:
        case RoomItem(room):
            fields = {"checkpoint": item.checkpoint, "codes": " ".join(item.codes), "epoch": 0}
            step.hset(key("room", room), mapping=fields).zadd(key("rooms"), {room: item.touched})
            step.delete(key("journal", room))
            for code in item.codes:
                step.hset(key("codes"), code, room)
            for entry in item.entries:
                step.xadd(key("journal", room), {"entry": entry})
        case GuestItem(guest):
            step.hset(key("totals", guest), mapping=structs.asdict(item.totals))
            for number, game in enumerate(item.games, item.totals.played - len(item.games) + 1):
                step.hset(key("games", guest), game.replay, game.played)
                step.zadd(key("history", guest), {game.replay: number})
                step.sadd(key("players", game.replay), guest)
                if game.best_of:
                    best = {"replay": game.replay, "time_ms": game.time_ms, "at": str(game.at)}
                    step.hset(key("bests", guest), game.best_of, json.dumps(best))
                else:
                    step.zadd(key("ageing"), {f"{guest} {game.replay}": game.at})
        case DocumentItem(kind, own) if kind == REPLAY:
            step.set(key(REPLAY, own), item.body)
            if not db.exists(key("players", own)):
                step.zadd(key("ageing"), {f" {own}": item.at})
        case DocumentItem(kind, own):
            name = f"{kind}:{own}"
            step.set(key("kept", name), item.body).zadd(key("documents", kind), {own: item.at})
            if item.expires is None:
                step.zadd(key("results"), {name: item.at})
            else:
                step.zadd(key("expiries"), {name: item.expires})
            for guest in item.guests:
                step.sadd(key("guests", name), guest).sadd(key("owned", guest), name)
