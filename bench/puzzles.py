"""The puzzle page: its size against css-sweeper's, and how soon a click is on the screen.

It writes the default page of 16 Expert fields, opens the file in Chromium, and plays one field
with real mouse clicks: the start cell, other safe cells, then flags. A click's time is the
browser's own Event Timing: from the button's release to the frame that shows the result, in steps
of 8 ms. The browser reports nothing under 16 ms, so those count as 16. The processor time of the
page's thread is given too, since a busy machine does not stretch it. Scripts are on only for the
stopwatch: the page has none.
"""

import shutil
import statistics
import sys
import tempfile
from pathlib import Path
from typing import Final

from playwright.sync_api import Page, sync_playwright

from sweepmates_server.formats.puzzles.page import fresh_fields, puzzle_page

# The size of the one HTML file that css-sweeper publishes for its 16 Expert fields.
CSS_SWEEPER_BYTES: Final = 1_290_000
GOAL_MS: Final = 50
CLICKS: Final = 40

STOPWATCH: Final = """() => {
  window.clicks = [];
  window.durations = new Map();
  addEventListener("click", (event) => clicks.push(event.timeStamp));
  new PerformanceObserver((list) => {
    for (const entry of list.getEntriesByName("click"))
      durations.set(entry.startTime, entry.duration);
  }).observe({ type: "event", durationThreshold: 16 });
}"""
SETTLED: Final = """() => new Promise((done) =>
  requestAnimationFrame(() => requestAnimationFrame(() => setTimeout(done, 60))))"""
# The middle of the first cell that fits the selector and would take a click.
NEXT_CELL: Final = """(selector) => {
  const input = [...document.querySelectorAll(selector)].find(
    (each) => getComputedStyle(each).visibility === "visible");
  const { x, y, width, height } = input.getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}"""


def play(page: Page, kind: str, selectors: list[str]) -> None:
    session = page.context.new_cdp_session(page)
    session.send("Performance.enable")

    def thread_ms() -> float:
        metrics = session.send("Performance.getMetrics")["metrics"]
        return float(next(each["value"] for each in metrics if each["name"] == "ThreadTime")) * 1000

    page.evaluate("clicks.length = 0")
    processor = []
    for selector in selectors:
        page.mouse.move(*page.evaluate(NEXT_CELL, selector))
        page.evaluate(SETTLED)
        before = thread_ms()
        page.mouse.down()
        page.mouse.up()
        page.evaluate(SETTLED)
        processor.append(thread_ms() - before)
    page.evaluate(SETTLED)
    times = page.evaluate("clicks.map((at) => durations.get(at) ?? 16)")
    assert len(times) == len(selectors), "a click went astray"
    median = statistics.median(times)
    print(
        f"{kind}: median {median:.0f} ms to the screen, {median / GOAL_MS:.2f} of the {GOAL_MS} ms "
        f"goal; slowest {max(times):.0f} ms; median processor time "
        f"{statistics.median(processor):.0f} ms ({len(times)} clicks)"
    )


def main() -> None:
    chromium = shutil.which("chromium") or sys.exit("This needs: apt-get install chromium")
    html = puzzle_page(fresh_fields()).html.encode()
    print(f"Size: {len(html):,} bytes, {len(html) / CSS_SWEEPER_BYTES:.2f} of css-sweeper's")
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        file = Path(folder, "puzzles.html")
        file.write_bytes(html)
        browser = playwright.chromium.launch(executable_path=chromium)
        page = browser.new_page(viewport={"width": 1280, "height": 800})
        page.goto(file.as_uri())
        page.evaluate(STOPWATCH)
        safe = "#f1 td:not(.m) > :first-child"
        play(page, "Dig", ["#f1 .s > :first-child"] + [safe] * (CLICKS - 1))
        page.click("#f1 .flagging")
        play(page, "Flag", ["#f1 .m > :last-child:not(:checked)"] * CLICKS)
        browser.close()


if __name__ == "__main__":
    main()
