"""Riverboat: soft hands."""

from blackjack.core.hand import SOFT
from blackjack.core.rules import DOUBLE, HIT
from blackjack.game.stop import AGAINST, Stop


class ThisStop(Stop):
    place = "Riverboat"
    topic = "Soft hands"
    options = {"decks": 8, "double_after_split": False, "most_hands": 2}
    least_bet = 10
    others = 3
    insurance = False
    lesson = (
        ("Soft hands", "An ace that counts 11\nmakes a hand soft. One\n"
         "card cannot bust it, so\nnever stand below 18."),
        ("Soft totals", "Double 13 and 14 vs %s,\n15 and 16 vs %s,\n17 and 18 vs %s.\n"
         "Hit 18 vs %s. Keep 19.",
         (AGAINST, SOFT, 14, DOUBLE), (AGAINST, SOFT, 16, DOUBLE), (AGAINST, SOFT, 18, DOUBLE),
         (AGAINST, SOFT, 18, HIT)),
        ("DS DOUBLE, ELSE STAND", (SOFT, 15, 19)),
    )  # fmt: skip
    deals = (
        (SOFT, 13, 14, 5, 6), (SOFT, 15, 16, 4, 6), (SOFT, 17, 17, 3, 6), (SOFT, 18, 18, 3, 6),
        (SOFT, 13, 16, 2, 3), (SOFT, 17, 17, 7, 11), (SOFT, 18, 18, 9, 11),
        (SOFT, 18, 18, 7, 8), (SOFT, 19, 20, 2, 5), (SOFT, 15, 18, 5, 6),
    )  # fmt: skip
