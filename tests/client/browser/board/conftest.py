import contextlib
import json

import pytest

from support.board import BoardOnPage
from support.browser import Visitors
from sweepmates_client import create_room, join

# (1, 1) is a 2, with its mines at (0, 0) and (1, 2). Only (5, 0) is a zero.
LAYOUT = """
*..*..
......
.*..*.
......
*..*.*
"""


@pytest.fixture(scope="module")
async def devices(chromium):
    """Opening a browser takes longer than most of these tests, so they share a few pages."""
    async with Visitors(chromium) as visitors:
        yield visitors, {}


@pytest.fixture
async def seated(server, devices):
    """Seats Ben at a real page and Ada, his team-mate, on the SDK. Gives his board and her room."""
    visitors, pages = devices
    async with contextlib.AsyncExitStack() as stack:

        async def seat(*, phone=False, prefs=None, through=server, motion=False, **settings):
            settings = {"lives": 0} | ({} if "board" in settings else {"layout": LAYOUT}) | settings
            links = await create_room(server.url, **settings)
            ada = await stack.enter_async_context(join(links.host, "Ada"))
            if (phone, through) not in pages:
                pages[phone, through] = await visitors(f"{through.url}/records", phone=phone)
            page = pages[phone, through]
            # On a busy machine a tap can take any time, and must not turn into a hold.
            prefs = {"name": "Ben", "sound": False, "holdMs": 60_000} | (prefs or {})
            await page.evaluate("it => localStorage['sweepmates.v1.prefs'] = it", json.dumps(prefs))
            await page.emulate_media(reduced_motion="no-preference" if motion else "reduce")
            await page.mouse.move(1, 1)
            await page.goto(links.play.replace(server.url, through.url))
            board = BoardOnPage(page)
            await board.until("board => board.mode === 'play' && board.locate(0, 0).visible")
            await board.at_rest()
            await board.record_moves()
            return board, ada

        yield seat
    faults, visitors.faults = visitors.faults, []
    assert not faults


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
