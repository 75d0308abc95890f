"""Games and replays as the bytes that both stores keep."""

import zlib

import msgspec

from ..rooms.record import Game, RoundRecord
from .base import StoreFailed


def pack_game(game: Game) -> bytes:
    return msgspec.msgpack.encode(game)


def unpack_game(data: bytes) -> Game:
    try:
        return msgspec.msgpack.decode(data, type=Game)
    except (msgspec.DecodeError, TypeError):
        raise StoreFailed("A stored game is damaged, and cannot be read.") from None


def pack_replay(record: RoundRecord) -> bytes:
    # Replays are most of what a store holds, and a layout shrinks to a fifth or less.
    return zlib.compress(msgspec.msgpack.encode(record), level=1)


def unpack_replay(data: bytes) -> RoundRecord:
    try:
        return msgspec.msgpack.decode(zlib.decompress(data), type=RoundRecord)
    except (msgspec.DecodeError, zlib.error, TypeError):
        raise StoreFailed("The stored replay is damaged, and cannot be read.") from None
