"""The real `flash`, `doctor`, `backup` and `restore` commands, through real mpremote."""

import subprocess
import sys

import pytest

from blackjack.ui.gestures import H, S
from host_sim.dev.emulator.serial_port import serial_port
from host_sim.dev.generate import MANIFEST
from host_sim.device import bundle
from host_sim.device.findings import Findings
from host_sim.device.installed import SAVE_FILE
from host_sim.text.board_files import load_board
from tests.helpers.breadboard import pattern
from tests.helpers.playing import new_game
from tests.pico.conftest import (
    OLD_GAME,
    VERSION_1,
    boot,
    plays_as_the_simulator,
    stored_game,
    tree,
    with_files,
)


def test_flash_gets_past_a_running_game_and_mends_only_what_is_wrong(command):
    game = bundle.for_micropython(load_board("pico"))
    their_program = game["main.py"] + b"# mine\n"
    strays = {"blackjack/old/odds.py": b"stale = 1", "blackjack.part": b"half"}
    pico = with_files(game | strays | {"main.py": their_program, SAVE_FILE: OLD_GAME})
    plays_as_the_simulator(pico, OLD_GAME)
    with serial_port(pico) as port:
        status, output, error = command("flash", "--port", port)
    assert (status, error) == (0, "")
    assert "verified 1 files" in output
    assert tree(pico)[0] == {*game, "main.py.kept1"}
    assert stored_game(pico) == OLD_GAME
    assert pico.read_file("main.py.kept1") == their_program


def test_a_game_is_backed_up_from_under_the_player_and_another_restored(command, tmp_path):
    pico = boot(files={SAVE_FILE: OLD_GAME}, usb=True)
    plays_as_the_simulator(pico, OLD_GAME, S, S)
    played = pico.chip.picture()
    other = tmp_path / "other.sav"
    other.write_bytes((VERSION_1 / "classic.sav").read_bytes())
    with serial_port(pico) as port:
        assert command("backup", "--port", port, "-o", tmp_path / "a.sav")[::2] == (0, "")
        assert command("restore", other, "--port", port)[::2] == (0, "")
    backup = (tmp_path / "a.sav").read_bytes()
    assert new_game(save=backup).do("").picture() == played
    assert stored_game(pico, "save.kept1") == backup
    plays_as_the_simulator(pico, other.read_bytes())


@pytest.mark.parametrize("board", ["pico", "waveshare_oled_1_3"])
def test_doctor_draws_its_pattern_and_reports_a_crash_and_a_stuck_button(command, board):
    files = {
        "blackjack_data/crash.txt": b"ValueError: oh",
        "blackjack/__init__.py": b"__version__ = '0.9'",
    }
    pico = with_files(files, load_board(board))
    pico.edge(S, True)
    for start_ms in range(0, 20000, 50):
        pico.edge(H, start_ms % 100 == 0, start_ms)
    with serial_port(pico) as port:
        status, output, _ = command("doctor", "--port", port, "--board", board, "--seconds", "30")
    assert status == 1
    for finding in (
        "version 0.9",
        "ValueError: oh",
        f"S (GP{pico.board.button_s}) is stuck",
        "H pressed",
    ):
        assert finding in output
    assert pico.chip.picture() == pattern()


@pytest.mark.parametrize(
    ("fault", "finding"),
    [
        (lambda panel: panel.swap_wires(), "SDA and SCL are swapped"),
        (lambda panel: panel.set_power(False), "the panel has no power"),
    ],
    ids=["swapped", "no power"],
)
def test_doctor_finds_the_wrong_wire(command, fault, finding):
    pico = with_files({})
    fault(pico.i2c)
    with serial_port(pico) as port:
        status, output, _ = command("doctor", "--port", port, "--seconds", "0")
    assert status == 1
    assert finding in output


def test_the_report_measures_it_and_sees_that_the_emulator_has_no_entropy(command, monkeypatch):
    pico, hints = with_files(bundle.for_micropython(load_board("pico"))), []

    def press_when_asked():
        if any("Press H in" in hint for hint in hints):
            pico.edge(H, True)
            pico.edge(H, False, 60)
        pico.later(700, press_when_asked)

    monkeypatch.setattr(Findings, "hint", lambda _, text: hints.append(text))
    press_when_asked()
    with serial_port(pico) as port:
        _, output, error = command("doctor", "--port", port, "--seconds", "2", "--report")
    assert not error
    report = output.split("bug report:")[1]
    print(report)
    assert report.count("PROBLEM") == 1 + report.count("is stuck down")
    assert "PROBLEM  Entropy: 1 of 16" in report
    for finding in ("Heap", "Frame", "Saving", "Waking by timer", "Waking by button"):
        assert f"ok       {finding}" in report


def test_mip_installs_a_game_that_starts():
    pico = with_files({SAVE_FILE: OLD_GAME, "main.py": b"mine = 1"})
    with serial_port(pico) as port:
        install = ["connect", port, "mip", "install", "--target", "/", MANIFEST.name]
        install += ["+", "run", "firmware/after_mip.py"]
        subprocess.run(
            [sys.executable, "-m", "mpremote", *install], check=True, cwd=MANIFEST.parent
        )
    assert pico.read_file("main.py.kept1") == b"mine = 1"
    pico.type(b"\r\x02")
    pico.run(50)
    pico.type(b"\x04")
    plays_as_the_simulator(pico, OLD_GAME, limit_ms=20000)
