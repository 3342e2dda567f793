"""The one record of skill: the latest unaided answers in each. Whatever grades writes to it."""

from blackjack.core.cards import VALUES
from blackjack.core.rules import DOUBLE, INSURE, SPLIT, SURRENDER
from blackjack.game.record import Field, Part, Record, Several, declared_bytes

TYPE_CHECKING = False
if TYPE_CHECKING:
    from blackjack.coach.advisor import Advisor

# In the order in which they are taught. Their numbers are saved.
(
    HARD_HANDS, DOUBLING, SOFT_HANDS, PAIR_HANDS, SURRENDERING, INSURING,
    RUNNING_COUNT, TRUE_COUNT, BETS, INDEX_PLAYS, SKILL_COUNT,
) = range(11)  # fmt: skip
ANSWERS_KEPT = 24
_NEAR_AN_INDEX = 3  # true counts


class _Answers(Record):
    were_right = Field(ANSWERS_KEPT)  # a bit for each, the latest lowest
    asked = Field(8)
    LENGTH = declared_bytes()


class SkillRecord(Part):
    NUMBER = 39
    _skills = Several(SKILL_COUNT, _Answers)
    _order = Several(SKILL_COUNT, 8)  # each skill plus one, the latest to be asked first
    LENGTH = declared_bytes()

    def add(self, skill: int, is_right: bool) -> None:
        answers, order, mark = self._skills[skill], self._order.data, bytes((skill + 1,))
        answers.were_right = (2 * answers.were_right + is_right) % 2**ANSWERS_KEPT
        answers.asked = min(answers.asked + 1, ANSWERS_KEPT)
        order[:] = (mark + bytes(order).replace(mark, b"") + bytes(SKILL_COUNT))[:SKILL_COUNT]

    def tally(self, skill: int, latest: int = ANSWERS_KEPT) -> "tuple[int, int]":
        """How often it was asked, and how often it was right."""
        answers = self._skills[skill]
        asked = min(answers.asked, latest)
        return asked, bin(answers.were_right % 2**asked).count("1")

    def staleness(self, skill: int) -> int:
        """How many other skills have been asked since. One that never was is the stalest."""
        return (list(self._order) + [skill + 1]).index(skill + 1)


def skill_of(advisor: "Advisor", move: str, is_right: bool) -> int:
    """What a move shows. To leave a tempting move alone shows the same skill as to make it."""
    hand, legal, best = advisor.hand, advisor.legal, advisor.best
    if INSURE in legal:
        return INSURING
    indexed = advisor.index_choices()[:-1]
    if indexed:
        usual = advisor.coach.advise(hand, advisor.up_card, legal)
        for each, index in indexed:
            is_near = abs((advisor.true_count or 0) - (index or 0)) <= _NEAR_AN_INDEX
            if best != usual or (each != usual and (each == move or (is_right and is_near))):
                return INDEX_PLAYS
    if SURRENDER in (move, best):
        return SURRENDERING
    if SPLIT in legal:
        return PAIR_HANDS
    if hand.soft:
        return SOFT_HANDS
    if DOUBLE in (move, best) or (is_right and DOUBLE in legal and 8 <= hand.total <= 11):
        return DOUBLING
    is_tempting = (
        SURRENDER in legal and 14 <= hand.total <= 17 and not 1 < VALUES[advisor.up_card] < 9
    )
    return SURRENDERING if is_right and is_tempting else HARD_HANDS
