"""A real window and a real page in one room, with a second window watching."""

from playwright.async_api import expect

from support.browser import RoomPage
from support.window import RealWindow
from sweepmates_client import create_room

# The bottom left corner opens all but the top row, where the even columns are safe.
LAYOUT = ".*.*.\n.....\n.....\n....."


def top_rows(seen):
    return [looks[:5] for _, _, looks in seen["boards"]]


async def test_a_window_and_a_page_win_together_and_then_race(server, visit, tmp_path):
    links = await create_room(server.url, layout=LAYOUT, countdown=1, grace=0)
    async with (
        RealWindow(tmp_path / "ada", "play", links.host, "--name", "Ada") as ada,
        RealWindow(tmp_path / "spectator", "watch", links.watch) as spectator,
    ):
        await ada.shows("Dig to start")
        bo = await RoomPage(await visit(links.play, "Bo")).reaches("playing")
        await ada.click((0, 3))
        await bo.board.shows(0, 1, "1")
        await bo.flag(1, 0)
        await ada.board_is(".F...")
        await ada.click((1, 1), 2)
        await spectator.board_is("1F2..")
        await bo.dig(4, 0)
        await bo.reaches("over")
        for window in (ada, spectator):
            await window.shows("Cleared in")

        for control in ("Menu", "Room settings", "Race"):
            await ada.click(control)
        await ada.shows("Matched boards")
        await ada.click("Close")
        await ada.click("Start race")
        await ada.shows("1st of 2")
        await bo.reaches("playing")
        await ada.click((0, 0))
        await bo.dig(4, 0)
        await spectator.until(lambda seen: top_rows(seen) == ["1....", "....1"])
        assert top_rows(ada.seen) == ["1...."]
        await spectator.click("Board 1")
        await spectator.until(lambda seen: top_rows(seen) == ["....1"])

        await ada.click((2, 0))
        await ada.click((4, 0))
        await ada.shows("You finished 1st")
        await bo.dig(2, 0)
        await spectator.board_is("..2.1")
        await bo.dig(0, 0)
        await ada.shows("You won in")
        await spectator.shows("Ada won in")
        await expect(bo.status).to_contain_text("Ada won in")
