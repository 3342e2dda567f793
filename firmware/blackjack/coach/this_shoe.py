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
    Drawn = tuple[int, ...]

_BET = 1_000_000  # eight decks of doubled bets still add up to a small integer
_CARD_VALUES = (1, 2, 3, 4, 5, 6, 7, 8, 9, 10)
_FEWEST_CARDS = 3  # with fewer unseen, the player is taken to draw from the discards too
DEPTH = 2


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
            values._discards = discards if any(discards) else values._discards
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
                value = yield from self._hit_value(hand, (), DEPTH)
            elif move == DOUBLE:
                value = self._double_value(hand, ())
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
        yield

        hard = self._hand.total - 10 * self._hand.soft
        lowest = hard // 2 + 1 if SPLIT in self._legal else hard + 1
        for total in range(20, lowest - 1, -1):  # a card always raises the hard total
            for hand in (total, -total - 10) if total <= 10 else (total,):
                self._hit[hand] = self._hit_line(hand)
                yield

    def _hit_line(self, hand: int) -> "Line":
        counts, size = self._counts, self._size
        whole = 0
        lines = []
        for value in _CARD_VALUES:
            copies = counts[value]
            if copies:
                after = total_after(hand, value)
                line, hit = self._stand[abs(after)], self._hit.get(after)
                if hit and hit[0] + hit[value] > line[0] + line[value]:
                    line = hit
                whole += copies * (line[0] + line[value])
                lines.append((value, copies, line))
        result = [whole // size] + [0] * TEN
        plain = sum(copies * line[0] for _, copies, line in lines)
        for gone, _, own in lines:
            # As `_estimate` for the cards `gone` and `value`, summed over every `value`.
            effects = whole - plain - 2 * own[gone]
            for _, copies, line in lines:
                effects += copies * line[gone]
            result[gone] = (plain - own[0]) // (size - 1) + effects // max(1, size - 2) - result[0]
        return result

    def _estimate(self, line: "Line", drawn: "Drawn") -> int:
        """Each card that goes matters more as fewer are left."""
        effects = 0
        for value in drawn:
            effects += line[value]
        size = self._size
        return line[0] + effects + effects * (len(drawn) - 1) // max(1, size - len(drawn))

    def _left(self, drawn: "Drawn") -> "list[int]":
        counts = list(self._counts)
        for value in drawn:
            counts[value] -= 1
        return counts if any(counts) else self._discards

    def _hit_value(self, hand: int, drawn: "Drawn", depth: int) -> "Generator[None, None, int]":
        """Follows each next card, and `depth` more after it. Lines stand in for the rest."""
        counts = self._left(drawn)
        total = 0
        for value in _CARD_VALUES:
            if counts[value] > 0:
                after, longer = total_after(hand, value), drawn + (value,)
                best = self._estimate(self._stand[abs(after)], longer)
                if after in self._hit:
                    hit = self._estimate(self._hit[after], longer)
                    if depth and hit > best - _BET // 4:
                        hit = yield from self._hit_value(after, longer, depth - 1)
                    if hit > best:
                        best = hit
                total += counts[value] * best
        yield
        return total // sum(counts)

    def _double_value(self, hand: int, drawn: "Drawn") -> int:
        counts = self._left(drawn)
        total = 0
        for value in _CARD_VALUES:
            if counts[value] > 0:
                line = self._stand[abs(total_after(hand, value))]
                total += counts[value] * self._estimate(line, drawn + (value,))
        return total // sum(counts) * 2

    def _split_value(self, pair: int) -> "Generator[None, None, int]":
        """Splits again whenever that is allowed, as the solver does."""
        rules = self._rules
        resplits = self._splits_left - 1 if pair != ACE or rules.resplit_aces else 0
        # With 0, 1, ... more of the pair's cards in other hands: the chance of that, times the
        # worth of one hand with any second card, and with any but the pair's.
        any_card, other_card = [], []
        chance = 1.0
        for gone in range(min(2 * resplits, self._counts[pair], self._size - 1) + 1):
            counts = self._left((pair,) * gone)
            share = chance / sum(counts)
            total = pairs = 0
            for value in _CARD_VALUES:
                if counts[value]:
                    worth = yield from self._split_hand(pair, (pair,) * gone + (value,))
                    total += counts[value] * worth
                    pairs += counts[value] * worth * (value == pair)
            any_card.append(share * total)
            other_card.append(share * (total - pairs))
            chance = share * counts[pair]
        return int(_all_hands(any_card, other_card, 2, resplits, 0, 0))

    def _split_hand(self, pair: int, drawn: "Drawn") -> "Generator[None, None, int]":
        hand = total_after(total_after(0, pair), drawn[-1])
        best = self._estimate(self._stand[abs(hand)], drawn)
        if pair != ACE and hand in self._hit:
            best = max(best, (yield from self._hit_value(hand, drawn, 0)))
            if self._rules.double_after_split and self._rules.may_double(abs(hand), hand < 0):
                best = max(best, self._double_value(hand, drawn))
        return best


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
