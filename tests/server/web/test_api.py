import base64
import re

import pytest

from support.bare import fetch, metric
from support.inprocess import in_process
from sweepmates_client import create_room, join

CODE = "[2-9A-Z]{4}-[2-9A-Z]{4}"


@pytest.fixture(scope="module")
async def url(tmp_path_factory):
    """Every guard is on, at its default."""
    async with in_process(tmp_path_factory.mktemp("api"), limits={}) as server:
        yield server.url


async def test_a_bare_post_makes_a_room_with_three_links(url):
    answer = await fetch(f"{url}/api/rooms", "POST")
    assert answer.status == 201
    assert re.fullmatch(f"{url}/r/{CODE}", answer.json["play"])
    assert re.fullmatch(f"{url}/w/{CODE}", answer.json["watch"])
    assert re.fullmatch(f"{answer.json['play']}#.+", answer.json["host"])


@pytest.mark.parametrize(
    ("body", "code", "cause"),
    [
        (b"{", "bad_message", "not valid json"),
        (b"[]", "bad_message", "must be an object"),
        (b"\xff\xfe", "bad_message", "not valid json"),
        (b'{"a":' * 5000 + b"1" + b"}" * 5000, "bad_message", "nests"),
        (b'{"board": "5x5/17"}', "bad_setting", "1 to 16"),
        (b'{"live": 3}', "bad_setting", "Did you mean lives?"),
        (b'{"layout": ["*."]}', "bad_setting", "layout"),
        (b'{"layout": 7}', "bad_setting", "layout"),
        (b'{"layout": "what"}', "bad_layout", ""),
    ],
    ids=lambda value: str(value)[:20],
)
async def test_a_bad_body_is_refused_with_its_cause(url, body, code, cause):
    answer = await fetch(f"{url}/api/rooms", "POST", data=body)
    assert (answer.status, answer.json["code"]) == (400, code)
    assert cause in answer.json["message"]


async def test_the_largest_board_in_the_most_wasteful_file_fits_both_ways_in(url):
    rows = [",".join("*" if x == y else "." for x in range(255)) for y in range(255)]
    layout = "data:text/csv;base64," + base64.b64encode("\r\n".join(rows).encode("utf-16")).decode()
    async with join((await create_room(url, layout=layout)).host) as room:
        assert room.settings.board == "255x255/255"
        await room.configure(layout=None)
        await room.configure(layout=layout)
        assert room.settings.board == "255x255/255"


async def test_listed_rooms_come_with_whole_links(url):
    links = await create_room(url, listed=True)
    async with join(links.host, "Ada"):
        [row] = (await fetch(f"{url}/api/rooms")).json
    assert (row["play"], row["watch"], row["host"]) == (links.play, links.watch, "Ada")


async def test_a_loopback_server_offers_no_invite_address(url):
    info = (await fetch(f"{url}/api/server")).json
    assert info["invite_url"] is None
    assert info["presets"]["expert"] == [30, 16, 99]
    assert info["defaults"]["race"]["lives"] == 3


async def test_an_unknown_path_or_method_gets_a_problem(url):
    answer = await fetch(f"{url}/api/nothing")
    assert (answer.status, answer.json["code"]) == (404, "not_found")
    answer = await fetch(f"{url}/api/rooms", "PUT")
    assert answer.status == 405
    assert "POST" in answer.headers["Allow"]


async def test_a_qr_code_is_drawn_for_a_link_but_not_for_an_essay(url):
    answer = await fetch(f"{url}/api/qr.svg", params={"text": f"{url}/r/ABCD-EFGH<script>"})
    assert answer.headers["Content-Type"] == "image/svg+xml"
    assert answer.text.startswith("<svg") and "script" not in answer.text
    for text in "", "x" * 1000:
        assert (await fetch(f"{url}/api/qr.svg", params={"text": text})).status == 400


async def test_health_and_metrics_follow_a_game(tmp_path):
    async with in_process(tmp_path) as server:
        url = server.url
        assert (await fetch(f"{url}/healthz")).json == {"status": "ok"}
        async with join((await create_room(url)).host) as room:
            await room.flag(0, 0)
            await room.reveal(5, 5)
            assert await metric(url, "rooms") == await metric(url, "connections") == 1
            assert await metric(url, "moves_total") == 2
            assert await metric(url, "move_seconds_count") == 2
            assert await metric(url, "commit_seconds_count") >= 2
            assert "sweepmates_loop_lag_seconds_bucket" in (await fetch(f"{url}/metrics")).text
