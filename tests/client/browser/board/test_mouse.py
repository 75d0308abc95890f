import pytest

from support.board import difference


async def test_left_presses_a_cell_in_and_reveals_it_on_release(seated):
    board, ada = await seated()
    await board.hover(1, 1)
    raised = await board.pixels(1, 1)
    await board.page.mouse.down()
    assert difference(raised, await board.pixels(1, 1)) > 0.2
    assert await board.moves() == []
    await board.page.mouse.up()
    await ada.wait_for(lambda: ada.board.cell(1, 1) == "2")
    await board.shows(1, 1, "2")


async def test_sliding_off_a_cell_cancels_the_press(seated):
    board, _ = await seated()
    raised = await board.pixels(0, 0)
    await board.hover(0, 0)
    await board.page.mouse.down()
    await board.hover(1, 0)
    assert await board.pixels(0, 0) == raised
    await board.page.mouse.up()
    assert await board.moves() == []


async def test_right_flags_on_press_and_a_flag_cannot_be_dug(seated):
    board, ada = await seated()
    await board.hover(0, 0)
    await board.page.mouse.down(button="right")
    await ada.wait_for(lambda: ada.board.cell(0, 0) == "F")
    await board.page.mouse.up(button="right")
    await board.click(0, 0)
    await board.click(0, 0, "right")
    assert await board.moves() == [("flag", 0, 0), ("none", 0, 0)]


async def test_question_marks_are_an_option(seated):
    board, _ = await seated(prefs={"questionMarks": True})
    for _ in range(3):
        await board.click(0, 0, "right")
    assert await board.moves() == [("flag", 0, 0), ("question", 0, 0), ("none", 0, 0)]


async def test_both_buttons_chord_once_in_any_order_and_leave_no_stray_flag(seated, satisfy):
    board, ada = await seated()
    orders = [("left", "right"), ("right", "left")]
    for downs, ups in [(downs, ups) for downs in orders for ups in orders]:
        await satisfy(board, ada)
        await board.page.evaluate("sent = []")
        await board.hover(1, 1)
        for button in downs:
            await board.page.mouse.down(button=button)
        for button in ups:
            await board.page.mouse.up(button=button)
        await board.shows(2, 2, "1")
        assert await board.moves() == [("chord", 1, 1)]
        assert ada.board.cells.count("F") == 2
        await ada.restart()
        await board.shows(1, 1, ".")


async def test_a_flag_can_slide_into_a_chord_with_the_right_button_still_down(seated, satisfy):
    board, ada = await seated()
    await satisfy(board, ada, [(0, 0)])
    await board.hover(1, 2)
    await board.page.mouse.down(button="right")
    await board.click(1, 1)
    await board.page.mouse.up(button="right")
    await board.shows(2, 2, "1")
    assert await board.moves() == [("flag", 1, 2), ("chord", 1, 1)]


@pytest.mark.parametrize("button", ["left", "middle"])
async def test_a_click_on_a_satisfied_number_previews_and_then_chords(seated, satisfy, button):
    board, ada = await seated()
    await satisfy(board, ada)
    raised = await board.pixels(3, 3)
    await board.hover(1, 1)
    await board.page.mouse.down(button=button)
    assert difference(raised, await board.pixels(2, 2)) > 0.2
    assert await board.pixels(3, 3) == raised
    await board.page.mouse.up(button=button)
    await ada.wait_for(lambda: ada.board.rows[:3] == ["F11...", "222...", "1F1..."])


async def test_a_chord_on_a_team_mates_wrong_flag_names_both_players(seated, satisfy):
    board, ada = await seated(lives=1)
    await satisfy(board, ada, [(0, 0), (2, 2)])
    await board.click(1, 1)
    await board.shows(1, 2, "X")
    await board.shows(2, 2, "!")
    await board.hover(2, 2)
    assert await board.speech() == "Row 3, column 3: wrongly flagged by Ada."
    await board.page.get_by_text("Ben at row 3, column 2Trusted a wrong flag by Ada").wait_for()


async def test_the_wheel_zooms_round_the_pointer_and_a_drag_pans(seated):
    board, _ = await seated(board="100x100/2000")
    minimap = board.element.locator(".map")
    assert await minimap.is_hidden()
    before = await board.locate(50, 50)
    await board.hover(50, 50)
    for _ in range(5):
        await board.page.mouse.wheel(0, -120)
    await board.until("(board, size) => board.locate(0, 0).size > 3 * size", before["size"])
    await board.at_rest()
    x, y = await board.point(50, 50)
    assert (x, y) == pytest.approx((before["x"], before["y"]), abs=6)
    await board.page.mouse.down()
    await board.page.mouse.move(x - 200, y, steps=10)
    await board.page.mouse.up()
    assert (await board.point(50, 50))[0] < x - 150
    await minimap.click(position={"x": 2, "y": 2})
    assert (await board.locate(0, 0))["visible"]
    await board.page.get_by_role("button", name="Fit the board").click()
    await board.at_rest()
    assert await board.locate(50, 50) == pytest.approx(before)
    assert await board.moves() == []
