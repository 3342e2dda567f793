"""Time that passes only when it is told to."""

_PERIOD_MS = 1 << 30  # as on a Pico
_UNTIL_WRAP_MS = 1500  # every run crosses the wrap


class VirtualClock:
    def __init__(self) -> None:
        self.microseconds = 0

    def ticks_ms(self, at_us: "int | None" = None) -> int:
        microseconds = self.microseconds if at_us is None else at_us
        return (microseconds // 1000 - _UNTIL_WRAP_MS) % _PERIOD_MS
