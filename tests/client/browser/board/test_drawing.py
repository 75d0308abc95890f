import asyncio

from support.board import CELL_PIXELS, difference
from support.scale import PATIENCE


async def until_drawn_over(plain, look):
    """The artwork of cursors and pings is fetched when the first one comes."""
    async with asyncio.timeout(PATIENCE):
        while difference(plain, await look()) <= 0.1:
            pass


async def test_a_board_draws_once_a_frame_at_most_and_never_when_idle(seated):
    board, ada = await seated(motion=True)
    await ada.cursor(2, 2)
    await ada.reveal(5, 0)
    await board.shows(5, 0, "0")
    assert await board.redraws_in_frames(10) <= 10
    await board.at_rest()
    assert await board.redraws_in_frames(30) == 0


async def test_with_reduced_motion_a_mine_neither_shakes_nor_blasts(seated):
    board, _ = await seated()
    hit = """async board => {
      board.patch([[0, "X"]], board.me);
      return board.shadowRoot.getAnimations().length;
    }"""
    assert await board.element.evaluate(hit) == 0
    await board.page.emulate_media(reduced_motion="no-preference")
    assert await board.element.evaluate(hit) == 1


async def test_cursors_go_both_ways(seated):
    board, ada = await seated()
    await board.hover(2, 3)
    (cursor,) = await ada.wait_for(lambda: ada.cursors)
    assert (int(cursor.at[0]), int(cursor.at[1])) == (2, 3)
    plain = await board.pixels(4, 1)
    await ada.cursor(4.1, 1.1)
    await until_drawn_over(plain, lambda: board.pixels(4, 1))


async def test_panning_far_shows_the_right_tiles(seated):
    """Tiles are kept in a picture that wraps round, where a stale one could survive a pan."""
    board, ada = await seated(board="100x100/2000")
    flags = [(3, 3), (50, 47), (96, 96)]
    for flag in flags:
        await ada.flag(*flag)
    await board.shows(96, 96, "F")
    for _ in range(5):
        await board.page.get_by_role("button", name="Zoom in").click()
    await board.page.mouse.move(1, 1)
    await board.at_rest()
    seen = []
    for x, y in [*flags, flags[0]]:
        await board.element.evaluate("(board, [x, y]) => board.bringIntoView(x, y)", [x, y])
        seen.append((await board.pixels(x, y), await board.pixels(x + 1, y)))
    assert difference(*seen[0]) > 0.2
    assert all(pair == seen[0] for pair in seen)


async def test_a_ping_out_of_sight_puts_an_arrow_at_the_nearest_edge(seated):
    board, _ = await seated(board="100x100/2000")
    for _ in range(5):
        await board.page.get_by_role("button", name="Zoom in").click()
    await board.page.mouse.move(1, 1)
    await board.at_rest()
    box, middle = await board.element.bounding_box(), await board.locate(50, 50)
    edge = 50 - round((middle["x"] - box["x"] - 34) / middle["size"]), 50
    plain = await board.pixels(*edge)
    ping = f"""async (board, cell) => {{
      board.ping(board.me, 0, 50);
      await new Promise(requestAnimationFrame);
      return ({CELL_PIXELS})(board, cell);
    }}"""
    await until_drawn_over(plain, lambda: board.element.evaluate(ping, edge))
    assert not (await board.locate(0, 50))["visible"]
