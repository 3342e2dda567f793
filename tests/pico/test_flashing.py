"""The real `flash` and `doctor` commands, through real mpremote."""

import subprocess
import sys

import pytest

from blackjack.ports.cpython.canvas import IntegerCanvas
from blackjack.ui.gestures import H, S
from host_sim.dev.emulator.pico import SAVE_FILE, Pico, emulated_firmware
from host_sim.dev.emulator.serial_port import serial_port
from host_sim.dev.generate import MANIFEST
from host_sim.device import bundle
from host_sim.device.image import build_image
from host_sim.device.pattern import draw_test_pattern
from host_sim.text.board_files import load_board
from tests.pico.conftest import boot, wait_for
from tests.pico.test_playing import in_a_hand
from tests.playing import new_game, saved_game


def without_the_game(files, board="pico"):
    pico = Pico(build_image(emulated_firmware(), files), load_board(board), usb=True)
    pico.run(300)
    return pico


def test_flash_installs_on_someone_elses_pico_and_the_game_plays(command):
    their_program = b"while True:\n    pass\n"
    pico = without_the_game({"main.py": their_program, SAVE_FILE: saved_game(in_a_hand)})
    with serial_port(pico) as port:
        status, output, error = command("flash", "--port", port)
    assert (status, error) == (0, "")
    assert "MicroPython 1." in output
    wait_for(pico, "STAND")
    simulator = new_game(prepare=in_a_hand).do("")
    assert pico.chip.picture() == simulator.picture()
    for button, step in ((H, "H"), (S, "S")):
        pico.press(button)
        pico.run(700)
        assert pico.chip.picture() == simulator.do(step).picture()
    assert pico.read_file("main.py.kept1") == their_program


def test_flash_gets_past_a_running_game_and_mends_only_what_is_wrong(command):
    damage = {"blackjack/ui/screens/help.mpy": b"M", "blackjack/ui/screens/odds.py": b"stale = 1"}
    pico = boot(files=damage | {"blackjack.part": b"half"}, usb=True, prepare=in_a_hand)
    wait_for(pico, "STAND")
    with serial_port(pico) as port:
        status, output, error = command("flash", "--port", port)
    assert (status, error) == (0, "")
    assert "verified 1 files" in output
    assert "1 removed" in output
    for path, data in bundle.for_micropython(pico.board).items():
        assert pico.read_file(path) == data
    assert "odds.py" not in pico.files().listdir("blackjack/ui/screens")
    assert pico.read_file(SAVE_FILE) == saved_game(in_a_hand)


@pytest.mark.parametrize("board", ["pico", "waveshare_oled_1_3"])
def test_doctor_draws_its_pattern_and_reports_a_crash_and_a_stuck_button(command, board):
    files = {
        "blackjack_data/crash.txt": b"ValueError: oh",
        "blackjack/__init__.py": b"__version__ = '0.9'",
    }
    pico = without_the_game(files, board)
    pico.edge(S, True)
    for start_ms in range(0, 20000, 80):
        pico.edge(H, start_ms % 160 == 0, pico.now_ms + start_ms)
    with serial_port(pico) as port:
        status, output, _ = command("doctor", "--port", port, "--board", board, "--seconds", "15")
    assert status == 1
    for finding in (
        "version 0.9",
        "ValueError: oh",
        f"S (GP{pico.board.button_s}) is stuck",
        "H pressed",
    ):
        assert finding in output
    pattern = IntegerCanvas(False)
    draw_test_pattern(pattern)
    assert pico.chip.picture() == pattern.frame()


def test_doctor_finds_swapped_wires(command):
    pico = without_the_game({})
    pico.i2c.swap_wires()
    with serial_port(pico) as port:
        status, output, _ = command("doctor", "--port", port, "--seconds", "0")
    assert status == 1
    assert "SDA and SCL are swapped" in output


def test_mip_installs_a_game_that_starts():
    pico = without_the_game({})
    with serial_port(pico) as port:
        install = ["connect", port, "mip", "install", "--target", "/", MANIFEST.name]
        subprocess.run(
            [sys.executable, "-m", "mpremote", *install], check=True, cwd=MANIFEST.parent
        )
    pico.type(b"\r\x02")
    pico.run(50)
    pico.type(b"\x04")
    wait_for(pico, "H: PLAY", limit_ms=15000)
