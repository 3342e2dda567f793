"""Atlantic City: surrender and insurance."""

from blackjack.core.hand import HARD
from blackjack.core.rules import SURRENDER
from blackjack.game.stop import AGAINST, Stop


class ThisStop(Stop):
    place = "Atlantic City"
    topic = "Surrender and\ninsurance"
    options = {"decks": 8, "surrender": True}
    least_bet = 15
    others = 5
    lesson = (
        ("Surrender", "Give up, keep half the\nbet: hold S and pick it.\n"
         "Hard 16 (not 8-8) vs %s.\nHard 15 vs %s.",
         (AGAINST, HARD, 16, SURRENDER), (AGAINST, HARD, 15, SURRENDER)),
        ("R SURRENDER", (HARD, 14, 17)),
        ("Insurance", "A side bet that an ace\nhides a ten. It pays 2:1,\n"
         "but under 1 card in 3\nis a ten. Say no."),
    )  # fmt: skip
    deals = (
        (HARD, 16, 16, 10, 10), (HARD, 16, 16, 10, 10), (HARD, 16, 16, 11, 11),
        (HARD, 16, 16, 11, 11), (HARD, 16, 16, 9, 10), (HARD, 15, 15, 10, 10),
        (HARD, 14, 14, 9, 10), (HARD, 15, 16, 7, 8), (HARD, 17, 17, 9, 10),
        (HARD, 14, 19, 11, 11),
    )  # fmt: skip
