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
_WIDTHS = (0, 4, 3, 3, 2, 2, 2, 2, 1, 1, 1)
_MASKS = (0, 15, 7, 7, 3, 3, 3, 3, 1, 1, 1)
_TOTAL_SHIFT = 21
_HANDS_PER_SLICE = 3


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

    def compute(self, one_in: int) -> "Iterator[None]":
        """Deals every hand at once, a card at a time. Hands of the same cards merge, and so do
        hands of the same total that come less often than once in `one_in`.
        """
        hands = {self._up << _TOTAL_SHIFT: CERTAIN}
        counts = self._unseen
        size = sum(counts)
        # The chances of the hands that end with the next card, by the values that they hold:
        # a hand counts once for each of its cards.
        ended = [[0] * FINALS for _ in counts]
        drawn = done = 0
        while hands:
            if drawn == size:  # the shoe is empty, and the discards come back
                counts = [copies + more for copies, more in zip(counts, self._discards)]
            cards_left = max(1, sum(counts) - drawn)
            longer: dict[int, int] = {}
            for hand in hands:
                chance_per_card = (hands[hand] + cards_left // 2) // cards_left
                self._draw(hand, chance_per_card, counts, longer, ended)
                done += 1
                if done % _HANDS_PER_SLICE == 0:
                    yield
            hands = _without_rare_hands(longer, CERTAIN // one_in)
            drawn += 1
            yield
            self._add(ended, drawn, size)

    def _draw(
        self,
        hand: int,
        chance_per_card: int,
        counts: "list[int]",
        longer: "dict[int, int]",
        ended: "list[list[int]]",
    ) -> None:
        """Most of the time goes here, so it allocates nothing and its last loop is unrolled."""
        hard = hand >> _TOTAL_SHIFT
        has_ace = self._up == ACE or hand & 15
        soft_stands_from = self._soft_stands_from
        endings = ended[0]  # spare, since no card has that value
        for value in range(1, 11 if hard < 12 else 22 - hard):
            shift = _SHIFTS[value]
            chance = chance_per_card * (counts[value] - (hand >> shift & _MASKS[value]))
            if not chance:
                continue
            total = hard + value
            if total < 12 and total >= soft_stands_from and (has_ace or value == 1):
                if total == 11 and hard == self._up:  # a natural
                    continue
                total += 10
            if total < 17:
                key = hand + (1 << shift) + (value << _TOTAL_SHIFT)
                longer[key] = longer.get(key, 0) + chance
            else:
                endings[total - 17] += chance
                ended[value][total - 17] += chance
        on_17, on_18, on_19, on_20, on_21 = endings
        endings[0] = endings[1] = endings[2] = endings[3] = endings[4] = 0
        cards = hand & (1 << _TOTAL_SHIFT) - 1
        value = 0
        while cards:
            value += 1
            copies = cards & _MASKS[value]
            cards >>= _WIDTHS[value]
            if copies:
                row = ended[value]
                row[0] += on_17 * copies
                row[1] += on_18 * copies
                row[2] += on_19 * copies
                row[3] += on_20 * copies
                row[4] += on_21 * copies

    def _add(self, ended: "list[list[int]]", length: int, size: int) -> None:
        """Taking one of n cards from the shoe multiplies the chance of a hand that holds k of
        them by (1 - k / n) * size / (size - length).
        """
        spare, unseen, effects = size - length, self._unseen, self.effects
        for final in range(FINALS):
            chance = 0
            for row in ended:
                chance += row[final]
            chance //= length
            self.finals[final] += chance
            for value in range(1, TEN + 1):
                row = ended[value]
                if unseen[value] and spare > 0:
                    kept = chance - row[final] // unseen[value]
                    effects[value][final] += kept + kept // spare * length - chance
                row[final] = 0


def _without_rare_hands(hands: "dict[int, int]", rare: int) -> "dict[int, int]":
    """Most hands are rare. The likeliest of those with one total stands in for them all."""
    kept: dict[int, int] = {}
    stand_ins: dict[int, int] = {}
    for hand in hands:
        chance = hands[hand]
        if chance < rare:
            total = hand >> _TOTAL_SHIFT
            if total < 12 and hand & 15:
                total = -total
            rival = stand_ins.get(total)
            if rival:
                # Ties are broken by the cards, since each interpreter has its own order.
                if hands[rival] > chance or (hands[rival] == chance and rival > hand):
                    kept[rival] += chance
                    continue
                chance += kept.pop(rival)
            stand_ins[total] = hand
        kept[hand] = chance
    return kept
