"""What is attached to a board's pins, learnt by pulling each one up and down."""

import time
from collections.abc import Iterable, Iterator
from enum import IntEnum

from blackjack.board import Board
from blackjack.drivers.controllers import I2C_ADDRESSES
from host_sim.device.serial_board import SerialBoard


class State(IntEnum):
    LOW = 0
    FREE = 1
    HIGH = 2


RAILS = {State.LOW: "GND", State.HIGH: "3V3"}


class Pins:
    def __init__(self, remote: SerialBoard, numbers: Iterable[int]) -> None:
        self._remote = remote
        self._numbers = list(numbers)
        remote.load_pins()
        remote.load("presses")
        states = map(State, remote.call("survey", self._numbers))
        self.states = dict(zip(self._numbers, states, strict=True))

    def those(self, *states: State) -> list[int]:
        return [pin for pin, state in self.states.items() if state in states]

    def changes(self, seconds: float) -> Iterator[tuple[int, State]]:
        """Each pin that takes a new state, as it does."""
        deadline = time.monotonic() + seconds
        while time.monotonic() < deadline:
            known = [int(state) for state in self.states.values()]
            for pin, state in self._remote.call("watch", self._numbers, known):
                self.states[pin] = State(state)
                yield pin, self.states[pin]


def panel_answers(remote: SerialBoard, board: Board) -> bool:
    """For I2C only: a panel on SPI has no way to answer."""
    remote.load_pins()
    if board.reset is not None:
        remote.call("drive", board.reset, 1)
    lines = [board.sda, board.scl]
    if not all(remote.call("levels", lines, True)):  # a low SDA would pass for every answer
        return False
    return bool(set(remote.call("scan", *lines)) & set(I2C_ADDRESSES))
