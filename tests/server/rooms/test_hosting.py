from support.local_room import LocalRoom, refused
from sweepmates_protocol.requests import End, Start


async def test_unset_settings_follow_the_mode_and_set_ones_stay():
    ada = LocalRoom(lives=2).enter("Ada")
    ada.configure(mode="race")
    settings = ada.mirror.room.settings
    assert (ada.phase, settings.lives, settings.freeze) == ("lobby", 2, 5)
    ada.configure(lives=None)
    assert ada.mirror.room.settings.lives == 3


async def test_only_settings_that_leave_the_boards_alone_change_in_mid_round():
    ada = LocalRoom().enter("Ada")
    ada.reveal(0, 0)
    opened = ada.board.opened
    with refused("round_live"):
        ada.configure(board="expert", chat=False)
    assert ada.mirror.room.settings.chat
    ada.configure(chat=False, listed=True, max_players=4, lives=1)
    assert (ada.mirror.room.settings.listed, ada.board.opened) == (True, opened)


async def test_results_stay_up_while_the_next_round_is_set():
    ada = LocalRoom().enter("Ada")
    ada.ask(End)
    ada.configure(board="expert")
    assert (ada.phase, len(ada.rows[0])) == ("over", 16)
    ada.ask(Start)
    assert (ada.phase, len(ada.rows[0])) == ("playing", 30)


async def test_a_layout_overrides_the_size_until_a_size_is_chosen():
    ada = LocalRoom(board="expert", race_boards="matched").enter("Ada")
    ada.configure(layout="*..\n...")
    settings = ada.mirror.room.settings
    assert (settings.board, settings.no_guess, settings.race_boards) == ("3x2/1", False, "same")
    assert "*" not in repr(ada.heard)
    ada.configure(board="beginner")
    assert (len(ada.rows), ada.mirror.room.settings.has_layout) == (9, False)


async def test_an_impossible_setting_changes_nothing():
    ada = LocalRoom().enter("Ada")
    with refused("bad_setting", "1 to 16"):
        ada.configure(board="5x5/17", lives=2)
    with refused("bad_setting", "Did you mean lives"):
        ada.configure(lifes=None)
    with refused("bad_layout"):
        ada.configure(layout="*..\n.")
    assert (ada.mirror.room.settings.lives, ada.mirror.round.number) == (1, 1)
