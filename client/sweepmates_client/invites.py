"""Links that work for other people, or plain word that they will not."""

from typing import Final

from sweepmates_protocol.errors import Refused
from sweepmates_protocol.links import read_link

from .addresses import is_loopback
from .api import server_info

ONLY_HERE: Final = (
    "These links work only on this computer. To let friends in, start the server with "
    "`sweepmates serve --lan`, or with `--public-url` behind a tunnel or proxy."
)


async def invite_server(server: str) -> str:
    """Where others should look for `server`. It is still loopback if they cannot reach it."""
    if not is_loopback(server):
        return server
    try:
        return ((await server_info(server)).invite_url or server).rstrip("/")
    except Refused:
        return server


def moved_to(server: str, link: str) -> str:
    """The same room link at another address of its server."""
    return str(read_link(link)._replace(server=server))
