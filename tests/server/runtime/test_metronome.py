import asyncio

from sweepmates_server.runtime.metronome import Metronome


async def test_the_first_after_a_lull_goes_at_once_and_those_behind_it_go_together():
    metronome, loop = Metronome(0.25), asyncio.get_running_loop()
    first, second, gone, third = sleepers = [loop.create_future() for _ in range(4)]
    for sleeper in sleepers:
        metronome.wake(sleeper)
    gone.cancel()
    assert (first.done(), second.done(), third.done()) == (True, False, False)
    await second
    assert third.done()
