"""What nodes say to each other. A tunnel is one client's socket, numbered by its relay."""

from msgspec import Struct

from sweepmates_protocol.links import Door


class _Note(Struct, array_like=True, tag=True, gc=False):
    pass


class Enter(_Note):
    """Answered by Entered, Moved or Close. `hello` is in the client's own encoding."""

    tunnel: int
    room: str
    door: Door
    code: str
    subprotocol: str
    hello: bytes


class Say(_Note):
    """A message from the client, in its own encoding."""

    tunnel: int
    message: bytes


class Leave(_Note):
    tunnel: int
    on_purpose: bool


class Entered(_Note):
    """Comes before anything that the room has to say."""

    tunnel: int


class Moved(_Note):
    """The room is another node's by now."""

    tunnel: int


class Frames(_Note):
    """Bytes to write, as they are, to each of these sockets."""

    tunnels: list[int]
    frames: bytes


class Close(_Note):
    tunnel: int
    code: str
    message: str


class Reset(_Note):
    """Notes from you went missing, so end every tunnel between us."""


ForOwner = Enter | Say | Leave
ForRelay = Entered | Moved | Frames | Close
Note = ForOwner | ForRelay | Reset
