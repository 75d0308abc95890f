import pytest

from support.daily import MONDAY, clock_at
from support.inprocess import in_process
from support.relay import Relay
from sweepmates_client import create_room


@pytest.fixture
def layout():
    """The bottom left corner opens all but (0, 0), (2, 0) and (4, 0), which are safe."""
    return ".*.*.\n.....\n.....\n....."


@pytest.fixture
async def links(server, layout):
    return await create_room(server.url, layout=layout)


@pytest.fixture
async def relay(server):
    async with Relay(server) as relay:
        yield relay


@pytest.fixture
def clock():
    """That of the `daily_server`."""
    return clock_at(MONDAY)


@pytest.fixture
async def daily_server(tmp_path, clock):
    """Its store is within reach, and its daily board is the smallest."""
    async with in_process(tmp_path, clock=clock) as server:
        yield server
