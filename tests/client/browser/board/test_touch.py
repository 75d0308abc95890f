import pytest

QUICK_HOLD = {"holdMs": 150}


async def pinch(board, x, y, *, start, stop):
    """Gives the size of a cell after each step."""
    sizes = []
    await board.touch("Start", (x - start, y))
    await board.touch("Start", (x - start, y), (x + start, y))
    for spread in range(start + 10, stop + 1, 10):
        await board.touch("Move", (x - spread, y), (x + spread, y))
        await board.redraws_in_frames(1)
        sizes.append((await board.locate(0, 0))["size"])
    await board.touch("End")
    await board.at_rest()
    return sizes


async def drag(board, x, y, across, down):
    await board.touch("Start", (x, y))
    for part in (0.5, 1):
        await board.touch("Move", (x + across * part, y + down * part))
    await board.touch("End")
    await board.at_rest()


async def test_a_tap_digs_or_chords_and_the_switch_makes_it_flag(seated):
    board, ada = await seated(phone=True)
    await board.tap(1, 1)
    await board.shows(1, 1, "2")
    await board.page.get_by_role("radio", name="Flag").tap()
    await board.until("board => board.flagMode")
    for cell in [(0, 0), (1, 2), (1, 1)]:
        await board.tap(*cell)
    await ada.wait_for(lambda: ada.board.opened == 7)
    assert await board.moves() == [
        ("reveal", 1, 1),
        ("flag", 0, 0),
        ("flag", 1, 2),
        ("chord", 1, 1),
    ]


@pytest.mark.parametrize("menu", [False, True])
async def test_a_hold_is_one_flag_and_a_buzz_with_no_menu_and_no_reveal(seated, menu):
    board, ada = await seated(phone=True, prefs=QUICK_HOLD)
    await board.page.evaluate("() => { buzzes = []; navigator.vibrate = ms => buzzes.push(ms) }")
    await board.touch("Start", await board.point(0, 0))
    await ada.wait_for(lambda: ada.board.cell(0, 0) == "F")
    if menu:
        opens = await board.element.get_by_role("application").evaluate(
            "it => it.dispatchEvent(new MouseEvent('contextmenu', {cancelable: true, button: 2}))"
        )
        assert not opens
    await board.touch("End")
    await board.at_rest()
    assert await board.moves() == [("flag", 0, 0)]
    assert len(await board.page.evaluate("buzzes")) == 1


async def test_a_hold_on_an_open_cell_is_a_ping(seated, satisfy):
    board, ada = await seated(phone=True, prefs=QUICK_HOLD)
    await satisfy(board, ada)
    await board.touch("Start", await board.point(1, 1))
    await board.page.wait_for_function("() => sent.some(({type}) => type === 'ping')")
    await board.touch("End")
    assert await board.moves() == [("ping", 1, 1)]


async def test_switching_apps_in_mid_press_makes_no_move(seated):
    board, _ = await seated(phone=True)
    raised = await board.pixels(1, 1)
    await board.touch("Start", await board.point(1, 1))
    await board.touch("Cancel")
    assert await board.pixels(1, 1) == raised
    await board.touch("Start", await board.point(1, 1))
    await board.page.evaluate("dispatchEvent(new Event('blur'))")
    await board.touch("End")
    assert await board.pixels(1, 1) == raised
    await board.tap(2, 2)
    await board.shows(2, 2, "1")
    assert await board.moves() == [("reveal", 2, 2)]


async def test_a_pinch_zooms_and_a_drag_pans_with_the_fingers_and_no_move_is_sent(seated):
    board, _ = await seated(phone=True, board="expert")
    fitted = await board.locate(15, 8)
    x, y = fitted["x"], fitted["y"]
    sizes = await pinch(board, x, y, start=30, stop=100)
    spreads = range(40, 101, 10)
    assert sizes == pytest.approx([fitted["size"] * spread / 30 for spread in spreads], rel=0.02)
    assert await board.point(15, 8) == pytest.approx((x, y), abs=3)
    await drag(board, x, y, -80, 40)
    assert await board.point(15, 8) == pytest.approx((x - 80, y + 40), abs=4)
    assert await board.element.locator(".map").is_visible()
    assert await board.moves() == []


async def test_every_corner_of_expert_can_be_tapped_on_a_narrow_phone(seated):
    board, ada = await seated(phone=True, board="expert")
    await board.page.get_by_role("radio", name="Flag").tap()
    await board.until("board => board.flagMode")
    corners = [(0, 0), (29, 0), (29, 15), (0, 15)]
    for corner in corners:
        await board.tap(*corner)
    await ada.wait_for(lambda: all(ada.board.cell(*corner) == "F" for corner in corners))

    x, y = await board.point(15, 8)
    await pinch(board, x, y, start=30, stop=80)
    for column, row in corners:
        for _ in range(4):
            await drag(board, x, y, -170 if column else 170, -120 if row else 120)
        await board.tap(column, row)
    await ada.wait_for(lambda: "F" not in ada.board.cells)
    assert await board.moves() == [(mark, *at) for mark in ("flag", "none") for at in corners]


async def test_a_tap_on_cells_too_small_to_aim_at_zooms_in_instead(seated):
    board, _ = await seated(phone=True, board="255x255/9000")
    await board.tap(100, 100)
    await board.until("board => board.locate(100, 100).size >= 30")
    assert (await board.locate(100, 100))["visible"]
    assert await board.moves() == []


async def test_the_first_dig_on_a_cramped_board_zooms_in_and_a_new_round_fits_again(seated):
    board, ada = await seated(phone=True, board="expert")
    fitted = await board.locate(4, 8)
    await board.tap(4, 8)
    await board.shows(4, 8, "0")
    await board.until("board => board.locate(4, 8).size >= 30 && board.locate(4, 8).visible")

    await board.page.get_by_role("button", name="Fit the board").tap()
    await board.at_rest()
    await board.tap(*reversed(divmod(ada.board.cells.index("."), 30)))
    await board.at_rest()
    assert len(await board.moves()) == 2
    assert await board.locate(4, 8) == pytest.approx(fitted, abs=1), "a chosen zoom must stay"

    await board.page.get_by_role("button", name="Zoom in").tap()
    await board.at_rest()
    await ada.restart()
    await board.shows(4, 8, ".")
    assert await board.locate(4, 8) == pytest.approx(fitted, abs=1)
