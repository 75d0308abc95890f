"""Where a server is, and what to say when it does not answer."""

import contextlib
import ipaddress
import socket
import ssl
from typing import Final
from urllib.parse import urlsplit

from sweepmates_protocol.errors import Code, Refused
from sweepmates_protocol.links import is_local, read_link

DEFAULT_SERVER: Final = "http://127.0.0.1:8765"
# Punctuation from the sentence that an address was copied out of.
_OPENING: Final = "<(\"'`“‘«"
_CLOSING: Final = ">)\"'`”’».,;:!?"
_LAN_SUFFIXES: Final = (".localhost", ".local", ".lan", ".home", ".home.arpa", ".internal")


def read_server(typed: str) -> str:
    """A server's address with a scheme and no trailing slash. Raises Refused if it is none."""
    text = typed.strip().lstrip(_OPENING).rstrip(_CLOSING)
    # A room's link is often the only address that someone has been given.
    with contextlib.suppress(Refused):
        text = read_link(text).server
    try:
        url = urlsplit(text if "://" in text else f"http://{text}")
        usable = url.scheme in ("http", "https") and url.hostname and url.port != 0
    except ValueError:
        usable = False
    if not usable or " " in text or not text.isprintable():
        raise Refused(
            Code.BAD_LINK, f"That is not a server's address. One looks like {DEFAULT_SERVER}."
        )
    return f"{url.scheme}://{url.netloc}{url.path.rstrip('/')}"


def is_loopback(url: str) -> bool:
    """Whether a link works only on the machine that the server runs on."""
    return is_local(urlsplit(url).hostname or "")


def is_near(url: str) -> bool:
    """Whether a server is on this machine or its LAN, where no proxy could reach it."""
    host = urlsplit(url).hostname or ""
    try:
        return not ipaddress.ip_address(host).is_global
    except ValueError:
        return "." not in host or host.endswith(_LAN_SUFFIXES)


def unreachable(server: str, cause: object) -> Refused:
    """Put a failure to connect into a sentence that says what to try."""
    if isinstance(cause, socket.gaierror | UnicodeError):
        sentence = f"There is no machine called {urlsplit(server).hostname}. Check the address."
    elif isinstance(cause, ssl.SSLCertVerificationError):
        sentence = f"The certificate of {server} is not trusted: {cause.verify_message}."
    elif isinstance(cause, ssl.SSLError):
        sentence = f"{server} does not speak HTTPS. Try the address with http://."
    elif isinstance(cause, TimeoutError):
        sentence = f"{server} did not answer in time. Check the address and your network."
    elif isinstance(cause, OSError) and is_loopback(server):
        sentence = f"No server is running at {server}. Start one with `sweepmates serve`."
    elif isinstance(cause, OSError):
        sentence = f"Nothing answers at {server}. Check the address, or ask whoever runs it."
    else:
        sentence = f"{server} does not answer as a Sweepmates server would: {cause!s:.120}."
    return Refused(Code.UNREACHABLE, sentence)
