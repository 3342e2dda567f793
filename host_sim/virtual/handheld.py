"""The simulator's board: the real application and driver, wired to a model of the panel."""

import sys

from blackjack.board import Board
from blackjack.drivers.controllers import is_sideways
from blackjack.drivers.links import I2CLink, SPILink
from blackjack.drivers.panel import Panel
from blackjack.ui.app import App
from blackjack.ui.gestures import BOUNCE_MS, HOLD_MS
from blackjack.ui.hardware import Hardware
from host_sim.virtual.chips import CHIPS
from host_sim.virtual.clock import VirtualClock
from host_sim.virtual.wires import I2CWires, SPIWires, Wires

if sys.implementation.name == "micropython":
    from blackjack.ports.rp2.canvas import FramebufCanvas as NativeCanvas
else:
    from blackjack.ports.cpython.canvas import (  # type: ignore[assignment]
        IntegerCanvas as NativeCanvas,
    )

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable

    from blackjack.save.keeper import Store
    from blackjack.ui.hardware import Edge

TAP_LENGTH_MS = 60
HOLD_LENGTH_MS = HOLD_MS + 60
_STEP_US = 250  # a step is never free, or a busy application would stop the clock
_LONGEST_SETTLE_MS = 60000


class MemoryStore:
    def __init__(self, data: bytes = b"") -> None:
        self.data = data
        self.kept: list[bytes] = []

    def read(self) -> bytes:
        return self.data

    def write(self, data: bytes) -> None:
        self.data = data

    def set_aside(self) -> None:
        self.kept.append(self.data)
        self.data = b""


class Handheld:
    """Buttons are 0 for H and 1 for S. Time is virtual: it passes in `run` and its kin."""

    canvas_class = NativeCanvas

    def __init__(
        self,
        board: Board,
        entropy: "Callable[[], bytes]",
        store: "Store | None" = None,
        stacked: "Iterable[int]" = (),
    ) -> None:
        self.board = board
        self.store = store or MemoryStore()
        self.clock = VirtualClock()
        self.chip = CHIPS[board.controller]()
        wires_class = I2CWires if board.bus == "i2c" else SPIWires
        self.wires: Wires = wires_class(self.chip, self.clock, board.frequency_hz)
        self.tone_hz = 0
        self.after_step: Callable[[], None] | None = None
        self._entropy = entropy
        self._edges: list[tuple[int, int, bool]] = []  # (microseconds, button, pressed), in order
        self._debounced_us = 0  # when the last edge that was read has had its effect
        self.power_on()
        cards = list(stacked)
        for table in self.app.profile.tables:
            table.shoe.stacked = cards  # one stack, for whichever mode is played

    def power_on(self) -> None:
        """Starts afresh from the store, as after a power cut."""
        board, wires = self.board, self.wires
        self.chip.reset()
        self.tone_hz = 0
        self._edges = [edge for edge in self._edges if edge[0] > self.clock.microseconds]
        self.canvas = self.canvas_class(is_sideways(board.controller))
        link: I2CLink | SPILink
        if isinstance(wires, SPIWires):
            link = SPILink(wires.write, wires.data_pin, wires.select_pin, self.chip.reset)
        else:
            link = I2CLink(lambda: wires)
        self.panel = Panel(link, board.controller, board.turn_screen, self.canvas.frame)
        hardware = Hardware(
            self.canvas,
            self.panel,
            self._next_edge,
            self.clock.ticks_ms,
            self.store,
            self._entropy,
            self._tone,
            lambda: None,
        )
        self.app = App(hardware)
        self.due_us = self.clock.microseconds

    def picture(self) -> bytes:
        """What the panel shows: 8 bands of 128 columns, lowest bit on top."""
        return self.chip.picture()

    def edge(self, button: int, pressed: bool, after_ms: int = 0) -> None:
        """Closes or opens a contact, now or later."""
        at_us = self.clock.microseconds + after_ms * 1000
        place = len([edge for edge in self._edges if edge[0] <= at_us])
        self._edges.insert(place, (at_us, button, pressed))

    def next_event_us(self) -> int:
        return min(self.due_us, self._edges[0][0]) if self._edges else self.due_us

    def run(self, duration_ms: int) -> None:
        self.run_until(self.clock.microseconds + duration_ms * 1000)

    def run_until(self, end_us: int) -> None:
        while max(self.next_event_us(), self.clock.microseconds) <= end_us:
            self.step()
        self.clock.microseconds = max(self.clock.microseconds, end_us)

    def step(self) -> int:
        """Jumps to the next thing that happens. Returns how long the application will wait."""
        clock = self.clock
        clock.microseconds = max(clock.microseconds, self.next_event_us())
        wait_ms = self.app.step()
        clock.microseconds += _STEP_US
        self.due_us = clock.microseconds + wait_ms * 1000
        if self.after_step:
            self.after_step()
        return wait_ms

    def settle(self) -> None:
        """Runs until the game is at rest, and would take a press as an answer."""
        limit_us = self.clock.microseconds + _LONGEST_SETTLE_MS * 1000
        self.due_us = self.clock.microseconds
        while not (self.step() and self.app.is_ready() and self._buttons_are_still()):
            if self.clock.microseconds > limit_us:
                raise RuntimeError("the game did not come to rest")

    def press(self, button: int, length_ms: int) -> None:
        """Presses, lets go, and waits for what follows to finish."""
        self.edge(button, True)
        self.edge(button, False, length_ms)
        self.run(length_ms + 30)
        self.settle()

    def tap(self, button: int) -> None:
        self.press(button, TAP_LENGTH_MS)

    def hold(self, button: int) -> None:
        self.press(button, HOLD_LENGTH_MS)

    def perform(self, steps: "Iterable[tuple[str, int]]") -> None:
        """Plays a parsed script, from rest."""
        self.settle()
        for action, number in steps:
            if action == "tap":
                self.tap(number)
            elif action == "hold":
                self.hold(number)
            elif action == "wait":
                self.run(number)
            else:
                self.edge(number, action == "down")
                self.run(0)

    def _buttons_are_still(self) -> bool:
        return not self._edges and self.clock.microseconds >= self._debounced_us

    def _next_edge(self) -> "Edge | None":
        if not self._edges or self._edges[0][0] > self.clock.microseconds:
            return None
        at_us, button, pressed = self._edges.pop(0)
        self._debounced_us = at_us + BOUNCE_MS * 1000 + _STEP_US
        return button, pressed, self.clock.ticks_ms(at_us)

    def _tone(self, hertz: int) -> None:
        self.tone_hz = hertz
