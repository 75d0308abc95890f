"""Make every call of the SDK against a server, and check what each one shows."""

import asyncio
import sys

from sweepmates_client import (
    Code,
    ConnectionChanged,
    Refused,
    create_room,
    erase_records,
    fetch_odds,
    fetch_records,
    fetch_replay,
    join,
    list_rooms,
    server_info,
    watch,
)

SERVER = sys.argv[1]
LAYOUT = ".*.*.\n.....\n.....\n....."


async def refusal_of(call):
    try:
        await call
    except Refused as refusal:
        return Code(refusal.code)


async def share(ada, bo):
    await ada.reveal(0, 3)
    assert (await ada.hint()).risk == 0
    await bo.question(4, 0)
    await bo.unflag(4, 0)
    await bo.flag(0, 0)
    await bo.chord(0, 1)
    assert bo.board.rows[:2] == ["FX...", "11211"] and bo.board.lives == 2
    await bo.cursor(1.5, 2.5)
    await bo.ping(2, 0)
    await bo.chat("Sorry")
    await ada.wait_for(lambda: ada.chat_lines and ada.cursors)
    await ada.clear_flags(bo.me)
    await ada.pause()
    assert ada.board.rows is None
    await ada.resume()
    assert await refusal_of(bo.end()) == Code.NOT_HOST
    assert await refusal_of(bo.reveal(10**12, 0)) == Code.OFF_BOARD
    for x in (0, 2, 4):
        await ada.reveal(x, 0)
    assert ada.results[0].status == "won"
    assert (await fetch_replay(ada.replay_link)).reviews[0].verdict == "avoidable"
    assert len((await fetch_odds(ada.replay_link, frame=1)).risks) == 20


async def race(ada, bo):
    await ada.configure(mode="race", countdown=0, teams=2, grace=0)
    await ada.restart(lobby=True)
    await ada.shuffle_teams()
    await ada.pick_team(1)
    await ada.pick_team(2, bo.me)
    await bo.ready()
    await ada.start()
    await ada.wait_for(lambda: ada.phase == "playing")
    for x in (0, 2, 4):
        await ada.reveal(x, 0)
    await ada.end()
    assert [result.players for result in ada.results] == [["Ada"], ["Bo"]]
    assert (await fetch_records(SERVER, ada.token)).wins == 2
    await erase_records(SERVER, ada.token)
    assert (await fetch_records(SERVER, ada.token)).played == 0


async def moderate(ada, bo):
    await bo.rename("Bob")
    await bo.stand()
    await bo.sit()
    await ada.mute(bo.me)
    assert await refusal_of(bo.chat("Hey")) == Code.MUTED
    await ada.mute(bo.me, False)
    await ada.add_bot("beginner")
    await ada.kick(next(player for player in ada.players if player.bot))
    await ada.replace_link()
    await ada.lock()
    await ada.hand_over(bo.me)
    await ada.leave()
    await bo.wait_for(lambda: bo.me.is_host and bo.locked and len(bo.players) == 1)


async def main():
    assert (await server_info(SERVER)).defaults["race"].lives == 3
    links = await create_room(SERVER, layout=LAYOUT, lives=3, listed=True)
    async with (
        asyncio.timeout(60),
        join(links.host, "Ada") as ada,
        join(links.play, "Bo") as bo,
        watch(links.watch) as spectator,
    ):
        assert links.play in [room.play for room in await list_rooms(SERVER)]
        for part in (share, race, moderate):
            await part(ada, bo)
        await spectator.wait_for(lambda: spectator.players == bo.players)
    # This SDK answers a message that it cannot decode by reconnecting.
    for room in (ada, bo, spectator):
        states = [event.state async for event in room if isinstance(event, ConnectionChanged)]
        assert states == ["closed"]
    print("Every call worked.")


asyncio.run(main())
