"""The dealer's chance of each final total for the unseen cards, and how each card would move it.

All in small integers, which the boards neither round nor allocate.
"""

from blackjack.core.cards import ACE, TEN

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

CERTAIN = 256_000_000
FINALS = 5  # the totals 17 to 21. A natural is left out, and a bust is whatever remains

# The cards that a dealer has drawn pack into one integer, under their hard total. The fields are
# wide enough for any hand that must still draw: at most 15 aces, 7 twos, ..., one ten.
_SHIFTS = (0, 0, 4, 7, 10, 12, 14, 16, 18, 19, 20)
_MASKS = (0, 15, 7, 7, 3, 3, 3, 3, 1, 1, 1)
_TOTAL_SHIFT = 21
_HANDS_PER_SLICE = 4


class Dealer:
    """After `compute`, `finals[total - 17]` is the chance of that total, out of CERTAIN, and
    `effects[value][total - 17]` is what taking one such card from the shoe adds to it.
    """

    def __init__(
        self, up: int, hits_soft_17: bool, unseen: "list[int]", discards: "list[int]"
    ) -> None:
        self.finals = [0] * FINALS
        self.effects = [[0] * FINALS for _ in unseen]
        self._up = up
        self._soft_stands_from = 8 if hits_soft_17 else 7
        self._unseen = unseen
        self._discards = discards

    def compute(self) -> "Iterator[None]":
        """Deals every hand at once, a card at a time. Hands of the same cards merge."""
        hands = {self._up << _TOTAL_SHIFT: CERTAIN}
        counts = list(self._unseen)
        size = sum(counts)
        drawn = 0
        while hands:
            if drawn == size:  # the shoe is empty, and the discards come back
                counts = [copies + more for copies, more in zip(counts, self._discards)]
            cards_left = max(1, sum(counts) - drawn)
            longer: dict[int, int] = {}
            # The chances of the hands that end with this card: first all of them, then for
            # each value, counted once for every such card that they hold.
            ended = [[0] * FINALS for _ in counts]
            for number, hand in enumerate(hands):
                chance_per_card = (hands[hand] + cards_left // 2) // cards_left
                self._draw(hand, chance_per_card, counts, longer, ended)
                if number % _HANDS_PER_SLICE == 0:
                    yield
            hands = longer
            drawn += 1
            self._add(ended, drawn, size)
            yield

    def _draw(
        self,
        hand: int,
        chance_per_card: int,
        counts: "list[int]",
        longer: "dict[int, int]",
        ended: "list[list[int]]",
    ) -> None:
        hard = hand >> _TOTAL_SHIFT
        has_ace = self._up == ACE or hand & 15
        soft_stands_from = self._soft_stands_from
        is_first = hard == self._up
        rows = [ended[0]]
        held = [1]
        endings = []
        for value in range(1, TEN + 1):
            shift = _SHIFTS[value]
            copies = hand >> shift & _MASKS[value]
            if copies:
                rows.append(ended[value])
                held.append(copies)
            total = hard + value
            chance = chance_per_card * (counts[value] - copies)
            if total > 21 or chance <= 0:
                continue
            if total >= 17:
                final = total - 17
            elif soft_stands_from <= total <= 11 and (has_ace or value == ACE):
                if is_first and total == 11:
                    continue
                final = total - 7
            else:
                key = hand + (1 << shift) + (value << _TOTAL_SHIFT)
                longer[key] = longer.get(key, 0) + chance
                continue
            ended[value][final] += chance
            endings.append((final, chance))
        for row, copies in zip(rows, held):
            for final, chance in endings:
                row[final] += chance * copies

    def _add(self, ended: "list[list[int]]", length: int, size: int) -> None:
        """Taking one of n cards from the shoe multiplies the chance of a hand that holds k of
        them by (1 - k / n) * size / (size - length).
        """
        spare = size - length
        for final, chance in enumerate(ended[0]):
            if not chance:
                continue
            self.finals[final] += chance
            for value, copies in enumerate(self._unseen):
                if copies and spare > 0:
                    kept = chance - ended[value][final] // copies
                    self.effects[value][final] += kept + kept // spare * length - chance
