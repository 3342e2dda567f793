"""The driver against the models, the models themselves, and the hardware faults from the field."""

import pytest

from blackjack.drivers.controllers import SETUP
from blackjack.ui.gestures import H
from host_sim.sim.pictures import pixels
from host_sim.text.board_files import board_names, load_board
from host_sim.virtual import chips
from host_sim.virtual.chips import DARK_PICTURE, ChipError, receive_i2c
from host_sim.virtual.wires import EIO, ETIMEDOUT
from tests.helpers.playing import new_game
from tests.helpers.scenes import play_scene

HAND = "TS KD 2H 7C 3D"


@pytest.mark.parametrize(
    ("name", "turned"),
    [(name, False) for name in board_names() if name != "pico"]
    + [(name, True) for name in board_names()],
)
def test_every_board_shows_the_same_picture(name, turned):
    board = load_board(name)
    board.turn_screen = turned
    shown = pixels(play_scene("casino_doubled", board=board).picture())
    expected = pixels(play_scene("casino_doubled").picture())
    assert (shown == (expected[::-1, ::-1] if turned else expected)).all()


def test_nothing_is_sent_while_nothing_changes():
    game = new_game(HAND).do("H")
    sent = game.wires.byte_count
    assert game.do("wait:10000").wires.byte_count == sent


def test_a_scripted_round_costs_the_bytes_that_it_did():
    game = new_game("TS 6D 4H TC 5S 9H").do("")
    sent = game.wires.byte_count
    assert game.do("H H S").wires.byte_count - sent == 13885


def test_the_panel_stays_off_until_it_has_a_picture():
    game = new_game()
    pictures = set()
    game.after_step = lambda: pictures.add(game.picture())
    title = game.do("").picture()
    assert pictures == {DARK_PICTURE, title}


def test_a_panel_at_0x3d_is_found():
    game = new_game()
    game.wires.address = 0x3D
    assert game.do("").shows("H: PLAY")


def test_a_panel_that_is_slow_to_wake_still_gets_the_title():
    game = new_game()
    game.wires.answers_from_us = 200_000
    game.run(400)
    assert game.shows("H: PLAY")


def test_a_slow_bus_never_meets_the_time_out():
    board = load_board("pico")
    board.frequency_hz = 100_000
    game = new_game(HAND, board=board)
    transfers = []
    game.wires.listener = transfers.append
    assert game.do("H H").cards() == ("KD", "TS 2H 3D")
    assert max(map(len, transfers)) * 9 / 100_000 < 0.05


@pytest.mark.parametrize("error", [EIO, ETIMEDOUT])
@pytest.mark.parametrize("delivered", [0, 2, 3, 9, 20])
@pytest.mark.parametrize("count", [1, 2, 9])
def test_the_picture_comes_back_from_bus_errors_with_the_hand_intact(error, delivered, count):
    game = new_game(HAND)
    game.wires.faults = ((error, delivered),) * count
    game.do("wait:1000 H down:H wait:50 up:H wait:100")
    game.chip.reset()
    game.wires.faults = ((error, delivered),) * count
    assert game.do("wait:2000").picture() == new_game(HAND).do("H H").picture()


def test_presses_decide_nothing_while_the_panel_is_gone():
    game = new_game(HAND).do("H")
    game.wires.address = None
    game.do("down:S wait:300 down:H wait:20 up:H up:S wait:100 H H")
    game.wires.address = 0x3C
    assert game.do("wait:200").cards() == ("KD", "TS 2H")


@pytest.mark.parametrize("board", ["pico", "pico_sh1106", "pico_spi"])
def test_an_interrupt_darkens_the_cap_at_once_and_a_false_alarm_is_mended(board):
    game = new_game(HAND, board=board).do("H")
    resting = game.picture()
    game.panel.acknowledge(H)
    changed = [place for place in range(1024) if game.picture()[place] != resting[place]]
    assert changed == [897, 898]
    assert game.do("").picture() == resting
    assert game.do("down:H wait:5").picture()[897:899] == bytes(2)


@pytest.mark.parametrize("board", ["pico", "pico_spi"])
def test_an_interrupt_during_a_transfer_darkens_the_cap_as_soon_as_that_ends(board):
    game = new_game(HAND, board=board).do("H")
    resting = game.picture()

    def interrupt(_transfer):
        game.wires.listener = None
        game.panel.acknowledge(H)
        assert game.picture() == resting

    game.wires.listener = interrupt
    game.canvas.fill(0, 0, 1, 1, 1)
    game.panel.flush()
    assert game.picture()[897:899] == bytes(2) != resting[897:899]
    assert game.do("").picture()[1:] == resting[1:]


def test_an_sh1106_taken_for_an_ssd1306_shows_noise_down_one_edge():
    game = new_game()
    game.chip = game.wires.chip = chips.SH1106(strict=False)
    shown, meant = pixels(game.do("").picture()), pixels(new_game().do("").picture())
    assert (shown[:, :126] == meant[:, 2:]).all()
    assert shown[:, 126:].sum() > 30


@pytest.mark.parametrize("driver", SETUP)
@pytest.mark.parametrize("chip", SETUP)
def test_each_model_refuses_or_stays_dark_for_another_chips_setup(driver, chip):
    model = chips.CHIPS[chip]()
    try:
        receive_i2c(model, b"\0" + SETUP[driver] + b"\xaf")
        works = model.picture() != DARK_PICTURE
    except ChipError:
        works = False
    assert works == (driver == chip)


@pytest.mark.parametrize("commands", [b"", b"\xaf", b"\x8d\x14", b"\x8d\x10\xaf"])
def test_the_ssd1306_needs_its_charge_pump_and_the_on_command(commands):
    chip = chips.SSD1306()
    receive_i2c(chip, b"\0" + commands)
    assert chip.picture() == DARK_PICTURE


@pytest.mark.parametrize(
    "transfer", [b"\x00\xdc", b"\x01\xaf", b"\x80\x81\x40\x00", b"\x40" + bytes(129)]
)
def test_the_ssd1306_refuses_nonsense(transfer):
    with pytest.raises(ChipError):
        receive_i2c(chips.SSD1306(), transfer)


def mend(game):
    """As the application does during a press. Returns the longest piece of work, in ms."""
    game.panel.distrust()
    longest_us, more = 0, True
    while more:
        began_us = game.clock.microseconds
        more = game.panel.mend()
        longest_us = max(longest_us, game.clock.microseconds - began_us)
    while game.panel.flush():
        pass
    return longest_us / 1000


@pytest.mark.parametrize("name", board_names())
@pytest.mark.parametrize("readable", [True, False])
@pytest.mark.parametrize("dimmed", [True, False])
def test_a_panel_that_lost_power_unnoticed_is_mended(name, readable, dimmed):
    game = new_game(board=name)
    game.wires.readable = readable
    picture = game.do("").picture()
    game.chip.reset()
    if dimmed:  # this also switches the blank panel on, so that it says that all is well
        game.panel.set_brightness(1)
        game.panel.flush()
    assert mend(game) < 4
    assert game.picture() == picture


@pytest.mark.parametrize(("readable", "most_bytes"), [(True, 4), (False, 1300)])
def test_mending_a_healthy_panel_shows_nothing(readable, most_bytes):
    game = new_game()
    game.wires.readable = readable
    pictures = {game.do("").picture()}
    sent = game.wires.byte_count
    game.wires.listener = lambda _transfer: pictures.add(game.picture())
    mend(game)
    assert pictures == {game.picture()}
    assert 0 < game.wires.byte_count - sent <= most_bytes


def test_a_panel_that_always_says_off_is_not_set_up_again_at_each_press(monkeypatch):
    monkeypatch.setattr(chips.Chip, "status", lambda _chip: 0x43)
    game = new_game()
    pictures = {game.do("").picture()}
    game.wires.listener = lambda _transfer: pictures.add(game.picture())
    mend(game)
    assert pictures == {game.picture()}  # it never went dark
    game.chip.reset()
    game.wires.listener = None
    mend(game)
    assert pictures == {game.picture()}
