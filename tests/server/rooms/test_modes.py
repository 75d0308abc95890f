"""A mode is one file: the server and the clients draw on its hooks and its traits."""

import re

from support.needs import ROOT
from sweepmates_server.rooms.modes import MODES


def test_nothing_outside_the_modes_asks_which_mode_a_room_has():
    names = "|".join(MODES)
    asks = re.compile(rf'([=!]=|case| in \(?) ?"({names})"|isinstance\(.*\b(Race|Shared|Duel)\b')
    sources = [*(ROOT / "server").rglob("*.py"), *(ROOT / "client").rglob("*.py")]
    askers = [
        path.name
        for path in sources
        if path.parent.name != "modes" and asks.search(path.read_text("utf-8"))
    ]
    assert (len(sources) > 100, askers) == (True, [])
