"""Kitchen table: hard totals."""

from blackjack.core.hand import HARD
from blackjack.core.rules import STAND
from blackjack.game.stop import AGAINST, Stop


class ThisStop(Stop):
    place = "Kitchen table"
    topic = "Hard totals"
    options = {"decks": 4, "double_from": 10, "double_after_split": False}
    least_bet = 5
    others = 2
    insurance = False
    lesson = (
        ("Hard totals", "With no ace counting 11,\na hand is hard. On 12 to\n"
         "16 a hit may bust, so look\nat the dealer's card."),
        ("Weak cards bust", "Stand on 13-16 vs %s.\nStand on 12 vs %s.\n"
         "Hit against the rest.\nStand on hard 17 or more.",
         (AGAINST, HARD, 14, STAND), (AGAINST, HARD, 12, STAND)),
        ("S STAND, H HIT", (HARD, 12, 16)),
    )  # fmt: skip
    deals = (
        (HARD, 12, 12, 4, 6), (HARD, 13, 14, 2, 3), (HARD, 13, 14, 4, 6), (HARD, 15, 16, 2, 6),
        (HARD, 17, 17, 7, 11), (HARD, 12, 12, 2, 3), (HARD, 12, 14, 7, 8),
        (HARD, 12, 14, 9, 11), (HARD, 15, 16, 7, 8), (HARD, 15, 16, 9, 11),
    )  # fmt: skip
