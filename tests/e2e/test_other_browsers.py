"""A whole game in Firefox and in WebKit, by mouse and keyboard, beside a team-mate on the SDK."""

import pytest

from support.browser import MINES, SMALL, TO_WIN
from support.webdriver import firefox, webkit
from sweepmates_client import create_room, join

HEAR_FAULTS = """() => {
  window.faults = [];
  for (const type of ["error", "unhandledrejection", "securitypolicyviolation"]) {
    addEventListener(type, it => faults.push(`${it.message ?? it.reason ?? it.violatedDirective}`));
  }
}"""
LOCATE = """(x, y) => {
  const board = document.querySelector("mine-board"), at = board?.locate(x, y);
  return board?.mode === "play" && at.visible && at;
}"""
SHOWS = "(x, y, codes) => codes.includes(document.querySelector('mine-board').codeAt(x, y))"
COLOURS = """() => {
  const canvas = document.querySelector("mine-board").shadowRoot.querySelector("canvas");
  const {data} = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
  return new Set(new Uint32Array(data.buffer)).size;
}"""


@pytest.mark.parametrize("browser", [firefox, webkit])
async def test_a_guest_joins_clears_a_board_and_opens_its_replay(server, tmp_path, browser):
    """Leaves a screenshot of each stage in the test's folder."""
    links = await create_room(server.url, layout=SMALL)
    async with browser(tmp_path) as tab, join(links.host, "Ada") as ada:
        await tab.open(links.play)
        await tab.call(HEAR_FAULTS)
        await tab.click(await tab.find("input[name=name]"))
        await tab.type("Ben")
        await tab.click(await tab.find("button", "Join the game"))
        await tab.find("room-players", "Ben")

        await ada.reveal(0, 0)
        await tab.until(SHOWS, 2, 0, "1")
        await tab.click(await tab.until(LOCATE, 0, 0))
        await tab.point(await tab.until(LOCATE, *MINES[0]))
        await tab.type("f")
        await tab.until(SHOWS, *MINES[0], "F")
        (tmp_path / "playing.png").write_bytes(await tab.screenshot())
        assert await tab.call(COLOURS) > 10, "the board is drawn"
        for cell in TO_WIN:
            await tab.click(await tab.until(LOCATE, *cell))
            await tab.until(SHOWS, *cell, "012")
        await tab.find("room-status", "Cleared in")
        await tab.find("room-results .shares", "Ben")

        await tab.click(await tab.find("button", "Invite"))
        await tab.find("dialog[open] .link-row")
        (tmp_path / "over.png").write_bytes(await tab.screenshot())
        assert await tab.call("() => faults") == []

        await tab.open(
            await tab.until("""() => document.querySelector("[href*='replay/']")?.href""")
        )
        await tab.find(".replay mine-board")
        (tmp_path / "replay.png").write_bytes(await tab.screenshot())
