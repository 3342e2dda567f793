"""Whether the player is ready, which rests on their latest check-outs together."""

from binascii import crc32

from blackjack.core.rules import Rules
from blackjack.game.profile import CHECKOUT, Profile
from blackjack.game.skills import INDEX_PLAYS, RUNNING_COUNT, SKILL_COUNT, SURRENDERING, TRUE_COUNT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from blackjack.game.checkout_record import Result, Results

CHECKOUTS_TOGETHER = 4
READY_PERCENT = 90  # in every skill
# How often a skill's move must have been rightly left alone, and rightly made. A check-out asks for
# each count six times, so one is never enough.
_DECLINED_WANTED, _MADE_WANTED, _COUNTS_WANTED = 3, 4, 8


def plan_checksum(rules: Rules, ramp: "tuple[int, ...]", index_set: int) -> int:
    """Evidence holds for one table, one ramp and one set of index plays."""
    words = "%s %d %r %d" % (rules.name(), rules.penetration, ramp, index_set)
    return crc32(words.encode()) % 0xFFFF + 1


def skills_at(rules: Rules, index_set: int) -> "list[int]":
    """The first set has no index play but insurance."""
    lacking = [SURRENDERING] * (not rules.surrender) + [INDEX_PLAYS] * (not index_set)
    return [skill for skill in range(SKILL_COUNT) if skill not in lacking]


class Evidence:
    """Of one skill, in those check-outs."""

    def __init__(self, skill: int, results: "list[Result]") -> None:
        self.skill = skill
        self.right = self.wrong = made = declined = 0
        for result in results:
            tally = result.skills[skill]
            self.right, self.wrong = self.right + tally.right, self.wrong + tally.wrong
            made, declined = made + tally.made, declined + tally.declined
        self.is_accurate = 100 * self.right >= READY_PERCENT * (self.right + self.wrong)
        # How many more it needs of each side: the move left alone, and the move made.
        self.wanted = _DECLINED_WANTED - declined, _MADE_WANTED - made
        if skill in (RUNNING_COUNT, TRUE_COUNT):
            self.wanted = 0, _COUNTS_WANTED - made

    def is_shown(self) -> bool:
        return self.is_accurate and max(self.wanted) <= 0


def evidence(record: "Results", skills: "list[int]") -> "list[Evidence]":
    """From the latest check-out, and those just before it that were for the same plan."""
    results = record.latest.used()
    checksum = results[0].plan_checksum
    same = [each for each in results if checksum and each.plan_checksum == checksum]
    return [Evidence(skill, same[:CHECKOUTS_TOGETHER]) for skill in skills]


def is_ready(profile: Profile) -> bool:
    """As the last finished check-out found, of those for the Casino's plan as it is now."""
    # Late, or a board would load a second copy beside a check-out's own.
    from blackjack.game.checkout_record import Results

    checksum = plan_checksum(profile.casino.rules, profile.ramp, profile.index_set)
    for result in Results(profile).latest.used():
        if result.is_finished and (result.stop, result.plan_checksum) == (CHECKOUT, checksum):
            return bool(result.is_ready)
    return False
