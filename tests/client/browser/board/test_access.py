from itertools import combinations

import pytest

from support.board import difference


async def press(board, *keys):
    for key in keys:
        await board.page.keyboard.press(key)


async def test_keys_play_the_focused_cell_and_the_live_region_follows(seated):
    board, ada = await seated()
    await board.element.get_by_role("application").focus()
    await press(board, "Shift+ArrowUp", "Shift+ArrowLeft")
    assert await board.speech() == "Row 1, column 1: covered."
    await press(board, "f")
    assert await board.speech() == "Row 1, column 1: flagged by Ben."
    await press(board, "ArrowRight", "ArrowDown", "Space")
    await board.shows(1, 1, "2")
    assert await board.speech() == "Row 2, column 2: 2."
    await ada.flag(1, 2)
    await board.shows(1, 2, "F")
    await press(board, "r")
    assert "above left flagged by Ben; above covered" in await board.speech()
    assert "below flagged by Ada" in await board.speech()
    await press(board, "Enter")
    await board.shows(2, 2, "1")
    assert (await board.speech()).endswith("6 cells opened.")
    await press(board, "n")
    assert await board.speech() == "Row 2, column 3: 2."


async def test_rebound_keys_act_on_the_hovered_cell(seated):
    board, _ = await seated(prefs={"keys": {"dig": ["Z"], "flag": ["D"]}})
    await board.hover(1, 1)
    assert await board.speech() == "Row 2, column 2: covered."
    await press(board, "Space", "f", "z")
    await board.hover(0, 0)
    await press(board, "d", "g")
    assert await board.moves() == [("reveal", 1, 1), ("flag", 0, 0), ("ping", 0, 0)]


async def test_typing_in_the_chat_over_a_hovered_board_makes_no_move(seated):
    board, ada = await seated()
    await board.page.get_by_role("textbox").focus()
    await board.hover(0, 0)
    await board.page.keyboard.type("flag this\n")
    await ada.wait_for(lambda: [line.text for line in ada.chat_lines] == ["flag this"])
    assert await board.moves() == []


async def test_no_key_digs_a_cell_that_is_not_pointed_out(seated):
    board, _ = await seated()
    await board.click(0, 0, "right")
    await board.hover(3, 0)
    await board.page.mouse.move(1, 1)
    await press(board, "Space")
    assert await board.speech() == "Row 1, column 4: covered."
    assert await board.moves() == [("flag", 0, 0)]


async def test_the_hint_key_lights_a_safe_cell_and_its_clues_and_takes_the_focus_there(seated):
    board, ada = await seated(layout=".*.*.\n.....\n.....\n.....")
    await ada.reveal(0, 3)
    await board.shows(0, 3, "0")
    await board.element.get_by_role("application").focus()
    await press(board, "h")
    await board.page.get_by_role("log").get_by_text("safe").wait_for()
    await press(board, "r")
    assert "covered, safe. Neighbours" in await board.speech()
    assert "a clue" in await board.speech()
    await press(board, "Space")
    await ada.wait_for(lambda: ada.board.opened == 16)
    assert "X" not in ada.board.cells


@pytest.mark.parametrize("theme", ["light", "dark"])
async def test_states_and_owners_can_be_told_apart_in_greyscale(seated, theme):
    board, ada = await seated(prefs={"theme": theme})
    await ada.reveal(5, 0)
    await ada.reveal(1, 1)
    await ada.flag(0, 0)
    await ada.question(2, 0)
    await ada.reveal(4, 2)
    await ada.flag(2, 3)
    await board.click(3, 0, "right")
    await board.page.mouse.move(1, 1)
    await ada.wait_for(lambda: ada.board.cell(3, 0) == "F")
    await ada.end()
    await board.shows(0, 4, "*")
    await board.at_rest()
    cells = {
        "covered": (0, 3),
        "empty": (5, 0),
        "one": (4, 0),
        "two": (1, 1),
        "Ada's flag": (0, 0),
        "Ben's flag": (3, 0),
        "wrong flag": (2, 3),
        "question": (2, 0),
        "exploded": (4, 2),
        "mine": (0, 4),
    }
    looks = {name: await board.pixels(*cell) for name, cell in cells.items()}
    for one, other in combinations(looks, 2):
        assert difference(looks[one], looks[other]) > 0.035, (one, other)


@pytest.mark.parametrize("theme", ["light", "dark"])
async def test_every_number_stands_out_from_an_open_tile(seated, theme):
    board, _ = await seated(prefs={"theme": theme})

    async def luminance(name):
        script = "name => getComputedStyle(document.documentElement).getPropertyValue(name)"
        channels = bytes.fromhex((await board.page.evaluate(script, f"--{name}"))[1:])
        linear = [c / 3294 if c <= 10 else ((c / 255 + 0.055) / 1.055) ** 2.4 for c in channels]
        return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2] + 0.05

    ground = await luminance("tile-open")
    for number in range(1, 9):
        darker, lighter = sorted([ground, await luminance(f"number-{number}")])
        assert lighter / darker >= 4.5, number
