import re

from playwright.async_api import expect

from support.browser import SMALL, cut_off
from support.scale import PATIENCE
from sweepmates_client import create_room

FULL_HD = {"width": 1920, "height": 1080}


async def test_a_code_that_was_replaced_is_not_shown(server, visit, script):
    links = await create_room(server.url, mode="race")
    ada = await script(links.host, "Ada")
    screen = await visit(f"{links.watch}?screen#{links.play[-9:]}")
    await expect(screen.get_by_role("img", name="QR code")).to_be_visible()
    await ada.replace_link()
    for _ in range(2):
        await expect(screen.locator(".screen-join")).to_contain_text("has changed")
        await expect(screen.locator(".qr, .room-code")).to_have_count(0)
        await screen.reload()


async def test_a_race_that_hides_its_boards_says_so_and_shows_the_time_left(server, visit, script):
    settings = {"mode": "race", "countdown": 0, "spectators": "progress", "time_limit": 600}
    links = await create_room(server.url, layout=SMALL, **settings)
    ada = await script(links.host, "Ada")
    await script(links.play, "Ben")
    await ada.start()
    screen = await visit(f"{links.watch}?screen")
    await expect(screen.locator("screen-heading")).to_contain_text("hidden until the race is over")
    await expect(screen.locator("[data-counter=left]")).to_have_text(re.compile(r"9:\d\d left"))


async def test_nothing_is_cut_with_32_racers(server, visit, script):
    links = await create_room(server.url, mode="race", countdown=0, board="expert")
    ada = await script(links.host, "Ada")
    for n in range(29):
        await script(links.play, f"Alexandra Richardson {n}")
    for level in "expert", "intermediate":
        await ada.add_bot(level)
    screen = await visit(f"{links.watch}?screen#{links.play[-9:]}", viewport=FULL_HD)
    await expect(screen.locator(".qr")).to_be_visible()
    await expect(screen.locator(".racer").nth(31)).to_be_in_viewport(ratio=1)
    assert await cut_off(screen.locator(".big-screen")) == []

    await ada.start()
    await ada.wait_for(lambda: ada.phase == "playing", PATIENCE)
    await expect(screen.locator(".tile")).to_have_count(32)
    assert await cut_off(screen.locator(".big-screen")) == []
    await ada.end()
    await expect(screen.locator("screen-podium")).to_be_visible()
    assert await cut_off(screen.locator(".big-screen")) == []
    shown = await screen.locator("screen-podium li:visible").count()
    await expect(screen.locator(".screen-more")).to_have_text(f"and {32 - shown} more")
