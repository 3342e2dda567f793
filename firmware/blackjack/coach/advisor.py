"""Judges the moves of one question, by the chart, by the Hi-Lo count or by the unseen cards.

A right move by the chart loads nothing more: the heap is tight.
"""

from blackjack.coach.counting import Count
from blackjack.coach.strategy import TOLERANCE
from blackjack.core.rules import HIT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator, Sequence

    from blackjack.coach.indices import Play
    from blackjack.coach.strategy import Coach
    from blackjack.core.round import Round
    from blackjack.core.shoe import Shoe

CHART, HI_LO, THIS_SHOE = range(3)
_FEW_DECKS = 2  # with more, a longer hand's total is a close enough guide


class Advisor:
    """Run `work` to its end; then ask `best`, `cost` and `reason`, before the round moves on.

    `counting` says that the count is in use at this table. A drill has no shoe, and may give a
    `true_count`. A level that lacks what it needs judges as the level below it. The index plays
    in force are those of `index_set`, or else the ones that a lesson has `taught`.
    """

    def __init__(
        self,
        coach: "Coach",
        game_round: "Round",
        shoe: "Shoe | None",
        level: int,
        counting: bool,
        true_count: "int | None" = None,
        index_set: int = 2,  # indices.ALL_PLAYS, which is not loaded until it is needed
        taught: "Sequence[Play]" = (),
    ) -> None:
        if level == THIS_SHOE and not shoe:
            level = HI_LO
        # Classic has no index plays.
        counting = (counting or level == HI_LO) and coach.rules.casino
        if level == HI_LO and not (counting and (shoe or true_count is not None)):
            level = CHART
        self.count = None  # of the shoe, if that is where the true count comes from
        if counting and shoe and true_count is None:
            self.count = Count(shoe, game_round.hidden)
            true_count = self.count.true()
        self.coach = coach
        self.level = level
        self.true_count = true_count if counting else None
        self.hand = game_round.hand
        self.up_card = game_round.dealer.cards[0]
        self.legal = game_round.legal
        self.values: dict[str, int] = {}  # of each move, for the unseen cards or for the count
        self._best = ""  # for the unseen cards
        self._sound: list[str] = []  # for the count, best first
        self._choices: list[tuple[str, int | None]] = []
        self._plays = taught or index_set
        self._round = game_round
        self._shoe = shoe

    def work(self) -> "Iterator[None]":
        if self.level != THIS_SHOE or self.values:
            return
        from blackjack.coach.this_shoe import ShoeValues

        assert self._shoe
        shoe_values = ShoeValues.of_round(self._round, self._shoe)
        yield from shoe_values.compute()
        self.values, self._best = shoe_values.values, shoe_values.best

    @property
    def best(self) -> str:
        """The move that this level teaches."""
        if self.level == THIS_SHOE:
            return self._best
        if self.level == HI_LO:
            return self._taught()[0]
        return self.coach.advise(self.hand, self.up_card, self.legal)

    def better(self, move: str) -> str:
        """What to play in place of a mistake: the move that is taught, unless the count is against
        that too. With no move, a hint's.
        """
        best = self.best
        if move and self.level != THIS_SHOE and self.true_count is not None:
            sound = self._sound_moves()
            return best if best in sound else sound[0]
        return best

    def cost(self, move: str) -> int:
        """What a move gives up, in ten-thousandths of the first bet; 0 if it is no mistake."""
        if move not in self.legal:
            raise ValueError("%r is not one of the legal moves" % move)
        if self.level == THIS_SHOE:
            cost = self.values[self._best] - self.values[move]
            return cost if cost > TOLERANCE else 0
        cost = self._cost_by_tables(move)
        return 0 if cost and self._suits_the_very_cards(move) else cost

    def _cost_by_tables(self, move: str) -> int:
        if self.level == CHART:
            cost = self.coach.mistake_cost(self.hand, self.up_card, self.legal, move)
            if not cost or self._is_on_the_chart(move):
                return 0
            if self.true_count is None:
                return cost
        if move == self._taught()[0] or move in self._sound_moves():
            return 0
        if self._taught(move)[1] is None and self._is_on_the_chart(move):
            return 0  # no index that is taught overrules it
        return max(1, self.values[self.better(move)] - self.values[move])

    def reason(self, move: str = "") -> str:
        """Why `better` beats the mistake that was made; with none, why `best` is right."""
        from blackjack.coach import reasons

        best, decision = self.better(move), (self.coach, self.hand, self.up_card, self.legal)
        if self.level == THIS_SHOE:
            return reasons.by_the_shoe(decision, self.values, best, move)
        count = self.true_count
        if count is not None and (move or self.level == HI_LO):
            play, index = self._taught(move or self._choices[0][0])
            # A move that is wrong at any count is not blamed on this one.
            usual = self.coach.advise(self.hand, self.up_card, self.legal)
            is_a_choice = not move or move in [choice[0] for choice in self._choices]
            if is_a_choice and best == self._taught()[0] and index is not None:
                return reasons.by_the_index(count, (play, index), move)
            if move == usual:
                return reasons.by_the_count(count, best, move)
            if best not in self._sound_moves():
                return reasons.by_the_count(count, self._sound[0], "")
        return reasons.by_the_chart(decision, self.values, best, move)

    def index_choices(self) -> "list[tuple[str, int | None]]":
        """As `indices.choices`, at the Hi-Lo level. At any other, no index is taught."""
        if self.level != HI_LO:
            return []
        self._taught()
        return self._choices

    def _taught(self, move: str = "") -> "tuple[str, int | None]":
        """The move that is taught at this count, and its index if it has one. If an index holds
        the given move back, that move and that index instead.
        """
        if not self._choices:
            from blackjack.coach.indices import choices

            self._choices = choices(self.coach, self.hand, self.up_card, self.legal, self._plays)
        assert self.true_count is not None
        for choice in self._choices:
            if choice[1] is None or self.true_count >= choice[1] or choice[0] == move:
                break
        return choice

    def _sound_moves(self) -> "list[str]":
        if not self._sound:
            from blackjack.coach.trends import weigh

            count = self.count or self.true_count
            assert count is not None
            self.values, self._sound = weigh(self.coach, self.hand, self.up_card, self.legal, count)
        return self._sound

    def _suits_the_very_cards(self, move: str) -> bool:
        """The tables value a longer hand by its total. Such a hand can only hit or stand."""
        if len(self.hand.cards) == 2 or self.coach.rules.decks > _FEW_DECKS or not self._shoe:
            return False
        # Nothing can bust 11. With a few cards left, the discards may come back.
        if self.hand.total <= 11 or self._shoe.remaining < 4:
            return False
        from blackjack.coach.lines import hit_beats_standing

        return hit_beats_standing(self._round, self._shoe) == (move == HIT)

    def _is_on_the_chart(self, move: str) -> bool:
        """The printed one goes by totals, so with few decks it can differ from the coach."""
        from blackjack.coach.chart import printed_move

        return move == printed_move(self.coach, self.hand, self.up_card, self.legal)
