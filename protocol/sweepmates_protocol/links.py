"""Room codes, and the links that carry them."""

import re
from ipaddress import ip_address
from typing import Final, Literal, NamedTuple
from urllib.parse import urlsplit

from .errors import Code, Refused

# No 0, 1, I, L or O: a code gets read aloud and copied off a projector.
ALPHABET: Final = "23456789ABCDEFGHJKMNPQRSTUVWXYZ"
CODE_LENGTH: Final = 8

# Which link someone came by: /r/ is the play link, /w/ the watch link.
Door = Literal["r", "w"]

_PATH = re.compile(r"(?P<prefix>.*)/(?P<door>[rw])/(?P<code>[^/]+)(?:/ws)?", re.IGNORECASE)
_TRAILING = "/.,;:!)>]\"' "


def code_from(entropy: bytes) -> str:
    """Spell a code, as ABCD-EFGH, from 16 or more random bytes."""
    number = int.from_bytes(entropy)
    base = len(ALPHABET)
    return _grouped("".join(ALPHABET[number // base**i % base] for i in range(CODE_LENGTH)))


def read_code(typed: str) -> str | None:
    """The code that someone meant, whatever its case, spaces and dashes; None if it is none."""
    letters = re.sub(r"%20|[\W_]", "", typed).upper()
    if len(letters) != CODE_LENGTH or any(letter not in ALPHABET for letter in letters):
        return None
    return _grouped(letters)


def _grouped(letters: str) -> str:
    return f"{letters[:4]}-{letters[4:]}"


class Link(NamedTuple):
    """A room link, taken apart. `server` has no trailing slash, and may have a sub-path."""

    server: str
    door: Door
    code: str
    secret: str | None = None

    def __str__(self) -> str:
        fragment = f"#{self.secret}" if self.secret else ""
        return f"{self.server}/{self.door}/{self.code}{fragment}"

    @property
    def socket(self) -> str:
        """The address of the room's WebSocket."""
        return f"ws{self.server.removeprefix('http')}/{self.door}/{self.code}/ws"


def is_local(host: str) -> bool:
    """Whether a link to this host works only on the machine that it came from."""
    try:
        address = ip_address(host)
    except ValueError:
        return host == "localhost" or host.endswith(".localhost")
    return address.is_loopback or address.is_unspecified


def read_link(pasted: str) -> Link:
    """Take apart a link as people paste it. Raises Refused if it leads to no room."""
    text = pasted.strip().lstrip("<([\"'")
    try:
        url = urlsplit(text if "://" in text else f"http://{text}")
        usable = url.scheme in ("http", "https") and url.hostname and url.port != 0
    except ValueError:
        usable = False
    match = _PATH.fullmatch(url.path.rstrip(_TRAILING)) if usable else None
    if not match:
        raise Refused(
            Code.BAD_LINK, "That is not a room link. One looks like http://host:8765/r/ABCD-EFGH."
        )
    code = read_code(match["code"])
    if code is None:
        raise Refused(Code.UNKNOWN_ROOM, "No room has that code. One looks like ABCD-EFGH.")
    door: Door = "r" if match["door"].lower() == "r" else "w"
    secret = url.fragment.rstrip(_TRAILING) or None
    return Link(f"{url.scheme}://{url.netloc}{match['prefix']}", door, code, secret)
