"""The application: a step function of time and button edges, which never blocks.

A step does one short job, so that a press never waits long. The jobs rank: answer a press, finish
sending the frame, save, draw, tidy up. Hence no card shows before it has been saved.
"""

from blackjack.game.modules import tidy_heap
from blackjack.game.session import Session
from blackjack.gfx.canvas import LIT, WIDTH
from blackjack.save.keeper import Keeper
from blackjack.ui.gestures import HOLD_TIMES_MS, NOTHING, TAP, TAP_OR_HOLD, Gestures, H, S
from blackjack.ui.hardware import Hardware, elapsed_ms
from blackjack.ui.navigation import push
from blackjack.ui.navigator import Navigator
from blackjack.ui.power import Power
from blackjack.ui.rail import Rail
from blackjack.ui.stage import Stage

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from blackjack.ui.hardware import Edge
    from blackjack.ui.navigation import Destination
    from blackjack.ui.navigator import Routes
    from blackjack.ui.screen import Screen

GUARD_MS = 300  # a new question ignores presses this long, so one tap too many decides nothing
IDLE_MS = 1000
_RECONNECT_MS = 100
_SKIP_LABELS = ("SKIP", "", "SKIP", "")


class App:
    def __init__(self, hardware: Hardware, routes: "Routes") -> None:
        self.hardware = hardware
        self.navigator = Navigator(routes, hardware.collect_garbage)
        self.keeper = Keeper(hardware.store, hardware.entropy)
        self.session = Session(self.keeper.load(), hardware.entropy)
        self.ui = Stage(hardware, self.session)
        self.sounds = self.ui.sounds
        self.power = Power(hardware.ticks_ms())
        self.sending = True  # the panel lags behind the canvas
        self._trouble_route = routes.SAVE_TROUBLE
        self._gestures = Gestures(self._on_press)
        self._rail = Rail(hardware.canvas)
        self._pressed = (False, False)
        self._edge: Edge | None = None
        self._destination: Destination | None = None
        self._chores: Iterator[object] | None = None  # for while a button is down
        self._untidy = False  # a rest in the animation has begun, which can hide a collection
        self._level = -1
        self._asked_ms: int | None = None  # while the guard lasts
        self.navigator.start(self.session, self.ui)
        self._draw()
        self._rail.catch_up()
        self._asked_ms = None  # no tap came before the first screen
        self.ui.may_be_unsaved = False

    @property
    def screen(self) -> "Screen":
        return self.navigator.screens[-1]

    def is_ready(self) -> bool:
        """True when a press would be taken as an answer."""
        return not (self.ui.asking or self.ui.stale or self.sending) and self._asked_ms is None

    def step(self) -> int:
        """Returns how many milliseconds may pass before the next step, unless an edge comes."""
        hardware = self.hardware
        now_ms = hardware.ticks_ms()
        wait_ms = self._read_buttons(now_ms)
        gesture, self._gestures.fired = self._gestures.fired, None
        if gesture:
            # Here, and not from a callback: CircuitPython's stack holds only some 20 calls.
            button, held = gesture
            self.session.profile.holds_made |= held
            destination = self.screen.hold(button) if held else self.screen.tap(button)
            if held and button == H and not self.ui.asking and self.screen.repeats():
                self._gestures.repeat(H)
            self.ui.redraw()
            if not (destination and self.navigator.is_slow(destination)):
                self.navigator.go(destination)
                return 0  # the key cap goes out with the new picture
            # Its code could not be loaded ahead, so a line along the top says that it is coming.
            hardware.canvas.fill(0, 0, WIDTH, 1, LIT)
            self._destination = destination
            self.ui.ask()
            self.sending = True
        wait_ms = 0 if self.sending else min(wait_ms, self._work(now_ms))
        if self.ui.stale and not (self.sending or wait_ms):
            return 0  # a key cap that has come up can wait for the new picture
        self.sending = hardware.display.flush() or self._rail.catch_up()
        if not hardware.display.online:
            return min(wait_ms, _RECONNECT_MS)
        if self.sending:
            return 0
        return wait_ms and max(0, wait_ms - elapsed_ms(hardware.ticks_ms(), now_ms))

    def _read_buttons(self, now_ms: int) -> int:
        gestures = self._gestures
        if self.ui.asking:
            gestures.cancel()
        while True:
            edge = self._edge = self._edge or self.hardware.next_edge()
            wait_ms = gestures.advance(edge[2] if edge else now_ms)
            if not edge or gestures.fired:  # then the edge waits, for it belongs to what follows
                break
            self._edge = None
            if gestures.edge(*edge):
                wait_ms = 0  # show this press before reading on
                break
        presses = gestures.presses
        pressed = (presses[0] is not None, presses[1] is not None)
        if pressed != self._pressed:
            self._pressed = pressed
            self._rail.show_pressed(pressed)
            self.sending = not gestures.fired or self.sending
            return 0
        if wait_ms is None:
            self._rail.hide_bar()
            return IDLE_MS
        bar = gestures.bar(now_ms)
        if bar:
            self._rail.show_bar(bar[0], self.screen.hold_label(bar[0]), bar[1])
        return max(0, wait_ms)

    def _on_press(self, button: int, at_ms: int) -> int:
        ui, screen = self.ui, self.screen
        was_asleep = self.power.asleep
        self.power.wake(at_ms)
        self._set_level(at_ms)
        self.hardware.display.distrust()
        self._chores = self._do_chores(button)
        self._gestures.times_ms = HOLD_TIMES_MS[self.session.profile.hold_time]
        if was_asleep or not self.hardware.display.online:  # the player cannot see
            return NOTHING
        if ui.animator.script:
            ui.animator.skip()
            ui.redraw()
            return NOTHING
        guarded = self._asked_ms is not None and elapsed_ms(at_ms, self._asked_ms) < GUARD_MS
        if ui.asking or (guarded and not (button == S and screen.browses)):
            return NOTHING
        return TAP_OR_HOLD if screen.hold_label(button) else TAP

    def _do_chores(self, button: int) -> "Iterator[object]":
        """Nobody waits while a button is down, so that is the time for slow work."""
        display = self.hardware.display
        self.navigator.drop_modules()
        yield self.hardware.collect_garbage()
        route = self.screen.ahead(button)
        if route and not self.navigator.is_slow(push(route)):
            yield self.navigator.load(route)
        while display.mend():
            yield None

    def _work(self, now_ms: int) -> int:
        ui, animator = self.ui, self.ui.animator
        if self._destination:
            destination, self._destination = self._destination, None
            self.navigator.go(destination)
            self.navigator.drop_modules()  # whatever it needed only to open
            return 0
        # Before the first frame, so that an erase stops no card in flight. A menu shows no card.
        if ui.may_be_unsaved and not (ui.stale and self.screen.browses):
            ui.may_be_unsaved = False
            try:
                self.keeper.save(self.session.profile)
            except MemoryError:  # a save needs one piece, and a small heap may be in crumbs
                self.navigator.drop_modules()
                tidy_heap()
                self.keeper.save(self.session.profile)
            return 0
        if self._untidy:
            self._untidy = False
            self.hardware.collect_garbage()
            return 0
        wait_ms = self.sounds.advance(now_ms) if self.sounds.playing else IDLE_MS
        if animator.script and animator.advance(now_ms):
            ui.stale = True
        if animator.script:
            if not ui.stale:
                return min(wait_ms, animator.draw_frame(now_ms))
        elif self.keeper.trouble:
            self.navigator.go(push(self._trouble_route, self.keeper.trouble))
            self.keeper.trouble = 0
        if ui.stale:
            self._draw()
            return 0
        for _ in self._chores or ():
            return 0
        self._chores = None
        return min(wait_ms, self._wait_for_answer(now_ms))

    def _draw(self) -> None:
        canvas, ui = self.hardware.canvas, self.ui
        ui.stale = False
        canvas.clear_scene()
        self.screen.draw(canvas)
        now_ms = self.hardware.ticks_ms()
        if ui.animator.script:
            self._rail.labels = _SKIP_LABELS
            ui.animator.begin_beat(now_ms)
            ui.animator.draw_frame(now_ms)
            self._untidy = ui.animator.is_resting()
        else:
            self._rail.labels = self.screen.labels()
            if ui.asking:
                self._gestures.cancel()
                ui.asking = False
                self._asked_ms = now_ms
        self._set_level(now_ms)

    def _wait_for_answer(self, now_ms: int) -> int:
        if not any(self._pressed):  # or they were loaded for its release
            self.navigator.drop_modules()  # first, so that each job of a tick has the room
        wait_ms = self.screen.tick(now_ms)
        if wait_ms is None:
            wait_ms = IDLE_MS
        else:
            self.power.wake(now_ms)
        self._set_level(now_ms)
        if self._asked_ms is not None:
            guard_left_ms = GUARD_MS - elapsed_ms(now_ms, self._asked_ms)
            if guard_left_ms > 0:
                return min(wait_ms, guard_left_ms)
            self._asked_ms = None
        return wait_ms

    def _set_level(self, now_ms: int) -> None:
        level = self.power.level(now_ms, self.session.profile.brightness)
        if level != self._level:
            self._level = level
            self.hardware.display.set_brightness(level)
