from sweepmates_client import create_room, join
from sweepmates_client.desktop.input.events import Held, Motion, Press, Release


def turn(window, switch):
    for key in ("Menu", "For fast players", switch, "Close"):
        window.click(key)


async def test_dig_on_press_digs_at_once_but_not_through_a_closing_dialog(home, links):
    await home.enter(links.host)
    turn(home, "Dig on press")
    at, board = home.at((0, 3)), home.room.board
    home.click("Menu")
    home.shell.pointer = at
    assert home.scene
    home.shell.show(None)
    home.click_at(at, after=0)
    assert not home.app.visit.moves.digging
    home.send(Motion(at), Press("left", at, Held()))
    await home.settled()
    assert board.opened
    home.send(Release("left", at))


async def test_a_left_click_need_not_chord(ada):
    turn(ada, "Chord by left click")
    moves, board, chorded = ada.app.visit.moves, ada.room.board, []
    moves.chord = chorded.append
    index = next(at for at, code in enumerate(board.cells) if code in "12345678")
    number = (index % board.width, index // board.width)
    ada.click(number)
    assert chorded == []
    ada.click(number, "middle")
    assert chorded == [number]


async def test_the_restart_key_is_opt_in_and_spares_other_people(ada, links):
    first = ada.room.round.number
    ada.keys("q")
    await ada.room.chat("a round trip")
    assert ada.room.round.number == first
    turn(ada, "Restart key")
    ada.keys("q")
    await ada.until(lambda: ada.room.round.number == first + 1)
    async with join(links.play, "Bo"):
        await ada.shows("Bo")
        ada.keys("q")
        assert "only when you play alone" in ada.shell.notice


async def test_the_host_chooses_a_grade(home, server):
    await home.enter((await create_room(server.url, board="beginner", no_guess=True)).host)
    for key in ("Menu", "Room settings", "Logic: more"):
        home.click(key)
    await home.until(lambda: home.room.settings.logic == "easy")
    home.click("No guessing")
    await home.until(lambda: not home.scene.target("Logic: more"))


async def test_a_racer_who_is_awarded_a_pairing_has_won_and_learns_who_is_next(home, server):
    links = await create_room(server.url, mode="race", match="bracket", countdown=0)
    await home.enter(links.host)
    room = home.room
    async with join(links.play, "Bo"), join(links.play, "Cy"), join(links.play, "Di"):
        await room.start()
        await home.until(lambda: room.phase == "playing" and room.board)
        await home.shows("Semi-finals")
        apart = next(one for one in room.boards if one.pairing != room.board.pairing)
        await room.award(room.me)
        await home.shows("You won")
        await room.award(room.player(apart.player_ids[0]))
        await home.shows("Ada beat ")
        await home.shows(f"You meet {apart.players[0]} next")
