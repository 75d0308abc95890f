import asyncio

from support.local_room import payloads
from support.scale import PATIENCE
from sweepmates_protocol.changes import HintUsed
from sweepmates_protocol.codecs import JSON, MSGPACK
from sweepmates_protocol.replies import Ack, Update
from sweepmates_server.rooms.modes.base import EVERY_BOARD
from sweepmates_server.runtime.delivery.fanout import PLAYER_PACE, Audience, Fanout, Follower


class Socket:
    def __init__(self, fanout, codec=JSON, sight=EVERY_BOARD):
        self.codec = codec
        self.writes = asyncio.Queue()
        self.write = self.writes.put_nowait
        self.follower = Follower(self)
        fanout.follow(self.follower, Audience(sight, PLAYER_PACE))

    async def next_write(self):
        frames = await asyncio.wait_for(self.writes.get(), PATIENCE)
        return [self.codec.decode_reply(payload) for payload in payloads(frames)]


def tell(fanout, player, board=None):
    fanout.publish(HintUsed(player), board)
    fanout.flush_soon()


async def test_a_quiet_room_hears_at_once_and_a_busy_one_in_batches():
    fanout = Fanout()
    socket = Socket(fanout)
    for player in (1, 2, 3):
        tell(fanout, player)
    assert socket.writes.qsize() == 1
    assert await socket.next_write() == [Update(0, [HintUsed(1)])]
    assert await socket.next_write() == [Update(1, [HintUsed(2), HintUsed(3)])]


async def test_the_mover_is_caught_up_with_its_answer_and_hears_nothing_twice():
    fanout = Fanout()
    mover, other = Socket(fanout), Socket(fanout, MSGPACK)
    tell(fanout, 1)
    tell(fanout, 2)
    mover.follower.send(Ack(7))
    tell(fanout, 3)
    assert [await mover.next_write() for _ in range(3)][1:] == [
        [Update(1, [HintUsed(2)]), Ack(7)],
        [Update(2, [HintUsed(3)])],
    ]
    await other.next_write()
    assert await other.next_write() == [Update(1, [HintUsed(2), HintUsed(3)])]


async def test_a_crowd_shares_one_frame_and_does_not_hold_the_loop():
    fanout = Fanout()
    crowd = [Socket(fanout) for _ in range(200)]
    tell(fanout, 1)
    assert sum(socket.writes.qsize() for socket in crowd) == 64
    frames = [await socket.writes.get() for socket in crowd]
    assert len(set(map(id, frames))) == 1


async def test_each_audience_has_its_own_numbers_so_that_a_gap_tells_nothing():
    fanout = Fanout()
    rival = Socket(fanout, sight=1)
    tell(fanout, 1, board=0)
    tell(fanout, 2)
    assert await rival.next_write() == [Update(0, [HintUsed(2)])]
