"""Watches the other pins for a press, until the default buttons have both been seen."""

import sys

from machine import Pin, disable_irq, enable_irq
from utime import sleep_us

from blackjack.board import Board
from blackjack.ports.rp2 import pins
from blackjack.ports.rp2.presses import PressFinder, header_pins

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence


class Watch:
    def __init__(self, board: Board) -> None:
        self._board = board
        own = board.button_pins()
        numbers = [
            number
            for number in header_pins(sys.implementation._machine)
            if number not in own and number not in (board.sda, board.scl)
        ]
        pins.survey(numbers)  # pulls them up
        # The default pins may go to 3V3. One that is down now would seem to, once it was let go.
        numbers += [number for number, state in zip(own, _glance(own)) if state]
        self._finder = PressFinder(numbers, _glance)

    def sees_another_button(self) -> bool:
        press = self._finder.press()
        return press is not None and (
            press[0] not in self._board.button_pins() or press[1] != "GND"
        )


def _glance(numbers: "Sequence[int]") -> "list[int]":
    """As `pins.survey`, for pins that are pulled up already, and too brief to stir a piezo.

    So a capacitor passes for a pull-up. A pin's interrupt handler never finds it pulled down.
    """
    states = []
    for number in numbers:
        pin = Pin(number)
        irq_state = disable_irq()
        state = pin.value()
        if state:
            pin.init(Pin.IN, Pin.PULL_DOWN)
            if pins.IS_RP2350:
                pins.let_fall((number,), 0)
            sleep_us(10)
            state += pin.value()
            pin.init(Pin.IN, Pin.PULL_UP)
        enable_irq(irq_state)
        states.append(state)
    return states
