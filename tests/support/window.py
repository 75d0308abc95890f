"""The desktop window as a real process on a display of its own, driven by xdotool."""

import asyncio
import json
import os
import sys
from pathlib import Path

from support.needs import program
from support.process import free_port
from support.scale import PATIENCE


def environment(folder):
    """Its own settings and games, no sound card, and a hosted server that stays on loopback."""
    return {name: os.environ[name] for name in ("PATH", "PYTHONPATH") if name in os.environ} | {
        "HOME": str(folder),
        "LANG": "C.UTF-8",
        "PYGAME_HIDE_SUPPORT_PROMPT": "1",
        "SDL_AUDIODRIVER": "none-at-all",
        "SWEEPMATES_LAN": "0",
        "SWEEPMATES_PORT": str(free_port()),
    }


class RealWindow:
    """Use it with `async with`. The arguments are those of `sweepmates`."""

    def __init__(self, folder, *arguments, screen="1280x800", **variables):
        self.folder = Path(folder)
        self._arguments, self._screen = arguments, screen
        self._report, self.log = self.folder / "probe.json", self.folder / "window.log"
        self.env = environment(folder) | {"WINDOW_PROBE": str(self._report)} | variables
        # The start screen lists its server's rooms, and the default one is not the test's.
        self.preferences = self.folder / ".config" / "sweepmates" / "desktop.json"
        self.preferences.parent.mkdir(parents=True)
        own = f"http://127.0.0.1:{self.env['SWEEPMATES_PORT']}"
        self.preferences.write_text(json.dumps({"server": own}))

    async def __aenter__(self):
        self._xdotool = program("xdotool")
        self._display = await asyncio.create_subprocess_exec(
            *(program("Xvfb", package="xvfb"), "-displayfd", "1", "-nolisten", "tcp", "-noreset"),
            *("-screen", "0", f"{self._screen}x24"),
            stdout=asyncio.subprocess.PIPE,
            stderr=asyncio.subprocess.DEVNULL,
        )
        self.env["DISPLAY"] = f":{int(await self._display.stdout.readline())}"
        with self.log.open("wb") as log:
            self.process = await asyncio.create_subprocess_exec(
                *(sys.executable, "-P", Path(__file__).with_name("window_probe.py")),
                *self._arguments,
                env=self.env,
                stdout=log,
                stderr=log,
            )
        try:
            self.id = (await self.until(lambda seen: seen["frames"]))["id"]
            # There is no window manager to give it the keyboard.
            await self.xdotool("windowfocus", "--sync", self.id)
        except BaseException:
            await self.__aexit__()
            raise
        return self

    async def __aexit__(self, *_):
        for process in (self.process, self._display):
            if process.returncode is None:
                process.terminate()
            await asyncio.wait_for(process.wait(), PATIENCE)
        assert "Traceback" not in self.log.read_text(), self.log.read_text()

    @property
    def seen(self):
        return json.loads(self._report.read_text()) if self._report.exists() else None

    async def until(self, condition):
        try:
            async with asyncio.timeout(PATIENCE):
                while not ((seen := self.seen) and condition(seen)):
                    assert self.process.returncode is None, self.log.read_text()
                    await asyncio.sleep(0.02)
        except TimeoutError:
            raise AssertionError(f"the window shows {self.seen}") from None
        return seen

    async def shows(self, words):
        return await self.until(lambda seen: words in seen["words"])

    async def board_is(self, start):
        await self.until(lambda seen: seen["boards"] and seen["boards"][0][2].startswith(start))

    async def xdotool(self, *words):
        tool = await asyncio.create_subprocess_exec(self._xdotool, *map(str, words), env=self.env)
        assert await asyncio.wait_for(tool.wait(), PATIENCE) == 0

    async def point(self, place):
        """At a cell, or at the control with this key."""
        if isinstance(place, tuple):
            (x, y, width, _), columns, _ = (await self.until(lambda s: s["boards"]))["boards"][0]
            w = h = width / columns
            x, y = x + place[0] * w, y + place[1] * h
        else:
            x, y, w, h = (await self.until(lambda s: place in s["targets"]))["targets"][place]
        await self.xdotool("mousemove", round(x + w / 2), round(y + h / 2))

    async def click(self, place, button=1):
        await self.point(place)
        await self.xdotool("click", button)

    async def fill(self, field, text):
        await self.click(field)
        await self.until(lambda seen: seen["focus"] == field)
        await self.xdotool("key", "ctrl+a", "type", text)
