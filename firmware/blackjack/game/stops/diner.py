"""Highway diner: doubling."""

from blackjack.core.hand import HARD
from blackjack.core.rules import DOUBLE
from blackjack.game.stop import AGAINST, Stop


class ThisStop(Stop):
    place = "Highway diner"
    topic = "Doubling"
    options = {"double_from": 9, "double_after_split": False}
    least_bet = 5
    others = 1
    insurance = False
    lesson = (
        ("Doubling", "Hold H to double: twice\nthe bet, and just one\n"
         "more card. Do it when\nyou are the favourite."),
        ("When to double",
         "Double 11 vs %s.\nDouble 10 vs %s.\nDouble 9 vs %s.\nOtherwise hit them.",
         (AGAINST, HARD, 11, DOUBLE), (AGAINST, HARD, 10, DOUBLE), (AGAINST, HARD, 9, DOUBLE)),
        ("D DOUBLE", (HARD, 8, 12)),
    )  # fmt: skip
    deals = (
        (HARD, 9, 9, 3, 6), (HARD, 10, 10, 2, 6), (HARD, 10, 10, 7, 9), (HARD, 11, 11, 2, 7),
        (HARD, 11, 11, 8, 10), (HARD, 9, 9, 2, 2), (HARD, 9, 9, 7, 8), (HARD, 9, 9, 9, 11),
        (HARD, 10, 10, 10, 11), (HARD, 10, 11, 11, 11),
    )  # fmt: skip
