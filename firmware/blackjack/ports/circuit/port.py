"""The port for CircuitPython 9 and 10."""

import gc
import os
import sys
import time

import busio
import displayio
import keypad
import microcontroller
import supervisor

from blackjack.board import Board
from blackjack.game.modules import tidy_heap
from blackjack.ports.circuit.canvas import CircuitCanvas
from blackjack.ports.circuit.names import learn_module_names
from blackjack.save.journal_store import JournalStore
from blackjack.ui.hardware import Hardware, elapsed_ms

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from digitalio import DigitalInOut
    from pwmio import PWMOut

    from blackjack.ui.hardware import Display, Edge

_SCAN_SECONDS = 0.003
_SCANS_TO_AGREE = 2  # so that a spike that one scan catches is no press


def _pin(number: "int | None") -> "Any":
    pins = microcontroller.pin  # type: ignore[attr-defined, unused-ignore]
    return None if number is None else getattr(pins, "GPIO%d" % number)


class _Journal(JournalStore):
    def read(self) -> bytes:
        """The profile is made next, and stays for good, so it must not be strewn among garbage."""
        save = super().read()
        gc.collect()
        return save


def _display(canvas: CircuitCanvas, board: Board) -> "Display":
    """Loads only the code that this wiring needs."""
    scl, sda, reset = _pin(board.scl), _pin(board.sda), _pin(board.reset)
    if board.bus == "i2c" and not board.has_hardware_i2c():
        from blackjack.ports.circuit.software_bus import software_panel

        return software_panel(canvas, board, scl, sda, reset)
    from blackjack.ports.circuit.display import CircuitDisplay, I2CWires, SPIWires

    wires: I2CWires | SPIWires
    if board.bus == "i2c":
        # The default of 100 kHz would take 92 ms a frame.
        wires = I2CWires(lambda: busio.I2C(scl, sda, frequency=board.frequency_hz), reset)
    else:
        from fourwire import FourWire

        spi = busio.SPI(_pin(board.sck), _pin(board.mosi))
        wires = SPIWires(
            lambda: FourWire(
                spi,
                command=_pin(board.dc),
                chip_select=_pin(board.cs),
                reset=reset,
                baudrate=board.frequency_hz,
            )
        )
    return CircuitDisplay(canvas, wires, board.turn_screen)


class CircuitPort:
    def __init__(self, board: Board) -> None:
        learn_module_names()
        displayio.release_displays()  # the last run's display still holds the pins
        self._button_pins = [_pin(number) for number in board.button_pins()]
        self._pressed_level = bool(board.pressed_level())
        self._scan_keys()
        self._led: DigitalInOut | None = None
        self._board = board
        self._piezo: PWMOut | None = None
        # Not a file, since CIRCUITPY is the computer's to write.
        self._store = _Journal(microcontroller.nvm)  # type: ignore[arg-type, unused-ignore]
        canvas = CircuitCanvas()
        self.hardware = Hardware(
            canvas,
            _display(canvas, board),
            self._next_edge,
            supervisor.ticks_ms,
            self._store,
            lambda: os.urandom(16) + supervisor.ticks_ms().to_bytes(4, "little"),
            self._tone,
            tidy_heap,
        )

    def both_buttons_down(self) -> bool:
        time.sleep(5 * _SCAN_SECONDS)
        return len(self._keys.events) >= 2  # a key that is down at the first scan is an event

    def wait(self, duration_ms: int, _quiet: bool, asleep: bool) -> None:
        may_sleep = asleep and self._board.light_sleep and not supervisor.runtime.usb_connected
        if may_sleep and self._light_sleep():
            return
        began_ms = supervisor.ticks_ms()
        while not self._keys.events and elapsed_ms(supervisor.ticks_ms(), began_ms) < duration_ms:
            time.sleep(0.001 if duration_ms < 20 else _SCAN_SECONDS)

    def light(self, lit: bool) -> None:
        import board
        import digitalio

        if not self._led and hasattr(board, "LED"):
            self._led = digitalio.DigitalInOut(board.LED)
        if self._led:
            self._led.switch_to_output(lit)

    def log_crash(self, error: Exception) -> None:
        import traceback

        from blackjack.ports.tracebacks import in_source_lines

        text = in_source_lines("".join(traceback.format_exception(error)))
        print(text)
        self._store.log(text.encode())

    def close(self) -> None:
        self._keys.deinit()

    def _scan_keys(self) -> None:
        options: Any = {"value_when_pressed": self._pressed_level, "interval": _SCAN_SECONDS}
        if sys.implementation.version >= (9, 1):
            options["debounce_threshold"] = _SCANS_TO_AGREE
        self._keys = keypad.Keys(self._button_pins, **options)  # it pulls the pins the other way
        self._down = [False, False]

    def _next_edge(self) -> "Edge | None":
        event = self._keys.events.get()
        if not event:
            return None
        self._down[event.key_number] = event.pressed
        return event.key_number, event.pressed, event.timestamp

    def _light_sleep(self) -> bool:
        """Until a button is pressed. False where that cannot be done."""
        if any(self._down) or self._keys.events:  # a stuck button would wake it at once
            return False
        try:
            import alarm
        except ImportError:  # the RP2350 has none
            return False
        self._keys.deinit()  # an alarm needs the pins to itself
        level = self._pressed_level
        alarms = [alarm.pin.PinAlarm(pin, value=level, pull=True) for pin in self._button_pins]
        alarm.light_sleep_until_alarms(*alarms)
        self._scan_keys()
        # Only the scan says what is down: an alarm from an earlier sleep can stay armed, and lie.
        time.sleep(5 * _SCAN_SECONDS)
        return True

    def _tone(self, hertz: int) -> None:
        board = self._board
        if hertz and not self._piezo and board.piezo is not None:
            import digitalio
            import pwmio

            # Not before a sound, which follows a press: with other buttons, this pin could be one.
            self._piezo = pwmio.PWMOut(_pin(board.piezo), variable_frequency=True)
            if board.piezo_enable is not None:
                self._amplifier = digitalio.DigitalInOut(_pin(board.piezo_enable))
                self._amplifier.switch_to_output(True)
        if self._piezo:
            if hertz:
                self._piezo.frequency = hertz
            self._piezo.duty_cycle = 0x8000 if hertz else 0
