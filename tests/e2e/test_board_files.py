"""Boards into a real server in every format, and out of it as files and puzzles."""

import asyncio
import base64
import hashlib
import re

import aiohttp
import pytest

from support.layouts import GAME_ID, as_rawvf, as_spreadsheet
from support.process import SWEEPMATES
from support.puzzles import puzzle_at
from support.scale import PATIENCE
from sweepmates_client import Refused, create_room, join
from sweepmates_protocol.cells import rows_of
from sweepmates_server.formats.describing import as_text
from sweepmates_server.formats.reading import read_layout
from sweepmates_server.formats.writing import WRITERS
from sweepmates_server.game.layout import Layout

LAYOUT = read_layout(GAME_ID)
MBF = WRITERS["mbf"].write(LAYOUT)
FILES = {
    "grid": WRITERS["txt"].write(LAYOUT),
    "sheet": as_spreadsheet(LAYOUT, "\t").encode("utf-16"),
    "mbf": MBF,
    "hex": MBF.hex(" ").encode(),
    "link": WRITERS["link"].write(LAYOUT),
    "rawvf": as_rawvf(LAYOUT, "Zoë").encode("latin-1"),
    "tatham": GAME_ID.encode(),
    "printed": as_text(LAYOUT).encode(),
}
WITH_A_START = {"grid", "tatham", "printed"}


async def assert_it_is_the_layout(link, *, started):
    async with join(link) as room:
        x, y = LAYOUT.start
        assert room.board.rows[y][x] == ("0" if started else ".")
        await room.reveal(*LAYOUT.mines[0])
        assert room.phase == "over"
        shown = "".join("*" if cell in "*X" else "." for cell in "".join(room.board.rows))
        assert rows_of(shown, 9) == LAYOUT.rows


async def host(server, file):
    command = [*SWEEPMATES, "host", "--server", server.url, "--board", str(file)]
    pipes = {"stdout": asyncio.subprocess.PIPE, "stderr": asyncio.subprocess.PIPE}
    process = await asyncio.create_subprocess_exec(*command, **pipes)
    out, errors = await process.communicate()
    return process.returncode, out.decode(), errors.decode()


async def get(url, **headers):
    async with aiohttp.ClientSession() as session, session.get(url, headers=headers) as response:
        return response, await response.read()


@pytest.mark.parametrize("kind", FILES)
async def test_every_format_is_played_through_the_sdk_and_the_host_command(server, tmp_path, kind):
    sources = [FILES[kind]] + (
        [FILES[kind].decode()] if FILES[kind].isascii() and kind != "mbf" else []
    )
    for source in sources:
        links = await create_room(server.url, layout=source)
        await assert_it_is_the_layout(links.host, started=kind in WITH_A_START)
    (tmp_path / "board").write_bytes(FILES[kind])
    code, out, errors = await host(server, tmp_path / "board")
    assert code == 0, errors
    await assert_it_is_the_layout(out.split()[-1], started=kind in WITH_A_START)


async def test_a_faulty_board_makes_no_room_and_says_why(server, tmp_path):
    with pytest.raises(Refused, match="no safe cell") as refusal:
        await create_room(server.url, layout="**\n**")
    assert refusal.value.code == "bad_layout"
    (tmp_path / "board.txt").write_text("*...\n..\n....\n")
    code, out, errors = await host(server, tmp_path / "board.txt")
    assert (code, out) == (1, "")
    assert "Line 2: this row has 2 cells" in errors


async def test_a_finished_board_leaves_as_a_file_and_as_a_puzzle(server, chromium):
    links = await create_room(server.url, layout=GAME_ID)
    async with join(links.host) as room:
        assert room.round.replay is None
        opened = room.board.rows
        await room.reveal(*LAYOUT.mines[0])
        replay = room.round.replay
    for ending in WRITERS:
        response, body = await get(f"{server.url}/api/replays/{replay}/boards/0.{ending}")
        assert response.content_disposition.filename == f"sweepmates-9x9-10.{ending}"
        assert read_layout(body) == (LAYOUT if ending == "txt" else Layout(9, 9, LAYOUT.grid))
    async with puzzle_at(chromium, f"{server.url}/puzzles/{replay}/0") as puzzle:
        assert (await puzzle.rows())[1][7] == "S"
        await puzzle.click(LAYOUT.start)
        assert await puzzle.rows() == opened
    for path in [
        f"api/replays/{replay}/boards/1.txt",
        f"api/replays/{replay}/boards/0.png",
        f"puzzles/{replay}/1",
        "puzzles/unknown/0",
    ]:
        response, _ = await get(f"{server.url}/{path}")
        assert response.status == 404


async def test_each_matched_board_of_a_race_is_downloaded_as_its_own(server):
    links = await create_room(server.url, mode="race", race_boards="matched", countdown=0)
    async with join(links.host, name="Ann") as room, join(links.play, name="Bo"):
        await room.start()
        await room.wait_for(lambda: room.phase == "playing", timeout=PATIENCE)
        await room.end()
        for number, board in enumerate(room.boards):
            _, body = await get(f"{server.url}/api/replays/{room.round.replay}/boards/{number}.txt")
            layout = read_layout(body)
            assert layout.rows == [re.sub(r"\d", ".", row) for row in board.rows]
            assert board.rows[layout.start[1]][layout.start[0]] == "0"
        assert room.boards[0].rows != room.boards[1].rows


async def test_the_puzzles_are_made_once_and_allowed_only_their_own_stylesheet(server):
    url = f"{server.url}/puzzles"
    (response, body), (_, again) = await asyncio.gather(
        get(url), get(url, **{"Accept-Encoding": "identity"})
    )
    assert body == again and body.count(b"<form") == 16
    assert b"mines can be read in its source" in body
    [style] = re.findall(rb"<style>(.*?)</style>", body, re.DOTALL)
    digest = base64.b64encode(hashlib.sha256(style).digest()).decode()
    policy = response.headers["Content-Security-Policy"]
    assert policy.startswith(f"default-src 'none'; style-src 'sha256-{digest}';")
