import asyncio

import aiohttp
import pytest

from support.positions import clear_by_logic
from support.process import ServerProcess
from sweepmates_client import Refused, create_room, fetch_odds, fetch_replay, join
from sweepmates_protocol.links import read_link

WALL = "..*.\n....\n..*.\n...."


def cells_after_frames(replay, number):
    """As a client draws them, with no rules."""
    cells = ["."] * replay.settings.width * replay.settings.height
    for frame in replay.frames:
        for start, codes in frame.runs if frame.board == number else ():
            cells[start : start + len(codes)] = codes
    return "".join(cells)


def assert_ends_as_seen(replay, room):
    assert replay.results == room.results
    for board, seen in zip(replay.boards, room.boards, strict=True):
        assert (board.cells, board.status) == (seen.cells, seen.status)
        played = cells_after_frames(replay, board.id).replace("?", ".")
        assert played == seen.cells.translate(str.maketrans("*!?", ".F."))


async def get(url, **headers):
    async with aiohttp.ClientSession() as session, session.get(url, headers=headers) as response:
        return response.status, await response.text()


def api(room):
    return room.replay_link.replace("/replay/", "/api/replays/")


async def lose(server, layout, *moves, **settings):
    links = await create_room(server.url, layout=layout, **settings)
    async with join(links.host, "Ada") as room:
        for x, y in moves:
            await room.reveal(x, y)
    return room, await fetch_replay(room.replay_link)


async def test_a_replay_ends_on_the_board_that_players_saw_across_restarts(tmp_path):
    async with ServerProcess(tmp_path) as server:
        links = await create_room(server.url, board="intermediate", lives=0)
        async with join(links.host, "Ada") as ada, join(links.play, "Bo") as bo:
            await bo.flag(7, 7)
            await bo.question(0, 0)
            await ada.reveal(8, 8)
            await server.kill()
            await server.start()
            for x in range(16):
                await asyncio.gather(ada.reveal(x, 2), bo.flag(x, 12), bo.chord(x, 11))
            await ada.end()
        before = await fetch_replay(ada.replay_link)
        await server.kill()
        await server.start()
        after = await fetch_replay(ada.replay_link)
    assert_ends_as_seen(after, ada)
    assert (after.frames, after.boards) == (before.frames, before.boards)
    [board], [result] = after.boards, ada.results
    assert [(p.name, p.progress[-1][1]) for p in board.players] == [
        (share.name, share.opened) for share in result.shares
    ]
    assert sum(len(review.mines) for review in after.reviews) == len(result.hits)


async def test_a_race_has_no_replay_until_it_is_over_and_then_shows_every_board(server):
    settings = {"board": "beginner", "race_boards": "matched", "countdown": 0}
    links = await create_room(server.url, mode="race", **settings)
    async with join(links.host, "Ada") as ada, join(links.play, "Bo") as bo:
        await ada.start()
        await clear_by_logic(ada)
        assert (ada.phase, ada.round.replay) == ("playing", None)
        codes = [read_link(links.play).code, read_link(links.watch).code]
        for guess in (*codes, ada.round.number):
            for path in ("", "/odds"):
                status, _ = await get(f"{server.url}/api/replays/{guess}{path}")
                assert status == 404
        await bo.flag(*divmod(bo.board.cells.index("."), 9)[::-1])
        await ada.end()
    replay = await fetch_replay(ada.replay_link)
    assert_ends_as_seen(replay, ada)
    won, lost = replay.boards
    assert won.layout != lost.layout
    assert won.figures.solved_bbbv == won.figures.bbbv >= won.figures.zini > 0
    assert won.figures.time_ms == ada.results[0].time_ms
    assert (lost.figures.solved_bbbv, lost.figures.clicks) == (1, 2)

    status, text = await get(api(ada), **{"Accept-Encoding": "identity"})
    assert status == 200
    secrets = [*codes, *(code.replace("-", "") for code in codes), ada.token, bo.token]
    for secret in (*secrets, read_link(links.host).secret):
        assert secret.lower() not in (text + ada.replay_link).lower()


async def test_playing_a_board_again_gives_the_same_mines_and_opening(server):
    links = await create_room(server.url, board="expert")
    async with join(links.host) as first:
        await first.reveal(20, 5)
        opening = first.board.cells
        await first.end()
    [board] = (await fetch_replay(first.replay_link)).boards
    again = await create_room(server.url, layout=board.layout)
    async with join(again.host) as second:
        assert second.board.cells == opening
        await second.reveal(*divmod(board.cells.index("*"), 30)[::-1])
        assert second.board.cells.replace("X", "*") == board.cells


async def test_the_review_shows_the_safe_cell_that_was_missed(server):
    _, replay = await lose(server, WALL, (0, 0), (2, 2))
    [review] = replay.reviews
    assert (review.verdict, review.mines, review.frame) == ("avoidable", [(2, 2)], 1)
    assert (review.best, review.best_risk) in [((2, 1), 0), ((2, 3), 0)]
    assert review.clues
    assert not review.partial


async def test_the_review_of_a_forced_guess_gives_its_odds_and_the_better_guess(server):
    _, replay = await lose(server, "*....*..", (1, 0), (0, 0))
    [review] = replay.reviews
    assert (review.verdict, review.risk) == ("forced", 0.5)
    assert review.best_risk == pytest.approx(0.2)
    _, replay = await lose(server, "*....*..", (1, 0), (5, 0))
    [review] = replay.reviews
    assert (review.verdict, review.best, review.best_risk) == ("forced", (5, 0), review.risk)


async def test_the_review_of_a_chord_names_the_flag_that_misled_it(server):
    links = await create_room(server.url, layout=WALL)
    async with join(links.host, "Ada") as ada, join(links.play, "Bo") as bo:
        await ada.reveal(0, 0)
        await bo.flag(2, 1)
        await ada.wait_for(lambda: ada.board.cell(2, 1) == "F")
        await ada.chord(1, 0)
    [review] = (await fetch_replay(ada.replay_link)).reviews
    assert (review.player, review.mines) == (ada.me.id, [(2, 0)])
    assert review.wrong_flags == [(2, 1, bo.me.id)]


async def test_odds_come_for_any_moment_and_know_of_exploded_mines(server):
    room, replay = await lose(server, "*....*.*", (1, 0), (0, 0), (5, 0), lives=2)
    start, toss, later = [await fetch_odds(room.replay_link, frame=n) for n in range(3)]
    assert start.risks == pytest.approx([3 / 8] * 8)
    assert (toss.cells, toss.risks[:4]) == (".1......", [0.5, None, 0.5, pytest.approx(0.4)])
    assert (later.cells, later.risks[:4]) == ("X1......", [None, None, 0, 0.4])
    end = await fetch_odds(room.replay_link, at_ms=replay.duration_ms)
    assert (end.cells, end.partial) == ("X1...X..", False)


@pytest.mark.parametrize(
    ("query", "status", "cause"),
    [
        ("board=1", 404, "0 to 0"),
        ("board=-1", 400, "board must be"),
        ("at_ms=soon", 400, "at_ms must be"),
        ("frame=" + "9" * 99, 400, "frame must be"),
    ],
)
async def test_a_bad_question_about_odds_names_its_fault(server, query, status, cause):
    room, _ = await lose(server, WALL, (2, 0))
    answer = await get(f"{api(room)}/odds?{query}")
    assert answer[0] == status
    assert cause in answer[1]


async def test_an_unknown_replay_is_not_found(server):
    with pytest.raises(Refused) as refusal:
        await fetch_replay(f"{server.url}/replay/0123456789abcdef01234567")
    assert refusal.value.code == "not_found"
