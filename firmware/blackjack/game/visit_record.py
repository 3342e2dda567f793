"""What is saved of the visit to a stop, or the check-out, that has the Tour's table."""

from blackjack.game.profile import VISIT_PART
from blackjack.game.record import Field, Part, Several, declared_bytes

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable


class VisitRecord(Part):
    NUMBER = VISIT_PART
    stop = Field(8)
    rounds = Field(8)  # that are over
    is_test = Field(1)
    is_over = Field(1)
    # Of the round on the table.
    questions_asked = Field(2)  # or, before it, its bet
    is_graded = Field(1)
    has_slipped = Field(1)
    was_hinted = Field(1)
    was_excused = Field(1)
    better_move = Field(8)  # the letter, for its first slip, from which any others followed
    missed_bet = Field(8)  # what the bet should have been; 0 if it was right
    # The score: of hands, and of whatever else the stop asks.
    hands_asked = Field(8)
    hands_right = Field(8)
    others_asked = Field(8)
    others_right = Field(8)
    used = Several(16, 1)  # each chosen deal or question that has had its turn
    LENGTH = declared_bytes()

    def is_waiting(self, stop: int) -> bool:
        return self.stop == stop and not self.is_over

    def is_half_done_test(self) -> bool:
        has_begun = self.rounds or self.is_graded or self.questions_asked
        return bool(self.is_test and not self.is_over and has_begun)

    def begin_round(self) -> None:
        self.questions_asked = self.better_move = 0
        self.is_graded = self.has_slipped = self.was_hinted = self.was_excused = False

    def pick_unused(self, count: int, below: "Callable[[int], int]") -> int:
        """One of that many deals or questions. None comes twice until all have come."""
        unused = [each for each in range(count) if not self.used[each]] or list(range(count))
        return unused[below(len(unused))]

    def use(self, choice: int) -> None:
        used = self.used
        if used[choice]:  # all have had their turn, so they begin again
            used.data[:] = bytes(len(used.data))
        used[choice] = 1
