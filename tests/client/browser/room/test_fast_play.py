"""What the preferences for fast players do in a room."""

import re

from playwright.async_api import expect

from support.browser import MINES, SMALL, TO_WIN, RoomPage
from sweepmates_client import create_room

FAST = {"milliseconds": True, "liveFigures": True, "keys": {"quickRestart": ["Q"]}}


async def hosting(server, visit, **settings):
    links = await create_room(server.url, **{"layout": SMALL} | settings)
    ada = RoomPage(await visit(links.host, "Ada", prefs=FAST))
    await ada.press("Host and play")
    return await ada.reaches("playing"), links


async def test_the_quick_key_restarts_a_game_alone_and_never_one_with_others(server, visit, script):
    ada, links = await hosting(server, visit, lives=1)
    for cell in (0, 0), MINES[0]:
        await ada.dig(*cell)
        await ada.page.keyboard.press("q")
        await ada.board.shows(*cell, ".")
    await script(links.play, "Ben")
    await expect(ada.players).to_contain_text("Ben")
    await ada.dig(0, 0)
    await ada.page.keyboard.press("q")
    await expect(ada.toast).to_contain_text("only when you play alone")
    await ada.dig(*TO_WIN[0])
    assert (await ada.rows())[0][0] == "0"


async def test_live_figures_lead_to_the_servers_own_and_a_run_can_be_raced(server, visit):
    ada, _ = await hosting(server, visit)
    speed, efficiency, estimate = (ada.page.locator("room-figures dd").nth(i) for i in range(3))
    await expect(efficiency).to_have_text("–")
    await ada.dig(0, 0)
    await ada.flag(*MINES[0])
    await expect(efficiency).to_have_text("50%")
    await expect(estimate).to_have_text("–")
    for cell in TO_WIN[:3]:
        await ada.dig(*cell)
    await expect(efficiency).to_have_text("80%")
    await expect(speed).to_have_text(re.compile(r"^\d+\.\d\d$"))
    await expect(estimate).to_have_text(re.compile(r"^0:\d\d$"))
    for cell in TO_WIN[3:]:
        await ada.dig(*cell)
    await expect(estimate).to_have_text(re.compile(r"^0:\d\d\.\d{3}$"))
    await expect(efficiency).to_have_text("90%")
    await expect(ada.status).to_contain_text(f"Cleared in {await estimate.inner_text()}")
    await expect(ada.results).not_to_contain_text("no flags")

    await ada.press("Race this")
    await expect(ada.page.locator("room-about")).to_contain_text("You are racing Ada")


async def test_a_room_names_its_boards_grade(server, visit):
    ada, _ = await hosting(server, visit, layout=None, no_guess=True, logic="medium")
    await expect(ada.page.get_by_title("Room settings")).to_contain_text("Medium logic")
