import contextlib

import pytest

from support.browser import SMALL, RoomPage
from support.daily import MONDAY, clock_at
from support.inprocess import in_process
from support.pseudo import copy_locales
from sweepmates_client import create_room, join
from sweepmates_protocol import wording
from sweepmates_server.web.config import SitePolicy


@pytest.fixture(scope="module")
async def polyglot(tmp_path_factory):
    """A server that also speaks the pseudo-language, and takes reports. It is Monday there."""
    locales = copy_locales(tmp_path_factory.mktemp("locales"))
    options = {
        "clock": clock_at(MONDAY),
        "site": SitePolicy(admin_token="a-key-that-is-long-enough"),
    }
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(wording, "LOCALES", locales)
        async with in_process(tmp_path_factory.mktemp("polyglot"), **options) as server:
            yield server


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
