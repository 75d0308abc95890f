import pytest
from websockets.exceptions import InvalidStatus

from support.bare import bare, fetch
from support.inprocess import in_process
from support.scale import PATIENCE
from sweepmates_client import create_room, join
from sweepmates_protocol.codecs import JSON, MSGPACK


@pytest.fixture(scope="module")
async def url(tmp_path_factory):
    async with in_process(tmp_path_factory.mktemp("sockets"), limits={}) as server:
        yield server.url


@pytest.mark.parametrize("codec", [JSON, MSGPACK, None], ids=["json", "msgpack", "unnamed"])
async def test_a_malformed_message_is_refused_and_the_connection_plays_on(url, codec):
    async with bare((await create_room(url)).play, codec=codec) as client:
        assert client.binary == (codec is MSGPACK)
        number = (await client.hello())["round"]["number"]
        for junk in b"\xc1", "{", "":
            await client.websocket.send(junk)
            assert (await client.next("error"))["code"] == "bad_message"
        error = await client.ask("reveal", seq=1, round=number, x="left", y=0)
        assert (error["code"], error["seq"]) == ("bad_message", 1)
        assert "$.x" in error["message"]
        assert await client.ask("reveal", seq=2, round=number, x=0, y=0) == {
            "type": "ack",
            "seq": 2,
        }


async def test_hello_comes_first_and_once(url):
    async with bare((await create_room(url)).play) as client:
        assert "must be hello" in (await client.ask("ready", seq=1, ready=True))["message"]
        await client.hello()
        assert "already" in (await client.ask("hello"))["message"]
        await client.send("beat")
        assert (await client.next("echo"))["now"] >= 0


async def test_an_unknown_room_says_so_on_the_socket(url):
    async with bare(f"{url}/r/ABCD-EFGH") as client:
        bye = await client.hello()
        assert (bye["code"], bye["retry"]) == ("unknown_room", False)
        await client.websocket.wait_closed()
        assert client.websocket.close_code == 1000


async def test_an_unknown_subprotocol_or_plain_http_is_told_what_is_spoken(url):
    link = (await create_room(url)).play
    with pytest.raises(InvalidStatus, match="400"):
        async with bare(link, subprotocols=["sweepmates.v9.json"]):
            pass
    assert JSON.subprotocol in (await fetch(f"{link}/ws")).json["message"]


@pytest.mark.parametrize(("close_code", "passes_on"), [(1000, True), (4000, False), (None, False)])
async def test_only_a_close_with_1000_gives_up_the_host_s_role(url, close_code, passes_on):
    links = await create_room(url)
    async with bare(links.play) as host:
        await host.hello(name="Ada", secret=links.host.partition("#")[2])
        async with join(links.play, "Bo") as bo:
            if close_code:
                await host.websocket.close(close_code)
                assert host.websocket.close_code == close_code
            else:
                host.websocket.transport.abort()
            await bo.wait_for(lambda: not bo.players[0].connected, PATIENCE)
            await bo.flag(0, 0)
            assert bo.me.is_host == passes_on
