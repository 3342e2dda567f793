"""Hands that call for each skill of the chart, and hands that only seem to."""

from blackjack.coach.drill import cards_in
from blackjack.core.generator import Generator
from blackjack.core.hand import HARD, PAIRS, SOFT
from blackjack.game.skills import DOUBLING, HARD_HANDS, PAIR_HANDS, SOFT_HANDS, SURRENDERING

# By skill: deals in which its move is to be left alone, and then deals in which it is to be made,
# at every table that allows it. Each is five bytes, as `cards_in` takes them.
_DEALS = {
    HARD_HANDS: (
        bytes((HARD, 12, 14, 7, 8, HARD, 15, 16, 7, 8, HARD, 12, 13, 9, 10)),
        bytes((HARD, 13, 16, 2, 3, HARD, 13, 16, 4, 6, HARD, 12, 14, 5, 6)),
    ),
    DOUBLING: (
        bytes((HARD, 10, 10, 10, 11, HARD, 9, 9, 7, 9, HARD, 8, 8, 2, 4)),
        bytes((HARD, 11, 11, 2, 9, HARD, 10, 10, 2, 9, HARD, 9, 10, 3, 6)),
    ),
    SOFT_HANDS: (
        bytes((SOFT, 18, 18, 7, 8, SOFT, 19, 20, 2, 5, SOFT, 13, 16, 2, 3)),
        bytes((SOFT, 15, 18, 4, 6, SOFT, 18, 18, 9, 10, SOFT, 17, 17, 2, 10)),
    ),
    PAIR_HANDS: (
        bytes((PAIRS, 10, 10, 2, 3, PAIRS, 2, 6, 9, 10, PAIRS, 4, 5, 2, 3)),
        bytes((PAIRS, 8, 8, 2, 9, PAIRS, 11, 11, 2, 9, PAIRS, 6, 9, 3, 6, PAIRS, 2, 3, 4, 7)),
    ),
    SURRENDERING: (
        bytes((HARD, 14, 14, 9, 9, HARD, 17, 17, 9, 9)),
        bytes((HARD, 16, 16, 10, 10)),
    ),
}


def cards_for(skill: int, is_made: bool, generator: Generator) -> "list[int]":
    """In dealing order: player, up-card, player."""
    deals = _DEALS[skill][is_made]
    start = 5 * generator.below(len(deals) // 5)
    return cards_in(tuple(deals[start : start + 5]), generator)
