import contextlib

import pytest

from support.board import BoardOnPage
from sweepmates_client import create_room, join

# (1, 1) is a 2, with its mines at (0, 0) and (1, 2). Only (5, 0) is a zero.
LAYOUT = """
*..*..
......
.*..*.
......
*..*.*
"""


@pytest.fixture
async def seated(server, visit):
    """Seats Ben at a real page and Ada, his team-mate, on the SDK. Gives his board and her room."""
    async with contextlib.AsyncExitStack() as stack:

        async def seat(*, phone=False, prefs=None, through=None, motion=False, **settings):
            settings = {"lives": 0} | ({} if "board" in settings else {"layout": LAYOUT}) | settings
            links = await create_room(server.url, **settings)
            ada = await stack.enter_async_context(join(links.host, "Ada"))
            link = through.link(links.play) if through else links.play
            # On a busy machine a tap can take any time, and must not turn into a hold.
            prefs = {"holdMs": 60_000} | (prefs or {})
            page = await visit(link, "Ben", phone=phone, prefs=prefs, motion=motion)
            board = BoardOnPage(page)
            await board.until("board => board.mode === 'play' && board.locate(0, 0).visible")
            await board.at_rest()
            await board.record_moves()
            return board, ada

        yield seat


@pytest.fixture
def satisfy():
    """Ada opens the 2 at (1, 1) and flags both of its mines, or the cells that are named."""

    async def satisfy(board, ada, flags=((0, 0), (1, 2))):
        await ada.reveal(1, 1)
        await board.shows(1, 1, "2")
        for flag in flags:
            await ada.flag(*flag)
            await board.shows(*flag, "F")

    return satisfy
