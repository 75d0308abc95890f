from support.desktop import Windowless
from sweepmates_client import join
from sweepmates_client.desktop.state import local_server


async def test_a_server_that_cannot_start_here_says_why(home, server, monkeypatch, tmp_path):
    for name, value in {"LAN": 0, "PORT": server.port, "DATA": tmp_path / "games"}.items():
        monkeypatch.setenv(f"SWEEPMATES_{name}", str(value))
    home.click("Host on this computer")
    await home.shows("The server did not start.")
    assert str(server.port) in home.app.form.error.message


async def test_hosting_here_finds_another_port_and_asks_before_closing_on_a_guest(
    home, server, monkeypatch, tmp_path
):
    monkeypatch.setattr(local_server, "_USUAL_PORT", server.port)
    monkeypatch.delenv("SWEEPMATES_PORT", raising=False)
    for name, value in {"LAN": 0, "DATA": tmp_path / "games"}.items():
        monkeypatch.setenv(f"SWEEPMATES_{name}", str(value))
    home.click("Host on this computer")
    await home.shows("LINK TO PLAY")
    assert home.room.server != server.url
    async with join(home.room.play_link, "Bo"):
        await home.until(lambda: len(home.room.players) == 2)
        home.app.ask_to_close()
        await home.shows("stops for everyone")
        home.click("Cancel")
        home.click("Back to the start")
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
        second.app.ask_to_close()
        await second.until(lambda: second.shell.closing)


async def test_a_window_that_only_visits_closes_at_once(ada, bo):
    ada.app.ask_to_close()
    assert ada.shell.closing
