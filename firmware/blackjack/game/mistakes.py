"""The mistakes made at any table: a queue, whose first is the next to be drilled."""

from blackjack.coach.cells import FIRST_CELLS, cell_at
from blackjack.coach.drill import WEAK
from blackjack.core.cards import ACE, TEN, VALUES
from blackjack.core.hand import Hand
from blackjack.core.rules import DOUBLE, HIT, SPLIT, STAND, SURRENDER
from blackjack.game.record import Field, Part, Record, Several, SignedField, declared_bytes
from blackjack.game.skills import (
    BETS,
    INDEX_PLAYS,
    INSURING,
    RUNNING_COUNT,
    SKILL_COUNT,
    TRUE_COUNT,
    SkillRecord,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from blackjack.coach.advisor import Advisor
    from blackjack.coach.questions import Question
    from blackjack.game.profile import Profile

CHIP = 5  # dollars, in which a bet is kept
MOST_MISTAKES = 36


class ChartRecord(Part):
    NUMBER = 2
    singly_ms = Several(4, 32)  # the best time for counting singly, at each pace
    levels = Several(FIRST_CELLS[-1], 2)  # how well each cell is known; see coach/drill.py
    LENGTH = declared_bytes()


class Mistake(Record):
    skill = Field(4)
    was_right_once = Field(1)  # in the drill, since
    is_of_visit = Field(1)  # it was made in the Tour's latest visit or check-out
    has_count = Field(1)  # the true count was part of the question
    true_count = SignedField(6)
    given = SignedField(11)  # a move's letter, a count, or a bet in chips
    right = SignedField(11)
    # Of a move.
    up_value = Field(4)
    first_value = Field(4)
    total = Field(5)
    is_soft = Field(1)
    card_count = Field(4)
    may_double = Field(1)
    may_split = Field(1)
    may_surrender = Field(1)
    LENGTH = declared_bytes()

    def is_a_move(self) -> bool:
        return self.skill not in (RUNNING_COUNT, TRUE_COUNT, BETS)

    def set_hand(self, hand: Hand, up_value: int, legal: "tuple[str, ...]") -> None:
        self.up_value, self.first_value = up_value, VALUES[hand.cards[0]]
        self.total, self.is_soft, self.card_count = hand.total, hand.soft, len(hand.cards)
        self.may_double, self.may_split = DOUBLE in legal, SPLIT in legal
        self.may_surrender = SURRENDER in legal

    def values(self) -> "list[int]":
        """Of its cards. The coach goes by a longer hand's total, so three stand for any number."""
        points = self.total - TEN * self.is_soft
        if self.card_count == 2:
            return [self.first_value, points - self.first_value]
        last = ACE if self.is_soft else 2
        first = min(TEN, points - last - (1 if self.is_soft else 2))
        return [first, points - last - first, last]

    def legal(self) -> "list[str]":
        more = [DOUBLE] * self.may_double + [SPLIT] * self.may_split
        return [HIT, STAND] + more + [SURRENDER] * self.may_surrender

    def cell(self) -> int:
        """In the chart, of a hand of two cards."""
        return cell_at(
            Hand([4 * value - 4 for value in self.values()]), self.up_value, bool(self.may_split)
        )

    def is_sound(self) -> bool:
        """An unused entry is not, and nor is one that no game could have written."""
        if not self.is_a_move():
            return self.given != self.right
        values = self.values() + [self.up_value]
        if self.skill >= SKILL_COUNT or not ACE <= min(values) <= max(values) <= TEN:
            return False
        if self.skill == INSURING:
            return self.up_value == ACE and self.card_count == 2
        return self.total < 21 and sorted(values[:2]) != [ACE, TEN]


class Mistakes(Part):
    NUMBER = 38
    _queue = Several(MOST_MISTAKES, Mistake)
    LENGTH = declared_bytes()

    def listed(self) -> "list[Mistake]":
        """They lie in the queue, so each is good until it changes."""
        return [each for each in self._queue.used() if each.is_sound()]

    def add(self, mistake: Mistake) -> None:
        """To the front, in place of the same one. The last in a full queue makes room."""
        for _ in range(2):
            mistake.was_right_once = not mistake.was_right_once
            self._remove(mistake)
        self._queue.insert(0).data[:] = mistake.data

    def answer(self, mistake: Mistake, is_right: bool) -> None:
        """In a drill. It goes to the back, unless it has now been right twice running."""
        again = Mistake(bytearray(mistake.data))
        self._remove(again)
        if not (is_right and again.was_right_once):
            again.was_right_once = is_right
            self._queue[len(self._queue.used())].data[:] = again.data

    def begin_visit(self) -> None:
        for mistake in self.listed():
            mistake.is_of_visit = False

    def _remove(self, mistake: Mistake) -> None:
        for place, each in enumerate(self._queue.used()):
            if bytes(each.data) == bytes(mistake.data):
                self._queue.remove(place)
                return


def note_move(
    profile: "Profile", advisor: "Advisor", move: str, skill: int, is_of_visit: bool = False
) -> None:
    """A wrong one, before it is played."""
    hand, up_value = advisor.hand, VALUES[advisor.up_card]
    mistake = Mistake()
    mistake.skill, mistake.is_of_visit = skill, is_of_visit
    mistake.given, mistake.right = ord(move), ord(advisor.better(move))
    mistake.set_hand(hand, up_value, advisor.legal)
    if skill in (INSURING, INDEX_PLAYS) and advisor.index_choices():
        mistake.has_count, mistake.true_count = True, advisor.true_count or 0
    elif skill != INSURING and len(hand.cards) == 2:
        # So the drill still has it, even once the queue has no room for it.
        ChartRecord(profile).levels[mistake.cell()] = WEAK
    Mistakes(profile).add(mistake)


def note_number(
    profile: "Profile",
    skill: int,
    true_count: int,
    given: int,
    right: int,
    is_of_visit: bool = False,
) -> None:
    """A wrong count, or a wrong bet in dollars."""
    mistake, unit = Mistake(), CHIP if skill == BETS else 1
    mistake.skill, mistake.is_of_visit = skill, is_of_visit
    mistake.has_count, mistake.true_count = skill == BETS, true_count
    mistake.given, mistake.right = given // unit, right // unit
    Mistakes(profile).add(mistake)


def grade_count(
    profile: "Profile", skill: int, question: "Question", answer: int, is_of_visit: bool = False
) -> bool:
    """One that is asked for at a table. Returns whether it is right."""
    is_right = question.lowest <= answer <= question.highest
    SkillRecord(profile).add(skill, is_right)
    if not is_right:
        right = question.lowest if answer < question.lowest else question.highest
        note_number(profile, skill, right, answer, right, is_of_visit)
    return is_right
