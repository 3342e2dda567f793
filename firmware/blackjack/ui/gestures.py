"""Turns raw button edges into presses, taps and holds.

It goes by the time on each edge, not by when the edge is read, so a slow frame costs nothing.
"""

from blackjack.ui.hardware import elapsed_ms

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

H, S, BOTH = range(3)

# What a press may become. It is decided when the button goes down.
NOTHING, TAP, TAP_OR_HOLD = range(3)

BOUNCE_MS = 20  # a release counts once the contact has stayed open this long
TAP_MS = 350
HOLD_MS = 800
HOLD_TIMES_MS = ((TAP_MS, HOLD_MS),) * 3
_STUCK_MS = 5000  # a button down this long no longer blocks the other
_BAR_FRAME_MS = 15


class _Press:
    def __init__(self, down_ms: int, role: int) -> None:
        self.down_ms = down_ms
        self.role = role
        self.opened_ms: int | None = None


class Gestures:
    def __init__(
        self, on_press: "Callable[[int, int], int]", on_gesture: "Callable[[int, bool], None]"
    ) -> None:
        """`on_press(button, ms)` returns the press's role; `on_gesture(button, held)` acts."""
        self._on_press = on_press
        self._on_gesture = on_gesture
        self.presses: list[_Press | None] = [None, None]

    def edge(self, button: int, pressed: bool, at_ms: int) -> bool:
        """True if the edge begins a new press."""
        self.advance(at_ms)
        press = self.presses[button]
        if press:
            if pressed:
                press.opened_ms = None
            elif press.opened_ms is None:
                press.opened_ms = at_ms
            return False
        if not pressed:
            return False
        press = self.presses[button] = _Press(at_ms, self._on_press(button, at_ms))
        other = self.presses[1 - button]
        if other and other.opened_ms is None:
            other.role = NOTHING
            if 0 <= elapsed_ms(at_ms, other.down_ms) < _STUCK_MS:
                press.role = NOTHING
        return True

    def advance(self, now_ms: int) -> "int | None":
        """Fires what is due, and returns how soon to call again, if that matters."""
        wait_ms = None
        for button in (H, S):
            press = self.presses[button]
            if not press:
                continue
            if press.opened_ms is not None:
                wait_ms = BOUNCE_MS - elapsed_ms(now_ms, press.opened_ms)
                if wait_ms <= 0:
                    self.presses[button] = None
                    short = elapsed_ms(press.opened_ms, press.down_ms) <= TAP_MS
                    if press.role == TAP or (press.role == TAP_OR_HOLD and short):
                        self._on_gesture(button, False)
            elif press.role == TAP_OR_HOLD:
                held_ms = elapsed_ms(now_ms, press.down_ms)
                wait_ms = max(TAP_MS - held_ms, _BAR_FRAME_MS)
                if held_ms >= HOLD_MS:
                    press.role = NOTHING
                    self._on_gesture(button, True)
        return wait_ms

    def cancel(self) -> None:
        """Whatever is down now will do nothing."""
        for press in self.presses:
            if press:
                press.role = NOTHING

    def bar(self, now_ms: int) -> "tuple[int, int] | None":
        """The button whose hold is filling, and how far, in percent."""
        for button in (H, S):
            press = self.presses[button]
            if press and press.role == TAP_OR_HOLD and press.opened_ms is None:
                filling_ms = elapsed_ms(now_ms, press.down_ms) - TAP_MS
                if filling_ms > 0:
                    return button, min(100, filling_ms * 100 // (HOLD_MS - TAP_MS))
        return None
