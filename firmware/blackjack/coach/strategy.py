"""The coach: the best legal move, and what any other costs.

A table has a column for each up-card from ace to ten: ten small pieces fit a fragmented heap.
A column is a run of 16-bit values, low byte first: (expected value + 2) in ten-thousandths of the
first bet. Its rows are:

- stand, hit and double for each of the 55 two-card hands;
- split for each pair, without and then with double after split;
- stand and hit for longer hands: hard 4 to 21, then soft 12 to 21.
"""

import sys

from blackjack.core.cards import ACE, VALUES
from blackjack.core.hand import Hand
from blackjack.core.rules import DOUBLE, HIT, SPLIT, STAND, SURRENDER, Rules

UNITS_PER_BET = 10000
OFFSET_BETS = 2
# A move this close to the best is no mistake: printed charts differ from best play by less.
TOLERANCE = 50

_SPLIT_ROWS = 55 * 3
_TOTAL_ROWS = _SPLIT_ROWS + 20
ROW_COUNT = _TOTAL_ROWS + 28 * 2


def table_name(rules: Rules) -> str:
    if not rules.casino:
        return "classic"
    return "decks%d_%s" % (rules.decks, "h17" if rules.hits_soft_17 else "s17")


def two_card_row(first: int, second: int, move: str) -> int:
    low, high = (first, second) if first < second else (second, first)
    hand = high * (high - 1) // 2 + low - 1
    return hand * 3 + (2 if move == DOUBLE else move == HIT)


def split_row(value: int, double_after_split: bool) -> int:
    return _SPLIT_ROWS + (value - 1) * 2 + double_after_split


def total_row(total: int, soft: bool, move: str) -> int:
    return _TOTAL_ROWS + (total + 6 if soft else total - 4) * 2 + (move == HIT)


def _printed_chart_move(hand: Hand, up: int) -> str:
    """Hit or stand, as the usual multi-deck card has it."""
    if hand.soft:
        stands_from = 19 if up == ACE or up >= 9 else 18
    else:
        stands_from = 12 if 4 <= up <= 6 else 13 if 2 <= up <= 3 else 17
    return STAND if hand.total >= stands_from else HIT


def _load_table(name: str) -> "tuple[bytes, ...]":
    path = "blackjack.coach.tables." + name
    table: tuple[bytes, ...] = __import__(path, None, None, ("TABLE",)).TABLE
    # Forget the module, so that its memory goes when this coach does.
    del sys.modules[path]
    delattr(sys.modules["blackjack.coach.tables"], name)
    return table


class Coach:
    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self._table = _load_table(table_name(rules))

    def value(self, hand: Hand, up_card: int, move: str) -> int:
        """What a move wins on average, in ten-thousandths of the first bet."""
        cards = hand.cards
        if move == SURRENDER:
            return -UNITS_PER_BET // 2
        if move == SPLIT:
            row = split_row(VALUES[cards[0]], self.rules.double_after_split)
        elif len(cards) == 2:
            row = two_card_row(VALUES[cards[0]], VALUES[cards[1]], move)
        else:
            row = total_row(hand.total, hand.soft, move)
        column = self._table[VALUES[up_card] - 1]
        return (column[2 * row] | column[2 * row + 1] << 8) - OFFSET_BETS * UNITS_PER_BET

    def advise(self, hand: Hand, up_card: int, legal: "tuple[str, ...]") -> str:
        """The best of the legal moves."""
        return max(legal, key=lambda move: self.value(hand, up_card, move))

    def mistake_cost(self, hand: Hand, up_card: int, legal: "tuple[str, ...]", move: str) -> int:
        """What a move gives up, in the units of `value`; 0 if it is not to be marked wrong."""
        # Longer hands are valued by total, which is too coarse to overrule the printed chart.
        if len(hand.cards) > 2 and move == _printed_chart_move(hand, VALUES[up_card]):
            return 0
        best = self.advise(hand, up_card, legal)
        cost = self.value(hand, up_card, best) - self.value(hand, up_card, move)
        return cost if cost > TOLERANCE else 0
