"""The Pico 2's image, on an emulated RP2350 that has erratum E9."""

import os
from pathlib import Path

import pytest

from blackjack.ui.gestures import H, S
from host_sim.dev.emulator.pico_2.board import drag, install_emulator, switched_on
from host_sim.device.firmware import load_firmware
from host_sim.device.image import build_image, game_files, game_image
from host_sim.errors import UserError
from tests.helpers.breadboard import wired
from tests.helpers.playing import new_game
from tests.pico.conftest import screen
from tests.pico.test_setting_up import builder_at


@pytest.fixture(scope="module")
def firmware(micropython_uf2):
    beside = sorted(micropython_uf2.parent.glob("RPI_PICO2-2*.uf2"))
    if not (paths := [*filter(None, [os.environ.get("PICO2_UF2")]), *reversed(beside)]):
        pytest.skip("needs the Pico 2's MicroPython, in PICO2_UF2 or beside PICO_UF2")
    return load_firmware(Path(paths[0]))


@pytest.fixture(scope="module")
def modules(firmware):
    try:
        return install_emulator()
    except UserError as error:
        pytest.skip(str(error))


def run_until(pico, condition):
    while not condition():
        assert pico.now_ms < 8000
        pico.run(50)


def test_it_sets_itself_up_plays_resumes_and_keeps_its_game_under_a_second_image(
    firmware, modules, tmp_path
):
    board, flash = wired(0, 1, 2, 3, BUTTONS_TO="3V3"), tmp_path / "flash"
    drag(game_image(firmware, None), flash)
    with switched_on(modules, flash, board) as pico:
        run_until(pico, lambda: screen(pico).shows("Press the left button"))
        pico.run(100)
        builder_at(pico).answer_everything()
        run_until(pico, lambda: pico.chip.picture() == new_game().do("").picture())
        pico.press(H)
        run_until(pico, lambda: screen(pico).shows("STAND"))
        pico.run(400)
        hand, cards = pico.chip.picture(), screen(pico).cards()
    assert [len(row.split()) for row in cards] == [1, 2]

    with switched_on(modules, flash, board) as pico:
        run_until(pico, lambda: pico.chip.picture() == hand)

    drag(build_image(firmware, {"more": bytes(1_500_000)} | game_files(None), True), flash)
    with switched_on(modules, flash, board) as pico:
        run_until(pico, lambda: pico.chip.picture() == hand)
        pico.run(400)
        pico.press(S)
        run_until(pico, lambda: len(screen(pico).cards()[0].split()) > 1)
        assert screen(pico).cards()[1] == cards[1]
