"""Proxies, sub-paths and origins. The addresses in headers are only text: nothing is sent there."""

from ipaddress import ip_network

import pytest
from websockets.exceptions import InvalidStatus

from support.bare import bare, fetch
from support.inprocess import in_process
from sweepmates_client import create_room

FORWARDED = {
    "X-Forwarded-Host": "games.example",
    "X-Forwarded-Proto": "https",
    "X-Forwarded-Prefix": "/mines",
}
LOOPBACK = (ip_network("127.0.0.0/8"),)


async def play_link(url, **headers):
    return (await fetch(f"{url}/api/rooms", "POST", headers=headers)).json["play"]


async def status_from(url, forwarded_for):
    headers = {"X-Forwarded-For": forwarded_for}
    return (await fetch(f"{url}/api/rooms", "POST", headers=headers)).status


async def test_forwarded_headers_from_a_stranger_count_for_nothing(tmp_path):
    elsewhere = (ip_network("192.0.2.0/24"),)
    async with in_process(tmp_path, limits={"rooms_per_hour": 2}, trusted_proxies=elsewhere) as one:
        assert (await play_link(one.url, **FORWARDED)).startswith(f"{one.url}/r/")
        assert await status_from(one.url, "198.51.100.1") == 201
        assert await status_from(one.url, "198.51.100.2") == 429


async def test_a_trusted_proxy_gives_the_links_their_address(tmp_path):
    async with in_process(tmp_path, trusted_proxies=LOOPBACK) as server:
        link = await play_link(server.url, **FORWARDED)
        assert link.startswith("https://games.example/mines/r/")
        assert '<base href="/mines/">' in (await fetch(server.url, headers=FORWARDED)).text
        info = await fetch(f"{server.url}/api/server", headers=FORWARDED)
        assert info.json["invite_url"] == "https://games.example/mines"


async def test_behind_a_trusted_proxy_each_client_has_limits_of_its_own(tmp_path):
    async with in_process(tmp_path, limits={"rooms_per_hour": 1}, trusted_proxies=LOOPBACK) as one:
        for forwarded_for, status in [
            ("198.51.100.1", 201),
            ("198.51.100.2", 201),
            ("198.51.100.1:5000", 429),
            ("::ffff:198.51.100.1", 429),
            ("198.51.100.1, 127.0.0.2", 429),  # By way of a second proxy of ours.
            ("203.0.113.9, 198.51.100.1", 429),  # The client made up the first.
            ("2001:db8:0:1::1", 201),
            ("2001:db8:0:1::2", 429),  # The same household.
            ("2001:db8:0:2::1", 201),
            ("nonsense", 201),
        ]:
            assert await status_from(one.url, forwarded_for) == status, forwarded_for


async def test_links_follow_the_name_that_the_request_came_by(tmp_path):
    async with in_process(tmp_path) as server:
        link = await play_link(server.url, Host="den.example:81")
        assert link.startswith("http://den.example:81/r/")
        link = await play_link(server.url, Host="tunnel.example", Origin="https://tunnel.example")
        assert link.startswith("https://tunnel.example/r/")


@pytest.mark.parametrize("kept", ["", "/mines"])
async def test_a_sub_path_works_whether_or_not_the_proxy_strips_it(tmp_path, kept):
    public = "https://games.example/mines"
    async with in_process(tmp_path, public_url=public) as server:
        root = server.url.removesuffix("/mines")
        assert (await fetch(f"{root}/mines")).headers["Location"] == "/mines/"
        assert '<base href="/mines/">' in (await fetch(f"{root}{kept}/")).text
        assert (await fetch(f"{root}{kept}/metrics")).status == (404 if kept else 200)
        link = await play_link(root + kept, Origin="https://games.example")
        assert link.startswith(f"{public}/r/")
        local = link.replace(public, root + kept)
        async with bare(local, origin="https://games.example") as client:
            assert (await client.hello())["type"] == "snapshot"


async def test_another_site_can_neither_open_a_socket_nor_make_a_room(tmp_path):
    async with in_process(tmp_path) as server:
        link = (await create_room(server.url)).play
        for origin in (
            "https://other.example",
            "http://127.0.0.1:1",
            f"{server.url}.example",
            "null",
        ):
            with pytest.raises(InvalidStatus, match="403"):
                async with bare(link, origin=origin):
                    pass
            answer = await fetch(f"{server.url}/api/rooms", "POST", headers={"Origin": origin})
            assert (answer.status, answer.json["code"]) == (403, "bad_origin")
        async with bare(link, origin=server.url) as client:
            assert (await client.hello())["type"] == "snapshot"
