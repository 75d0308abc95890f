"""One address cannot take the memory or the disk that the others need."""

from support.inprocess import in_process
from support.local_room import refused
from sweepmates_client import create_room, join
from sweepmates_server.runtime.limits import Limits
from sweepmates_server.runtime.metrics import Metrics
from sweepmates_server.runtime.shares import SMALL_ROUND_CELLS, Shares

LARGE = "*" + "." * 254 + "\n" + ("." * 255 + "\n") * 254


def shares_of(cells):
    return Shares(Limits(max_cells=cells), Metrics(), enforced=True)


def test_an_address_gets_a_quarter_for_large_rounds_and_can_still_play_small_ones():
    shares = shares_of(40_000_000)
    assert shares.spare_cells("greedy", 0) == 10_000_000
    shares.add_cells("greedy", 10_000_000)
    assert shares.spare_cells("greedy", 0) == SMALL_ROUND_CELLS
    assert shares.spare_cells("other", 0) == 10_000_000
    shares.add_cells("greedy", -10_000_000)
    assert shares.spare_cells("greedy", 0) == 10_000_000


def test_the_last_tenth_is_for_small_rounds():
    shares = shares_of(40_000_000)
    for address in "abcd":
        shares.add_cells(address, shares.spare_cells(address, 0))
    assert shares.spare_cells("e", 0) == SMALL_ROUND_CELLS


async def test_races_of_bots_do_not_keep_others_out(tmp_path):
    async with in_process(tmp_path, limits={"max_cells": 280_000}) as server:
        quiet = await create_room(server.url, board="expert")
        links = await create_room(server.url, mode="race", layout=LARGE, countdown=10)
        async with join(links.host) as host:
            await host.add_bot()
            await host.add_bot()
            await host.start()
            await host.add_bot()
            with refused("server_full"):
                await host.restart()
            async with join(quiet.play) as guest:
                await guest.reveal(5, 5)


async def test_an_address_can_store_only_so_much(tmp_path):
    async with in_process(tmp_path, limits={"stored_megabytes_per_hour": 1}) as server:
        links = await create_room(server.url, layout=LARGE)
        async with join(links.host) as host:
            await host.reveal(200, 200)
            with refused("rate_limited", "large boards"):
                await host.start()
            with refused("rate_limited", "large boards"):
                await create_room(server.url)
