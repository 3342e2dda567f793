"""What is saved of check-outs: the plan of the latest, and how the last ten went."""

from blackjack.coach.ramp import default_ramp, ramp_bytes, read_ramp
from blackjack.game.profile import LEAST_BETS
from blackjack.game.record import Field, Part, Record, Several, declared_bytes
from blackjack.game.skills import SKILL_COUNT

CHECKOUTS_KEPT = 10


class Tally(Record):
    """Of one skill. Some right answers are evidence: that its move is made, or is left alone."""

    right = Field(5)
    wrong = Field(5)
    made = Field(3)
    declined = Field(3)
    LENGTH = declared_bytes()


class Result(Record):
    stop = Field(8)  # the penthouse, or the check-out itself
    plan_checksum = Field(16)  # of its rules, bets and index plays; 0 if it is no evidence
    is_finished = Field(1)
    stars = Field(2)
    is_ready = Field(1)
    Field(4)  # spare
    skills = Several(SKILL_COUNT, Tally)
    LENGTH = declared_bytes()

    def score(self) -> "tuple[int, int]":
        """How many answers there were, and how many were right."""
        right = sum([tally.right for tally in self.skills])
        return right + sum([tally.wrong for tally in self.skills]), right


class Results(Part):
    NUMBER = 37
    latest = Several(CHECKOUTS_KEPT, Result)  # the first may be still going on
    LENGTH = declared_bytes()


class PlanRecord(Part):
    """As the check-out began, whatever has changed in the Casino since."""

    NUMBER = 36
    stakes = Field(8)
    index_set = Field(8)
    others = Field(8)  # at the table that is planned for, which may be emptier than this one
    ramp = Several(len(ramp_bytes(default_ramp(10), 10)), 8)
    LENGTH = declared_bytes()

    def bets(self) -> "tuple[int, ...]":
        return read_ramp(bytes(self.ramp.data), LEAST_BETS[self.stakes])
