import pytest

from support.daily import MONDAY, clock_at
from support.desktop import Windowless
from support.inprocess import in_process
from sweepmates_client import join


@pytest.fixture
async def home(server, tmp_path):
    """Ada's window, on the start screen."""
    async with Windowless(tmp_path, server.url) as window:
        yield window


@pytest.fixture
async def ada(home, links):
    """Ada's window, hosting the small board with its opening made."""
    await home.enter(links.host)
    home.click((0, 3))
    await home.settled()
    return home


@pytest.fixture
async def bo(ada, links):
    """A script on Ada's board."""
    async with join(links.play, "Bo") as room:
        await ada.shows("Bo")
        yield room


@pytest.fixture
async def daily_server(tmp_path):
    """Its store is within reach, and its daily board is the smallest."""
    async with in_process(tmp_path, clock=clock_at(MONDAY)) as server:
        yield server
