"""Monte Carlo: no hole card."""

from blackjack.core.hand import HARD, PAIRS
from blackjack.core.rules import DOUBLE, SPLIT
from blackjack.game.stop import AGAINST, Stop


class ThisStop(Stop):
    place = "Monte Carlo"
    topic = "No hole card"
    options = {"hole_card": False}
    least_bet = 50
    others = 2
    subject = "no hole card"
    lesson = (
        ("No hole card", "Europe's dealer draws\nthe second card last. If it\n"
         "makes blackjack, doubles\nand splits lose as well."),
        ("Risk less vs 10 and A", "Double 11 only vs %s.\nSplit 8s only vs %s.\n"
         "Split aces only vs %s.\nOtherwise hit them.",
         (AGAINST, HARD, 11, DOUBLE), (AGAINST, PAIRS, 8, SPLIT), (AGAINST, PAIRS, 1, SPLIT)),
    )  # fmt: skip
    deals = (
        (HARD, 11, 11, 10, 10), (HARD, 11, 11, 10, 11), (PAIRS, 8, 8, 10, 10),
        (PAIRS, 8, 8, 11, 11), (PAIRS, 11, 11, 11, 11), (HARD, 10, 11, 8, 9),
        (HARD, 11, 11, 2, 9), (PAIRS, 8, 8, 7, 9), (PAIRS, 11, 11, 10, 10),
        (PAIRS, 11, 11, 7, 9),
    )  # fmt: skip
