"""What the drills remember: how well each cell of the chart is known, and the best times."""

from blackjack.coach.cells import FIRST_CELLS
from blackjack.coach.drill import MASTERED, level_after
from blackjack.game.profile import LEVELS_START
from blackjack.game.session import Session

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

ALL_HANDS, MY_MISTAKES = 0, 4  # between them lie the chart's three sections
SINGLY, IN_PAIRS, ROUNDS, FULL_DECK = range(4)  # the styles of the counting drill


def seconds_text(duration_ms: int) -> str:
    return "%d.%d s" % divmod(duration_ms // 100, 10)


class Training:
    def __init__(self, session: Session) -> None:
        self._session = session

    def level(self, cell: int) -> int:
        return self._session.profile.trainer[LEVELS_START + (cell >> 2)] >> (cell & 3) * 2 & 3

    def record(self, cell: int, correct: bool) -> None:
        """A mistake at the table is forgiven once its cell is known."""
        profile, old = self._session.profile, self.level(cell)
        new = level_after(old, correct)
        profile.trainer[LEVELS_START + (cell >> 2)] ^= (old ^ new) << (cell & 3) * 2
        if new == MASTERED:
            profile.mistakes[cell >> 3] &= ~(1 << (cell & 7))
        self._session.unsaved = True

    def cells(self) -> "Sequence[int]":
        """Those that the drill is set to keep to."""
        profile = self._session.profile
        focus = profile.drill_focus
        if focus == ALL_HANDS:
            return range(FIRST_CELLS[-1])
        if focus != MY_MISTAKES:
            return range(FIRST_CELLS[focus - 1], FIRST_CELLS[focus])
        mistakes = profile.mistakes
        return [cell for cell in range(FIRST_CELLS[-1]) if mistakes[cell >> 3] >> (cell & 7) & 1]

    def style_and_pace(self) -> "tuple[int, int]":
        """A full deck is always against the clock, at the player's own pace."""
        profile = self._session.profile
        return profile.count_style, 0 if profile.count_style == FULL_DECK else profile.count_pace

    def best_time_ms(self) -> int:
        """For that style and pace; 0 is none yet."""
        record, at = self._time_place()
        return int.from_bytes(record[at : at + 4], "little")

    def offer_time(self, time_ms: int) -> bool:
        """True if it is a new best."""
        if 0 < self.best_time_ms() <= time_ms:
            return False
        record, at = self._time_place()
        record[at : at + 4] = time_ms.to_bytes(4, "little")
        self._session.unsaved = True
        return True

    def _time_place(self) -> "tuple[bytearray, int]":
        style, pace = self.style_and_pace()
        profile = self._session.profile
        if style:
            return profile.count_times, 16 * (style - 1) + 4 * pace
        return profile.trainer, 4 * pace
