"""Whole games through a real server."""

import asyncio
import json
import random

import pytest
from websockets.asyncio.client import connect

from support.local_room import refused
from support.needs import data_lines
from support.scale import PATIENCE
from sweepmates_client import create_room, join, watch
from sweepmates_protocol.links import read_link
from sweepmates_server.game.layout import Layout


async def play_recorded(server, game):
    layout = Layout.of(game["width"], game["height"], game["mines"])
    links = await create_room(server.url, layout="\n".join(layout.rows))
    async with join(links.play, name="Player") as room:
        for kind, x, y, _ in game["moves"]:
            await getattr(room, kind)(x, y)
        return room.board.status


async def test_every_recorded_game_reaches_its_outcome(server):
    games = data_lines("games.jsonl")
    statuses = await asyncio.gather(*(play_recorded(server, game) for game in games))
    assert len(games) == 50
    assert statuses == [game["outcome"].replace("unfinished", "playing") for game in games]


async def test_each_kind_of_mistake_gets_its_own_error_and_the_room_plays_on(server):
    links = await create_room(server.url, layout="*.*\n...\n...")
    with refused("unknown_room"):
        async with join(f"{server.url}/r/2222-2222", name="Lost"):
            pass
    with refused("bad_setting", "1 to 16"):
        await create_room(server.url, board="5x5/17")
    async with (
        join(links.host, name="Ada") as ada,
        watch(links.watch) as viewer,
        connect(
            read_link(links.play).socket, subprotocols=["sweepmates.v1.json"], proxy=None
        ) as raw,
    ):
        await raw.send(json.dumps({"type": "hello", "name": "Script", "from_the_future": 1}))
        await raw.send('{"type": "reveal", "seq": 1, "round": 1, "x": "left"}')
        async with asyncio.timeout(PATIENCE):
            while (error := json.loads(await raw.recv()))["type"] != "error":
                pass
        assert (error["code"], error["seq"], "$.x" in error["message"]) == ("bad_message", 1, True)
        for mistake in (ada.chat(b"bytes"), ada.reveal(2**70, 0)):
            with refused("bad_message"):
                await mistake
        with refused("off_board"):
            await ada.reveal(-1, 0)
        with refused("spectator"):
            await viewer.reveal(0, 2)
        with refused("bad_setting", "lives"):
            await ada.configure(lives=10)
        await ada.reveal(0, 2)
        await raw.send(json.dumps({"type": "reveal", "seq": 2, "round": 1, "x": 1, "y": 0}))
        await viewer.wait_for(lambda: viewer.phase == "over", PATIENCE)
        assert viewer.boards[0].status == "won"


async def test_a_no_guess_board_that_cannot_be_found_is_refused_and_says_why(server):
    links = await create_room(server.url, board="255x255/30000")
    async with join(links.host, name="Ada") as ada:
        with refused("no_board_found", "mines"):
            await ada.reveal(15, 15)
        await ada.configure(no_guess=False)
        await ada.reveal(15, 15)
        assert ada.board.cell(15, 15) == "0"


@pytest.mark.parametrize("mode", ["shared", "race"])
async def test_after_a_storm_of_flags_every_counter_agrees_with_the_board(server, mode):
    links = await create_room(server.url, mode=mode, teams=2, countdown=0, board="expert")
    async with (
        join(links.host, name="Ada") as ada,
        join(links.play, name="Bo") as bo,
        join(links.play, name="Cy") as cy,
        watch(links.watch) as viewer,
    ):
        await ada.start()
        players, dice = (ada, bo, cy), random.Random(1)
        for room in players:
            await room.wait_for(lambda room=room: room.phase == "playing", PATIENCE)
        await asyncio.gather(
            *(
                dice.choice([room.flag, room.unflag])(dice.randrange(30), dice.randrange(2))
                for _ in range(250)
                for room in players
            )
        )
        async with watch(links.watch) as fresh:
            truth = [board.rows for board in fresh.boards]
        await viewer.wait_for(lambda: [board.rows for board in viewer.boards] == truth, PATIENCE)
        for room in players:
            board = room.board
            await room.wait_for(lambda board=board: board.rows == truth[board.id], PATIENCE)
            assert board.mines_left == 99 - board.cells.count("F") < 99
