"""One image is dragged over another, on a board that has been played."""

from blackjack.ui.gestures import H, S
from host_sim.dev.emulator.pico import Pico, emulated_firmware
from host_sim.device.image import build_image, game_files, game_image
from host_sim.text.board_files import load_board
from tests.helpers.breadboard import wired
from tests.helpers.playing import new_game
from tests.pico.conftest import OLD_GAME, plays_as_the_simulator, screen, stored_game, wait_for
from tests.pico.test_setting_up import builder_at, power_on


def test_a_hand_and_the_wiring_outlast_a_larger_image_and_another_boards():
    board, firmware = wired(0, 1, 2, 3), emulated_firmware()
    plain = game_image(firmware, None)
    pico = power_on(board, plain)
    wait_for(pico, "Press the left button")
    builder_at(pico).answer_everything()
    wait_for(pico, "H: PLAY")
    pico.press(H)
    wait_for(pico, "STAND")
    pico.run(400)
    hand, save = pico.chip.picture(), stored_game(pico)
    assert screen(pico).cards() != ("", "")

    larger = build_image(firmware, {"more": bytes(900_000)} | game_files(None), True)
    pico = power_on(board, pico.flash_image(dragged=larger))
    pico.run_until(lambda: pico.chip.picture() == hand, 1000)
    print(f"The same hand is back after {pico.now_ms:.0f} ms")

    waveshare = load_board("waveshare_oled_1_3")
    pico = Pico(pico.flash_image(dragged=game_image(firmware, waveshare)), waveshare)
    pico.run_until(lambda: pico.chip.picture() == hand, 1000)
    pico.run(500)

    pico = power_on(board, pico.flash_image(dragged=plain))
    plays_as_the_simulator(pico, save, S)


def test_an_image_with_a_game_in_it_sets_the_boards_game_aside():
    board, save = load_board("pico"), new_game().do("H").store.data
    pico = Pico(game_image(emulated_firmware(), board, save), board)
    plays_as_the_simulator(pico, save)
    pico = Pico(pico.flash_image(dragged=game_image(emulated_firmware(), board, OLD_GAME)), board)
    plays_as_the_simulator(pico, OLD_GAME)
    assert (stored_game(pico), stored_game(pico, "save.kept1")) == (OLD_GAME, save)
