"""Memory on emulated boards: the tour of every screen, on the two kinds that have little to spare.

A tour takes several minutes, so `make test-pico` runs these rows and `make bench` does not.
"""

import re
import statistics
from collections.abc import Iterator
from pathlib import Path

from host_sim.dev.bench.leader import WITHHELD_BYTES, Leader
from host_sim.dev.bench.on_board import SCRATCH_REGISTER, read_report
from host_sim.dev.bench.rows import Row
from host_sim.dev.bench.tour import TOUR, tour_save
from host_sim.dev.bench.watcher import Watcher
from host_sim.dev.emulator.pico import Pico
from host_sim.text.board_files import load_board

_RADIO_KB = 42  # a Pico W reports a heap of 205 kB, and a Pico one of 246
_ASKING_PIN = 22  # a spare pin, whose edge asks for the heap's largest piece
_AS_A_PICO_W = f"""
withheld = [bytearray(3000) for _ in range({_RADIO_KB // 3})]
import gc, machine
def report(pin):
    gc.collect()
    size = gc.mem_free()
    while True:
        try:
            bytes(size)
            break
        except MemoryError:
            size -= 1000
    machine.mem32[{SCRATCH_REGISTER}] = size
machine.Pin({_ASKING_PIN}, machine.Pin.IN).irq(report, machine.Pin.IRQ_RISING)
"""
_BEFORE_THE_LAST_POOL = 1270  # names
_COUNTS_NAMES = f"""
import machine, micropython
machine.Pin({_ASKING_PIN}, 0).irq(lambda pin: micropython.qstr_info())
"""


def early_pool_rows() -> Iterator[Row]:
    """If this is missed, raise `_EARLY_NAMES` in packing/build.py."""
    pico = Pico.with_game(load_board("pico"), {"boot.py": _COUNTS_NAMES.encode()}, usb=True)
    pico.run(900)
    pico.mcu.gpio[_ASKING_PIN].set_input_value(True)
    pico.run_until(lambda: b"bytes" in pico.serial_output, 1000)
    (count,) = re.findall(rb"n_qstr=(\d+)", pico.serial_output)
    least = _BEFORE_THE_LAST_POOL + 10  # the question itself adds a few
    yield Row("Names that MicroPython has learnt at the title", int(count), "", least, True)


def pico_w_rows() -> Iterator[Row]:
    watcher = Watcher(tour_save(), before=_AS_A_PICO_W)
    watcher.interrupts = True
    watcher.play(TOUR)
    for level in (False, True):
        watcher.pico.mcu.gpio[_ASKING_PIN].set_input_value(level)
    piece_kb = read_report(watcher.pico) / 1000
    name = f"With {_RADIO_KB} kB withheld: the heap's largest piece after the tour"
    yield Row(name, piece_kb, "kB", 8, True)  # see ports/heap.py
    median_ms = statistics.median(tap.delay_ms for tap in watcher.taps)
    yield Row(
        f"... release of a tap to a change, median of {len(watcher.taps)}", median_ms, "ms", 65
    )


def circuitpython_rows(uf2: Path, script: str = TOUR, save: bytes = b"") -> Iterator[Row]:
    leader = Leader(uf2, load_board("pico"), save or tour_save())
    leader.play(script)
    withheld_kb = WITHHELD_BYTES / 1000
    name = f"CircuitPython: least free heap in the tour, played with {withheld_kb:.0f} kB withheld"
    yield Row(name, leader.least_free_bytes() / 1000, "kB", withheld_kb, True)
