"""What each move is worth for the cards that the player has not seen.

The hole card is one of them, and nothing here depends on which. Counts are lists indexed by
value, 1 to 10. Under a peek a payoff counts only where the dealer has no natural, so that the hole
card can be thought of as drawn last; the result is divided by the chance of that.

A *line* is a list: a value for the unseen cards, then what taking out one card of each value adds
to it. It is exact for one card, and an estimate for several. docs/counting.md has the method.
"""

from blackjack.coach.dealer import CERTAIN, FINALS, Dealer
from blackjack.core.cards import ACE, TEN, VALUES
from blackjack.core.rules import DOUBLE, HIT, SPLIT, STAND, SURRENDER

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator, Iterator

    from blackjack.core.hand import Hand
    from blackjack.core.round import Round
    from blackjack.core.rules import Rules
    from blackjack.core.shoe import Shoe

    Line = list[int]

_BET = 1_000_000  # eight decks of doubled bets still add up to a small integer
_FEWEST_CARDS = 3  # with fewer unseen, the player is taken to draw from the discards too


def _by_value(copies: bytearray) -> "list[int]":
    return [0] + [sum(copies[card : card + 4]) for card in range(0, 36, 4)] + [sum(copies[36:])]


def unseen_counts(game_round: "Round", shoe: "Shoe") -> "list[int]":
    counts = _by_value(shoe.copies)
    for card in game_round.hidden:
        counts[VALUES[card]] += 1
    return counts


def total_after(hand: int, value: int) -> int:
    """A hand here is its total, made negative if it is soft. Every bust is 22."""
    if hand < 0:
        return hand - value if value - hand <= 21 else value - hand - 10
    if value == ACE and hand <= 10:
        return -hand - 11
    return hand + value if hand + value < 22 else 22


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
        self._partner = ACE + TEN - up_value if up_value in (ACE, TEN) else 0  # makes a natural
        self._stand: list[Line] = []  # by total
        self._hit: dict[int, Line] = {}  # by hand

    @classmethod
    def of_round(cls, game_round: "Round", shoe: "Shoe") -> "ShoeValues":
        up_value = VALUES[game_round.dealer.cards[0]]
        unseen = unseen_counts(game_round, shoe)
        values = cls(game_round.rules, game_round.hand, up_value, game_round.legal, unseen)
        values._splits_left -= len(game_round.hands) - 1
        if sum(unseen) < 20:  # or they cannot come back
            discards = _by_value(shoe.discards())
            if sum(discards) >= _FEWEST_CARDS:
                values._discards = discards
        return values

    def compute(self) -> "Iterator[None]":
        """Yields every few milliseconds of a Pico's time, so that the buttons stay alive."""
        rules, legal = self._rules, self._legal
        if not any(self._unseen):
            self._unseen = self._discards
        dealer = Dealer(self._up, rules.hits_soft_17, self._unseen, self._discards)
        yield from dealer.compute()
        natural = _BET * self._unseen[self._partner] // sum(self._unseen)
        possible = max(1, _BET - natural) if rules.peeks else _BET
        self._find_chances(dealer.finals, natural / _BET, possible / _BET)
        yield from self._find_lines(dealer, natural)

        total = min(22, self._hand.total)
        hand = -total if self._hand.soft else total
        for move in legal:
            if move == STAND and self._hand.is_two_card_21():
                value = (_BET - natural) * (rules.natural_tenths if rules.casino else 10) // 10
            elif move == STAND:
                value = self._stand[total][0]
            elif move == HIT:
                value = self._next_card(hand, self._hit)[0]
            elif move == DOUBLE:
                value = 2 * self._next_card(hand, {})[0]
            elif move == SPLIT:
                value = yield from self._split_value(VALUES[self._hand.cards[0]])
            elif move == SURRENDER:
                value = -possible // 2
            else:
                raise ValueError("%r is not a move of a hand" % move)
            self.values[move] = (value * 100 // max(1, possible // 200) + 1) // 2
            yield
        self.best = max(legal, key=lambda move: self.values[move])
        self._stand, self._hit = [], {}

    def _find_chances(self, finals: "list[int]", natural: float, possible: float) -> None:
        hand, rules, unseen = self._hand, self._rules, self._unseen
        chances = [0.0] * 17 + [chance / CERTAIN / possible for chance in finals] + [0.0]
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
            holes[self._partner] = 0
        if not rules.hole_card:
            self.bust = sum(unseen[busts_from:]) / sum(unseen)
        elif sum(unseen) == 1:
            self.bust = sum(self._discards[busts_from:]) / sum(self._discards)
        else:
            in_the_hole = sum(holes[busts_from:]) / max(1, sum(holes))
            self.bust = (sum(unseen[busts_from:]) - in_the_hole) / (sum(unseen) - 1)

    def _find_lines(self, dealer: Dealer, natural: int) -> "Iterator[None]":
        """Finds the line for standing on each total, and for hitting each hand within reach."""
        rules, counts = self._rules, self._unseen
        size = sum(counts)
        lines = [[0] * (TEN + 1) for _ in range(FINALS + 2)]  # 16 or less, 17 to 21, bust
        for value in range(TEN + 1):
            if not value:
                whole, naturals, finals = _BET, natural, dealer.finals
            elif counts[value] and size >= _FEWEST_CARDS:
                partners = counts[self._partner] - (value == self._partner)
                whole, naturals = 0, _BET * partners // (size - 1) - natural
                finals = dealer.effects[value]
            else:
                continue
            lines[-1][value] = naturals - whole if rules.peeks else -whole
            worth = whole - naturals if rules.peeks else whole - 2 * naturals
            for final in range(FINALS - 1, -1, -1):
                chance = finals[final] // (CERTAIN // _BET)
                lines[final + 1][value] = worth - chance
                worth -= 2 * chance
            lines[0][value] = worth
            if not rules.naturals_win:
                lines[FINALS][value] += naturals
        self._stand = [lines[0]] * 16 + lines
        if size < _FEWEST_CARDS:
            counts = [copies + more for copies, more in zip(counts, self._discards)]
        self._counts = counts
        self._size = sum(counts)
        self._present = [value for value in range(1, TEN + 1) if counts[value]]
        yield

        hard = self._hand.total - 10 * self._hand.soft
        lowest = hard // 2 + 1 if SPLIT in self._legal else hard + 1
        for total in range(20, lowest - 1, -1):  # a card always raises the hard total
            for hand in (total, -total - 10) if total <= 10 else (total,):
                self._hit[hand] = self._next_card(hand, self._hit)
                yield

    def _next_card(self, hand: int, hit_lines: "dict[int, Line]") -> "Line":
        """The line for taking a card, and then standing or taking one of those hits."""
        counts, size, present = self._counts, self._size, self._present
        result = [0] * (TEN + 1)  # at first, the effects of two cards summed over the second
        plain = own = 0
        for value in present:
            copies = counts[value]
            after = total_after(hand, value)
            line = self._stand[abs(after)]
            other = hit_lines.get(after)
            if other:
                if other[0] + other[value] > line[0] + line[value]:
                    line, other = other, line
                self._add_second_thoughts(result, value, line, other)
            plain += copies * line[0]
            own += copies * line[value]
            for gone in present:
                result[gone] += copies * line[gone]
            # The card that has gone cannot be the next one too.
            result[value] -= 2 * line[value] + line[0] - line[0] // (size - 1)
        whole = result[0] = (plain + own) // size
        base = plain // (size - 1) - whole
        for gone in present:
            result[gone] = base + (result[gone] + own) // (size - 2)
        return result

    def _add_second_thoughts(self, sums: "Line", value: int, line: "Line", other: "Line") -> None:
        """Adds what is gained where one more card gone makes the other move the better."""
        lead = line[0] - other[0]
        lead += line[value] - other[value] - lead // (self._size - 1)
        if lead < 4 * _BET // self._size:
            copies = self._counts[value]
            for gone in self._present:
                gain = other[gone] - line[gone] - lead
                if gain > 0:
                    sums[gone] += gain * (copies - (gone == value))

    def _split_value(self, pair: int) -> "Generator[None, None, int]":
        """Splits again whenever that is allowed, as the solver does."""
        rules, counts, size = self._rules, self._counts, self._size
        resplits = self._splits_left - 1 if pair != ACE or rules.resplit_aces else 0
        lines = {}
        for value in self._present:
            lines[value] = self._split_hand(pair, value)
            yield
        # With 0, 1, ... more of the pair's cards in other hands: the chance of that, times the
        # worth of one hand with any second card, and with any but the pair's.
        any_card, other_card = [], []
        chance = 1.0
        for gone in range(min(2 * resplits, counts[pair], size - 2) + 1):
            pairs = others = 0
            for value, line in lines.items():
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
        return int(_all_hands(any_card, other_card, 2, resplits, 0, 0))

    def _split_hand(self, pair: int, value: int) -> "Line":
        """The line for the best move of a split hand that has drawn this value."""
        hand = total_after(total_after(0, pair), value)
        lines = [self._stand[abs(hand)]]
        if pair != ACE and hand in self._hit:
            lines.append(self._hit[hand])
            if self._rules.double_after_split and self._rules.may_double(abs(hand), hand < 0):
                lines.append([2 * worth for worth in self._next_card(hand, {})])
        # The solver plays it as an unsplit hand, for which the pair's other card has not gone.
        return max(lines, key=lambda line: line[0] + line[value] - line[pair])


def _all_hands(
    any_card: "list[float]",
    other_card: "list[float]",
    waiting: int,
    resplits: int,
    pairs: int,
    others: int,
) -> float:
    """Deals second cards to the waiting hands: each is one more of the pair, or some other."""
    if waiting and resplits:
        return _all_hands(
            any_card, other_card, waiting + 1, resplits - 1, pairs + 1, others
        ) + _all_hands(any_card, other_card, waiting - 1, resplits, pairs, others + 1)
    total = waiting * _given(any_card, pairs, others) if waiting else 0.0
    return total + others * _given(other_card, pairs, others - 1) if others else total


def _given(worths: "list[float]", pairs: int, others: int) -> float:
    """Some other card is any card, less one of the pair's."""
    if others:
        return _given(worths, pairs, others - 1) - _given(worths, pairs + 1, others - 1)
    return worths[pairs] if pairs < len(worths) else 0.0
