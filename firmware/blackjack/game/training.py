"""What the drills remember: how well each cell of the chart is known, and the best times."""

from blackjack.coach.cells import FIRST_CELLS
from blackjack.coach.drill import WEAK, level_after
from blackjack.game.mistakes import ChartRecord, Mistake, Mistakes
from blackjack.game.record import Part, Row, Several, declared_bytes
from blackjack.game.session import Session
from blackjack.game.skills import SkillRecord

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

ALL_HANDS, MY_MISTAKES = 0, 4  # between them lie the chart's three sections
SINGLY, IN_PAIRS, ROUNDS, FULL_DECK, WHOLE_SHOE = range(5)  # the styles of the counting drill
_PACES = 4


class _CountTimes(Part):
    NUMBER = 14
    in_pairs_ms = Several(_PACES, 32)
    rounds_ms = Several(_PACES, 32)
    races_ms = Several(4, 32)  # a full deck, a whole shoe, and two spare
    LENGTH = declared_bytes()


class _TrayTimes(Part):
    NUMBER = 18
    by_step_ms = Several(4, 32)
    LENGTH = declared_bytes()


def seconds_text(duration_ms: int) -> str:
    return "%d.%d s" % divmod(duration_ms // 100, 10)


class BestTime:
    def __init__(self, times_ms: Row, place: int) -> None:
        self._times_ms, self._place = times_ms, place

    def ms(self) -> int:
        """0 is none yet."""
        return int(self._times_ms[self._place])

    def offer(self, time_ms: int) -> bool:
        """True if it is a new best."""
        if 0 < self.ms() <= time_ms:
            return False
        self._times_ms[self._place] = time_ms
        return True


class Training:
    def __init__(self, session: Session) -> None:
        self._session = session
        self._levels = ChartRecord(session.profile).levels

    def level(self, cell: int) -> int:
        return int(self._levels[cell])

    def record(self, cell: int, correct: bool) -> None:
        self._levels[cell] = level_after(self.level(cell), correct)

    def mistake(self, skill: "int | None" = None) -> "Mistake | None":
        """The next to drill in that skill; or, with none, the next that is a move."""
        for each in Mistakes(self._session.profile).listed():
            if each.is_a_move() if skill is None else each.skill == skill:
                return each
        return None

    def record_number(self, skill: int, correct: bool, true_count: "int | None" = None) -> None:
        """A count or a bet. It answers the skill's next mistake, if that was at this count."""
        SkillRecord(self._session.profile).add(skill, correct)
        mistake = self.mistake(skill)
        if mistake and true_count in (None, mistake.true_count):
            Mistakes(self._session.profile).answer(mistake, correct)

    def cells(self) -> "Sequence[int]":
        """Those that the drill is set to keep to."""
        focus = self._session.profile.drill_focus
        if focus == ALL_HANDS:
            return range(FIRST_CELLS[-1])
        if focus != MY_MISTAKES:
            return range(FIRST_CELLS[focus - 1], FIRST_CELLS[focus])
        return [cell for cell, level in enumerate(self._levels) if level == WEAK]

    def style_and_pace(self) -> "tuple[int, int]":
        """A full deck or a whole shoe is always against the clock, at the player's own pace."""
        profile = self._session.profile
        return profile.count_style, 0 if profile.count_style >= FULL_DECK else profile.count_pace

    def best_count_time(self) -> BestTime:
        """For that style and pace."""
        style, pace = self.style_and_pace()
        profile = self._session.profile
        if style == SINGLY:
            return BestTime(ChartRecord(profile).singly_ms, pace)
        times = _CountTimes(profile)
        if style >= FULL_DECK:
            return BestTime(times.races_ms, style - FULL_DECK)
        return BestTime(times.in_pairs_ms if style == IN_PAIRS else times.rounds_ms, pace)

    def best_tray_time(self, step: int) -> BestTime:
        """For the step that the drill from tray to bet is kept to."""
        return BestTime(_TrayTimes(self._session.profile).by_step_ms, step)
