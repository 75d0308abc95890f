import pytest

from support.desktop import Windowless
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
