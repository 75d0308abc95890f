import contextlib

import pytest

from support.browser import SMALL, RoomPage
from sweepmates_client import create_room, join


@pytest.fixture
async def script():
    """`await script(link, "Ben")` seats someone through the SDK until the test ends."""
    async with contextlib.AsyncExitStack() as stack:
        yield lambda *how: stack.enter_async_context(join(*how))


@pytest.fixture
def hosted(server, visit):
    """Ada hosts a room from a real page. Gives her RoomPage and the room's links."""

    async def hosted(*, phone=False, **settings):
        links = await create_room(server.url, **{"layout": SMALL} | settings)
        ada = RoomPage(await visit(links.host, "Ada", phone=phone))
        await ada.press("Host and play")
        return await ada.reaches("lobby" if settings.get("mode") == "race" else "playing"), links

    return hosted
