"""What an earlier version stored still opens, whole.

Each pair of files in stored/ is a dump of a data file whose server was killed in mid-game, and what
its players saw last. Add a pair for each new format, and never change an old one.
"""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from support.process import ServerProcess
from sweepmates_client import fetch_records, fetch_replay, join

DUMPS = sorted(Path(__file__).with_name("stored").glob("*.sql"))
ADA = "token-of-ada-0001"


@pytest.mark.parametrize("dump", DUMPS, ids=lambda dump: dump.stem)
async def test_rooms_replays_and_records_come_back(dump, tmp_path):
    seen = json.loads(dump.with_suffix(".json").read_text())
    server = ServerProcess(tmp_path, "--room-days", "36500", "--replay-days", "36500")
    server.data.mkdir()
    with closing(sqlite3.connect(server.data / "sweepmates.db")) as db:
        db.executescript(dump.read_text())
    async with server:
        for saved in seen["rooms"]:
            async with join(server.url + saved["path"], token=ADA) as room:
                assert (room.board.rows, room.board.lives) == (saved["rows"], saved["lives"])
                assert [player.name for player in room.players] == saved["players"]
                assert (room.me.is_host, room.phase) == (True, "playing")
        win = seen["win"]
        replay = await fetch_replay(f"{server.url}/replay/{win['replay']}")
        assert replay.results[0].opened == win["opened"]
        [best] = (await fetch_records(server.url, ADA)).bests
        assert (best.time_ms, best.replay) == (win["time_ms"], win["replay"])
