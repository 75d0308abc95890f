"""A puzzle page in Chromium, played with the mouse and read from what is drawn."""

import asyncio
import contextlib

from support.scale import PATIENCE

# Each cell as its code, by the number or the drawing that the stylesheet gives it.
_CELLS = """(table) => {
  const art = (name) => getComputedStyle(table).getPropertyValue(`--${name}-art`);
  const codes = { flag: "F", swept: "F", wrong: "!", mine: "*", exploded: "X", start: "S" };
  return [...table.rows].map((row) => [...row.cells].map((cell) => {
    const image = getComputedStyle(cell).backgroundImage;
    const number = getComputedStyle(cell, "::before").content.match(/[1-8]/);
    const drawn = Object.keys(codes).find((name) => image.includes(art(name)));
    return number?.[0] ?? codes[drawn] ?? (image === "none" ? "0" : ".");
  }).join(""));
}"""


class Puzzle:
    def __init__(self, page):
        self.page = page
        self.field = page.locator("#f1")

    async def pick(self, number):
        await self.page.locator("main > label").nth(number - 1).click()
        self.field = self.page.locator(f"#f{number}")

    def cell(self, x, y):
        return self.field.locator(f"tr:nth-child({y + 1}) > td:nth-child({x + 1})")

    async def click(self, *cells):
        for cell in cells:
            # Forced, since a click on a cell that takes none must be made all the same.
            await self.cell(*cell).click(force=True)

    async def press(self, control):
        await self.field.locator(".tools").get_by_text(control).click(force=True)

    async def rows(self):
        return await self.field.locator("table").evaluate(_CELLS)

    async def status(self):
        return await self.field.get_by_role("status").inner_text()

    async def gauge(self, name):
        """The text of the counter or the clock, which only the accessibility tree can give."""
        selector = f"#{await self.field.get_attribute('id')} .{name}"
        session = await self.page.context.new_cdp_session(self.page)
        root = (await session.send("DOM.getDocument", {"depth": 0}))["root"]["nodeId"]
        node = await session.send("DOM.querySelector", {"nodeId": root, "selector": selector})
        found = await session.send("Accessibility.queryAXTree", node | {"role": "StaticText"})
        await session.detach()
        return "".join(each["name"]["value"] for each in found["nodes"])

    async def clock_leaves(self, reading):
        """With no script, nothing announces a tick."""
        async with asyncio.timeout(PATIENCE):
            while await self.gauge("clock") == reading:  # noqa: ASYNC110
                await asyncio.sleep(0.1)

    async def clock_states(self):
        return await self.field.locator(".clock").evaluate(
            "(clock) => clock.getAnimations({subtree: true}).map((each) => each.playState)"
        )


@contextlib.asynccontextmanager
async def puzzle_at(chromium, url, **options):
    """JavaScript is off. Anything that the page fetches or complains of fails the test."""
    async with await chromium.new_context(java_script_enabled=False, **options) as context:
        page = await context.new_page()
        page.set_default_timeout(PATIENCE * 1000)
        trouble = []
        page.on("console", lambda message: trouble.append(message.text))
        page.on("request", lambda request: request.url != url and trouble.append(request.url))
        await page.goto(url)
        yield Puzzle(page)
        assert trouble == []
