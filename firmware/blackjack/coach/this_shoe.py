"""What each move is worth for the cards that the player has not seen.

The hole card is one of them, and nothing here depends on which. Counts are lists indexed by
value, 1 to 10. docs/counting.md has the method.
"""

from blackjack.coach.dealer import CERTAIN
from blackjack.coach.lines import (
    BET,
    CLOSELY,
    FEWEST_CARDS,
    Lines,
    by_value,
    total_after,
    unseen_counts,
)
from blackjack.coach.strategy import insurance_value
from blackjack.core.cards import ACE, TEN, VALUES
from blackjack.core.rules import DECLINE, DOUBLE, HIT, INSURE, SPLIT, STAND, SURRENDER

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator, Iterator

    from blackjack.coach.lines import Line
    from blackjack.core.hand import Hand
    from blackjack.core.round import Round
    from blackjack.core.rules import Rules
    from blackjack.core.shoe import Shoe

    Found = tuple[dict[str, int], list[float]]  # each move's gain; the dealer's chances of 17 to 21

_LAST_CARDS = 18  # unseen. From so few, the values are exact if there is time for that
_SMALL_SHOE = 40  # unseen cards. A split from so few is worked out twice, each time less closely
_TINY_SHOE = 22  # which leaves time to do it as closely the second time
_CLOSELY_WITH_A_SPLIT, _ROUGHLY = 500, 80  # in place of CLOSELY


class ShoeValues:
    """Run `compute` to its end. Then `values` has each legal move's worth in ten-thousandths of
    the first bet, and `best` the best of them. `bust` is the chance that a hit busts, and `win`,
    `push` and `lose` are the chances for standing.
    """

    def __init__(
        self,
        rules: "Rules",
        hand: "Hand",
        up_value: int,
        legal: "tuple[str, ...]",
        unseen: "list[int]",
    ) -> None:
        self.values: dict[str, int] = {}
        self.best = ""
        self.bust = self.win = self.push = self.lose = 0.0
        self._rules = rules
        self._hand = hand
        self._up = up_value
        self._legal = legal
        self._unseen = unseen
        self._discards = [0] + [4 * rules.decks] * 9 + [16 * rules.decks]
        self._splits_left = rules.most_hands - 1

    @classmethod
    def of_round(cls, game_round: "Round", shoe: "Shoe") -> "ShoeValues":
        up_value = VALUES[game_round.dealer.cards[0]]
        unseen = unseen_counts(game_round, shoe)
        values = cls(game_round.rules, game_round.hand, up_value, game_round.legal, unseen)
        values._splits_left -= len(game_round.hands) - 1
        if sum(unseen) < 20:  # or they cannot come back
            discards = by_value(shoe.discards())
            if sum(discards) >= FEWEST_CARDS:
                values._discards = discards
        return values

    def compute(self) -> "Iterator[None]":
        """Yields every few milliseconds of a Pico's time, so that the buttons stay alive."""
        rules, legal = self._rules, self._legal
        if INSURE in legal:
            gain = insurance_value(self._unseen[TEN], sum(self._unseen))
            self.values, self.best = {DECLINE: 0, INSURE: gain}, INSURE if gain > 0 else DECLINE
            return
        if not any(self._unseen):
            self._unseen = self._discards
        lines = Lines(rules, self._up, self._unseen, self._discards)
        natural = lines.natural
        possible = max(1, BET - natural) if rules.peeks else BET
        hand = -self._hand.total if self._hand.soft else min(22, self._hand.total)
        found = None
        if sum(self._unseen) <= _LAST_CARDS and abs(hand) < 21:
            found = yield from self._work_out_exactly(hand)
        gains, finals = found or (yield from self._estimate(lines, hand, possible))
        self._find_chances(finals, lines.partner, natural / BET, possible / BET)
        for move in legal:
            self.values[move] = (gains[move] * 20000 // possible + 1) // 2
        self.best = max(legal, key=lambda move: self.values[move])

    def _work_out_exactly(self, hand: int) -> "Generator[None, None, Found | None]":
        from blackjack.coach.last_cards import LastCards, OutOfReachError

        pair = VALUES[self._hand.cards[0]] if SPLIT in self._legal else 0
        resplits = self._resplits(pair)
        cards = LastCards(self._rules, self._up, self._unseen, pair)
        try:
            yield from cards.compute(hand, resplits)
        except (OutOfReachError, MemoryError):  # a used heap may have no piece for its tables
            return None
        if pair:
            split = _best_split(cards.any_card, cards.other_card, resplits)
            cards.gains[SPLIT] = int(split)
        return cards.gains, cards.finals

    def _estimate(self, lines: Lines, hand: int, possible: int) -> "Generator[None, None, Found]":
        rules, natural, total = self._rules, lines.natural, abs(hand)
        twice = SPLIT in self._legal and lines.size <= _SMALL_SHOE
        yield from lines.find_stands(_CLOSELY_WITH_A_SPLIT if twice else CLOSELY)
        yield from lines.find_hits(self._hand.total - 10 * self._hand.soft + 1, lines)
        gains = {}
        for move in self._legal:
            if move == STAND and self._hand.is_two_card_21():
                value = (BET - natural) * (rules.natural_tenths if rules.casino else 10) // 10
            elif move == STAND:
                value = lines.stand[total][0]
            elif move == HIT:
                value = lines.next_card(hand, lines)[0]
            elif move == DOUBLE:
                value = 2 * lines.next_card(hand, None)[0]
            elif move == SPLIT:
                value = yield from self._split_value(lines, VALUES[self._hand.cards[0]])
            elif move == SURRENDER:
                value = -possible // 2
            else:
                raise ValueError("%r is not a move of a hand" % move)
            # From a handful of cards, an estimate can pass all that the move puts at stake.
            most = possible * {DOUBLE: 2, SPLIT: 2 * rules.most_hands}.get(move, 1)
            gains[move] = value if move == STAND else max(-most, min(value, most))
            yield
        return gains, [chance / CERTAIN for chance in lines.dealer.finals]

    def _resplits(self, pair: int) -> int:
        return self._splits_left - 1 if pair != ACE or self._rules.resplit_aces else 0

    def _find_chances(
        self, finals: "list[float]", partner: int, natural: float, possible: float
    ) -> None:
        hand, rules, unseen = self._hand, self._rules, self._unseen
        chances = [0.0] * 17 + [chance / possible for chance in finals] + [0.0]
        if hand.is_two_card_21():  # the dealer draws nothing against it
            chances[21] = 0.0 if rules.peeks else natural
        elif not rules.peeks:
            chances[22 if rules.naturals_win else 21] += natural
        self.push = chances[hand.total] if hand.total <= 21 else 0.0
        self.lose = sum(chances[hand.total + 1 :]) if hand.total <= 21 else 1.0
        if hand.is_two_card_21():
            self.lose = 0.0
        self.win = max(0.0, 1 - self.push - self.lose)

        busts_from = TEN + 1 if hand.soft else max(1, 22 - hand.total)
        holes = list(unseen)
        if rules.peeks:
            holes[partner] = 0
        if not rules.hole_card:
            self.bust = sum(unseen[busts_from:]) / sum(unseen)
        elif sum(unseen) == 1:
            self.bust = sum(self._discards[busts_from:]) / sum(self._discards)
        else:
            in_the_hole = sum(holes[busts_from:]) / max(1, sum(holes))
            self.bust = (sum(unseen[busts_from:]) - in_the_hole) / (sum(unseen) - 1)

    def _split_value(self, lines: Lines, pair: int) -> "Generator[None, None, int]":
        """As the solver does, it plays each hand as if unsplit."""
        rules, counts, size = self._rules, lines.counts, lines.size
        resplits = self._resplits(pair)
        guide = lines
        if pair != ACE:
            if size <= _SMALL_SHOE:  # it matters that an unsplit hand has not seen the other card
                unsplit = [copies + (value == pair) for value, copies in enumerate(counts)]
                guide = Lines(rules, self._up, unsplit, self._discards)
                yield from guide.find_stands(
                    _ROUGHLY if size > _TINY_SHOE else _CLOSELY_WITH_A_SPLIT
                )
                yield from guide.find_hits(pair + 1, guide)
                lines.hit.clear()
            yield from lines.find_hits(pair + 1, guide)
        hands = {}
        for value in lines.present:
            hands[value] = self._split_hand(lines, guide, pair, value)
            yield
        # With 0, 1, ... more of the pair's cards in other hands: the chance of that, times the
        # worth of one hand with any second card, and with any but the pair's.
        any_card, other_card = [], []
        chance = 1.0
        for gone in range(min(2 * resplits, counts[pair], size - 2) + 1):
            pairs = others = 0
            for value, line in hands.items():
                effects = line[value] + gone * line[pair]
                # Each card that goes matters more as fewer are left.
                worth = line[0] + effects + effects * gone // (size - 1 - gone)
                if value == pair:
                    pairs = (counts[value] - gone) * worth
                else:
                    others += counts[value] * worth
            chance /= size - gone
            any_card.append(chance * (others + pairs))
            other_card.append(chance * others)
            chance *= counts[pair] - gone
            yield
        return int(_best_split(any_card, other_card, resplits))

    def _split_hand(self, lines: Lines, guide: Lines, pair: int, value: int) -> "Line":
        """The line for the best move of a split hand that has drawn this value."""
        rules, hand = self._rules, total_after(total_after(0, pair), value)
        line, liked = lines.stand[abs(hand)], guide.stand[abs(hand)]
        if pair == ACE or abs(hand) == 21:
            return line
        hit = guide.hit[hand]
        if hit[0] + hit[value] > liked[0] + liked[value]:
            line, liked = lines.hit[hand], hit
        worth = liked[0] + liked[value]
        # One card can be worth no more than a free hit.
        may_gain = 2 * (hit[0] + hit[value]) > worth
        if may_gain and rules.double_after_split and rules.may_double(abs(hand), hand < 0):
            once = guide.next_card(hand, None)
            if 2 * (once[0] + once[value]) > worth:
                once = once if guide is lines else lines.next_card(hand, None)
                return [2 * each for each in once]
        return line


def _best_split(any_card: "list[float]", other_card: "list[float]", resplits: int) -> float:
    """Nobody must split again, so the right to do so never lowers the value."""
    best = _all_hands(any_card, other_card, 0)
    for made in range(resplits):
        best = max(best, _all_hands(any_card, other_card, made + 1))
    return best


def _all_hands(any_card: "list[float]", other_card: "list[float]", resplits: int) -> float:
    """Deals second cards to the waiting hands: each is one more of the pair, or some other.

    It keeps a list of the deals to finish, since a board's stack is too small to recurse.
    """
    total, deals = 0.0, [(0, 0)]
    while deals:
        pairs, others = deals.pop()
        waiting = 2 + pairs - others
        if waiting and pairs < resplits:
            deals += [(pairs + 1, others), (pairs, others + 1)]
            continue
        total += waiting * _given(any_card, pairs, others)
        if others:
            total += others * _given(other_card, pairs, others - 1)
    return total


def _given(worths: "list[float]", pairs: int, others: int) -> float:
    """Some other card is any card, less one of the pair's."""
    row = worths[pairs:] + [0.0] * (others + 1)
    for length in range(others, 0, -1):
        for more in range(length):
            row[more] -= row[more + 1]
    return row[0]
