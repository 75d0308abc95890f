import asyncio
import signal

import pytest
from msgspec.structs import replace

from support.process import ServerProcess, free_port
from support.scale import PATIENCE
from sweepmates_client import ConnectionChanged, Refused, create_room, join, watch
from sweepmates_client.addresses import is_near
from sweepmates_client.connection import backoff
from sweepmates_client.wire import Wire
from sweepmates_protocol.replies import Update


async def until(room, state):
    await room.wait_for(lambda: room.connection == state, PATIENCE)


async def refusal_of(visit):
    with pytest.raises(Refused) as refusal:
        async with visit:
            pass
    return refusal.value


async def test_a_move_whose_answer_was_lost_is_not_played_again(links, relay):
    async with join(relay.link(links.host), "Ada") as ada, join(links.play, "Bo") as bo:
        relay.swallow(to_client=True)
        flag = asyncio.create_task(ada.flag(1, 0))
        await bo.wait_for(lambda: bo.board.mines_left == 1, PATIENCE)
        await bo.unflag(1, 0)
        relay.cut()
        await flag
        assert ada.board.rows[0] == "....."


async def test_moves_that_never_arrived_are_sent_again_in_order(links, relay):
    async with join(relay.link(links.host), "Ada") as ada:
        seat = ada.me
        relay.swallow(to_server=True)
        moves = asyncio.gather(ada.flag(1, 0), ada.flag(3, 0), ada.question(1, 0))
        await relay.swallowed.wait()
        relay.cut()
        await moves
        assert ada.board.rows[0] == ".?.F."
        assert ada.players == [seat]
    states = [event.state async for event in ada if isinstance(event, ConnectionChanged)]
    assert states == ["reconnecting", "online", "closed"]


async def test_heartbeats_notice_a_half_open_link(links, relay):
    async with join(relay.link(links.host), "Ada", heartbeat=0.3) as ada:
        relay.swallow(to_server=True, to_client=True)
        await asyncio.wait_for(ada.reveal(0, 3), PATIENCE)
        assert ada.board.opened == 15 and ada.me.is_host
        assert relay.connections > 1


async def test_a_hint_that_was_lost_is_asked_for_again(links, relay):
    async with join(relay.link(links.host), "Ada") as ada:
        await ada.reveal(0, 3)
        relay.swallow(to_client=True)
        hint = asyncio.create_task(ada.hint())
        await relay.swallowed.wait()
        relay.cut()
        assert (await hint).risk == 0


@pytest.mark.parametrize("lost", ["to_client", "to_server"])
async def test_sitting_and_standing_survive_a_cut(links, relay, lost):
    async with watch(relay.link(links.play), "Cy") as cy:
        for change, seats in [(cy.sit, 1), (cy.stand, 0)]:
            relay.swallowed.clear()
            relay.swallow(**{lost: True})
            call = asyncio.create_task(change())
            await relay.swallowed.wait()
            relay.cut()
            await call
            assert len(cy.players) == seats


async def test_a_call_in_an_outage_names_the_round_that_its_caller_saw(links, relay):
    async with join(links.host, "Ada") as ada, join(relay.link(links.play), "Bo") as bo:
        relay.refusing = True
        relay.cut()
        await until(bo, "reconnecting")
        late = asyncio.create_task(bo.reveal(1, 0))
        await ada.reveal(0, 3)
        await ada.restart()
        relay.refusing = False
        with pytest.raises(Refused) as refusal:
            await late
        assert refusal.value.code == "wrong_round"
        assert bo.board.status == "playing"


async def test_a_call_that_outwaits_its_patience_is_never_sent(links, relay):
    async with join(relay.link(links.host), patience=0.05) as room:
        relay.refusing = True
        relay.cut()
        await until(room, "reconnecting")
        with pytest.raises(Refused, match="was not sent"):
            await room.flag(1, 0)
        relay.refusing = False
        await until(room, "online")
        await room.flag(3, 0)
        assert room.board.rows[0] == "...F."


async def test_a_player_comes_back_by_the_new_link_and_a_spectator_takes_no_seat(links, relay):
    async with join(relay.link(links.host)) as ada, watch(relay.link(links.play)) as spectator:
        await ada.replace_link()
        relay.cut()
        await until(spectator, "reconnecting")
        await until(spectator, "online")
        await ada.flag(1, 0)
        assert len(ada.players) == 1 and spectator.me is None


async def test_a_gap_brings_a_snapshot_before_the_call_returns(links, monkeypatch):
    receive = Wire.receive
    gaps = []

    async def skipping(wire):
        message = await receive(wire)
        if isinstance(message, Update) and gaps:
            return replace(message, n=message.n + gaps.pop())
        return message

    monkeypatch.setattr(Wire, "receive", skipping)
    async with join(links.host) as room:
        gaps.append(1)
        await room.reveal(0, 3)
        assert not gaps and room.board.opened == 15


@pytest.mark.parametrize("how", [signal.SIGTERM, signal.SIGKILL])
async def test_play_carries_on_across_a_restart(tmp_path, layout, how):
    async with ServerProcess(tmp_path) as server:
        links = await create_room(server.url, layout=layout)
        async with join(links.host, "Ada", patience=2 * PATIENCE) as room:
            await room.reveal(0, 3)
            await server.stop(how)
            await asyncio.gather(room.flag(1, 0), server.start())
            assert room.board.rows[:2] == [".F...", "11211"]


async def test_the_newest_connection_wins_and_the_older_does_not_retry(links, relay):
    async with join(relay.link(links.host), "Ada") as old:
        await old.flag(1, 0)
        async with join(links.play, token=old.token) as new:
            with pytest.raises(Refused) as refusal:
                await old.wait_for(lambda: False, PATIENCE)
            await new.flag(3, 0)
            assert (refusal.value.code, old.connection) == ("replaced", "closed")
            assert [(one.name, one.is_host) for one in new.players] == [("Ada", True)]
            assert new.board.rows[0] == ".F.F."


async def test_a_kick_ends_the_events_with_its_reason(links):
    async with join(links.host, "Ada") as ada, join(links.play, "Bo") as bo:
        await ada.kick(bo.me)
        with pytest.raises(Refused) as refusal:
            async for _ in bo:
                pass
        assert (refusal.value.code, bo.connection) == ("kicked", "closed")


async def test_a_request_over_a_servers_own_limit_is_not_sent_for_ever(tmp_path, layout):
    async with ServerProcess(tmp_path, "--max-message-bytes", "2000") as server:
        links = await create_room(server.url, layout=layout)
        async with join(links.host) as room, asyncio.timeout(PATIENCE):
            with pytest.raises(Refused) as refusal:
                await room.chat("x" * 3000)
            await room.reveal(0, 3)
            assert (refusal.value.code, room.board.opened) == ("too_large", 15)


async def test_a_first_connection_that_fails_says_why(server):
    down = f"http://127.0.0.1:{free_port()}"
    assert "sweepmates serve" in str(await refusal_of(join(f"{down}/r/ABCD-EFGH")))
    assert (await refusal_of(join("hello"))).code == "bad_link"
    assert (await refusal_of(join(f"{server.url}/r/ABCD-EFGH"))).code == "unknown_room"
    assert (await refusal_of(join(f"{server.url}/else/where/r/ABCD-EFGH"))).code == "not_found"
    links = await create_room(server.url, max_players=1)
    async with join(links.host):
        assert (await refusal_of(join(links.play))).code == "room_full"


async def test_a_loopback_link_ignores_the_proxy_variables(server, relay, monkeypatch):
    for name in ("no_proxy", "NO_PROXY"):
        monkeypatch.delenv(name, raising=False)
    for name in ("http_proxy", "https_proxy", "ws_proxy"):
        monkeypatch.setenv(name, relay.url)
    async with join((await create_room(server.url)).host) as room:
        assert room.connection == "online"
    assert relay.connections == 0


def test_lan_addresses_are_near_and_the_internet_is_not():
    near = ["192.168.1.20:8765", "10.0.0.2", "[::1]", "[fe80::1]", "laptop", "laptop.local"]
    assert all(is_near(f"http://{host}") for host in near)
    assert not is_near("https://mines.example.org/games")


def test_retries_are_spread_out_and_stay_quick_through_a_short_outage():
    assert max(backoff(0) for _ in range(50)) <= 0.1
    waits = {backoff(attempt) for attempt in range(5, 60)}
    assert len(waits) > 1 and 0.5 <= min(waits) <= max(waits) <= 1
    assert backoff(100_000) <= 5
