"""Real CircuitPython, Adafruit's driver and the files that `flash` puts on the drive."""

import os
import shutil
import subprocess
from pathlib import Path

import pytest

from blackjack.save.journal_store import JournalStore
from blackjack.ui.gestures import H, S
from host_sim.dev.emulator.pico import Pico
from host_sim.dev.emulator.serial_port import serial_port
from host_sim.device.uf2 import PAGE_BYTES, read_uf2, write_uf2
from host_sim.text.board_files import load_board
from host_sim.virtual.handheld import Handheld, MemoryStore
from tests.pico.conftest import wait_for

DRIVE_OFFSET, NVM_OFFSET = 0x100000, 0xFF000


@pytest.fixture
def circuitpython(command, tmp_path):
    """Returns a function that boots it, with the game or without."""
    if not os.environ.get("CIRCUITPYTHON_UF2") or not shutil.which("mformat"):
        pytest.skip("needs mtools, and CIRCUITPYTHON_UF2 set to CircuitPython for the Pico")

    def boot(with_game):
        drive, image = tmp_path / "CIRCUITPY", tmp_path / "drive.img"
        drive.mkdir()
        banner = "Adafruit CircuitPython 10.2.1 on 2026-05-13; Raspberry Pi Pico with rp2040\n"
        (drive / "boot_out.txt").write_text(banner)
        (drive / "settings.toml").write_text("CIRCUITPY_PYSTACK_SIZE = 1536\n")  # as on 9.x
        if with_game:
            assert command("flash", "--port", drive)[0] == 0
        subprocess.run(["mformat", "-C", "-i", image, "-T", "2048", "::"], check=True)
        subprocess.run(["mcopy", "-s", "-i", image, *drive.iterdir(), "::"], check=True)
        pages = read_uf2(Path(os.environ["CIRCUITPYTHON_UF2"]).read_bytes())
        data = image.read_bytes()
        for offset in range(0, len(data), PAGE_BYTES):
            pages[DRIVE_OFFSET + offset] = data[offset : offset + PAGE_BYTES]
        return Pico(write_uf2(pages), load_board("pico"), usb=True)

    return boot


def test_it_plays_and_saves_and_shows_what_the_simulator_shows(circuitpython):
    pico = circuitpython(with_game=True)
    wait_for(pico, "H: PLAY", limit_ms=30000)
    pico.press(H)
    wait_for(pico, "HIT")
    save = JournalStore(bytearray(pico.mcu.flash[NVM_OFFSET:DRIVE_OFFSET])).read()
    simulator = Handheld(pico.board, bytes, MemoryStore(save))
    simulator.settle()
    # A stand, then the menu: the deepest chain of imports, on a small stack.
    for button, label in ((S, "DEAL"), (S, "CHOOSE")):
        pico.run(500)
        assert pico.chip.picture() == simulator.picture()
        pico.press(button)
        simulator.tap(button)
        wait_for(pico, label)
    assert pico.chip.picture() == simulator.picture()
    pico.type(b"\x03")
    pico.run_until(lambda: b"KeyboardInterrupt" in pico.serial_output)


def test_doctor_examines_it(circuitpython, command):
    pico = circuitpython(with_game=False)
    pico.run_until(lambda: b"Press any key" in pico.serial_output)
    with serial_port(pico) as port:
        _, output, error = command("doctor", "--port", port, "--seconds", "1")
    assert not error
    for finding in (
        "CircuitPython",
        "not installed",
        "0x3C answers",
        "sent a test pattern",
        "is up",
    ):
        assert finding in output
