"""WebSocket frames, built once and written to many sockets.

A server's frames are unmasked and ours are uncompressed, so every client gets the same bytes.
"""

import struct

from sweepmates_protocol.codecs import Codec
from sweepmates_protocol.replies import AnyServerMessage

_WHOLE_TEXT, _WHOLE_BINARY, _PING = 0x81, 0x82, 0x89


def ping_frame(payload: bytes) -> bytes:
    return bytes((_PING, len(payload))) + payload


def frame(codec: Codec, message: AnyServerMessage) -> bytes:
    payload = codec.encode(message)
    first, length = _WHOLE_BINARY if codec.binary else _WHOLE_TEXT, len(payload)
    if length < 126:
        return bytes((first, length)) + payload
    if length < 1 << 16:
        return struct.pack("!BBH", first, 126, length) + payload
    return struct.pack("!BBQ", first, 127, length) + payload
