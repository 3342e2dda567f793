"""The cells of the strategy chart, numbered by section, row, then up-card."""

from blackjack.core.cards import ACE, TEN, VALUES
from blackjack.core.hand import HARD, PAIRS, SOFT, Hand
from blackjack.core.round import Round
from blackjack.core.rules import SPLIT

FIRST_CELLS = (0, 100, 180, 280)  # of each section, and one past the last
FIRST_ROWS = (8, 13, 2)  # a total, or a pair's card; here and in a column an ace comes as 11


def ace_low(value: int) -> int:
    """A card's value, from the chart's order, in which an ace comes last as 11."""
    return ACE if value == 11 else value


def cell_of(game_round: Round) -> int:
    """Of the hand in play."""
    return cell_at(game_round.hand, VALUES[game_round.dealer.cards[0]], SPLIT in game_round.legal)


def cell_at(hand: Hand, up_value: int, may_split: bool) -> int:
    """A total beyond the chart goes to the nearest row."""
    if may_split:
        section, row = PAIRS, (VALUES[hand.cards[0]] - 2) % TEN
    elif hand.soft:
        section, row = SOFT, max(0, min(hand.total - 13, 7))
    else:
        section, row = HARD, max(0, min(hand.total - 8, 9))
    return FIRST_CELLS[section] + row * 10 + (up_value - 2) % TEN


def describe_cell(cell: int) -> "tuple[int, int, int]":
    """Its section, its row as the chart labels it, and the up-card's value."""
    section = (cell >= FIRST_CELLS[SOFT]) + (cell >= FIRST_CELLS[PAIRS])
    row = FIRST_ROWS[section] + (cell - FIRST_CELLS[section]) // 10
    return section, ace_low(row) if section == PAIRS else row, ace_low(cell % 10 + 2)
