"""A board that sets itself up, on fake pins. tests/pico has it on real MicroPython."""

import threading

import pytest

from blackjack.ui.app import App
from blackjack.ui.gestures import H, S
from blackjack.ui.power import SLEEP_AFTER_MS
from host_sim.text.board_files import board_source, load_board
from host_sim.virtual.chips import DARK_PICTURE
from tests.helpers.breadboard import wired
from tests.helpers.fake_pico import PICO, PICO_2, FakePico
from tests.helpers.playing import Panel
from tests.helpers.setting_up import OnlookingBuilder


class Bench(FakePico):
    """The board runs in a thread of its own, but only while the test waits in `run`."""

    def switch_on(self, stored=None):
        self.store_board_file(stored)
        self.chip.strict, self.chip.upside_down = False, self.board.turn_screen
        self._go, self._paused = threading.Semaphore(0), threading.Semaphore(0)
        self.ending = None
        self._thread = threading.Thread(target=self._live, daemon=True)
        self._thread.start()
        return self

    def switch_off(self):
        self.interrupt(0)
        self._go.release()
        self._thread.join()
        assert self.ending in ("skipped", KeyboardInterrupt)

    def _live(self):
        self._go.acquire()
        try:
            self.launch(10**9)
            self.ending = "skipped"
        except BaseException as error:
            self.ending = KeyboardInterrupt if isinstance(error, KeyboardInterrupt) else error
        self._paused.release()

    def run(self, duration_ms):
        assert not self.ending
        self.later(duration_ms, lambda: (self._paused.release(), self._go.acquire()))
        self._go.release()
        self._paused.acquire()
        return self

    def tap(self, button):
        self.press(button, 80)
        return self.run(450)

    def shows(self, *words):
        return Panel(self.chip.picture()).shows(*words)

    def answer_everything(self):
        builder = OnlookingBuilder(self.chip, self.tap, self.board.piezo)
        builder.answer_everything()
        assert self.stored() == board_source(self.board)
        assert self.shows("H: PLAY")
        return builder.taps

    def stored(self):
        return self.board_file.exists() and board_source(load_board(str(self.board_file)))


@pytest.fixture
def bench(monkeypatch, tmp_path):
    made = []

    def make(*model, **settings):
        made.append(Bench(monkeypatch, tmp_path, *model, **settings))
        return made[0]

    yield make
    made[0].switch_off()


def test_a_plain_panel_on_other_pins_needs_h_s_and_a_few_taps_of_h(bench):
    board = bench(SDA=0, SCL=1, BUTTON_H=4, BUTTON_S=16).switch_on().run(300)
    assert board.answer_everything() == [H, S, H, H, H, H]
    assert not board.driven


@pytest.mark.parametrize("model", [PICO, PICO_2])
def test_a_press_elsewhere_begins_it_and_a_shifted_turned_panel_can_be_answered(bench, model):
    odd = {"CONTROLLER": "sh1106", "TURN_SCREEN": True, "BUTTONS_TO": "3V3", "PIEZO": 0}
    board = bench(model, BUTTON_S=16, **odd).switch_on().run(500)
    board.tap(S).answer_everything()
    assert not board.driven


def test_the_default_wiring_is_stored_with_its_piezo_once_both_buttons_are_seen(bench):
    board = bench().switch_on().run(500).tap(H).run(2000)
    assert Panel(board.chip.picture()).cards() != ("", "")
    assert not (board.stored())
    assert not (board.driven)
    board.tap(S).run(3000).tap(H).run(1000)
    assert (board.stored(), board.driven) == (board_source(load_board("pico")), {16})


def test_a_spike_on_another_pin_begins_nothing(bench):
    board = bench(BUTTON_H=2).switch_on().run(500)
    for spike in range(100):
        board.press(H, 0.15, spike * 4.07)
    assert board.run(500).shows("H: PLAY")


def test_a_named_board_is_not_watched(bench):
    assert bench(BUTTON_H=2).switch_on(wired()).run(500).tap(H).shows("H: PLAY")


def test_a_default_panel_that_is_slow_to_wake_is_asked_nothing(bench):
    board = bench()
    board.wires.answers_from_us = 250_000
    assert board.switch_on().run(2000).shows("H: PLAY")
    assert set(board.pins["LED"].written) == {False, True}


def test_both_buttons_at_power_on_still_skip_the_game(bench):
    board = bench()
    board.press(H, 1000)
    board.press(S, 1200)
    board.pass_time(1)
    assert board.switch_on().run(1500).ending == "skipped"


def test_buttons_on_different_rails_are_asked_for_again(bench):
    board = bench(SDA=0, SCL=1).switch_on().run(300).tap(H).tap(H)
    assert board.shows("press the right button")
    board.board.buttons_to = "3V3"
    assert board.tap(S).shows("Wire both to GND", "Press the left button")


def test_the_last_page_can_start_again_with_nothing_stored(bench):
    board = bench(SDA=0, SCL=1).switch_on().run(300)
    for button in (S, H, S, H, S, H):  # the buttons exchanged, and the picture turned
        board.tap(button)
    assert not board.stored()
    board.answer_everything()


def test_the_game_can_ask_for_it_and_other_settings_are_kept(bench, monkeypatch):
    kept = {"LIGHT_SLEEP": False, "FREQUENCY_HZ": 100_000, "PIEZO": 9}
    board = bench(**kept).switch_on(wired(SWAP_BUTTONS=True, **kept)).run(500)
    with monkeypatch.context() as patch:
        patch.setattr(App, "step", lambda app: app.hardware.set_up())
        board.run(1200)
    assert board.answer_everything() == [H, S, H, H, H, H]


def test_the_piezo_is_offered_only_on_free_pins(bench):
    board = bench(SDA=0, SCL=1, BUTTON_H=16, BUTTON_S=2).switch_on().run(300)
    for button in (H, S, H, H):
        board.tap(button)
    for pin in (3, 4):  # GP16 would come first, and then those that the others use
        assert board.tap(S).shows("Where is the piezo?", f"On GP{pin}.")


def test_a_turned_screen_can_be_turned_back(bench):
    board = bench()
    board.press(S, 3500)
    board.pass_time(1)
    board.switch_on(wired(TURN_SCREEN=True)).run(4000).answer_everything()


def test_what_it_found_outlasts_the_board_file(bench):
    board = bench(SDA=0, SCL=1)
    board.safe_folder.mkdir()
    board.switch_on().run(300).answer_everything()
    board.switch_off()
    assert board.switch_on().run(500).shows("H: PLAY")


def test_a_stuck_button_gets_the_game_back(bench, monkeypatch):
    monkeypatch.setattr("blackjack.ui.power.SLEEP_AFTER_MS", SLEEP_AFTER_MS // 30)
    board = bench()
    board.press(S, 10**6)
    board.pass_time(1)
    assert board.switch_on(wired()).run(4500).shows("Press the left button")
    assert not board.run(3000).shows("Press the left button")
    assert board.chip.is_lit()
    assert board.stored() == board_source(wired())


def test_a_new_board_that_nobody_answers_sleeps_and_the_waking_press_is_no_answer(
    bench, monkeypatch
):
    monkeypatch.setattr("blackjack.ui.power.SLEEP_AFTER_MS", SLEEP_AFTER_MS // 30)
    board = bench(SDA=0, SCL=1).switch_on().run(3500)
    assert board.chip.picture() == DARK_PICTURE
    assert board.tap(S).shows("Press the left button")
