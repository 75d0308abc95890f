"""Photograph every screen, on a phone and on a desktop, in both themes.

    .venv/bin/python tools/screenshots.py FOLDER [SCREEN ...]

It starts its own servers on loopback, and needs Chromium.
"""

import asyncio
import json
import shutil
import sys
from pathlib import Path

from daily_screens import DAILY_SCREENS, staged_dailies
from playwright.async_api import Browser, async_playwright
from replay_screens import staged_replays
from room_screens import SCENES, Scene, staged_room

SIZES = {"phone": (360, 740), "desktop": (1440, 900)}
AFTERWARDS = ("replay", "review", "records")
# Long enough for what loads lazily, and for cursors to glide to rest.
SETTLE_MS = 900


async def photograph(browser: Browser, scene: Scene, stem: Path) -> None:
    stored = {
        "token": scene.token,
        "prefs": {"name": "Ada", "sound": False},
    }
    script = "".join(
        f"localStorage['sweepmates.v1.{key}'] = {json.dumps(json.dumps(value))};"
        for key, value in stored.items()
    )
    for size, (width, height) in SIZES.items():
        phone = size == "phone"
        context = await browser.new_context(
            viewport={"width": width, "height": height},
            device_scale_factor=2 if phone else 1,
            is_mobile=phone,
            has_touch=phone,
        )
        await context.add_init_script(script)
        page = await context.new_page()
        page.on("pageerror", lambda error: print(f"{stem.name}: {error.stack}", file=sys.stderr))
        await page.goto(scene.link)
        await page.locator("main:not(.notice)").wait_for()
        if scene.cue:
            await scene.cue()
        for theme in "light", "dark":
            await page.emulate_media(color_scheme="dark" if theme == "dark" else "light")
            await page.wait_for_timeout(SETTLE_MS)
            path = f"{stem}-{size}-{theme}.png"
            await page.screenshot(path=path)
            print(path)
        await context.close()


async def main(folder: Path, names: list[str]) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=shutil.which("chromium"))
        for name in names:
            if name in SCENES:
                async with staged_room(name) as scene:
                    await photograph(browser, scene, folder / name)
        if later := [name for name in names if name in AFTERWARDS]:
            async with staged_replays() as (token, pages):
                for name in later:
                    await photograph(browser, Scene(pages[name], token), folder / name)
        if dailies := [name for name in names if name in DAILY_SCREENS]:
            async with staged_dailies() as scenes:
                for name in dailies:
                    await photograph(browser, scenes[name], folder / name)
        await browser.close()


if __name__ == "__main__":
    every = [*SCENES, *AFTERWARDS, *DAILY_SCREENS]
    if len(sys.argv) < 2 or sys.argv[1].startswith("-") or not set(sys.argv[2:]) <= set(every):
        sys.exit(f"{__doc__}\nThe screens: {', '.join(every)}.")
    asyncio.run(main(Path(sys.argv[1]), sys.argv[2:] or every))
