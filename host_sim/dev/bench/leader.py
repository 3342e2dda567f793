"""Plays CircuitPython on an emulated Pico, behind the simulator, with some memory withheld."""

import re
from pathlib import Path

from blackjack.board import Board
from host_sim.dev.bench.tour import ENTROPY
from host_sim.dev.emulator.circuitpython import boot_circuitpython, leap, nvm_with
from host_sim.device import bundle
from host_sim.sim.pictures import as_text
from host_sim.text.script import parse_script
from host_sim.virtual.handheld import Handheld, MemoryStore

WITHHELD_BYTES = 9_000
_GUARD_MS = 330
_RESTING_PIN = 22
_NOTICE_MS = 15  # for the buttons' scanner to see an edge
# Memory that is withheld is taken first, so the game must also do without it at the peaks, which
# come while a module loads. Each collection then reports what is free, that memory included.
_START_FILE = f"""
import gc, digitalio, microcontroller
withheld = [bytearray(3000) for _ in range({WITHHELD_BYTES // 3000})]
from blackjack.ports import launcher
run = launcher.run
def run_watched(port, board):
    def collect(collect=port.hardware.collect_garbage):
        collect()
        print("free", gc.mem_free() + {WITHHELD_BYTES})
    port.hardware.entropy = lambda: {ENTROPY!r}
    port.hardware.collect_garbage = collect
    resting = digitalio.DigitalInOut(microcontroller.pin.GPIO{_RESTING_PIN})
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


class Leader(Handheld):
    """The simulator. At each rest, it has the board repeat its presses and reach its picture."""

    def __init__(self, uf2: Path, board: Board, save: bytes = b"") -> None:
        super().__init__(board, lambda: ENTROPY, MemoryStore(save))
        files = bundle.for_circuitpython(board) | {
            "code.py": _START_FILE.encode(),
            "settings.toml": b"CIRCUITPY_PYSTACK_SIZE = 1536\n",  # as on 9.x
        }
        self.pico = boot_circuitpython(uf2, board, files, nvm_with(save))
        self._presses: list[tuple[float, int, bool]] = []
        self._rested_us = self.clock.microseconds

    def play(self, script: str) -> None:
        for self._step in parse_script(script):
            self.perform([self._step])
        self.settle()

    def least_free_bytes(self) -> int:
        """After any collection so far, counting what is withheld."""
        return min(map(int, re.findall(rb"free (\d+)\r", self.pico.serial_output)))

    def edge(self, button: int, pressed: bool, after_ms: int = 0) -> None:
        since_ms = (self.clock.microseconds - self._rested_us) / 1000
        self._presses.append((since_ms + after_ms, button, pressed))
        super().edge(button, pressed, after_ms)

    def settle(self) -> None:
        super().settle()
        pico = self.pico
        if not self._presses and pico.chip.picture() == self.picture():
            return
        passed_ms = 0.0
        for at_ms, button, pressed in sorted(self._presses, key=lambda press: press[0]):
            leap(pico, max(0, at_ms - passed_ms))
            pico.edge(button, pressed)
            pico.run(_NOTICE_MS)
            passed_ms = at_ms + _NOTICE_MS
        self._catch_up()
        leap(pico, _GUARD_MS)  # the simulator has already waited this out
        self._presses, self._rested_us = [], self.clock.microseconds

    def _catch_up(self) -> None:
        """Time leaps while the board rests or animates, since emulating it is so slow."""
        pico = self.pico
        deadline_ms = pico.now_ms + 25_000
        while True:
            sent = pico.i2c.byte_count
            pico.run(10)
            is_resting = pico.mcu.gpio[_RESTING_PIN].output_value
            if pico.chip.picture() == self.picture():
                if is_resting:
                    return
            elif is_resting or pico.i2c.byte_count > sent:
                leap(pico, 60)
            if b"Error" in pico.serial_output or pico.now_ms > deadline_ms:
                output = pico.serial_output[-2000:].decode(errors="replace")
                shown, meant = as_text(pico.chip.picture()), as_text(self.picture())
                raise TimeoutError(f"after {self._step}:\n{output}\n{shown}\n{meant}")
