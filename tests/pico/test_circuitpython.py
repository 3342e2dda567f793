"""Real CircuitPython, Adafruit's driver and the files that `flash` puts on the drive."""

import os
import re
import shutil
from pathlib import Path

import pytest

from blackjack.save.journal_store import JournalStore
from host_sim.dev.bench.tour import TOUR, tour_save
from host_sim.dev.emulator.circuitpython import (
    DRIVE_OFFSET,
    NVM_OFFSET,
    boot_circuitpython,
    leap,
    nvm_with,
)
from host_sim.dev.emulator.serial_port import serial_port
from host_sim.device import bundle
from host_sim.sim.pictures import as_text
from host_sim.text.board_files import load_board, parse_board
from host_sim.text.script import parse_script
from host_sim.virtual.handheld import Handheld, MemoryStore
from tests.pico.conftest import last_cards_save

SPARE_BYTES = 30_000
ENTROPY = b"the same everywhere"
GUARD_MS = 330
RESTING_PIN = 22
NOTICE_MS = 15  # for the buttons' scanner to see an edge
# Memory that is withheld is taken first, so the game must also do without it at the peaks, which
# come while a module loads. Each collection then reports what is free, that memory included.
START_FILE = f"""
import gc, digitalio, microcontroller
withheld = [bytearray(3000) for _ in range({SPARE_BYTES // 3000})]
from blackjack.ports import launcher
run = launcher.run
def collect():
    gc.collect()
    print("free", gc.mem_free() + {SPARE_BYTES})
def run_watched(port, board):
    port.hardware.entropy = lambda: {ENTROPY!r}
    port.hardware.collect_garbage = collect
    resting = digitalio.DigitalInOut(microcontroller.pin.GPIO{RESTING_PIN})
    resting.switch_to_output()
    wait = port.wait
    def rest(*arguments):
        resting.value = True
        wait(*arguments)
        resting.value = False
    port.wait = rest
    run(port, board)
launcher.run = run_watched
launcher.launch()
"""


@pytest.fixture
def uf2():
    if not os.environ.get("CIRCUITPYTHON_UF2") or not shutil.which("mformat"):
        pytest.skip("needs mtools, and CIRCUITPYTHON_UF2 set to CircuitPython for the Pico")
    return Path(os.environ["CIRCUITPYTHON_UF2"])


class Leader(Handheld):
    """The simulator. At each rest, it has the board repeat its presses and reach its picture."""

    def lead(self, pico, script):
        self.pico, self.presses, self.rested_us = pico, [], self.clock.microseconds
        for self.step_now in parse_script(script):
            self.perform([self.step_now])
        self.settle()

    def edge(self, button, pressed, after_ms=0):
        since_ms = (self.clock.microseconds - self.rested_us) / 1000
        self.presses.append((button, pressed, since_ms + after_ms))
        super().edge(button, pressed, after_ms)

    def settle(self):
        super().settle()
        pico = self.pico
        if not self.presses and pico.chip.picture() == self.picture():
            return
        passed_ms = 0
        for button, pressed, at_ms in sorted(self.presses, key=lambda press: press[2]):
            leap(pico, max(0, at_ms - passed_ms))
            pico.edge(button, pressed)
            pico.run(NOTICE_MS)
            passed_ms = at_ms + NOTICE_MS
        self.catch_up()
        leap(pico, GUARD_MS)  # the simulator has already waited this out
        self.presses, self.rested_us = [], self.clock.microseconds

    def catch_up(self):
        """Time leaps while the board rests or animates, since emulating it is so slow."""
        pico = self.pico
        deadline_ms = pico.now_ms + 25_000
        while True:
            sent = pico.i2c.byte_count
            pico.run(10)
            is_resting = pico.mcu.gpio[RESTING_PIN].output_value
            if pico.chip.picture() == self.picture():
                if is_resting:
                    return
            elif is_resting or pico.i2c.byte_count > sent:
                leap(pico, 60)
            output = pico.serial_output.decode(errors="replace")
            assert "Error" not in output, output
            assert pico.now_ms < deadline_ms, (
                f"after {self.step_now}:\n{as_text(pico.chip.picture())}"
            )


def play(uf2, script, board=None, save=b""):
    """Returns the board, the simulator, and the fewest bytes that were free after a collection."""
    board = board or load_board("pico")
    files = bundle.for_circuitpython(board) | {
        "code.py": START_FILE.encode(),
        "settings.toml": b"CIRCUITPY_PYSTACK_SIZE = 1536\n",  # as on 9.x
    }
    pico = boot_circuitpython(uf2, board, files, nvm_with(save))
    simulator = Leader(board, lambda: ENTROPY, MemoryStore(save))
    simulator.lead(pico, script)
    lowest = min(map(int, re.findall(rb"free (\d+)\r", pico.serial_output)))
    print(f"Lowest free heap: {lowest} bytes, in {pico.now_ms / 1000:.0f} emulated seconds")
    return pico, simulator, lowest


def test_the_whole_tour_shows_the_simulators_pictures_with_memory_to_spare(uf2):
    assert play(uf2, TOUR, save=tour_save())[2] >= SPARE_BYTES


def test_the_last_cards_of_a_shoe_are_worked_out_and_ctrl_c_stops_the_game(uf2):
    pico, _, _ = play(uf2, "hold:S choose:Odds H hold:both S S", save=last_cards_save())
    pico.type(b"\x03")
    pico.run_until(lambda: b"KeyboardInterrupt" in pico.serial_output)


@pytest.mark.parametrize(
    "wiring", ["SDA = 4\nSCL = 5", "SDA = 5\nSCL = 4\nBUTTONS_TO = '3V3'"], ids=["usual", "odd"]
)
def test_it_plays_saves_ignores_a_spike_and_mends_its_panel(uf2, wiring):
    pico, simulator, _ = play(uf2, "H", parse_board(f"BUTTON_H = 14\nBUTTON_S = 15\n{wiring}"))
    save = JournalStore(bytearray(pico.mcu.flash[NVM_OFFSET:DRIVE_OFFSET])).read()
    assert save == simulator.store.read()
    for spike in range(12):  # one of them meets a scan of the buttons
        pico.edge(0, True, spike * 10.3)
        pico.edge(0, False, spike * 10.3 + 1)
    pico.run(400)
    assert pico.chip.picture() == simulator.picture()
    pico.chip.reset()
    pico.press(1, 200)  # the game starts to mend while a button is down
    stood = Handheld(pico.board, bytes, MemoryStore(save))
    stood.perform(parse_script("S"))
    assert stood.picture() != simulator.picture()
    pico.run_until(lambda: pico.chip.picture() == stood.picture())


def test_doctor_examines_it(uf2, command):
    pico = boot_circuitpython(uf2, load_board("pico"), {"settings.toml": b""})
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
