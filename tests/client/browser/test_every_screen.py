"""No screen has an axe-core violation or scrolls sideways. `visit` checks console and hosts."""

import pytest
from playwright.async_api import expect

from support.browser import MINES, SMALL, TO_WIN, RoomPage, flaws
from support.daily import ADA, BO, MONDAY, clock_at, play_daily
from support.inprocess import in_process
from support.scale import PATIENCE, SOAK
from sweepmates_client import create_room

LOOKS = [("phone", "dark"), ("desktop", "light"), ("phone", "light"), ("desktop", "dark")]

pytestmark = [
    pytest.mark.soak,
    pytest.mark.parametrize(("size", "theme"), LOOKS[: 4 if SOAK else 1]),
]


@pytest.fixture
async def check():
    """Looks at a page once `selector` is there, and reports every flaw together at the end."""
    found = []

    async def check(page, selector):
        await expect(page.locator(selector).first).to_be_visible()
        found.extend(f"{selector}: {flaw}" for flaw in await flaws(page))

    yield check
    assert not found, "\n".join(found)


async def test_the_home_page_and_its_dialogs(server, visit, script, check, size, theme):
    await script((await create_room(server.url, listed=True)).host, "Zed")
    page = await visit(server.url, phone=size == "phone", color_scheme=theme)
    await expect(page.locator("html")).to_have_attribute("data-theme", theme)
    await page.get_by_role("radio", name="Custom").check()
    await page.locator("summary").click()
    await expect(page.locator(".listed li").first).to_be_visible()
    await check(page, ".groups")
    for label in "How to play", "Play your own board", "Import a replay", "Preferences":
        await page.get_by_role("button", name=label).click()
        await check(page, f"dialog[aria-label='{label}']")
        await page.keyboard.press("Escape")
    await page.keyboard.press("?")
    await check(page, ".bindings")


async def test_a_room_from_its_lobby_to_its_results(server, visit, script, check, size, theme):
    links = await create_room(
        server.url, layout=SMALL, mode="race", teams=2, countdown=0, freeze=60
    )
    ada = RoomPage(await visit(links.host, "Ada", phone=size == "phone", color_scheme=theme))
    page = ada.page
    await check(page, ".notice form")
    await ada.press("Host and play")
    await ada.reaches("lobby")
    ben = await script(links.play, "Ben")
    await ben.chat("Hello")
    await check(page, "room-lobby .team")
    for label, part in ("Invite", ".link-row"), ("Settings", ".group"), ("Menu", ".items"):
        await ada.press(label)
        await check(page, f"dialog {part}")
        await page.keyboard.press("Escape")

    await ada.press("Start race")
    await ada.reaches("playing")
    await check(page, ".track")
    await ada.dig(*MINES[0])
    await check(page, ".status.cold")
    await ben.wait_for(lambda: ben.phase == "playing", PATIENCE)
    for cell in TO_WIN:
        await ben.reveal(*cell)
    await ada.choose("Pause")
    await check(page, ".cover")
    await ada.choose("End round")
    await ada.answer("End round")
    await ada.press("All boards")
    await expect(page.locator(".round-figures")).to_contain_text("3BV")
    await check(page, ".tile")

    await ada.choose("Room settings")
    await ada.dialog.get_by_role("radio", name="Shared board").check()
    await ada.answer("Done")
    await ada.dig(0, 0)
    if size == "phone":
        await ada.press("Players")
    await check(page, ".people .bar")
    for cell in TO_WIN:
        await ben.reveal(*cell)
    await check(page, ".shares")


async def test_the_daily_board_and_a_challenge(tmp_path, visit, check, size, theme):
    async with in_process(tmp_path, clock=clock_at(MONDAY)) as server:
        await play_daily(server, BO, "Bo")
        page = await visit(
            f"{server.url}/records#guest={ADA}", "Ada", phone=size == "phone", color_scheme=theme
        )
        await expect(page.locator(".toast")).to_be_visible()
        await page.goto(f"{server.url}/daily")
        await check(page, ".daily-start")
        await play_daily(server, ADA, "Ada", hits=1)
        await page.reload()
        await check(page, ".daily-own")
        await page.get_by_role("button", name="Challenge a friend").click()
        await check(page, "dialog input")
        await page.goto(await page.get_by_label("Challenge link").input_value())
        await check(page, ".runs")
        await page.goto(f"{server.url}/records")
        await check(page, ".dailies")
