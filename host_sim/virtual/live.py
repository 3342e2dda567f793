"""A handheld played as it runs: in step with the wall, by keys, a mouse or thumbs.

The window, the terminal and the web page share this, so that a key means the same in each.
"""

from blackjack.ui.gestures import BOUNCE_MS, H, S
from host_sim.virtual.handheld import TAP_LENGTH_MS, Handheld

# Keys that are a button: it is down for as long as they are.
_BUTTON_KEYS = {"h": H, "left": H, "s": S, "right": S}
# Keys that make a whole gesture: its buttons, and whether they are held.
_GESTURE_KEYS = {
    "enter": ((H,), False),
    "d": ((H,), True),
    "m": ((S,), True),
    "p": ((H, S), True),
}
KEYS = ("up", "down") + tuple(_BUTTON_KEYS) + tuple(_GESTURE_KEYS)

_SHOWN_HOLD_MS = 120  # a key skips to the end of its hold, so that it acts as soon as a tap
_LONGEST_GAP_MS = 2000  # for longer than this, the computer slept or the page was hidden


class Live:
    """`now_ms` is any steady clock's time. Keys have the names in KEYS; others do nothing."""

    def __init__(self, handheld: Handheld, now_ms: float) -> None:
        self.handheld = handheld
        self._now_ms = now_ms
        self._reached_us = handheld.clock.microseconds  # the handheld's time at `_now_ms`
        self._held: dict[object, int] = {}  # buttons, by the key or finger that holds each
        self._struck: tuple[int, ...] = ()  # the buttons of a gesture that is under way
        self._struck_until_us = 0

    def catch_up(self, now_ms: float) -> None:
        self._reached_us += int(min(now_ms - self._now_ms, _LONGEST_GAP_MS) * 1000)
        self._now_ms = now_ms
        self.handheld.run_until(self._reached_us)
        if self._reached_us >= self._struck_until_us:
            self._struck = ()

    def idle_ms(self, now_ms: float) -> int:
        """How long until there is something to do."""
        due_us = self.handheld.next_event_us()
        if self._struck:
            due_us = min(due_us, self._struck_until_us)
        return max(1, 1 + int((due_us - self._reached_us) / 1000 - (now_ms - self._now_ms)))

    def is_down(self, button: int) -> bool:
        return button in self._struck or button in self._held.values()

    def press(self, key: str, holder: object) -> None:
        if key not in _BUTTON_KEYS:
            self.strike(key)
            return
        self.release(holder)  # in case its release was lost
        self._finish_gesture()
        button = _BUTTON_KEYS[key]
        if not self.is_down(button):
            self.handheld.edge(button, True)
        self._held[holder] = button

    def release(self, holder: object) -> None:
        button = self._held.pop(holder, None)
        if button is not None and not self.is_down(button):
            self.handheld.edge(button, False)

    def release_all(self) -> None:
        for holder in list(self._held):
            self.release(holder)

    def strike(self, key: str) -> None:
        """A press and its release, for a key that is a gesture or whose release is never told."""
        if self._held or key not in KEYS:
            return
        self._finish_gesture()  # first, since an arrow's meaning depends on the screen
        handheld = self.handheld
        if key in _BUTTON_KEYS:
            self._begin_gesture((_BUTTON_KEYS[key],), False)
        elif gesture := _GESTURE_KEYS.get(key) or handheld.arrow(key == "up"):
            self._begin_gesture(*gesture)

    def _begin_gesture(self, buttons: "tuple[int, ...]", held: bool) -> None:
        handheld = self.handheld
        start_us = handheld.clock.microseconds
        length_ms = handheld.hold_length_ms() if held else TAP_LENGTH_MS
        for button in buttons:
            handheld.edge(button, True)
            handheld.edge(button, False, length_ms)
        self._struck = buttons
        self._struck_until_us = start_us + (length_ms + 2 * BOUNCE_MS) * 1000
        if held:
            self._skip_to(start_us + (length_ms - _SHOWN_HOLD_MS) * 1000)

    def _finish_gesture(self) -> None:
        if self._struck:
            self._skip_to(self._struck_until_us)
            self._struck = ()

    def _skip_to(self, at_us: int) -> None:
        self._reached_us = max(self._reached_us, at_us)
        self.handheld.run_until(self._reached_us)
