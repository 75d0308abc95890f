"""The preferences for fast players."""

from playwright.async_api import expect

from support.board import difference
from support.browser import RoomPage


async def prefer(board, **changes):
    script = "async it => (await sweepmates.load('platform/prefs.js')).setPrefs(it)"
    await board.page.evaluate(script, changes)


async def unfold(page):
    await RoomPage(page).choose("Preferences")
    await page.get_by_text("For fast players").click()


async def test_the_switch_for_the_restart_key_binds_q(seated):
    board, _ = await seated()
    await unfold(board.page)
    await board.page.get_by_label("Restart key").check()
    await RoomPage(board.page).answer("Change keys")
    await expect(board.page.get_by_role("button", name="Restart without")).to_contain_text("Q")


async def test_dig_on_press_digs_once_and_only_for_a_lone_left_button(seated):
    board, ada = await seated(prefs={"digOnPress": True})
    mouse = board.page.mouse
    for flag in (0, 0), (1, 2):
        await ada.flag(*flag)
        await board.shows(*flag, "F")
    # Its release finds a satisfied number, and its slide a mine.
    await board.hover(1, 1)
    await mouse.down()
    await board.shows(1, 1, "2")
    await board.hover(3, 0)
    await board.hover(1, 1)
    await mouse.up()
    assert await board.moves() == [("reveal", 1, 1)]

    for other in "right", "middle":
        await board.hover(1, 1)
        await mouse.down(button=other)
        await board.hover(3, 0)
        await mouse.down()
        await mouse.up()
        await mouse.up(button=other)
    await board.page.keyboard.press("T")
    await board.page.locator(".chat input:focus").wait_for()
    await board.click(4, 2)
    assert await board.moves() == [("reveal", 1, 1)]

    await board.hover(1, 1)
    await mouse.down()
    await mouse.down(button="right")
    assert await board.moves() == [("reveal", 1, 1)]
    await mouse.up()
    await mouse.up(button="right")
    assert await board.moves() == [("reveal", 1, 1), ("chord", 1, 1)]


async def test_dig_on_press_drops_the_rest_of_a_double_click_that_closed_a_dialog(seated):
    board, _ = await seated(prefs={"digOnPress": True})
    await board.page.keyboard.press("?")
    await board.page.locator("dialog[open]").wait_for()
    # The dialog closes under the first press, however slow the machine.
    close = "() => document.querySelector('dialog')?.close()"
    await board.page.evaluate(f"addEventListener('pointerup', {close})")
    x, y = await board.point(2, 2)
    session = await board.page.context.new_cdp_session(board.page)
    now = await board.page.evaluate("Date.now() / 1000")
    for step, kind in enumerate(["mousePressed", "mouseReleased"] * 2):
        event = {"type": kind, "x": x, "y": y, "button": "left", "clickCount": 1 + step // 2}
        await session.send("Input.dispatchMouseEvent", event | {"timestamp": now + step / 20})
    assert await board.page.locator("dialog[open]").count() == 0
    assert await board.moves() == []


async def test_without_left_click_chords_only_the_other_buttons_chord(seated, satisfy):
    board, ada = await seated(prefs={"leftClickChords": False})
    await satisfy(board, ada)
    await board.at_rest()
    raised = await board.pixels(2, 2)
    await board.hover(1, 1)
    await board.page.mouse.down()
    assert await board.pixels(2, 2) == raised
    await board.page.mouse.up()
    await board.click(5, 0)
    await board.click(1, 1, "middle")
    assert await board.moves() == [("reveal", 5, 0), ("chord", 1, 1)]


async def test_a_fixed_cell_size_holds_whether_or_not_the_board_fits(seated):
    board, ada = await seated(board="expert", prefs={"cellSize": 16})
    minimap = board.element.locator(".map")
    assert (await board.locate(0, 0))["size"] == 16
    assert await minimap.is_hidden()
    await prefer(board, cellSize=48)
    await minimap.wait_for()
    assert (await board.locate(15, 8))["size"] == 48
    await board.page.get_by_role("button", name="Fit the board").click()
    await board.until("board => board.locate(0, 0).visible && board.locate(29, 15).visible")
    await ada.reveal(0, 0)
    await ada.restart()
    await board.until("board => board.locate(0, 0).size === 48")
    await board.page.reload()
    await board.until("board => board.mode === 'play' && board.locate(0, 0).size === 48")
    assert [(await board.locate(x, 8))["visible"] for x in (0, 15, 29)] == [False, True, False]
    await prefer(board, cellSize=0)
    assert 16 < (await board.locate(0, 0))["size"] < 48


async def test_the_classic_look_is_fetched_when_chosen_and_is_crisp(seated):
    board, ada = await seated(prefs={"cellSize": 32})
    fetched = "performance.getEntriesByType('resource').some(it => it.name.includes('classic'))"
    assert not await board.page.evaluate(fetched)
    await ada.reveal(1, 1)
    await board.shows(1, 1, "2")
    usual = await board.pixels(3, 3)
    await unfold(board.page)
    await board.page.get_by_label("Classic look").check()
    await board.page.wait_for_function("() => document.querySelector('.classic-colours')")
    await board.at_rest()
    assert await board.page.evaluate(fetched)
    # A face and two edges; and a face, a line and a digit. Nothing is blended.
    assert len(set(await board.pixels(3, 3))) == len(set(await board.pixels(1, 1))) == 3
    assert difference(usual, await board.pixels(3, 3)) > 0.2
    await board.page.get_by_label("Classic look").uncheck()
    await board.at_rest()
    assert await board.pixels(3, 3) == usual
