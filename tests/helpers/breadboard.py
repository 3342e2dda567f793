"""A Pico on a breadboard, made of CPython, and its builder. The real probes run on it.

It stands in for mpremote's transport, and its time is virtual. tests/pico has the real thing.
"""

import builtins
import os
import random
import sys
from contextlib import suppress
from types import SimpleNamespace

from blackjack.ports.cpython.canvas import IntegerCanvas
from blackjack.ui.gestures import H, S
from host_sim.device.pattern import draw_test_pattern
from host_sim.text.board_files import parse_board
from host_sim.virtual.chips import CHIPS, ChipError, receive_i2c

PICO = "Raspberry Pi Pico with RP2040"
PICO_2 = "Raspberry Pi Pico2 with RP2350"


def wired(sda=4, scl=5, h=14, s=15, **settings):
    settings = {"SDA": sda, "SCL": scl, "BUTTON_H": h, "BUTTON_S": s} | settings
    return parse_board("\n".join(f"{name} = {value!r}" for name, value in settings.items()))


def pattern():
    canvas = IntegerCanvas(False)
    draw_test_pattern(canvas)
    return bytes(canvas.frame())


class Breadboard:
    def __init__(self, folder, board, machine=PICO):
        """`board` is how the parts are really wired, and `folder` holds the Pico's files."""
        self.folder, self.board, self.machine = folder, board, machine
        self.name, self.version = "micropython", (1, 25, 0)
        self.chip = CHIPS[board.controller](strict=False)
        self.chip.upside_down = board.turn_screen
        self.address = 0x3C
        self.resistors = {board.sda: 1, board.scl: 1}  # each beats the chip's own pull
        self.tied = {}  # nothing beats these
        self.presses = []  # (button, from, until), in milliseconds
        self.touched, self.pulled_low, self.driven, self.notes = set(), [], set(), []
        self.attached = set()  # to an I2C block
        self.weakened, self.pulled_hard = set(), set()
        self.now_ms = self.ticks_lost_ms = self.restarts = 0
        self.nvm = bytearray(b"\xff" * 4096)
        self.urandom = random.Random(1).randbytes
        self.free_heap, self.write_ms, self.byte_ms = 150_000, 4, 0.0225
        self.wakes_by_button = True
        self._pulls, self._latched, self._handlers = {}, set(), {}
        self.serial = self

    def press(self, button, after_ms=50, length_ms=90):
        start_ms = self.now_ms + after_ms
        self.presses.append((button, start_ms, start_ms + length_ms))

    def level(self, number):
        for button, start_ms, end_ms in self.presses:
            if self.board.button_pins()[button] == number and start_ms <= self.now_ms < end_ms:
                return self.board.pressed_level()
        weak = self._pulls.get(number, 0) or number in self._latched
        return int(self.tied.get(number, self.resistors.get(number, weak)))

    def pull_low(self, numbers):
        self.pulled_low += numbers
        self.pulled_hard |= set(numbers) - self.weakened - {self.board.sda, self.board.scl}

    def sleep(self, duration_ms):
        self.now_ms += duration_ms

    def lightsleep(self, duration_ms):
        end_ms = self.now_ms + duration_ms
        for button, start_ms, _ in self.presses:
            handler = self._handlers.get(self.board.button_pins()[button])
            if handler and self.now_ms <= start_ms < end_ms:
                end_ms = start_ms if self.wakes_by_button else end_ms
                handler(None)
        self.now_ms = end_ms

    def enter_raw_repl(self):
        modules = self._modules()

        def load(name, *arguments):
            if name.startswith("blackjack") and not (self.folder / "blackjack").is_dir():
                raise ImportError(name)
            return modules.get(name) or builtins.__import__(name, *arguments)

        def open_file(path, mode):
            self.sleep(self.write_ms * ("w" in mode))
            return (self.folder / path).open(mode)

        self._printed = []
        own = {"__import__": load, "print": self._printed.append, "open": open_file}
        self._namespace = {"__builtins__": vars(builtins) | own}

    def exec_raw(self, code, timeout):
        self._printed.clear()
        self.sleep(20)
        try:
            exec(code, self._namespace)
        except (OSError, ImportError) as error:
            return b"", repr(error).encode()
        return "\n".join(self._printed).encode(), b""

    def write(self, typed):
        self.restarts += typed == b"\x04"

    exit_raw_repl = read_until = close = lambda *_, **__: None

    def _modules(self):
        bench = self

        class Pin:
            IN, OUT, OPEN_DRAIN, PULL_DOWN, PULL_UP = "in", "out", "open", 0, 1
            IRQ_RISING, IRQ_FALLING = "rising", "falling"

            def __init__(self, number, mode=None, pull=0, value=1):
                self.number, self.sinking = number, False
                self.init(mode, pull)

            def __str__(self):
                return f"Pin({self.number}, alt={'I2C' if self.number in bench.attached else ''})"

            def init(self, mode, pull):
                number = self.number
                if mode:
                    bench.touched.add(number)
                    bench.attached.discard(number)
                    bench._pulls[number] = pull
                if mode == Pin.OUT:
                    bench.driven.add(number)
                if pull and bench.machine == PICO_2:  # erratum E9
                    bench._latched.add(number)

            def value(self, level=None):
                if level is None:
                    return bench.tied.get(
                        self.number, 0 if self.sinking else bench.level(self.number)
                    )
                self.sinking = not level
                bench.pull_low([self.number] * self.sinking)
                return None

            def irq(self, handler, trigger=None, hard=False):
                wanted = Pin.IRQ_RISING if bench.board.pressed_level() else Pin.IRQ_FALLING
                bench._handlers[self.number] = handler if trigger == wanted else None

        class SoftI2C:
            def __init__(self, sda, scl, freq, timeout=0):
                self.pins = (sda.number, scl.number)

            def scan(self):
                return [address for address in range(8, 0x78) if self._answers(address)]

            def writeto(self, address, data):
                if not self._answers(address):
                    raise OSError(19)
                bench.sleep(bench.byte_ms * (len(data) + 1))
                with suppress(ChipError):  # a chip driven as another shows noise, and says nothing
                    receive_i2c(bench.chip, data)
                return len(data)

            def _answers(self, address):
                bench.pull_low(self.pins)
                right_pins = self.pins == (bench.board.sda, bench.board.scl)
                return not bench.level(self.pins[0]) or (right_pins and address == bench.address)

        def hardware_i2c(block, sda, scl, freq):
            assert (sda.number % 4, scl.number % 4) == (2 * block, 2 * block + 1)
            bench.attached |= {sda.number, scl.number}
            bus = SoftI2C(sda, scl, freq)
            if any(n != sda.number and n % 4 == 2 * block for n in bench.attached):
                bus._answers = lambda _address: False  # the block reads the OR of its pins
            return bus

        def pwm(pin, freq, duty_u16):
            self.notes.append((pin.number, freq))
            return SimpleNamespace(deinit=lambda: None)

        class Registers:
            def __setitem__(self, address, bits):
                pads = 0x40038 if bench.machine == PICO_2 else 0x4001C  # PADS_BANK0
                action = {2: "set", 3: "clear"}[(address >> 12) - pads]
                number = (address & 0xFFF) // 4 - 1
                if (action, bits) == ("clear", 0x40):
                    bench._latched.discard(number)
                elif (action, bits) == ("clear", 0x30):
                    bench.weakened.add(number)
                elif bits == 0x10:
                    bench.weakened.discard(number)

        def ticks_ms():
            self.sleep(0.01)
            return int(self.now_ms - self.ticks_lost_ms)

        def on_files(function):
            return lambda *paths: function(
                *(self.folder / os.fsdecode(path).lstrip("/") for path in paths)
            )

        names = ("stat", "listdir", "mkdir", "rmdir", "remove")
        implementation = SimpleNamespace(
            name=self.name, version=self.version, _machine=self.machine
        )
        if self.name == "circuitpython":
            implementation.version = (9, 2, 9)
        modules = {
            "machine": {
                "Pin": Pin,
                "SoftI2C": SoftI2C,
                "I2C": hardware_i2c,
                "SPI": None,
                "PWM": pwm,
                "mem32": Registers(),
                "lightsleep": self.lightsleep,
            },
            "os": {name: on_files(getattr(os, name)) for name in names}
            | {
                "rename": on_files(os.replace),
                "uname": lambda: SimpleNamespace(machine=self.machine),
                "ilistdir": on_files(os.listdir),
                "statvfs": lambda _path: (4096, 4096, 352, 300),
                "urandom": self.urandom,
            },
            "sys": {"implementation": implementation, "modules": sys.modules},
            "time": {"sleep": lambda seconds: self.sleep(seconds * 1000)},
            "utime": {
                "ticks_ms": ticks_ms,
                "ticks_diff": int.__sub__,
                "sleep_ms": self.sleep,
            },
            "gc": {"collect": lambda: None, "mem_free": lambda: self.free_heap},
            # It has no littlefs, and so no safe place. tests/helpers/unix_pico.py has.
            "vfs": {"umount": lambda _path: None},
            "rp2": {"Flash": lambda: SimpleNamespace(ioctl=lambda *_: 0)},
            "microcontroller": {"nvm": self.nvm},
        }
        return {name: SimpleNamespace(**members) for name, members in modules.items()}


def plug_in(monkeypatch, tmp_path, board=None, machine=PICO):
    """Any --port then reaches the breadboard that this returns."""
    folder = tmp_path / "the Pico"
    folder.mkdir()
    bench = Breadboard(folder, board or wired(), machine)
    clock = SimpleNamespace(monotonic=lambda: bench.now_ms / 1000)
    monkeypatch.setattr("host_sim.device.serial_board._open", lambda _port: bench)
    monkeypatch.setattr("host_sim.device.pins.time", clock)
    monkeypatch.setattr("host_sim.device.measurements.time", clock)
    return bench


class Builder:
    """Sits at the terminal: presses what the program asks for, and says what the panel shows."""

    def __init__(self, monkeypatch, chip, press, answers=None):
        self._chip, self._press, self._last = chip, press, ""
        self._answers = {"[Y/n]": "", "[y/N]": "y", "piezo": ""} | (answers or {})
        real_print = print

        def hear(*words, **options):
            real_print(*words, **options)
            self._last = " ".join(map(str, words))
            for button, name in ((H, "H"), (S, "S")):
                if f"Press {name}" in self._last:
                    self._press(button)

        monkeypatch.setattr("builtins.print", hear)
        monkeypatch.setattr("sys.stdin", self)

    def isatty(self):
        return True

    def readline(self):
        for words, answer in self._answers.items():
            if words in self._last:
                return answer.pop(0) if isinstance(answer, list) else answer + "\n"
        assert "1 to 5" in self._last
        try:
            return f"{self._sight()}\n"
        except ChipError:
            return "4\n"

    def _sight(self):
        if self._chip.picture() == pattern():
            return 1
        self._chip.upside_down ^= True
        turned = self._chip.picture()
        self._chip.upside_down ^= True
        return 2 if turned == pattern() else 3 if self._chip.is_lit() else 4
