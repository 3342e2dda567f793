"""Reno: a dealer who hits soft 17."""

from blackjack.core.hand import HARD, PAIRS, SOFT
from blackjack.core.rules import DOUBLE, SURRENDER
from blackjack.game.stop import AGAINST, COST, Stop


class ThisStop(Stop):
    place = "Reno"
    topic = "A dealer who\nhits soft 17"
    options = {"hits_soft_17": True, "surrender": True}
    least_bet = 15
    others = 4
    insurance = False
    subject = "the H17 plays"
    lesson = (
        ("H17: hits soft 17", "Most dealers now hit A-6.\nIt costs you %s, and six\n"
         "plays change. Make them\nonly at an H17 table.", (COST, "hits_soft_17", False)),
        ("Double more", "Double 11 vs %s.\nDouble soft 18 vs %s.\nDouble soft 19 vs %s.\n"
         "If you can't: as before.",
         (AGAINST, HARD, 11, DOUBLE), (AGAINST, SOFT, 18, DOUBLE), (AGAINST, SOFT, 19, DOUBLE)),
        ("Surrender more", "Hard 15 vs %s.\nHard 17 vs %s.\n8-8 vs %s.\nHard 16 vs %s, as before.",
         (AGAINST, HARD, 15, SURRENDER), (AGAINST, HARD, 17, SURRENDER),
         (AGAINST, PAIRS, 8, SURRENDER), (AGAINST, HARD, 16, SURRENDER)),
    )  # fmt: skip
    deals = (
        (HARD, 11, 11, 11, 11), (SOFT, 18, 18, 2, 2), (SOFT, 19, 19, 6, 6),
        (HARD, 15, 15, 11, 11), (HARD, 17, 17, 11, 11), (PAIRS, 8, 8, 11, 11),
        (HARD, 10, 10, 11, 11), (SOFT, 19, 19, 2, 4), (HARD, 13, 14, 11, 11),
        (HARD, 17, 17, 9, 10),
    )  # fmt: skip
