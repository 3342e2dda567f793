"""Short tunes for a piezo, played a note at a time without blocking."""

from blackjack.ui.hardware import elapsed_ms

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    Tune = tuple[int, ...]

# Each note is its hertz, then its milliseconds. Piezos are loudest between 1 and 4 kHz.
CARD = (2400, 12)
CHIP = (3136, 15, 0, 20, 3520, 15)
WIN = (1568, 70, 2093, 130)
BIG_WIN = (1568, 50, 2093, 50, 2637, 50, 3136, 90) * 2 + (2637, 60, 3136, 240)
PUSH = (1319, 60, 0, 40, 1319, 60)
LOSE = (784, 90, 587, 150)
REFUSE = (440, 90)


def for_answer(right: bool) -> "Tune":
    return WIN if right else LOSE


class Sounds:
    def __init__(self, tone: "Callable[[int], None]") -> None:
        self.playing = False
        self._tone = tone
        self._notes: Tune = ()
        self._note_ends_ms: int | None = None

    def play(self, tune: "Tune") -> None:
        self._notes = tune
        self._note_ends_ms = None
        self.playing = True

    def advance(self, now_ms: int) -> int:
        """Call while `playing`. Returns the time until the next note."""
        if self._note_ends_ms is not None:
            left_ms = elapsed_ms(self._note_ends_ms, now_ms)
            if left_ms > 0:
                return left_ms
        if not self._notes:
            self._tone(0)
            self.playing = False
            return 0
        hertz, duration_ms = self._notes[:2]
        self._notes = self._notes[2:]
        self._tone(hertz)
        self._note_ends_ms = now_ms + duration_ms
        return duration_ms
