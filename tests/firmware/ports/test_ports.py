"""The real launcher, runner and RP2 port, on fake pins."""

import io
import os
import sys

import pytest

from blackjack.save.file_store import FileStore
from blackjack.ui.app import App
from blackjack.ui.gestures import H, S
from blackjack.ui.power import SLEEP_AFTER_MS
from host_sim.text.board_files import board_source, load_board
from host_sim.virtual.chips import DARK_PICTURE
from tests.helpers.fake_pico import PICO, PICO_2, PICO_2_W, FakePico
from tests.helpers.folders import contents, put
from tests.helpers.playing import Panel, new_game

WIRINGS = [(PICO, "GND"), (PICO, "3V3"), (PICO_2, "GND"), (PICO_2, "3V3")]
TAP_OF_H = [(H, True), (H, False)]


@pytest.fixture
def pico(monkeypatch, tmp_path):
    return lambda *model, **settings: FakePico(monkeypatch, tmp_path, *model, **settings)


def edges(board, duration_ms):
    """What the port gives the game."""
    found = []
    for _ in range(duration_ms):
        board.pass_time(1000)
        found += iter(board.port.hardware.next_edge, None)
    return found


def kinds(found):
    return [edge[:2] for edge in found]


@pytest.mark.parametrize(("model", "rail"), WIRINGS)
@pytest.mark.parametrize("held", [(), (H,), (S,), (H, S)])
def test_the_game_starts_unless_both_buttons_are_down(pico, capsys, model, rail, held):
    board = pico(model, BUTTONS_TO=rail)
    for button in held:
        board.press(button, 5000)
    board.pass_time(1)
    if held == (H, S):
        board.launch(400)
    else:
        with pytest.raises(KeyboardInterrupt):
            board.launch(400)
    assert board.chip.is_lit() == ("skipped" not in capsys.readouterr().out) == (held != (H, S))
    assert not any(pin.handler for pin in board.pins.values())


@pytest.mark.parametrize(("model", "rail"), WIRINGS)
@pytest.mark.parametrize(("sda", "scl", "bus"), [(4, 5, "hardware"), (5, 4, "software")])
def test_any_wiring_plays_and_saves(pico, model, rail, sda, scl, bus):
    board = pico(model, BUTTONS_TO=rail, SDA=sda, SCL=scl).start().run(4000)
    assert board.chip.picture() == new_game().do("").picture()
    for _ in range(3):
        board.press(H, 60)
        board.run(3000)
    assert board.buses == [bus]
    assert Panel(board.chip.picture()).cards() != ("", "")
    assert (board.folder / "blackjack_data" / "save").stat().st_size


@pytest.mark.parametrize(("sda", "scl"), [(0, 1), (4, 1), (26, 27), (2, 7)])
def test_a_hardware_pair_is_an_even_and_an_odd_pin_of_one_block(pico, sda, scl):
    assert pico(SDA=sda, SCL=scl).board.has_hardware_i2c()
    assert not pico(SDA=scl, SCL=sda).board.has_hardware_i2c()
    assert not pico(SDA=sda, SCL=scl ^ 2).board.has_hardware_i2c()


@pytest.mark.parametrize(("model", "rail"), WIRINGS)
@pytest.mark.parametrize(("length_ms", "counts"), [(0.05, 0), (0.5, 0), (1.9, 0), (4, 1), (60, 1)])
def test_a_spike_is_no_press(pico, model, rail, length_ms, counts):
    board = pico(model, BUTTONS_TO=rail).start()
    board.press(H, length_ms, 10.4)
    found = edges(board, 80)
    assert kinds(found) == TAP_OF_H * counts
    if counts:
        assert found[1][2] - found[0][2] == pytest.approx(length_ms, abs=2)


def test_a_spike_that_is_over_before_the_interrupt_runs_is_no_press(pico):
    board = pico().start()
    board.press(H, 0.002)
    board.pass_time(10, interrupts=False)
    assert edges(board, 20) == []


def test_a_press_that_bounces_while_the_game_is_busy_is_one_press(pico):
    board = pico().start()
    for bounce in range(10):
        board.press(H, 0.4, bounce * 0.8)
        board.press(H, 0.4, 71 + bounce * 0.8)
    board.press(H, 62, 8)
    board.pass_time(200_000)
    assert kinds(edges(board, 1)) == TAP_OF_H


def test_noise_that_fills_the_queue_loses_no_later_press(pico):
    board = pico().start()
    for spike in range(300):
        board.press(H, 0.2, spike * 0.4)
    board.press(H, 100, 130)
    board.pass_time(150_000)
    assert kinds(edges(board, 100)) == TAP_OF_H


@pytest.mark.parametrize(
    ("erase_ms", "presses", "expected"),
    [
        (45, [(H, 30, 5)], TAP_OF_H),
        (45, [(H, 41, 5)], TAP_OF_H),  # it ends just after the erase
        (2, [(H, 0.01, 1)], []),  # a write with no erase can hide only a spike
        (45, [(S, 90, 5), (H, 0.01, 5)], [(S, True), (S, False)]),  # crosstalk
        (45, [(H, 90, 5), (S, 0.01, 5)], TAP_OF_H),
    ],
)
def test_a_tap_inside_an_erase_counts(pico, erase_ms, presses, expected):
    def open_and_erase(_path, mode):
        if mode == "wb":
            for press in presses:
                board.press(*press)
            board.pass_time(erase_ms * 1000, interrupts=False)
            presses.clear()
        return io.BytesIO()

    board = pico()
    board.port_module.open = open_and_erase
    board.start().pass_time(100_000)
    board.port.hardware.store.write(b"a save")
    assert kinds(edges(board, 100)) == expected


@pytest.mark.parametrize(
    ("gp24", "has_computer", "allowed", "sleeps"),
    [(0, False, True, True), (0, True, True, False), (1, False, True, False)]
    + [(0, False, False, False)],
)
def test_light_sleep_never_cuts_off_a_computer(pico, gp24, has_computer, allowed, sleeps):
    board = pico(LIGHT_SLEEP=allowed)
    board.pins[24].joined = gp24
    board.later(2500, lambda: setattr(board, "has_computer", has_computer))
    board.start().run(6000)
    assert bool(board.sleeps_ms) == sleeps
    assert all(at_ms >= 3000 for at_ms in board.sleeps_ms)


@pytest.mark.parametrize("model", [PICO, PICO_2])
def test_it_sleeps_once_usb_power_has_gone_even_if_nothing_else_pulls_gp24_down(pico, model):
    board = pico(model)
    board.pins[24].floats_high = True
    board.later(100, lambda: board.join(board.pins[24], 1))
    board.later(4000, lambda: board.join(board.pins[24], None))
    assert 4000 <= board.start().run(6000).sleeps_ms[0] < 4600


@pytest.mark.parametrize(
    ("model", "version", "sleeps"),
    [(PICO_2, (1, 24, 1), False), (PICO_2_W, (1, 24, 1), False), (PICO_2_W, (1, 25, 0), True)]
    + [(PICO, (1, 24, 1), True)],
)
def test_an_rp2350_stays_awake_where_sleep_would_cut_off_usb(pico, model, version, sleeps):
    assert bool(pico(model, version).start().run(4000).sleeps_ms) == sleeps


def test_a_named_wiring_outlasts_an_image_only_once_both_its_buttons_have_worked(pico):
    board = pico(BUTTON_S=17)
    board.safe_folder.mkdir()
    copy = board.safe_folder / "blackjack_board.py"
    board.press(H, 60, 500)
    board.start().run(3000)
    assert not copy.exists()
    board.press(S, 60)
    board.run(4000)
    assert board_source(load_board(str(copy))) == board_source(board.board)


def test_the_game_moves_out_of_a_place_that_turns_out_not_to_be_reserved(pico):
    board, save = pico(), new_game().do("H").store.data
    put(board.safe_folder, {"save": save})
    board.port_module.reserved_block, board.port_module.leave_safe_place = int, int
    board.press(S, 60, 1000)
    with pytest.raises(KeyboardInterrupt):
        board.launch(4000)
    moved = FileStore(f"{board.folder}/blackjack_data/save", open, os.replace).read()
    assert moved == new_game(save=save).do("S").store.data
    assert contents(board.safe_folder) == {"save": save}


def test_a_picoboys_h_and_s_are_left_and_right():
    assert load_board("picoboy").button_pins() == (4, 2)


def test_the_piezo_and_its_amplifier_are_driven_only_for_a_sound(pico):
    board = pico(PIEZO=16, PIEZO_ENABLE=17).start().run(1000)
    assert not board.driven
    board.press(H, 60)
    assert board.run(1000).driven == {16, 17}


def test_a_panel_that_lost_power_is_back_after_the_shortest_tap(pico):
    board = pico()
    board.wires.readable = False  # so it needs a whole frame, which takes longer than the tap
    board.start().run(1000).chip.reset()
    board.press(S, 10)
    assert board.run(1000).chip.picture() == new_game().do("S").picture()


def test_without_a_panel_it_blinks_explains_and_keeps_trying(pico, capsys):
    board = pico()
    board.wires.address = None
    board.start().run(3000)
    assert capsys.readouterr().out.count("no panel answers") == 1
    assert set(board.pins["LED"].written) == {False, True}
    board.wires.address = 0x3D
    assert board.run(500).chip.picture() == new_game().do("").picture()
    assert not board.pins["LED"].written[-1]


@pytest.mark.parametrize("log_fails", [False, True])
def test_a_crash_is_shown_with_nothing_left_to_load_and_a_press_restarts(
    pico, monkeypatch, log_fails
):
    def run_out(*_):
        raise MemoryError

    board = pico().start().run(500)
    title = board.chip.picture()
    with monkeypatch.context() as patch:
        patch.setattr(App, "step", run_out)
        if log_fails:
            patch.setattr(sys, "print_exception", run_out)
        patch.setitem(sys.modules, "blackjack.ports.crash", None)
        for _ in range(20):
            began_us = board.microseconds
            board.runner.step()
            assert board.microseconds - began_us < 10_000
    assert Panel(board.chip.picture()).shows("Sorry, the game crashed", "MemoryError")
    if not log_fails:
        assert "run_out" in (board.folder / "blackjack_data" / "crash.txt").read_text()
    board.press(H, 60)  # too soon to have read it
    assert Panel(board.run(1000).chip.picture()).shows("MemoryError")
    assert board.run(SLEEP_AFTER_MS).chip.picture() == DARK_PICTURE
    board.press(S, 60)
    assert board.run(1000).chip.picture() == title
