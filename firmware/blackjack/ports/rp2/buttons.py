"""Records button edges from interrupts, so that none is lost while a frame is being sent.

Only real presses get through. A wire picks up spikes, from static or from its neighbour, so a
contact must stay closed for a moment to count.
"""

from array import array

from machine import Pin, disable_irq, enable_irq, mem32
from utime import sleep_us, ticks_diff, ticks_ms

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from blackjack.ui.hardware import Edge

_CAPACITY = 128
_SPIKE = 4  # the kind of a press that was taken back
_SHORTEST_PRESS_MS = 3  # in ticks, so between 2 and 3
_SHORTEST_ERASE_MS = 20  # a save that has run this long is in an erase, with interrupts off
# The RP2350's register for GP0's pad, at the addresses that set and clear its bits.
_PAD_SET, _PAD_CLEAR = 0x4003A004, 0x4003B004
_INPUT_ENABLE = 0x40


def unlatch(number: int) -> None:
    """Early RP2350s hold a high input up against its pull-down (erratum E9).

    The leak stops while the pad's input is off, and the pin then falls unless it is driven.
    """
    state = disable_irq()
    mem32[_PAD_CLEAR + 4 * number] = _INPUT_ENABLE
    sleep_us(30)
    mem32[_PAD_SET + 4 * number] = _INPUT_ENABLE
    enable_irq(state)


class Buttons:
    def __init__(
        self,
        numbers: "tuple[int, int]",
        pressed_level: int,
        is_rp2350: bool,
        on_press: "Callable[[int], None]",
    ) -> None:
        """`on_press` runs in the interrupt, and may be called for a spike."""
        self.saving_since_ms: int | None = None
        self.were_released = [False, False]  # ever, since this began
        self._on_press = on_press
        self._numbers = numbers
        self._pressed_level = pressed_level
        self._may_latch = is_rp2350 and pressed_level == 1
        pull = Pin.PULL_DOWN if pressed_level else Pin.PULL_UP
        self._pins = [Pin(number, Pin.IN, pull) for number in numbers]
        self._kinds = bytearray(_CAPACITY)  # button * 2 + pressed
        self._times_ms = array("i", bytearray(4 * _CAPACITY))
        self._written = self._read = 0
        self._recorded = bytearray(2)  # each button's state, as the queue has it
        self._places = bytearray(2)  # of each button's last edge in the queue
        for pin in self._pins:
            # Hard, because soft handlers wait for the bus, and bounce overflows their queue.
            pin.irq(self._on_edge, Pin.IRQ_FALLING | Pin.IRQ_RISING, hard=True)

    def close(self) -> None:
        for pin in self._pins:
            pin.irq(None)

    def count_down(self) -> int:
        self._unlatch()
        return self._is_down(0) + self._is_down(1)

    def need_polling(self) -> bool:
        """True while a release would raise no interrupt."""
        return self._may_latch and (self._is_down(0) or self._is_down(1))

    def pending(self) -> bool:
        self._unlatch()
        return self._read != self._written

    def next_edge(self) -> "Edge | None":
        if not self.pending():
            # A button held from power-on made no edge, and a full queue drops some.
            for button in (0, 1):
                if self._is_down(button) != self._recorded[button]:
                    state = disable_irq()
                    self._on_edge(self._pins[button])
                    enable_irq(state)
        while self._read != self._written:
            place = self._read
            at_ms = self._times_ms[place]
            while self._kinds[place] & 1 and self._is_young(place, ticks_ms()):
                sleep_us(200)  # until it has proved itself, or been taken back
                self._unlatch()
            kind = self._kinds[place]
            self._read = (place + 1) % _CAPACITY
            if kind != _SPIKE:
                self.were_released[kind >> 1] |= not kind & 1
                return kind >> 1, bool(kind & 1), at_ms
        return None

    def _is_down(self, button: int) -> bool:
        return self._pins[button].value() == self._pressed_level

    def _is_young(self, place: int, now_ms: int) -> bool:
        return 0 <= ticks_diff(now_ms, self._times_ms[place]) < _SHORTEST_PRESS_MS

    def _unlatch(self) -> None:
        if self._may_latch:
            for button in (0, 1):
                if self._is_down(button):
                    unlatch(self._numbers[button])

    def _on_edge(self, pin: Pin) -> None:
        """Runs in the interrupt, so it must not allocate."""
        button = 0 if pin is self._pins[0] else 1
        pressed = self._is_down(button)
        now_ms = ticks_ms()
        since_ms = self.saving_since_ms
        was_deaf = since_ms is not None and ticks_diff(now_ms, since_ms) >= _SHORTEST_ERASE_MS
        if pressed == self._recorded[button]:
            # It went and came back unseen: a spike, unless an erase could have hidden a tap.
            if pressed or not was_deaf or self._has_just_moved(1 - button, now_ms):
                return
            self._record(button, 1, now_ms - _SHORTEST_PRESS_MS)
        if pressed:
            self._record(button, 1, now_ms - _SHORTEST_PRESS_MS * was_deaf)
            self._on_press(button)
        elif self._is_young(self._places[button], now_ms):
            self._kinds[self._places[button]] = _SPIKE
            self._recorded[button] = 0
        elif self._recorded[button]:
            self._record(button, 0, now_ms)

    def _has_just_moved(self, button: int, now_ms: int) -> bool:
        """Then what its neighbour saw was crosstalk."""
        if self._is_down(button) != self._recorded[button]:
            return True
        age_ms = ticks_diff(now_ms, self._times_ms[self._places[button]])
        return 0 <= age_ms <= _SHORTEST_PRESS_MS + 1

    def _record(self, button: int, pressed: int, at_ms: int) -> None:
        place = self._written
        following = (place + 1) % _CAPACITY
        if following != self._read:
            self._kinds[place] = button * 2 + pressed
            self._times_ms[place] = at_ms
            self._recorded[button] = pressed
            self._places[button] = place
            self._written = following
