"""The application: a step function of time and button edges, which never blocks.

A step does one short job, so that a press never waits long. The jobs rank: answer a press, finish
sending the frame, save, draw. Hence nothing is revealed before it has been saved.
"""

from blackjack.save.keeper import Keeper
from blackjack.save.profile import AT_STRATEGY_DRILL, AT_TABLE, AT_TITLE
from blackjack.ui.animation import Animator
from blackjack.ui.gestures import NOTHING, TAP, TAP_OR_HOLD, Gestures, S
from blackjack.ui.hardware import Hardware, elapsed_ms
from blackjack.ui.power import Power
from blackjack.ui.rail import Rail
from blackjack.ui.screen import Screen
from blackjack.ui.screens.table import TableScreen
from blackjack.ui.screens.title import TitleScreen
from blackjack.ui.sounds import Sounds

TYPE_CHECKING = False
if TYPE_CHECKING:
    from blackjack.ui.animation import Script
    from blackjack.ui.sounds import Tune

GUARD_MS = 300  # a new question ignores presses this long, so one tap too many decides nothing
IDLE_MS = 1000
_RECONNECT_MS = 100
_SKIP_LABELS = ("SKIP", "", "SKIP", "")


class App:
    def __init__(self, hardware: Hardware) -> None:
        self.hardware = hardware
        self.keeper = Keeper(hardware.store, hardware.entropy)
        self.profile = self.keeper.load()
        self.screens: list[Screen] = []
        self.sounds = Sounds(hardware.tone)
        self.power = Power(hardware.ticks_ms())
        self.animator = Animator(hardware.canvas)
        self._gestures = Gestures(self._on_press, self._on_gesture)
        self._rail = Rail(hardware.canvas)
        self._pressed = (False, False)
        self.sending = False  # the panel lags behind the canvas
        self._stale = True  # the canvas lags behind the screen
        self._asking = True  # a new question has yet to be drawn
        self._untidy = False  # a rest in the animation has begun, which can hide a collection
        self._level = -1
        self._asked_ms: int | None = None  # while the guard lasts
        self.go_home()
        self._draw()
        self._asked_ms = None  # no tap came before the first screen

    # What screens call.

    def open(self, screen: Screen) -> None:
        self.screens.append(screen)
        self.ask()

    def close(self) -> None:
        self.screens.pop()
        self.ask()

    def go_home(self, place: "int | None" = None) -> None:
        """Closes everything, and shows the place where the player is or is going."""
        if place is not None:
            self.profile.change("place", place)
        self.screens = []
        if self.profile.place == AT_TITLE:
            self.open(TitleScreen(self))
        elif self.profile.place == AT_TABLE:
            self.open(TableScreen(self))
        elif self.profile.place == AT_STRATEGY_DRILL:
            from blackjack.ui.screens.strategy_drill import StrategyDrillScreen

            self.open(StrategyDrillScreen(self))
        else:
            from blackjack.ui.screens.count_drill import CountDrillScreen

            self.open(CountDrillScreen(self))

    def ask(self) -> None:
        """A new question is about to appear: presses made before it do not answer it."""
        self._gestures.cancel()
        self._asking = True
        self.redraw()

    def redraw(self) -> None:
        self._stale = True

    def animate(self, script: "Script") -> None:
        self.animator.start(script, self.profile.speed)
        self.ask()

    def sound(self, tune: "Tune") -> None:
        if self.profile.sound:
            self.sounds.play(tune)

    # What ports call.

    def is_ready(self) -> bool:
        """True when a press would be taken as an answer."""
        return not (self._asking or self._stale or self.sending) and self._asked_ms is None

    def step(self) -> int:
        """Returns how many milliseconds may pass before the next step, unless an edge comes."""
        hardware = self.hardware
        now_ms = hardware.ticks_ms()
        wait_ms = self._read_buttons(now_ms)
        wait_ms = 0 if self.sending else min(wait_ms, self._work(now_ms))
        self.sending = hardware.display.flush()
        if not hardware.display.online:
            return min(wait_ms, _RECONNECT_MS)
        if self.sending:
            return 0
        return wait_ms and max(0, wait_ms - elapsed_ms(hardware.ticks_ms(), now_ms))

    def _read_buttons(self, now_ms: int) -> int:
        gestures = self._gestures
        while True:
            edge = self.hardware.next_edge()
            if not edge:
                wait_ms = gestures.advance(now_ms)
                break
            if gestures.edge(*edge):
                wait_ms = 0  # show this press before reading on
                break
        presses = gestures.presses
        pressed = (presses[0] is not None, presses[1] is not None)
        if pressed != self._pressed:
            self._pressed = pressed
            self._rail.show_pressed(pressed)
            self.sending = True
            return 0
        if wait_ms is None:
            self._rail.hide_bar()
            return IDLE_MS
        bar = gestures.bar(now_ms)
        if bar:
            self._rail.show_bar(bar[0], self.screens[-1].hold_label(bar[0]), bar[1])
        return max(0, wait_ms)

    def _on_press(self, button: int, at_ms: int) -> int:
        was_asleep = self.power.asleep
        self.power.wake(at_ms)
        self._set_level(at_ms)
        if was_asleep or not self.hardware.display.online:  # the player cannot see
            return NOTHING
        if self.animator.script:
            self.animator.skip()
            self.redraw()
            return NOTHING
        screen = self.screens[-1]
        guarded = self._asked_ms is not None and elapsed_ms(at_ms, self._asked_ms) < GUARD_MS
        if self._asking or (guarded and not (button == S and screen.browses)):
            return NOTHING
        return TAP_OR_HOLD if screen.hold_label(button) else TAP

    def _on_gesture(self, button: int, held: bool) -> None:
        # Now, so that it does not stall a moving card, and a screen that loads late packs tight.
        self.hardware.collect_garbage()
        if held:
            self.screens[-1].hold(button)
        else:
            self.screens[-1].tap(button)
        self.redraw()
        self.sending = True  # acting was this step's job

    def _work(self, now_ms: int) -> int:
        if self.profile.unsaved:
            self.keeper.save(self.profile)
            return 0
        if self._untidy:
            self._untidy = False
            self.hardware.collect_garbage()
            return 0
        wait_ms = self.sounds.advance(now_ms) if self.sounds.playing else IDLE_MS
        animator = self.animator
        if animator.script and animator.advance(now_ms):
            self._stale = True
        if animator.script:
            if not self._stale:
                return min(wait_ms, animator.draw_frame(now_ms))
        elif self.keeper.trouble:
            from blackjack.ui.screens.notice import save_notice

            self.open(save_notice(self, self.keeper.trouble))
            self.keeper.trouble = 0
        if self._stale:
            self._draw()
            return 0
        return min(wait_ms, self._wait_for_answer(now_ms))

    def _draw(self) -> None:
        canvas = self.hardware.canvas
        screen = self.screens[-1]
        self._stale = False
        canvas.clear_scene()
        screen.draw(canvas)
        now_ms = self.hardware.ticks_ms()
        if self.animator.script:
            self._rail.show(_SKIP_LABELS)
            self.animator.begin_beat(now_ms)
            self._untidy = self.animator.is_resting()
        else:
            self._rail.show(screen.labels())
            if self._asking:
                self._asking = False
                self._asked_ms = now_ms
        self._set_level(now_ms)

    def _wait_for_answer(self, now_ms: int) -> int:
        wait_ms = self.screens[-1].tick(now_ms)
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
        level = self.power.level(now_ms, self.profile.brightness)
        if level != self._level:
            self._level = level
            self.hardware.display.set_brightness(level)
