"""Dims the panel when nobody is playing, then turns it off."""

from blackjack.ui.hardware import elapsed_ms

DIM_AFTER_MS = 30000
SLEEP_AFTER_MS = 90000
LEVELS = (0x28, 0x7F, 0xFF)  # by the brightness setting
_DIM_LEVEL = 1


class Power:
    def __init__(self, now_ms: int) -> None:
        self.wake(now_ms)

    def wake(self, now_ms: int) -> None:
        self.asleep = False  # a flag, since after days of sleep the ticks would mislead
        self._active_ms = now_ms

    def level(self, now_ms: int, brightness: int) -> int:
        idle_ms = elapsed_ms(now_ms, self._active_ms)
        if self.asleep or idle_ms >= SLEEP_AFTER_MS:
            self.asleep = True
            return 0
        return _DIM_LEVEL if idle_ms >= DIM_AFTER_MS else LEVELS[brightness]
