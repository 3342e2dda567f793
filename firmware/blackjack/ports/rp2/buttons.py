"""Records button edges from interrupts, so that none is lost while a frame is being sent."""

from array import array

from machine import Pin
from utime import ticks_ms

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from blackjack.ui.hardware import Edge

_CAPACITY = 128


class Buttons:
    def __init__(self, numbers: "tuple[int, int]", on_press: "Callable[[int], None]") -> None:
        """`on_press` runs in the interrupt."""
        self._on_press = on_press
        # To ground, with pull-ups: early RP2350s cannot hold a pin down (erratum E9).
        self.pins = [Pin(number, Pin.IN, Pin.PULL_UP) for number in numbers]
        self._kinds = bytearray(_CAPACITY)  # button * 2 + pressed
        self._times_ms = array("i", [0] * _CAPACITY)
        self._written = self._read = 0
        self._recorded = bytearray(2)  # each button's state as the interrupt last saw it
        self._reported = bytearray(2)
        for pin in self.pins:
            # Hard, because soft handlers wait for the bus, and bounce overflows their queue.
            pin.irq(self._on_edge, Pin.IRQ_FALLING | Pin.IRQ_RISING, hard=True)

    def close(self) -> None:
        for pin in self.pins:
            pin.irq(None)

    def pending(self) -> bool:
        return self._read != self._written

    def next_edge(self) -> "Edge | None":
        if self._read != self._written:
            kind, at_ms = self._kinds[self._read], self._times_ms[self._read]
            self._read = (self._read + 1) % _CAPACITY
            self._reported[kind >> 1] = kind & 1
            return kind >> 1, bool(kind & 1), at_ms
        # A button held from power-on made no edge, and a full queue drops some.
        for button in (0, 1):
            if self.pins[button].value() == self._reported[button] and not self.pending():
                self._reported[button] ^= 1
                self._recorded[button] = self._reported[button]
                return button, bool(self._reported[button]), ticks_ms()
        return None

    def _on_edge(self, pin: Pin) -> None:
        """Runs in the interrupt, so it must not allocate."""
        button = 0 if pin is self.pins[0] else 1
        pressed = 1 - pin.value()
        if pressed == self._recorded[button]:
            # It went and came back while interrupts were off, as they are in a flash erase.
            self._record(button * 2 + 1 - pressed)
        self._recorded[button] = pressed
        self._record(button * 2 + pressed)
        if pressed:
            self._on_press(button)

    def _record(self, kind: int) -> None:
        following = (self._written + 1) % _CAPACITY
        if following != self._read:
            self._kinds[self._written] = kind
            self._times_ms[self._written] = ticks_ms()
            self._written = following
