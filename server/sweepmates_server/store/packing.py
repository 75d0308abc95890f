"""Games and replays as the bytes that both stores keep."""

import zlib

import msgspec

from ..rooms.record import RoundRecord
from .base import Played, StoreFailed


def pack_played(played: Played) -> bytes:
    return msgspec.msgpack.encode(played)


def unpack_played(data: bytes) -> Played:
    try:
        return msgspec.msgpack.decode(data, type=Played)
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
