"""As much of MicroPython's `machine` and `utime` as the RP2 port uses, on a virtual clock."""

import importlib
import sys
import traceback
from types import SimpleNamespace

from blackjack.ports import rp2
from blackjack.ports.cpython.canvas import IntegerCanvas
from blackjack.ports.launcher import launch
from blackjack.ports.runner import Runner
from host_sim.text.board_files import board_source, parse_board
from host_sim.virtual.chips import CHIPS
from host_sim.virtual.wires import EIO, I2CWires

PICO, PICO_2 = "Raspberry Pi Pico with RP2040", "Raspberry Pi Pico2 with RP2350"
PICO_2_W = "Raspberry Pi Pico 2 W with RP2350"
WIRING = {"SDA": 4, "SCL": 5, "BUTTON_H": 14, "BUTTON_S": 15}
_PORT_MODULES = ("safe_place", "folders", "buttons", "display", "port", "pins", "board_file")
_PORT_MODULES += ("watch", "set_up", "start")
_PAD_CLEAR, _USB_FRAME = 0x4003B004, 0x50110048
_PULL_UP, _PULL_DOWN = 1, 2
_OUT, _OPEN_DRAIN = 1, 2


class FakePin:
    def __init__(self):
        self.joined = self.pull = self.handler = None
        self.latched = False  # erratum E9
        self.floats_high = False  # with no pull
        self.written = []
        self.mode = None
        self.is_sinking = False

    def init(self, mode, pull=None, value=None):
        self.mode, self.pull = mode, pull

    def value(self, level=None):
        if level is not None:
            self.is_sinking = self.mode == _OPEN_DRAIN and not level
            return self.written.append(level)
        if self.is_sinking:
            return 0
        is_pulled_up = self.pull == _PULL_UP or (self.floats_high and not self.pull)
        return int(self.latched or is_pulled_up) if self.joined is None else self.joined

    def irq(self, handler, _edges=0, hard=False):
        self.handler = handler


class FakePico:
    def __init__(self, monkeypatch, folder, model=PICO, version=(1, 26, 0), **settings):
        text = "".join(f"{name} = {value!r}\n" for name, value in (WIRING | settings).items())
        self.board = parse_board(text)
        self.model, self.version = model, version
        self.microseconds = 0
        self.chip = CHIPS[self.board.controller]()
        self.wires = I2CWires(self.chip, self, self.board.frequency_hz)
        self.pins = {name: FakePin() for name in (*range(30), "LED")}
        self.pins[self.board.sda].joined = self.pins[self.board.scl].joined = 1  # its pull-ups
        self.driven = set()  # as outputs
        self.has_computer = False
        self.sleeps_ms = []  # when each light sleep began
        self.buses = []
        self.folder = folder
        self._events = []
        self._masked = False
        self._raised = set()
        self.board_file = folder / "blackjack_board.py"
        self.safe_folder = folder / "blackjack_safe"  # it has a safe place if a test makes this
        self.store_board_file(self.board)
        self._install(monkeypatch)

    # What tests call.

    def start(self):
        """As the launcher does, but leaving the loop to `run`."""
        self.port = self.port_module.Rp2Port(self.board)
        self.runner = Runner(self.port, self.board)
        return self

    def run(self, duration_ms):
        end_us = self.microseconds + duration_ms * 1000
        while self.microseconds < end_us:
            wait_ms = min(self.runner.step(), (end_us - self.microseconds) // 1000)
            if wait_ms > 0:
                self.port.wait(wait_ms, self.runner.quiet, self.runner.asleep)
        return self

    def later(self, delay_ms, action):
        self._events.append((self.microseconds + int(delay_ms * 1000), action))
        self._events.sort(key=lambda event: event[0])

    def press(self, button, length_ms, after_ms=0):
        pin = self.pins[self.board.button_pins()[button]]
        self.later(after_ms, lambda: self.join(pin, self.board.pressed_level()))
        self.later(after_ms + length_ms, lambda: self.join(pin, None))

    def store_board_file(self, board):
        """As `flash` does. With None, the board has none."""
        self.board_file.unlink(missing_ok=True)
        if board:
            self.board_file.write_text(board_source(board))

    def launch(self, duration_ms):
        """Power-on, and Ctrl-C that much later."""
        self.interrupt(duration_ms)
        launch()

    def interrupt(self, after_ms):
        def control_c():
            raise KeyboardInterrupt

        self.later(after_ms, control_c)

    def pass_time(self, duration_us, interrupts=True):
        end_us = self.microseconds + duration_us
        was_masked, self._masked = self._masked, self._masked or not interrupts
        while self._events and self._events[0][0] <= end_us:
            at_us, action = self._events.pop(0)
            self.microseconds = max(self.microseconds, at_us)
            action()
        self.microseconds = max(self.microseconds, end_us)
        self._set_mask(was_masked)

    # The chip.

    def join(self, pin, level):
        before = pin.value()
        pin.joined = level
        pin.latched |= self.model == PICO_2 and level == 1
        if pin.value() != before:
            self._raised.add(pin)
            self._set_mask(self._masked)

    def _set_mask(self, masked):
        was_masked, self._masked = self._masked, True
        for pin in self.pins.values() if self._raised and not masked else ():
            if pin in self._raised:
                self._raised.remove(pin)
                if pin.handler:
                    pin.handler(pin)
        self._masked = masked
        return was_masked

    def __getitem__(self, address):
        assert address == _USB_FRAME
        return self.microseconds // 1000 & 0x7FF if self.has_computer else 0

    def __setitem__(self, address, bits):
        if bits != 0x40:
            return  # a pad's strength, which tests/pico watches
        assert self.model == PICO_2
        if pin := self.pins.get((address - _PAD_CLEAR) // 4):
            self._raised.add(pin)
            pin.latched = pin.joined == 1

    def _ticks_ms(self):
        self.pass_time(20)
        return self.microseconds // 1000

    def _light_sleep(self, duration_ms):
        self.sleeps_ms.append(self.microseconds // 1000)
        next_us = self._events[0][0] - self.microseconds if self._events else 10**9
        self.pass_time(max(0, min(duration_ms * 1000, next_us)))

    def _install(self, monkeypatch):
        def pin(name, mode=None, pull=None, value=None):
            if mode is not None:
                self.pins[name].init(mode, pull)
            if mode == _OUT:
                self.driven.add(name)
            return self.pins[name]

        def pwm(pin, duty_u16):
            self.driven.update(name for name in self.pins if self.pins[name] is pin)
            return SimpleNamespace(freq=lambda _hertz: None, duty_u16=lambda _duty: None)

        def nobody(*_):
            raise OSError(EIO)

        def bus(kind):
            def open_bus(*_, sda, scl, **__):
                self.buses.append(kind)
                if (sda, scl) == (self.pins[self.board.sda], self.pins[self.board.scl]):
                    return self.wires
                return SimpleNamespace(writeto=nobody)

            return open_bus

        vars(pin).update(
            IN=0, OUT=_OUT, OPEN_DRAIN=_OPEN_DRAIN, PULL_UP=_PULL_UP, PULL_DOWN=_PULL_DOWN
        )
        vars(pin).update(IRQ_FALLING=4, IRQ_RISING=8)
        machine = SimpleNamespace(
            Pin=pin,
            PWM=pwm,
            I2C=bus("hardware"),
            SoftI2C=bus("software"),
            mem32=self,
            idle=lambda: self.pass_time(1000),
            lightsleep=self._light_sleep,
            disable_irq=lambda: self._set_mask(True),
            enable_irq=self._set_mask,
        )
        canvas = SimpleNamespace(FramebufCanvas=IntegerCanvas)
        utime = SimpleNamespace(
            ticks_ms=self._ticks_ms,
            ticks_us=lambda: self.microseconds,
            ticks_diff=lambda now, then: now - then,
            sleep_us=self.pass_time,
            sleep_ms=lambda duration_ms: self.pass_time(1000 * duration_ms),
        )
        modules = {"machine": machine, "utime": utime, "rp2": SimpleNamespace()}
        modules["vfs"] = SimpleNamespace()
        for name, module in (modules | {"blackjack.ports.rp2.canvas": canvas}).items():
            monkeypatch.setitem(sys.modules, name, module)
        for owner, name, value in (
            (sys.implementation, "_machine", self.model),
            (sys.implementation, "version", self.version),
            (sys, "print_exception", lambda e, file=None: traceback.print_exception(e, file=file)),
        ):
            monkeypatch.setattr(owner, name, value, raising=False)
        for name in _PORT_MODULES:  # loaded afresh, and forgotten after the test
            monkeypatch.setitem(sys.modules, f"{rp2.__name__}.{name}", None)
            del sys.modules[f"{rp2.__name__}.{name}"]
            self._move_into_folder(importlib.import_module(f"{rp2.__name__}.{name}"))
        port = self.port_module = rp2.port
        port.gc = rp2.start.gc = SimpleNamespace(collect=lambda: None)  # CPython's is slow

    def _move_into_folder(self, module):
        """Before the modules that import these names."""
        if module is getattr(rp2, "safe_place", None):
            module.SAFE_FOLDER = str(self.safe_folder)
            module.mount_safe_place = module.reserved_block = lambda *_: self.safe_folder.exists()
        elif module is getattr(rp2, "folders", None):
            module.ROOT, module.DATA_FOLDER = str(self.folder), f"{self.folder}{module.DATA_FOLDER}"
