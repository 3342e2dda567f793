"""The dealer's chance of each final total for the unseen cards, and how each card would move it.

All in small integers, which the boards neither round nor allocate.
"""

from blackjack.core.cards import ACE, TEN

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

CERTAIN = 256_000_000
FINALS = 5  # the totals 17 to 21. A natural is left out, and a bust is whatever remains

# A hand is one integer, so that it can be a key that allocates nothing. Its digits are the copies
# drawn of each value, aces lowest, and above them stands its hard total. A hand that must still
# draw has at most 15 aces, 7 twos, ..., one ten.
_RADIXES = (1, 16, 8, 8, 4, 4, 4, 4, 2, 2, 2)
_ONE_CARD = (0, 1, 16, 128, 1024, 4096, 16384, 65536, 262144, 524288, 1048576)
_ONE_POINT = 2097152
_ACE_RADIX = 16
_HANDS_PER_SLICE = 3


def _hard_total(hand: int) -> int:
    return hand // _ONE_POINT


def _aces_drawn(hand: int) -> int:
    return hand % _ACE_RADIX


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
        hands = {self._up * _ONE_POINT: CERTAIN}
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
        hard = _hard_total(hand)
        has_ace = self._up == ACE or _aces_drawn(hand)
        soft_stands_from = self._soft_stands_from
        endings = ended[0]  # spare, since no card has that value
        for value in range(1, 11 if hard < 12 else 22 - hard):
            held = hand // _ONE_CARD[value] % _RADIXES[value]
            chance = chance_per_card * (counts[value] - held)
            if not chance:
                continue
            total = hard + value
            if total < 12 and total >= soft_stands_from and (has_ace or value == 1):
                if total == 11 and hard == self._up:  # a natural
                    continue
                total += 10
            if total < 17:
                key = hand + _ONE_CARD[value] + value * _ONE_POINT
                longer[key] = longer.get(key, 0) + chance
            else:
                endings[total - 17] += chance
                ended[value][total - 17] += chance
        on_17, on_18, on_19, on_20, on_21 = endings
        endings[0] = endings[1] = endings[2] = endings[3] = endings[4] = 0
        cards = hand % _ONE_POINT
        value = 0
        while cards:
            value += 1
            copies = cards % _RADIXES[value]
            cards //= _RADIXES[value]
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
            total = _hard_total(hand)
            if total < 12 and _aces_drawn(hand):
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
