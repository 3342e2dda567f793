"""The simulator's board: the real application and driver, wired to a model of the panel."""

import gc
import sys

from blackjack.board import Board
from blackjack.drivers.controllers import is_sideways
from blackjack.drivers.i2c_link import I2CLink
from blackjack.drivers.panel import Panel
from blackjack.drivers.spi_link import SPILink
from blackjack.screens import routes
from blackjack.ui.app import App
from blackjack.ui.gestures import BOTH, BOUNCE_MS, HOLD_TIMES_MS, H, S
from blackjack.ui.hardware import Hardware
from blackjack.ui.navigation import jump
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

# Where a game can be made to start, in place of where it was left.
MODES = {
    "classic": jump("table", 0),
    "casino": jump("table", 1),
    "tour": jump("tour"),
    "trainer": jump("trainer"),
}
# The unix port, whose capped heap is cut to pieces unless it is collected as a board's is.
_HEAP_IS_FIXED = sys.implementation.name == "micropython" and sys.platform != "webassembly"
TAP_LENGTH_MS = 60
_STEP_US = 250  # a step is never free, or a busy application would stop the clock
_LONGEST_SETTLE_MS = 600_000  # a full table at leisure can take minutes to reach the player


class NoSuchRowError(ValueError):
    pass


def _plain(name: str) -> str:
    return "".join([letter for letter in name.lower() if letter.isalpha() or letter.isdigit()])


class MemoryStore:
    def __init__(self, data: bytes = b"") -> None:
        self.data = data
        self.kept: list[bytes] = []

    def read(self) -> bytes:
        return self.data

    def write(self, data: bytes) -> None:
        self.data = bytes(data)

    def set_aside(self) -> None:
        self.kept.append(self.data)
        self.data = b""


class Handheld:
    """Buttons are 0 for H, 1 for S and 2 for both. Time passes only in `run` and its kin."""

    canvas_class = NativeCanvas

    def __init__(
        self,
        board: Board,
        entropy: "Callable[[], bytes]",
        store: "Store | None" = None,
        stacked: "Iterable[int]" = (),
        mode: "str | None" = None,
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
        for table in self.app.session.profile.tables:
            table.shoe.stacked = cards  # one stack, for whichever mode is played
        if mode:
            self.app.navigator.go(MODES[mode])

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
            gc.collect if _HEAP_IS_FIXED else lambda: None,
        )
        self.app = App(hardware, routes)
        self.due_us = self.clock.microseconds

    def open_challenge(self, code: int) -> None:
        """At its table, unless the player must first give another up."""
        from blackjack.game.challenge import Challenge  # late, as on a board

        self.app.power.wake(self.clock.ticks_ms())
        self.app.ui.animator.skip()
        asks = Challenge(self.app.session).would_erase(code)
        self.app.navigator.go(jump("challenge" if asks else "challenge_table", code))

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
        for each in (H, S) if button == BOTH else (button,):
            self.edge(each, True)
            self.edge(each, False, length_ms)
        self.run(length_ms + 30)
        self.settle()

    def tap(self, button: int) -> None:
        self.press(button, TAP_LENGTH_MS)

    def hold(self, button: int) -> None:
        self.press(button, self.hold_length_ms())

    def hold_length_ms(self) -> int:
        return HOLD_TIMES_MS[self.app.session.profile.hold_time][1] + TAP_LENGTH_MS

    def arrow(self, up: bool) -> "tuple[tuple[int, ...], bool] | None":
        """The buttons that mean up or down on this screen, and whether they are held."""
        arrows = self.app.screen.arrows()
        if not arrows or self.app.ui.animator.script:
            return None
        button, held = arrows[not up]
        return (button,), held

    def choose(self, name: str) -> None:
        """Presses its way to the row of that name, and chooses it."""
        self.settle()
        if self.app.power.asleep:
            self.tap(S)
        names = self.app.screen.names()
        plain_names = [_plain(each) for each in names]
        if _plain(name) not in plain_names:
            rows = "its rows are " + ", ".join(names) if names else "it has no rows"
            raise NoSuchRowError("there is no %r to choose on this screen; %s" % (name[:30], rows))
        for _ in range((plain_names.index(_plain(name)) - self.app.screen.selected) % len(names)):
            self.tap(S)
        self.tap(H)

    def perform(self, steps: "Iterable[tuple[str, int | str]]") -> None:
        """Plays a parsed script, from rest."""
        self.settle()
        for action, number in steps:
            if isinstance(number, str):
                self.choose(number)
            elif action == "tap":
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
