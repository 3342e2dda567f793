"""Lake Tahoe: pairs."""

from blackjack.core.hand import PAIRS
from blackjack.game.stop import Stop


class ThisStop(Stop):
    place = "Lake Tahoe"
    topic = "Pairs"
    options = {"decks": 5}
    least_bet = 10
    others = 2
    insurance = False
    lesson = (
        ("Pairs", "Hold both buttons to split\na pair into two hands.\n"
         "Always split aces and 8s.\nNever split 5s or tens."),
        ("P SPLIT: SMALL PAIRS", (PAIRS, 2, 6)),
        ("P SPLIT. T IS ANY TEN", (PAIRS, 7, 11)),
    )  # fmt: skip
    deals = (
        (PAIRS, 11, 11, 2, 11), (PAIRS, 8, 8, 2, 11), (PAIRS, 2, 3, 3, 7), (PAIRS, 6, 7, 2, 6),
        (PAIRS, 9, 9, 2, 9), (PAIRS, 4, 4, 5, 6), (PAIRS, 10, 10, 2, 8), (PAIRS, 4, 5, 2, 4),
        (PAIRS, 2, 7, 8, 11), (PAIRS, 9, 9, 10, 11),
    )  # fmt: skip
