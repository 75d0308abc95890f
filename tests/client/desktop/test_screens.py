import contextlib
import math
from urllib.parse import parse_qs

import pygame
import pytest

from support.desktop import Windowless
from support.inprocess import MovableClock, in_process
from support.process import free_port
from sweepmates_client import create_room, fetch_records, fetch_replay, join
from sweepmates_client.desktop.geometry import Rect
from sweepmates_client.desktop.input.events import Typed
from sweepmates_client.desktop.layout.screen import SMALLEST
from sweepmates_client.desktop.scene import Cells
from sweepmates_client.desktop.sounds import Sounds
from sweepmates_client.desktop.state import local_server, start
from sweepmates_protocol.links import read_link

NAMES = [
    "<img src=x onerror=alert(1)>",
    "👩‍🚀🏳️‍🌈",
    "ليلى أحمد",
    "小明",
    "W" * 500,
    "   ",
    "Ada",
    "\u0301\u200d",
    "\U0010fffd\x00ß",
]


@pytest.fixture
def browser(monkeypatch):
    opened = []
    monkeypatch.setattr("webbrowser.open", lambda link: opened.append(link) or True)
    return opened


def boards_on(window):
    return sum(isinstance(part, Cells) and part.columns > 1 for part in window.scene.elements)


async def test_a_room_is_made_with_its_mode_and_size_and_the_invite_is_honest(home):
    home.click("Race")
    home.click("Custom")
    home.fill("Custom size", "5x5/17")
    home.click("Use the server")
    await home.shows("takes 1 to 16 mines")
    home.fill("Custom size", "12x10/20")
    home.click("Use the server")
    await home.shows("These links work only on this computer.")
    home.click("Copy the link to play")
    assert home.clipboard == home.room.play_link
    assert (home.room.settings.mode, home.room.settings.board) == ("race", "12x10/20")


async def test_a_bot_is_one_choice_away(home):
    home.click("Race a bot")
    home.click("Use the server")
    await home.until(lambda: home.room and home.room.round.since is not None)
    home.picture()
    assert [player.bot for player in home.room.players] == [None, "beginner"]


async def test_a_code_a_watch_code_or_a_listed_room_leads_in(home, server):
    links = await create_room(server.url, listed=True)
    async with join(links.host, "Grace"):
        for link, seated in (links.play, True), (links.watch, False):
            home.fill("Link or code", read_link(link).code.lower().replace("-", " "))
            home.keys("return")
            await home.shows("PLAYERS")
            assert home.app.visit.seated == seated
            home.click("Back to the start")
        await home.until(lambda: home.scene.target(f"Join {links.play}"))
        home.click(f"Join {links.play}")
        await home.until(lambda: home.room)
        assert [player.name for player in home.room.players] == ["Grace", "Ada"]


async def test_a_wrong_link_or_a_server_that_is_down_gets_a_sentence(home, server):
    for typed, words in [
        ("hello", "Paste a room's link"),
        (f"{server.url}/r/ABCD-EFGH", "room"),
        (f"http://127.0.0.1:{free_port()}/r/ABCD-EFGH", "No server is running"),
    ]:
        home.fill("Link or code", typed)
        home.click("Join")
        await home.until(lambda: home.app.form.trouble)
        assert words in home.app.form.trouble.message
        assert home.app.form.trouble.message in home.words and home.app.form.link.text == typed


async def test_a_first_run_with_no_server_points_at_hosting_here(tmp_path, monkeypatch):
    monkeypatch.setattr(start, "DEFAULT_SERVER", f"http://127.0.0.1:{free_port()}")
    async with Windowless(tmp_path, start.DEFAULT_SERVER) as window:
        await window.shows('None yet. Choose "Host on this computer"')


async def test_a_server_that_cannot_start_here_says_why(home, server, monkeypatch, tmp_path):
    for name, value in {"LAN": 0, "PORT": server.port, "DATA": tmp_path / "games"}.items():
        monkeypatch.setenv(f"SWEEPMATES_{name}", str(value))
    home.click("Host on this computer")
    await home.shows("The server did not start.")
    assert str(server.port) in home.app.form.trouble.message


async def test_hosting_here_finds_another_port_and_asks_before_closing_on_a_guest(
    home, server, monkeypatch, tmp_path
):
    monkeypatch.setattr(local_server, "_USUAL_PORT", server.port)
    monkeypatch.delenv("SWEEPMATES_PORT", raising=False)
    for name, value in {"LAN": 0, "DATA": tmp_path / "games"}.items():
        monkeypatch.setenv(f"SWEEPMATES_{name}", str(value))
    home.click("Host on this computer")
    await home.shows("Invite friends")
    assert home.room.server != server.url
    async with join(home.room.play_link, "Bo"):
        await home.until(lambda: len(home.room.players) == 2)
        home.app.ask_to_close()
        await home.shows("stops for everyone")
        assert not home.shell.closing
        home.click("Close the window")
        assert home.shell.closing


async def test_a_new_window_goes_back_to_the_game_that_the_last_one_hosted(
    server, monkeypatch, tmp_path
):
    for name, value in {"LAN": 0, "PORT": 0, "DATA": tmp_path / "games"}.items():
        monkeypatch.setenv(f"SWEEPMATES_{name}", str(value))
    async with Windowless(tmp_path, server.url) as first:
        assert not first.scene.target("Back to your last room")
        first.click("Play solo")
        first.click("Host on this computer")
        await first.shows("Start anywhere")
        first.click((8, 8))
        await first.settled()
        rows = first.room.board.rows
    async with Windowless(tmp_path, server.url) as second:
        second.click("Back to your last room")
        await second.until(lambda: second.room)
        assert second.room.board.rows == rows and second.room.me.is_host


async def test_a_window_that_only_visits_closes_at_once(ada, bo):
    ada.app.ask_to_close()
    assert ada.shell.closing


async def test_a_name_is_asked_for_and_can_be_changed_in_the_room_or_at_the_start(home, links):
    async def called(name):
        await home.until(lambda: home.room and home.room.me.name == name)
        assert home.shell.prefs.name == name

    home.app.form.name.set("")
    await home.enter(links.play)
    await home.shows("What should others call you?")
    home.send(Typed("Bo"))
    home.keys("return")
    await called("Bo")
    home.click("Menu")
    home.click("Change my name")
    home.send(Typed("Cy"))
    home.click("Save")
    await called("Cy")
    home.click("Back to the start")
    home.fill("Your name", "Di")
    home.click("Join")
    await called("Di")


async def test_leaving_the_room_frees_the_seat(ada, bo):
    ada.click("Menu")
    ada.click("Leave the room")
    await ada.shows("New game")
    assert not ada.scene.target("Back to your last room")
    await ada.until(lambda: [player.name for player in bo.players] == ["Bo"])


async def test_sounds_can_be_muted_and_each_has_a_tune(ada, monkeypatch):
    ada.keys("m")
    ada.click((1, 0), "right")
    assert ada.sounds == ["dig"]
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    sounds = Sounds()
    try:
        for name in ("dig", "flag", "mine", "won", "count", "go", "ping", "chat"):
            assert 0 < sounds._sounds[name].get_length() < 1
            sounds.play(name)
    finally:
        pygame.mixer.quit()


async def test_a_full_room_is_watched_until_a_seat_is_free(home, server):
    links = await create_room(server.url, max_players=1)
    async with join(links.host, "Grace") as grace:
        await home.enter(links.play)
        await home.shows("The room is full, so you are watching.")
        await grace.leave()
        await home.shows("Take a seat")
        home.click("Take a seat")
        await home.until(lambda: home.app.visit and home.app.visit.seated)
        assert home.room.me.name == "Ada"


async def test_a_second_window_takes_the_seat_and_the_first_offers_a_choice(
    ada, links, server, tmp_path
):
    async with Windowless(tmp_path, server.url) as second:
        await second.enter(links.play)
        await ada.shows("Play here")
        ada.click("Join as someone else")
        await ada.until(lambda: ada.room)
        assert len({player.name for player in ada.room.players if player.connected}) == 2
        assert second.room.me.is_host


async def test_a_race_from_lobby_to_rematch(home, server, layout, tmp_path):
    links = await create_room(server.url, mode="race", layout=layout, countdown=0, freeze=30)
    await home.enter(links.host)
    async with Windowless(tmp_path, server.url, "Bo") as bo:
        await bo.enter(links.play)
        await bo.shows("Ada will start the race")
        bo.click("Ready")
        await home.shows("Everyone is ready")
        home.click("Start race")
        await bo.shows("1st of 2")
        bo.click((1, 0))
        await bo.shows("Frozen for")
        await home.shows("1st of 2")
        for x in (0, 2, 4):
            home.click((x, 0))
        await home.shows("You finished 1st")
        home.click("All boards")
        assert boards_on(home) == 2
        home.click("Board 1")
        assert boards_on(home) == 1 and home.app.visit.shown.players == ["Bo"]
        home.click("Menu")
        home.click("End the round")
        await home.shows("End the round?")
        home.click("End the round")
        await bo.shows("Ada won in")
        await home.shows("You won in")
        home.click("Rematch")
        await home.shows("1st of 2")
        assert home.app.visit.shown is home.room.board


async def test_the_host_pauses_restarts_and_removes(ada, bo):
    ada.click("Pause")
    await ada.shows("Paused")
    assert {look for part in ada.scene.elements for look in getattr(part, "looks", "")} == {"."}
    ada.click("Resume")
    await ada.until(lambda: ada.room.phase == "playing")
    ada.click("Restart")
    await ada.shows("Restart the round?")
    ada.click("Restart")
    await ada.shows("Dig to start")
    ada.click("Menu")
    ada.click("Room settings")
    ada.click("Lives: more")
    await ada.until(lambda: bo.settings.lives == 2)
    ada.keys("escape")
    ada.click(f"Player {bo.me.id}")
    ada.click("Remove from the room")
    await ada.until(lambda: bo.connection == "closed")


async def test_a_hint_shows_until_its_cell_is_dug(ada):
    ada.click("Hint")
    await ada.shows("The ticked cell is safe")
    hint = ada.app.visit.hand.hint
    ada.click((hint.x, hint.y))
    await ada.until(lambda: "ticked" not in ada.words)
    assert ada.room.board.opened == 16


async def test_a_notice_hides_no_cell(ada, bo):
    await bo.hint()
    await ada.shows("Bo used a hint.")
    scene = ada.scene
    notice = next(part for part in scene.elements if getattr(part, "text", "") == "Bo used a hint.")
    assert notice.at[0] > scene.board.right


async def test_the_replay_and_the_records_open_in_the_browser(ada, browser, server):
    ada.click((1, 0))
    await ada.shows("Replay")
    ada.click("Replay")
    await ada.until(lambda: browser)
    assert (await fetch_replay(browser.pop())).reviews
    ada.click("Menu")
    ada.click("My records")
    await ada.until(lambda: browser)
    page, _, fragment = browser[0].partition("#")
    assert page == f"{server.url}/records"
    assert (await fetch_records(server.url, parse_qs(fragment)["guest"][0])).played == 1


async def test_the_clock_reads_on_after_a_long_game_and_a_reopening(tmp_path, layout):
    clock = MovableClock()
    async with in_process(tmp_path, clock=clock) as server:
        links = await create_room(server.url, layout=layout)
        async with join(links.host) as player, Windowless(tmp_path, server.url) as window:
            await player.reveal(0, 3)
            clock.advance(1250)
            await window.enter(links.play)
            await window.shows("20:5")
            assert window.scene.lasts <= 1


async def test_a_still_screen_asks_for_no_further_frame(home, links):
    await home.until(lambda: home.app.form.rooms is not None)
    assert home.scene.lasts == math.inf
    await home.enter(links.host)
    assert home.scene.lasts == math.inf and home.scene.elements == home.scene.elements


async def test_any_name_is_drawn_and_the_layout_holds_at_the_smallest_size(home, server):
    home.size = SMALLEST
    window = Rect(0, 0, *SMALLEST)
    links = await create_room(server.url, mode="race", teams=2, countdown=0, board="expert")
    await home.enter(links.host)

    def check():
        for dialog in (
            None,
            "menu",
            "keys",
            "invite",
            "settings",
            "bot",
            "player 2",
            "name",
            "lobby",
        ):
            home.shell.show(dialog)
            home.picture()
            targets = [target for target in home.scene.targets if not target.backdrop]
            assert len({target.key for target in targets}) == len(targets)
            for target in targets:
                assert target.rect.within(window) == pytest.approx(target.rect), target.key
                assert home.scene.target_at(target.rect.centre).key == target.key

    async with contextlib.AsyncExitStack() as stack:
        for name in NAMES:
            guest = await stack.enter_async_context(join(links.play, name))
            await guest.chat(f"{name[:200]} says {name[:200]}")
        await home.until(lambda: len(home.room.chat_lines) == len(NAMES))
        check()
        await home.room.start()
        check()
        await home.room.end()
        home.app.visit.follow("wall")
        check()
    for name in NAMES:
        assert home.painter._fonts.line(name + "\ud800", 15, False, "#000000").height == 30


async def test_tab_and_enter_work_the_start_screen(home):
    while home.shell.focus != "Play solo":
        home.keys("tab")
    home.keys("space")
    while home.shell.focus != "Use the server":
        home.keys("tab")
    home.keys("return")
    await home.shows("Start anywhere")
    assert home.room.settings.lives == 1
