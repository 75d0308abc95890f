"""How much a first visit downloads, against 100 KB.

A browser with an empty cache opens the home page, presses Play solo, and digs a cell. Every
response on the way is counted once, at the size of its body as the server sent it, which is
gzipped. A second browser comes by an invitation, a third races a bot, and a fourth opens a race's
lobby. What is fetched later, when a round ends or a dialog opens, is shown on a line of its own.
A KB is 1,000 bytes.
"""

import asyncio
import shutil
import sys
from typing import Final

from playwright.async_api import Browser, Page, Request, async_playwright

from .spawned import spawned

BUDGET: Final = 100_000


class Scales:
    def __init__(self, page: Page) -> None:
        self.page = page
        self._requests: list[Request] = []
        self._weighed: set[str] = set()
        self.total = 0
        page.on("requestfinished", lambda request: self._requests.append(request))

    async def weigh(self, label: str) -> int:
        """Prints the total so far, once the network has gone quiet."""
        while True:
            waiting = len(self._requests)
            await self.page.wait_for_timeout(1000)
            if len(self._requests) == waiting:
                break
        for request in self._requests:
            if request.url not in self._weighed:
                self._weighed.add(request.url)
                self.total += (await request.sizes())["responseBodySize"]
        weight = f"{self.total / 1000:6.1f} KB in {len(self._weighed)} files"
        print(f"{label:<34}{weight}, {self.total / BUDGET:.2f} of the budget")
        return self.total


async def newcomer(browser: Browser, link: str) -> Scales:
    scales = Scales(await browser.new_page())
    await scales.page.goto(link)
    return scales


async def main() -> bool:
    async with spawned() as (url, _), async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=shutil.which("chromium"))
        host = await newcomer(browser, url)
        await host.page.get_by_role("button", name="Play solo").click()
        await host.page.locator("mine-board").click()
        await host.page.locator(".cleared").wait_for()
        solo = await host.weigh("Home, then a game")

        guest = await newcomer(browser, host.page.url)
        await guest.page.get_by_role("button", name="Join the game").click()
        await guest.page.locator("mine-board").wait_for()
        invited = await guest.weigh("A game, by invitation")

        racer = await newcomer(browser, url)
        await racer.page.get_by_role("button", name="Race a bot").click()
        await racer.page.locator(".track").wait_for()
        race = await racer.weigh("Home, then a race against a bot")

        starter = await newcomer(browser, url)
        await starter.page.get_by_role("button", name="The first to clear").click()
        await starter.page.get_by_role("button", name="Start race").wait_for()
        lobby = await starter.weigh("Home, then a race's lobby")

        for name in "Menu", "End round", "End round":
            await host.page.get_by_role("button", name=name).last.click()
        await host.page.locator("room-results").wait_for()
        await host.weigh("Later: the menu, results, review")
        await browser.close()
    return max(solo, invited, race, lobby) < BUDGET


if __name__ == "__main__":
    sys.exit(0 if asyncio.run(main()) else "A first visit is over its budget.")
