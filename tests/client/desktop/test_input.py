import asyncio

import pytest

from sweepmates_client import create_room
from sweepmates_client.desktop.input.events import Blur, Key, Motion, Press, Release, Typed, Wheel
from sweepmates_client.desktop.scene import PRESSED, Cells


async def top_row(window):
    await window.settled()
    return window.room.board.rows[0]


def overlays(window):
    return [part.looks for part in window.scene.elements if isinstance(part, Cells)][1:]


@pytest.mark.parametrize("down", [("left", "right"), ("right", "left")])
@pytest.mark.parametrize("up", [("left", "right"), ("right", "left")])
async def test_both_buttons_make_one_chord_and_no_stray_flag(ada, down, up):
    ada.click((1, 0), "right")
    number, covered = ada.at((1, 1)), ada.at((4, 0))
    ada.send(*(Press(button, number) for button in down), Release(up[0], number))
    ada.send(Motion(covered), Release(up[1], covered))
    assert await top_row(ada) == "1F2.."
    await ada.room.end()
    assert ada.room.results[0].shares[0].clicks == 3


@pytest.mark.parametrize("button", ["left", "middle"])
async def test_a_click_on_a_satisfied_number_chords(ada, button):
    ada.click((1, 0), "right")
    ada.click((1, 1), button)
    assert await top_row(ada) == "1F2.."


async def test_pressing_an_unsatisfied_number_only_shows_its_neighbours(ada):
    ada.send(Press("left", ada.at((1, 1))))
    assert overlays(ada) == [PRESSED] * 3
    ada.send(Release("left", ada.at((1, 1))))
    assert overlays(ada) == [] and not ada.app.visit.moves.digging


async def test_a_chord_by_a_team_mates_wrong_flag_names_both(ada, bo):
    await bo.flag(0, 0)
    await ada.until(lambda: ada.room.board.mines_left == 1)
    ada.click((0, 1))
    await ada.shows("You hit a mine")
    assert "Ada trusted a wrong flag by Bo." in ada.words
    assert ada.room.board.rows[0] == "!X.*."
    await ada.until(lambda: "mine" in ada.sounds)


async def test_a_flag_that_moves_while_a_chord_is_in_flight_opens_nothing_else(
    home, links, relay, bo
):
    await home.enter(relay.link(links.play))
    await home.room.flag(1, 0)
    relay.swallow(to_server=True)
    home.click((1, 1))
    await home.until(relay.swallowed.is_set)
    await bo.unflag(1, 0)
    await bo.flag(0, 0)
    relay.cut()
    assert (await top_row(home))[1] == "."
    assert home.room.phase == "playing"


async def test_a_flag_shows_at_once_and_two_together_leave_it_flagged(ada, bo):
    ada.click((1, 0), "right")
    assert overlays(ada) == ["F"]
    await bo.flag(1, 0)
    assert await top_row(ada) == ".F..."
    assert ada.room.board.mines_left == 1


async def test_the_counter_agrees_with_the_board_after_a_storm_of_flags(ada, bo):
    moves = ada.app.visit.moves
    for turn in range(250):
        moves.mark((turn % 5, 0))
    await asyncio.gather(*((bo.flag, bo.unflag)[turn % 2](turn % 5, 0) for turn in range(250)))
    await ada.settled()
    await ada.until(lambda: ada.room.board.rows == bo.board.rows)
    left = 2 - bo.board.cells.count("F")
    assert ada.room.board.mines_left == bo.board.mines_left == left
    assert overlays(ada) == []


async def test_marks_cycle_through_a_question_mark_only_if_asked(ada):
    for _ in range(2):
        ada.click((1, 0), "right")
    ada.click("Menu")
    ada.click("Question marks")
    ada.keys("escape")
    for _ in range(2):
        ada.click((3, 0), control=True)
    assert await top_row(ada) == "...?."


async def test_a_press_is_called_off_by_moving_away_a_blur_or_a_new_round(ada):
    mine = ada.at((1, 0))
    ada.send(Press("left", mine), Motion(ada.at((3, 0))), Release("left", ada.at((3, 0))))
    ada.send(Press("left", mine), Blur(), Release("left", mine))
    assert await top_row(ada) == "....."
    ada.send(Press("left", mine))
    await ada.room.restart()
    ada.send(Release("left", mine))
    assert await top_row(ada) == "....."


async def test_the_keyboard_alone_wins_a_board(ada):
    ada.keys("up", shift=True)
    ada.keys("right", "f", "down", "space")
    assert await top_row(ada) == "1F2.."
    ada.keys("w", "d", "d", "d", "return")
    await ada.shows("Cleared in")
    await ada.until(lambda: "won" in ada.sounds)
    ada.keys("f2")
    await ada.shows("Dig to start")


async def test_keys_act_on_the_hovered_cell_and_can_be_rebound(ada):
    ada.keys("?")
    ada.click("Key: Flag")
    ada.keys("space", "escape")
    ada.send(Motion(ada.at((3, 0))), Key("f"), Key("space"), Key("space", repeat=True))
    assert await top_row(ada) == "...F."


async def test_typing_in_the_chat_plays_no_move(ada, bo):
    ada.send(Motion(ada.at((1, 0))))
    ada.keys("t", "f", "space")
    ada.send(Typed("fine by me"))
    ada.keys("backspace", control=True)
    ada.clipboard = "you\n"
    ada.keys("v", control=True)
    ada.keys("return")
    await ada.until(lambda: bo.chat_lines)
    assert bo.chat_lines[0].text == "fine by you"
    assert await top_row(ada) == "....."


async def test_cursors_and_pings_go_both_ways(ada, bo):
    ada.click((2, 0), alt=True)
    await ada.until(lambda: bo.cursors and "ping" in ada.sounds)
    assert bo.cursors[0].at == pytest.approx((2.5, 0.5), abs=0.03)
    ada.send(Motion(None))
    names = ada.words.count("Bo")
    await bo.cursor(4.5, 3.5)
    await ada.until(lambda: ada.words.count("Bo") == names + 1)
    await ada.until(lambda: not bo.cursors)
    assert await top_row(ada) == "....."


async def test_zoom_and_pan_reach_every_corner_and_send_no_move(home, server):
    await home.enter((await create_room(server.url, board="255x255/9000", no_guess=False)).host)
    camera, middle = home.app.visit.camera, home.at((100, 100))
    home.picture()
    home.send(Motion(middle), *[Wheel(0, 1)] * 12)
    assert camera.side > 20 and camera.cell_at(middle) == (100, 100)
    for x, y in [(0, 0), (254, 0), (0, 254), (254, 254)]:
        far = (middle[0] + (127 - x) * 200, middle[1] + (127 - y) * 200)
        home.send(Press("left", middle), Motion(far), Release("left", far))
        home.click((x, y), "right")
    await home.settled()
    home.picture()
    assert home.room.board.cells.count("F") == 4 and home.room.board.opened == 0
    home.click("Fit the board")
    assert not camera.zoomed


async def test_clicks_made_offline_are_not_queued(home, links, relay):
    await home.enter(relay.link(links.host))
    relay.refusing = True
    relay.cut()
    await home.shows("Reconnecting…")
    home.click((1, 0))
    home.click((3, 0), "right")
    relay.refusing = False
    await home.shows("Connected again")
    home.click((0, 3))
    assert await top_row(home) == "....." and home.room.board.opened == 15
