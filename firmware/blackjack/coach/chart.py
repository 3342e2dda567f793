"""The strategy chart by totals, for any table."""

from blackjack.coach.tables import decide, load
from blackjack.core.cards import VALUES
from blackjack.core.hand import HARD, PAIRS, SOFT
from blackjack.core.rules import HIT, SPLIT, STAND

TYPE_CHECKING = False
if TYPE_CHECKING:
    from blackjack.coach.strategy import Coach
    from blackjack.core.hand import Hand

ROWS = {HARD: (4, 21), SOFT: (12, 21), PAIRS: (1, 10)}  # the first and last of each section
_ROWS_BEFORE = (0, 18, 28)  # each section
# A small letter is the move to make when the first is not allowed.
ENTRIES = ("H", "S", "P", "Dh", "Ds", "Rh", "Rs", "Rp")

_TREES = load("chart")  # one for each cell, row after row


def entry(coach: "Coach", section: int, row: int, up_value: int) -> str:
    """`row` is the total, or for PAIRS the value of one card. An ace is 1."""
    first, last = ROWS[section]
    if not (first <= row <= last and 1 <= up_value <= 10):
        raise ValueError("the chart has no cell for %d against %d" % (row, up_value))
    cell = (_ROWS_BEFORE[section] + row - first) * 10 + up_value - 1
    return ENTRIES[decide(_TREES, cell, coach.rule_bits)]


def printed_move(coach: "Coach", hand: "Hand", up_card: int, legal: "tuple[str, ...]") -> str:
    """The chart's move, which goes by the total alone."""
    if HIT not in legal:  # insurance and split aces, which it leaves out
        return coach.advise(hand, up_card, legal)
    if SPLIT in legal:
        section, row = PAIRS, VALUES[hand.cards[0]]
    else:
        section, row = SOFT if hand.soft else HARD, hand.total
    moves = entry(coach, section, row, VALUES[up_card]).upper() + STAND
    return next(move for move in moves if move in legal)
