"""Exact values for the last few cards of a shoe, where the effects of cards no longer add up.

It goes as the solver does. A *return* is two bets for a win, one for a push and none for a loss.
A dealer's natural returns nothing, so the hole card can be thought of as drawn last. A *pack* is a
set of cards as one integer, with a digit for each value.
"""

from blackjack.coach.lines import BET, total_after
from blackjack.core.cards import ACE, TEN
from blackjack.core.rules import DOUBLE, HIT, STAND, SURRENDER

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator, Iterator
    from typing import Any

    from blackjack.core.rules import Rules

    # For each of the dealer's finished hands: the ways to deal it, and its number.
    Endings = list[int]
    Work = Generator[object, None, int]

# The cards, times the player's hands, times the dealer's: a Pico does this much in about a second.
_MOST_WORK = 160_000
_FEW_CARDS, _MOST_WORK_WITH_FEW = 11, 260_000  # for then each card rules out more of the dealer's
_OVERHEAD = 20  # of each of the player's hands, as so many more of the dealer's
_TIE = 8  # wider than the rounding of a return
_NATURAL = 6  # an outcome, after the totals 17 to 21 and a bust
# An ending is one integer, since the loops over them take nearly all of the time: its ways stand
# above _WAYS_SHIFT bits that hold its number.
_WAYS_SHIFT, _NUMBER_MASK, _MOST_ENDINGS = 8, 255, 256
# While they are dealt, its key is so many of each of these, plus its outcome.
_ONE_PACK, _ONE_LENGTH = 256, 8
# Bets returned for each outcome, by the player's total from 16 up.
_RETURNS = (
    b"\0\0\0\0\0\2\0",
    b"\1\0\0\0\0\2\0",
    b"\2\1\0\0\0\2\0",
    b"\2\2\1\0\0\2\0",
    b"\2\2\2\1\0\2\0",
    b"\2\2\2\2\1\2\0",
)
_ANY_OUTCOME = b"\1\1\1\1\1\1\1"


def _only(outcome: int) -> bytes:
    """A bet returned for that outcome alone, so that the average is its chance."""
    return bytes(outcome) + b"\1" + bytes(_NATURAL - outcome)


class OutOfReachError(Exception):
    """The work would take too long, or the shoe could run out."""


class LastCards:
    """`pair` is the value that may be split, or 0. Then play starts from one card of it, with the
    other back among the unseen: what is best there is how a split hand is played.
    """

    def __init__(self, rules: "Rules", up: int, unseen: "list[int]", pair: int) -> None:
        self.gains: dict[str, int] = {}  # where the dealer plays the round out, but for a split
        self.finals: list[float] = []  # the dealer's chances of 17 to 21, with no natural
        self.any_card: list[float] = []  # these two make a split's, as in `ShoeValues`
        self.other_card: list[float] = []
        self._rules = rules
        self._up = up
        self._pair = pair
        self._counts = [copies + (value == pair > 0) for value, copies in enumerate(unseen)]
        self._present = [value for value in range(1, TEN + 1) if self._counts[value]]
        self._units = [1]
        for copies in self._counts:
            self._units.append(self._units[-1] * (copies + 1))
        # By an ending's number: its copies of each value, its length and its outcome.
        self._held = [b""] * (TEN + 1)
        self._lengths = self._outcomes = b""
        self._longest = 0  # the most cards that the dealer may want
        # Returns, by the pack that the player has drawn.
        self._stands: dict[int, int] = {}
        self._bests: dict[int, int] = {}
        self._hits: set[int] = set()
        self._is_split = False

    def compute(self, hand: int, resplits: int) -> "Iterator[None]":
        """A job yields any job that must be done first: a board's stack is too small to recurse."""
        jobs: list[Iterator[Any]] = [self._value_moves(hand, resplits)]
        while jobs:
            for first in jobs[-1]:
                if first:
                    jobs.append(first)
                    break
                yield
            else:
                jobs.pop()

    def _value_moves(self, hand: int, resplits: int) -> "Iterator[object]":
        pair, counts, pack = self._pair, self._counts, 0
        first = total_after(0, pair) if pair else hand
        levels = min(2 * resplits + 1, counts[pair]) if pair else 0
        # Each level of a split plays a third of the hands again; of tens, most; of aces, few.
        twelfths = 12 + levels * {ACE: 0, TEN: 9}.get(pair, 4)
        work = sum(counts) * self._count_hands(first) * twelfths // 12
        most = _MOST_WORK if sum(counts) > _FEW_CARDS else _MOST_WORK_WITH_FEW
        endings = yield from self._deal(min(_MOST_ENDINGS, most // work - _OVERHEAD))
        doubles = []
        if pair:
            for value in self._present if pair != ACE else ():
                rest = self._take(value, endings)
                if (yield from self._doubles(value, total_after(first, value), rest)):
                    doubles.append(value)
                counts[value] += 1
            endings, pack = self._take(pair, endings), self._units[pair]
        for final in range(5):
            self.finals.append(self._average(endings, _only(final)) / BET)
            yield None
        staked = self._staked()
        self.gains = {
            STAND: self._stand(pack, hand, endings) - staked,
            HIT: (yield from self._next_card(pack, hand, endings, True)) - staked,
            DOUBLE: 2 * ((yield from self._next_card(pack, hand, endings, False)) - staked),
            SURRENDER: -staked // 2,
        }
        self._is_split = True
        chance = 1.0
        for level in range(levels):  # with so many more of the pair's cards in other hands
            if level:
                chance *= counts[pair]
                endings = self._take(pair, endings)
            chance /= sum(counts)
            pairs, others = yield from self._split_hands(first, endings, doubles)
            self.any_card.append(chance * (others + pairs))
            self.other_card.append(chance * others)

    def _count_hands(self, hand: int) -> int:
        totals = [-hand - 10 if hand < 0 else hand]
        for value in self._present:
            most = self._counts[value] * value
            totals = [
                more for total in totals for more in range(total, min(21, total + most) + 1, value)
            ]
        return len(totals)

    def _deal(self, most_hands: int) -> "Generator[None, None, Endings]":
        finished: dict[int, int] = {}  # ways, by pack, length and outcome in one number
        drawing = {(0, total_after(0, self._up)): 1}
        length = 0
        while drawing:
            length += 1
            longer: dict[tuple[int, int], int] = {}
            for (pack, hand), ways in drawing.items():
                for value in self._present:
                    unit = self._units[value]
                    copies = self._counts[value] - pack // unit % (self._counts[value] + 1)
                    if not copies:
                        continue
                    after, more = total_after(hand, value), pack + unit
                    if abs(after) < 17 or (after == -17 and self._rules.hits_soft_17):
                        longer[more, after] = longer.get((more, after), 0) + ways * copies
                    else:
                        is_natural = length == 1 and after == -21 and self._rules.naturals_win
                        outcome = _NATURAL if is_natural else abs(after) - 17
                        key = more * _ONE_PACK + length * _ONE_LENGTH + outcome
                        finished[key] = finished.get(key, 0) + ways * copies
                if len(finished) > most_hands:
                    raise OutOfReachError
                yield None
            drawing = longer
        self._longest = length
        for value in self._present:
            unit, radix = self._units[value] * _ONE_PACK, self._counts[value] + 1
            self._held[value] = bytes([key // unit % radix for key in finished])
            yield None
        self._lengths = bytes([key % _ONE_PACK // _ONE_LENGTH for key in finished])
        self._outcomes = bytes([key % _ONE_LENGTH for key in finished])
        return [ways << _WAYS_SHIFT | number for number, ways in enumerate(finished.values())]

    def _take(self, value: int, endings: "Endings") -> "Endings":
        """Takes a card from the counts, to which the caller may put it back."""
        copies, held = self._counts[value], self._held[value]
        self._counts[value] -= 1
        if copies == 1:  # the usual case, and twice as quick
            return [ending for ending in endings if not held[ending & _NUMBER_MASK]]
        return [
            ending
            - ((ending >> _WAYS_SHIFT) * held[ending & _NUMBER_MASK] // copies << _WAYS_SHIFT)
            for ending in endings
            if held[ending & _NUMBER_MASK] < copies
        ]

    def _average(self, endings: "Endings", bets_by_outcome: bytes) -> int:
        lengths, outcomes, size = self._lengths, self._outcomes, sum(self._counts)
        by_length = [0] * (self._longest + 1)
        for ending in endings:
            number = ending & _NUMBER_MASK
            bets = bets_by_outcome[outcomes[number]]
            if bets:
                by_length[lengths[number]] += (ending >> _WAYS_SHIFT) * bets
        average = 0.0
        for length in range(min(size, self._longest), 0, -1):
            average = (average + by_length[length]) / (size - length + 1)
        return round(average * BET)

    def _stand(self, pack: int, hand: int, endings: "Endings") -> int:
        if pack not in self._stands:
            may_run_out = sum(self._counts) < self._longest
            if may_run_out and self._average(endings, _ANY_OUTCOME) < BET - _TIE:
                raise OutOfReachError
            self._stands[pack] = self._average(endings, _RETURNS[max(0, abs(hand) - 16)])
        return self._stands[pack]

    def _best(self, pack: int, hand: int, endings: "Endings") -> "Work":
        if self._is_split and pack in self._hits:
            best = yield from self._next_card(pack, hand, endings, True)
        else:
            best = self._stand(pack, hand, endings)
            yield None
            # A hit is worth no more than a win whenever it does not bust.
            counts = self._counts
            may_gain = hand < 12 or 2 * BET * sum(counts[: 22 - hand]) > best * sum(counts)
            if may_gain and abs(hand) < 21 and not self._is_split:
                hit = yield from self._next_card(pack, hand, endings, True)
                if hit > best + _TIE:
                    best = hit
                    self._hits.add(pack)
        self._bests[pack] = best
        return best

    def _next_card(self, pack: int, hand: int, endings: "Endings", plays_on: bool) -> "Work":
        counts, units = self._counts, self._units
        size, total = sum(counts), 0
        if size < 2:
            raise OutOfReachError
        for value in self._present:
            if hand + value > 21:
                break
            copies, more = counts[value], pack + units[value]
            if copies:
                worth = (self._bests if plays_on else self._stands).get(more)
                if worth is None:
                    after, rest = total_after(hand, value), self._take(value, endings)
                    if plays_on:
                        yield self._best(more, after, rest)
                        worth = self._bests[more]
                    else:
                        worth = self._stand(more, after, rest)
                        yield None
                    counts[value] = copies
                total += copies * worth
        return total // size

    def _staked(self) -> int:
        """What is played for, since a peek can end the round first."""
        if not self._rules.peeks or self._up not in (ACE, TEN):
            return BET
        return BET - BET * self._counts[ACE + TEN - self._up] // max(1, sum(self._counts))

    def _doubles(self, value: int, hand: int, endings: "Endings") -> "Work":
        """Finds the best play of an unsplit hand with this second card."""
        rules, pack = self._rules, self._units[value]
        best = yield from self._best(pack, hand, endings)
        if not (
            rules.double_after_split and abs(hand) < 21 and rules.may_double(abs(hand), hand < 0)
        ):
            return False
        once = yield from self._next_card(pack, hand, endings, False)
        return 2 * once - self._staked() > best + _TIE

    def _split_hands(
        self, first: int, endings: "Endings", doubles: "list[int]"
    ) -> "Generator[object, None, tuple[int, int]]":
        """One hand's gain, summed over the second cards that pair it, and over the others."""
        self._stands, self._bests = {}, {}
        pairs = others = 0
        for value in self._present:
            copies = self._counts[value]
            if not copies:
                continue
            pack, hand = self._units[value], total_after(first, value)
            rest = self._take(value, endings)
            if self._pair == ACE:
                gain = self._stand(pack, hand, rest) - self._staked()
                yield None
            elif value in doubles:
                gain = 2 * ((yield from self._next_card(pack, hand, rest, False)) - self._staked())
            else:
                gain = (yield from self._best(pack, hand, rest)) - self._staked()
            self._counts[value] = copies
            if value == self._pair:
                pairs = copies * gain
            else:
                others += copies * gain
        return pairs, others
