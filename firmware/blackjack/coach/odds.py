"""Exact chances from the cards that the player has not seen.

The hole card is one of the unseen cards, and nothing here depends on which. Counts are lists
indexed by value, 1 to 10.
"""

from blackjack.core.cards import ACE, TEN, VALUES
from blackjack.core.round import Round
from blackjack.core.shoe import Shoe

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

# The cards that a dealer has drawn pack into one small integer. These fields are wide enough
# for any hand that must still draw: at most 15 aces, 7 twos, ..., one ten.
_SHIFTS = (0, 0, 4, 7, 10, 12, 14, 16, 18, 19, 20)
_MASKS = (0, 15, 7, 7, 3, 3, 3, 3, 1, 1, 1)
_HARD_TOTAL_SHIFT = 21
_HANDS_PER_SLICE = 4


def _by_value(copies: bytearray) -> "list[int]":
    return [0] + [sum(copies[card : card + 4]) for card in range(0, 36, 4)] + [sum(copies[36:])]


def unseen_counts(game_round: Round, shoe: Shoe) -> "list[int]":
    counts = _by_value(shoe.copies)
    counts[VALUES[game_round.dealer.cards[1]]] += 1
    return counts


def insurance_value(game_round: Round, shoe: Shoe) -> float:
    """What insuring wins on average, in first bets."""
    unseen = unseen_counts(game_round, shoe)
    return (3 * unseen[TEN] / sum(unseen) - 1) / 2


class LiveOdds:
    """Run `compute` to its end; then read `bust`, `win`, `push` and `lose`."""

    def __init__(self, game_round: Round, shoe: Shoe) -> None:
        self._round = game_round
        self._shoe = shoe
        self._up = VALUES[game_round.dealer.cards[0]]
        self._unseen = unseen_counts(game_round, shoe)
        # The peek has shown that the hole card does not make a natural.
        self._holes = list(self._unseen)
        if game_round.rules.casino and self._up in (ACE, TEN):
            self._holes[ACE + TEN - self._up] = 0
        self.bust = self.win = self.push = self.lose = 0.0

    def compute(self) -> "Iterator[None]":
        """Yields every millisecond or two of a Pico's time, so that the buttons stay alive."""
        self.bust = self._bust_chance()
        yield
        finals = [0.0] * 27  # the dealer's chance of ending on each total
        if self._round.is_natural():  # only Classic asks; its dealer then draws nothing
            partner = ACE + TEN - self._up if self._up in (ACE, TEN) else 0
            finals[21] = self._holes[partner] / sum(self._holes)
        else:
            yield from self._play_dealer(finals)
        total = self._round.hand.total
        self.push = finals[total]
        self.lose = sum(finals[total + 1 : 22])
        self.win = max(0.0, 1 - self.push - self.lose)

    def _bust_chance(self) -> float:
        hand = self._round.hand
        if hand.soft:
            return 0.0
        busts_from = 22 - hand.total
        in_shoe = sum(self._unseen) - 1
        if not in_shoe:
            discards = _by_value(self._shoe.discards())
            return sum(discards[busts_from:]) / sum(discards)
        in_the_hole = sum(self._holes[busts_from:]) / sum(self._holes)
        return (sum(self._unseen[busts_from:]) - in_the_hole) / in_shoe

    def _play_dealer(self, finals: "list[float]") -> "Iterator[None]":
        """Deals every hand at once, a card at a time. Hands of the same cards merge."""
        hands = {self._up << _HARD_TOTAL_SHIFT: 1.0}
        counts = self._holes
        drawn = 0
        while hands:
            if drawn == 1:
                counts = self._unseen
            if drawn == sum(self._unseen):  # the shoe is empty, and the discards come back
                discards = _by_value(self._shoe.discards())
                counts = [counts[value] + discards[value] for value in range(TEN + 1)]
            cards_left = sum(counts) - drawn
            longer: dict[int, float] = {}
            for index, hand in enumerate(hands):
                self._draw(hand, hands[hand] / cards_left, counts, longer, finals)
                if index % _HANDS_PER_SLICE == 0:
                    yield
            hands = longer
            drawn += 1

    def _draw(
        self,
        hand: int,
        chance_per_card: float,
        counts: "list[int]",
        longer: "dict[int, float]",
        finals: "list[float]",
    ) -> None:
        hard = hand >> _HARD_TOTAL_SHIFT
        has_ace = self._up == ACE or hand & _MASKS[ACE]
        soft_stands_from = 8 if self._round.rules.hits_soft_17 else 7
        for value in range(1, min(TEN, 21 - hard) + 1):  # a bust is whatever is left over
            shift = _SHIFTS[value]
            copies = counts[value] - (hand >> shift & _MASKS[value])
            if copies <= 0:
                continue
            total = hard + value
            if total >= 17:
                finals[total] += chance_per_card * copies
            elif soft_stands_from <= total <= 11 and (has_ace or value == ACE):
                finals[total + 10] += chance_per_card * copies
            else:
                key = hand + (1 << shift) + (value << _HARD_TOTAL_SHIFT)
                longer[key] = longer.get(key, 0) + chance_per_card * copies
