"""Nothing digs or presses but a gesture that was aimed at it, and no aimed one is lost."""

import json

import pytest
from playwright.async_api import expect

from support.browser import TO_WIN
from support.needs import ROOT


async def middle(locator):
    box = await locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


async def double_click(page, at):
    await page.mouse.click(*at)
    await page.wait_for_timeout(150)  # The pause within the gesture.
    await page.mouse.click(*at)


async def test_a_double_tap_that_zooms_the_view_digs_once(hosted):
    ada, _ = await hosted(phone=True, layout=None, board="expert")
    await ada.board.until("board => board.mode === 'play' && board.locate(0, 0).size > 0")
    await ada.board.record_moves()
    at = await ada.board.point(27, 2)
    for pause in 150, 0:
        await ada.board.touch("Start", at)
        await ada.board.touch("End")
        await ada.page.wait_for_timeout(pause)
    await ada.board.at_rest()
    assert set(await ada.board.moves()) == {("reveal", 27, 2)}


async def test_a_double_click_on_resume_or_a_dialogs_cross_digs_nothing(hosted):
    ada, _ = await hosted()
    await ada.dig(0, 0)
    await ada.board.record_moves()
    await ada.press("Pause")
    await double_click(ada.page, await middle(ada.page.locator(".cover button")))
    await ada.reaches("playing")
    await ada.choose("How to play")
    await double_click(ada.page, await middle(ada.dialog.get_by_label("Close")))
    await expect(ada.dialog).to_have_count(0)
    assert await ada.board.moves() == []


async def test_a_double_click_on_done_does_not_press_what_lies_behind(hosted):
    ada, _ = await hosted()
    await ada.dig(0, 0)
    await ada.choose("Room settings")
    await ada.board.record_moves()
    await double_click(ada.page, await middle(ada.dialog.get_by_role("button", name="Done")))
    await expect(ada.dialog).to_have_count(0)
    assert await ada.page.evaluate("sent.filter(({seq}) => seq)") == []


async def test_fast_clicks_on_neighbours_all_count(hosted):
    ada, _ = await hosted()
    await ada.dig(0, 0)
    for at in [await ada.board.point(*cell) for cell in TO_WIN]:
        await ada.page.mouse.click(*at)
    await ada.reaches("over")


async def test_leaving_the_chat_by_a_click_or_an_input_methods_escape_digs_nothing(hosted, script):
    ada, links = await hosted()
    await script(links.play, "Ben")
    await ada.dig(0, 0)
    await ada.board.record_moves()
    await ada.board.hover(4, 1)
    chat = ada.page.get_by_label("Message", exact=True)
    await chat.focus()
    await chat.dispatch_event("keydown", {"key": "Escape", "isComposing": True, "bubbles": True})
    await ada.page.keyboard.press("Space")
    await expect(chat).to_have_value(" ")
    await ada.board.click(4, 1)
    await expect(chat).not_to_be_focused()
    await ada.page.get_by_role("button", name="Invite", exact=True).press("Enter")
    await expect(ada.dialog).to_be_visible()
    assert await ada.board.moves() == []


async def test_letter_keys_work_on_a_russian_layout(hosted):
    ada, _ = await hosted()
    await ada.dig(0, 0)
    await ada.board.hover(5, 0)
    await ada.board.element.dispatch_event(
        "keydown", {"key": "\u0430", "code": "KeyF", "bubbles": True}
    )
    await ada.board.shows(5, 0, "F")


async def test_flag_mode_outlasts_a_reload(hosted):
    ada, _ = await hosted(phone=True)
    await ada.page.locator("room-dock").get_by_text("Flag").click()
    await ada.page.reload()
    await ada.reaches("playing")
    await ada.board.until("board => board.flagMode")


async def test_done_does_not_drop_a_size_that_cannot_be_played(hosted):
    ada, _ = await hosted(layout=None)
    await ada.choose("Room settings")
    await ada.dialog.get_by_text("Custom").click()
    for label, value in ("Width", "10"), ("Height", "10"), ("Mines", "200"):
        await ada.dialog.get_by_label(label).fill(value)
    await ada.answer("Done")
    await expect(ada.dialog.get_by_role("alert")).to_contain_text("1 to 91 mines")


async def test_the_page_finds_the_same_link_in_a_paste_as_the_sdk(server, visit):
    cases = json.loads((ROOT / "tests/protocol/pasted_links.json").read_text("utf-8"))
    page = await visit(server.url)
    found = await page.evaluate(
        """async cases => {
          const {readLink} = await sweepmates.load("net/links.js");
          return cases.map(({pasted}) => {
            try { return readLink(pasted); } catch ({code}) { return {refused: code}; }
          });
        }""",
        cases,
    )
    assert found == [{k: v for k, v in case.items() if k != "pasted"} for case in cases]


@pytest.mark.parametrize("path", ["", "records"])
async def test_a_page_fits_a_320_pixel_phone(server, visit, path):
    page = await visit(f"{server.url}/{path}", phone=True, viewport={"width": 320, "height": 568})
    await expect(page.locator("main h1")).not_to_have_text("Sweepmates")
    assert await page.evaluate("document.documentElement.scrollWidth") == 320
