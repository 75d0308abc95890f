"""The real window, under Xvfb, with real mouse and key events."""

import asyncio
import contextlib
import re
import subprocess
import sys

import psutil
import pytest

from support.process import ServerProcess
from support.scale import PATIENCE
from support.window import RealWindow, environment
from sweepmates_client import create_room, join


async def test_it_carries_on_across_a_server_restart(tmp_path, layout):
    async with ServerProcess(tmp_path) as server:
        links = await create_room(server.url, layout=layout)
        async with RealWindow(tmp_path / "ada", "play", links.host, "--name", "Ada") as window:
            await window.click((0, 3))
            await window.click((1, 0), 3)
            await window.board_is(".F...11211")
            await server.kill()
            await window.shows("Reconnecting…")
            await server.start()
            await window.until(lambda seen: "Reconnecting" not in seen["words"])
            await window.point((1, 1))
            await window.xdotool("mousedown", 1, "mousedown", 3, "mouseup", 1, "mouseup", 3)
            await window.board_is("1F2..")
            await window.xdotool("key", "Up", "Right", "Right", "Right", "space")
            await window.shows("Cleared in")
            assert window.log.read_text() == ""


async def test_one_command_hosts_a_game_and_its_server_ends_with_the_window(tmp_path):
    async with RealWindow(tmp_path, "play") as window:
        await window.shows("No server is running")
        await window.fill("Your name", "Zoe")
        await window.click("Beginner")
        await window.click("Host on this computer")
        link = re.search(r"http\S+/r/\S+", (await window.shows("LINK TO PLAY"))["words"])[0]
        async with join(link, "Bo") as bo:
            await window.xdotool("key", "Escape")
            await window.until(lambda seen: "Chat" in seen["targets"])
            await window.click((4, 4))
            await window.fill("Chat", "hello")
            await window.xdotool("key", "Return")
            await bo.wait_for(lambda: bo.chat_lines and bo.board.opened, PATIENCE)
            assert (bo.chat_lines[0].name, bo.chat_lines[0].text) == ("Zoe", "hello")
        children = psutil.Process(window.process.pid).children(recursive=True)
        window.process.kill()
        async with asyncio.timeout(PATIENCE):
            while any(map(alive, children)):  # noqa: ASYNC110
                await asyncio.sleep(0.05)
        assert len(children) >= 2
    assert "Zoe" in window.preferences.read_text()


def alive(process):
    with contextlib.suppress(psutil.NoSuchProcess):
        return process.status() != psutil.STATUS_ZOMBIE
    return False


async def test_a_dense_screen_a_resize_and_a_window_that_rests(tmp_path, links):
    window = RealWindow(
        tmp_path, "play", links.host, "--name", "Ada", screen="2400x1600", GDK_SCALE="2"
    )
    async with window:
        seen = await window.shows("Dig to start")
        assert seen["size"] == [2240, 1440] and seen["targets"]["Menu"][2:] == [80, 80]
        await window.xdotool("windowsize", window.id, 1800, 1200)
        await window.until(lambda seen: seen["size"] == [1800, 1200])
        await window.click((1, 0), 3)
        await window.board_is(".F...")
        # Each of these keys has the scene laid out again, and only the last changes it.
        frames = (await window.shows(" ms"))["frames"]
        await window.xdotool("key", "--delay", 60, *"zzzzzzzzzz", "t")
        assert (await window.until(lambda seen: seen["focus"] == "Chat"))["frames"] <= frames + 3


@pytest.mark.parametrize(
    ("prelude", "link", "words"),
    [
        ("sys.modules['pygame'] = None", None, "`desktop` extra"),
        ("", None, "no display"),
        ("", "http://127.0.0.1/nothing", "not a room link"),
    ],
)
def test_what_keeps_the_window_from_opening_gets_one_sentence(
    tmp_path, server, prelude, link, words
):
    script = f"import sys\n{prelude}\nfrom sweepmates_server.__main__ import main\nmain()"
    command = [sys.executable, "-c", script, "play", "--server", server.url, *filter(None, [link])]
    result = subprocess.run(
        command, env=environment(tmp_path), capture_output=True, text=True, timeout=PATIENCE
    )
    assert (result.returncode, result.stdout, result.stderr.count("\n")) == (1, "", 1), result
    assert words in result.stderr
