from playwright.async_api import expect

from support.browser import MINES, TO_WIN, RoomPage

# After (0, 0), every covered cell is in doubt.
DOUBTFUL = ".*..\n....\n..*.\n...*"
# After (0, 0), the cell at (2, 2) is certainly a mine, and nothing is certainly safe.
KNOWN_MINE = ".....\n.....\n..***\n..*..\n..*.*"


async def test_a_hint_that_gives_odds_goes_when_anyone_digs(hosted, script):
    ada, links = await hosted(layout=DOUBTFUL, hints=True)
    ben = await script(links.play, "Ben")
    await ada.dig(0, 0)
    await ada.press("Hint")
    await expect(ada.status).to_contain_text("% risk")
    await ada.flag(1, 0)
    await expect(ada.status).to_contain_text("% risk")
    await ben.reveal(1, 1)
    await expect(ada.status).not_to_contain_text("% risk")


async def test_the_first_hint_says_that_the_first_dig_is_safe(hosted):
    ada, _ = await hosted(layout=None, hints=True)
    await ada.press("Hint")
    await expect(ada.status).to_contain_text("The first dig is always safe")


async def test_a_click_on_a_hinted_wrong_flag_takes_it_up_and_digs(hosted):
    ada, _ = await hosted(hints=True)
    await ada.dig(0, 0)
    for cell in TO_WIN[:-1]:
        await ada.dig(*cell)
    await ada.flag(*TO_WIN[-1])
    await ada.press("Hint")
    await expect(ada.status).to_contain_text("The crossed flag is wrong")
    await ada.board.click(*TO_WIN[-1])
    await ada.reaches("over")


async def test_digging_a_certain_mine_is_not_called_a_forced_guess(hosted):
    ada, _ = await hosted(layout=KNOWN_MINE, lives=1)
    await ada.dig(0, 0)
    await ada.dig(2, 2)
    await expect(ada.status).to_contain_text("That cell had to be a mine")
    await expect(ada.page.locator(".verdict .badge")).to_have_text("Avoidable")


async def test_a_board_played_again_does_not_warn_of_a_start_that_is_open(hosted):
    ada, _ = await hosted(mode="race", countdown=0, lives=1)
    await ada.press("Start race")
    await ada.dig(*MINES[0])
    async with ada.page.context.expect_page() as opening:
        await ada.page.get_by_role("link", name="Replay and review").click()
    again = RoomPage(await opening.value)
    await again.press("Play this board again")
    await expect(again.status).to_contain_text("The start is open")
