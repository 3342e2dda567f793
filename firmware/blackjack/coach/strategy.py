"""The coach: the best legal move, and what any other costs.

Each up-card has a table, and a coach keeps only what it needs of the last one. A table has a column
for each of STORED_DECKS, then what coach/trends.py reads, then Classic's column. Values follow
1 / decks so closely that five and six decks are read between four and eight.

Each of those is cut into pieces, since a used heap may have no large one. A column is a run of
16-bit values, low byte first: (expected value + 4) in ten-thousandths of the first bet. Its rows:

- stand, hit and double for each of the 55 two-card hands;
- stand and hit for longer hands: hard 4 to 21, then soft 12 to 21;
- split for each pair, under each limit on doubling, resplitting whenever it may and never.
"""

from blackjack.coach.tables import load, rule_bits, word_at
from blackjack.core.cards import ACE, TEN, VALUES
from blackjack.core.hand import Hand
from blackjack.core.rules import DECLINE, DOUBLE, HIT, INSURE, SPLIT, STAND, SURRENDER, Rules

UNITS_PER_BET = 10000
OFFSET_BETS = 4
WORDS_A_PIECE = 160
STORED_DECKS = (1, 2, 4, 8)
# A move this close to the best is no mistake: printed charts differ from best play by less.
TOLERANCE = 50

_TOTAL_ROWS = 55 * 3
FIRST_SPLIT_ROW = _TOTAL_ROWS + 28 * 2


def table_name(rules: Rules, up: int) -> str:
    """A rule makes a table of its own only for the up-cards that it affects."""
    return "up%d%s%s" % (
        up,
        "_h17" if rules.hits_soft_17 and up <= 6 else "",
        "_enhc" if not rules.hole_card and up in (ACE, TEN) else "",
    )


def two_card_row(first: int, second: int, move: str) -> int:
    low, high = (first, second) if first < second else (second, first)
    hand = high * (high - 1) // 2 + low - 1
    return hand * 3 + (2 if move == DOUBLE else move == HIT)


def split_row(value: int, rules: Rules, once: bool = False) -> int:
    if value == ACE:
        return FIRST_SPLIT_ROW + (rules.resplit_aces and not once)
    doubling = 1 + max(0, rules.double_from - 8) if rules.double_after_split else 0
    return FIRST_SPLIT_ROW + 2 + (value - 2) * 8 + doubling * 2 + (once or rules.most_hands == 2)


def total_row(total: int, soft: bool, move: str) -> int:
    return _TOTAL_ROWS + (total + 6 if soft else total - 4) * 2 + (move == HIT)


def insurance_value(tens: int, unseen: int) -> int:
    """What insuring wins on average: half a bet, at 2 to 1 that the hole card is a ten."""
    return 3 * UNITS_PER_BET // 2 * tens // max(1, unseen) - UNITS_PER_BET // 2


def _printed_chart_move(hand: Hand, up: int) -> str:
    """Hit or stand, as the usual multi-deck card has it."""
    if hand.soft:
        stands_from = 19 if up == ACE or up >= 9 else 18
    else:
        stands_from = 12 if 4 <= up <= 6 else 13 if 2 <= up <= 3 else 17
    return STAND if hand.total >= stands_from else HIT


class Coach:
    def __init__(self, rules: Rules) -> None:
        """Raises ValueError for rules that have not been solved."""
        self.rules = rules
        self.rule_bits = rule_bits(rules)
        self.forget()

    def forget(self) -> None:
        """Lets its table go, to make room."""
        self._up = 0
        self._column: tuple[bytes, ...] = ()
        self._eight_decks = self._trends = self._column

    def value(self, hand: Hand, up_card: int, move: str) -> int:
        """What a move wins on average from a full shoe, in ten-thousandths of the first bet.

        For INSURE and DECLINE, that is the side bet alone.
        """
        cards, rules = hand.cards, self.rules
        if move == SURRENDER:
            return -UNITS_PER_BET // 2
        if move == DECLINE:
            return 0
        if move == INSURE:
            tens = 16 * rules.decks - sum(VALUES[card] == TEN for card in cards)
            unseen = 52 * rules.decks - len(cards) - 1
            return insurance_value(tens, unseen)
        if move == SPLIT and rules.casino and hand.is_pair():
            pair, up = VALUES[cards[0]], VALUES[up_card]
            once = self.read(up, split_row(pair, rules, True))  # nobody must split again
            return max(once, self.read(up, split_row(pair, rules)))
        if move not in (STAND, HIT) and (move != DOUBLE or len(cards) != 2):
            raise ValueError("%r is not a move for this hand" % (move,))
        if len(cards) == 2:
            row = two_card_row(VALUES[cards[0]], VALUES[cards[1]], move)
        elif hand.total > 21:
            return -UNITS_PER_BET
        else:
            row = total_row(hand.total, hand.soft, move)
        value = self.read(VALUES[up_card], row)
        if move == STAND and rules.casino and hand.is_two_card_21():
            return value * rules.natural_tenths // 15
        return value

    def advise(self, hand: Hand, up_card: int, legal: "tuple[str, ...]") -> str:
        """The best of the legal moves."""
        # A plain loop, since CircuitPython's stack has no room for a key function here.
        best, best_value = legal[0], self.value(hand, up_card, legal[0])
        for move in legal[1:]:
            value = self.value(hand, up_card, move)
            if value > best_value:
                best, best_value = move, value
        return best

    def mistake_cost(self, hand: Hand, up_card: int, legal: "tuple[str, ...]", move: str) -> int:
        """What a move gives up, in the units of `value`; 0 if it is not to be marked wrong."""
        # Longer hands are valued by total, which is too coarse to overrule the printed chart.
        if len(hand.cards) > 2 and move == _printed_chart_move(hand, VALUES[up_card]):
            return 0
        best = self.advise(hand, up_card, legal)
        cost = self.value(hand, up_card, best) - self.value(hand, up_card, move)
        return cost if cost > TOLERANCE else 0

    def face(self, up: int) -> "tuple[bytes, ...]":
        """Loads the table for an up-card's value, unless it has it. Returns its trends."""
        if up != self._up:
            self.forget()
            decks, table = self.rules.decks, load(table_name(self.rules, up))
            between = decks not in STORED_DECKS
            index = STORED_DECKS.index(4 if between else decks) if self.rules.casino else -1
            self._column, self._trends = table[index], table[len(STORED_DECKS)]
            self._eight_decks = table[index + 1] if between else ()
            self._up = up
        return self._trends

    def read(self, up: int, row: int) -> int:
        """One row's value, against an up-card's value."""
        if up != self._up:
            self.face(up)
        # No helper, and few variables: CircuitPython's stack is at its fullest here.
        value = word_at(self._column[row // WORDS_A_PIECE], row % WORDS_A_PIECE)
        if self._eight_decks:
            change = word_at(self._eight_decks[row // WORDS_A_PIECE], row % WORDS_A_PIECE) - value
            change = change * (2 * self.rules.decks - 8) + self.rules.decks // 2
            value += change // self.rules.decks
        return value - OFFSET_BETS * UNITS_PER_BET
