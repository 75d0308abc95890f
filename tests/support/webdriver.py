"""Debian's Firefox and WebKit, which playwright cannot drive. Each gives a `Tab`.

Firefox speaks WebDriver BiDi itself, and WebKit comes with a classic WebDriver.
"""

import asyncio
import base64
import contextlib
import itertools
import json
import os
import re
import signal
from pathlib import Path

import aiohttp

from support.needs import program
from support.process import free_port
from support.scale import PATIENCE

# Firefox asks nothing of other hosts: whatever is not on loopback goes to a proxy that refuses.
_FIREFOX_PREFS = {"network.proxy.type": 1, "network.dns.disabled": True, "fission.autostart": False}
_CENTRE = """(selector, text) => {
  const found = [...document.querySelectorAll(selector)].find(it => it.innerText.includes(text));
  const box = found?.getBoundingClientRect();
  return box?.width && {x: box.x + box.width / 2, y: box.y + box.height / 2};
}"""


class Tab:
    """A subclass has `open`, `screenshot`, `_evaluate` and `_perform`."""

    async def call(self, function, *arguments):
        """Runs a JavaScript function in the page."""
        call = f"({function})(...{json.dumps(arguments)})"
        return json.loads(await self._evaluate(f"JSON.stringify({call} ?? null)"))

    async def until(self, function, *arguments):
        """Its first result that is true."""
        async with asyncio.timeout(2 * PATIENCE):
            while True:
                if result := await self.call(function, *arguments):
                    return result
                await asyncio.sleep(0.05)

    async def find(self, selector, text=""):
        """The centre of such an element, once one is in sight."""
        return await self.until(_CENTRE, selector, text)

    async def point(self, at, *then):
        move = {"type": "pointerMove", "x": round(at["x"]), "y": round(at["y"])}
        await self._perform([{"type": "pointer", "id": "mouse", "actions": [move, *then]}])

    async def click(self, at):
        """Only with the left button, since WebKit's driver never lets go of another."""
        await self.point(at, *({"type": it, "button": 0} for it in ("pointerDown", "pointerUp")))

    async def type(self, text):
        keys = [{"type": kind, "value": key} for key in text for kind in ("keyDown", "keyUp")]
        await self._perform([{"type": "key", "id": "keyboard", "actions": keys}])


class _Firefox(Tab):
    def __init__(self, socket):
        self._socket = socket
        self._ids = itertools.count()
        self.context = None

    async def ask(self, method, **params):
        await self._socket.send_json({"id": next(self._ids), "method": method, "params": params})
        answer = await self._socket.receive_json()
        assert answer["type"] == "success", answer
        return answer["result"]

    async def open(self, url):
        await self.ask("browsingContext.navigate", context=self.context, url=url, wait="complete")

    async def screenshot(self):
        taken = await self.ask("browsingContext.captureScreenshot", context=self.context)
        return base64.b64decode(taken["data"])

    async def _evaluate(self, expression):
        target = {"context": self.context}
        done = await self.ask(
            "script.evaluate", expression=expression, target=target, awaitPromise=False
        )
        assert done["type"] == "success", done
        return done["result"]["value"]

    async def _perform(self, actions):
        await self.ask("input.performActions", context=self.context, actions=actions)


class _WebKit(Tab):
    def __init__(self, http, address):
        self._http = http
        self.address = address

    async def ask(self, path, body=None):
        method = "GET" if body is None else "POST"
        async with self._http.request(method, self.address + path, json=body) as response:
            answer = await response.json()
        assert response.ok, answer
        return answer["value"]

    async def open(self, url):
        await self.ask("/url", {"url": url})

    async def screenshot(self):
        return base64.b64decode(await self.ask("/screenshot"))

    async def _evaluate(self, expression):
        return await self.ask("/execute/sync", {"script": f"return {expression}", "args": []})

    async def _perform(self, actions):
        await self.ask("/actions", {"actions": actions})


@contextlib.asynccontextmanager
async def _running(folder, *command, **variables):
    """Yields the file of its output. It ends with the block, and so does whatever it started."""
    log = folder / f"{Path(command[0]).name}.log"
    with log.open("wb") as output:
        process = await asyncio.create_subprocess_exec(
            *command,
            env={"PATH": os.environ["PATH"], "HOME": str(folder), **variables},
            stdout=output,
            stderr=output,
            start_new_session=True,
        )
    try:
        yield log
    finally:
        with contextlib.suppress(ProcessLookupError):
            os.killpg(process.pid, signal.SIGKILL)
        await process.wait()


async def _logged(log, pattern):
    async with asyncio.timeout(4 * PATIENCE):
        while True:
            if found := re.search(pattern, log.read_text(), re.MULTILINE):
                return found[1]
            await asyncio.sleep(0.05)


@contextlib.asynccontextmanager
async def firefox(folder):
    prefs, closed = dict(_FIREFOX_PREFS), free_port()
    for kind in "http", "ssl":
        prefs |= {f"network.proxy.{kind}": "127.0.0.1", f"network.proxy.{kind}_port": closed}
    lines = (f'user_pref("{name}", {json.dumps(value)});\n' for name, value in prefs.items())
    (folder / "user.js").write_text("".join(lines))
    command = program("firefox-esr"), "--headless", "--profile", folder
    async with (
        _running(folder, *command, "--remote-debugging-port", "0", "about:blank") as log,
        aiohttp.ClientSession() as http,
        http.ws_connect(await _logged(log, r"listening on (ws://\S+)\n") + "/session") as socket,
    ):
        tab = _Firefox(socket)
        await tab.ask("session.new", capabilities={})
        tab.context = (await tab.ask("browsingContext.create", type="tab"))["context"]
        yield tab


@contextlib.asynccontextmanager
async def webkit(folder):
    driver, port = program("WebKitWebDriver", package="webkit2gtk-driver"), free_port()
    screen = program("Xvfb", package="xvfb"), "-displayfd", "1", "-nolisten", "tcp"
    async with (
        _running(folder, *screen, "-screen", "0", "1280x900x24") as log,
        _running(folder, driver, f"--port={port}", DISPLAY=":" + await _logged(log, r"^(\d+)\n")),
        aiohttp.ClientSession() as http,
    ):
        tab = _WebKit(http, f"http://127.0.0.1:{port}")
        async with asyncio.timeout(PATIENCE):
            while True:
                with contextlib.suppress(aiohttp.ClientConnectionError):
                    await tab.ask("/status")
                    break
                await asyncio.sleep(0.05)
        tab.address += "/session/" + (await tab.ask("/session", {"capabilities": {}}))["sessionId"]
        yield tab
