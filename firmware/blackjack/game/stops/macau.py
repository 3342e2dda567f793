"""Macau: betting the count."""

from blackjack.game.skills import BETS
from blackjack.game.stop import BET, SHOWS_BOTH, Stop


class ThisStop(Stop):
    place = "Macau"
    topic = "Betting\nthe count"
    options = {"surrender": True, "penetration": 83}
    least_bet = 100
    others = 5
    hands = 15
    asks = BETS
    shows = SHOWS_BOTH
    lesson = (
        ("Bet the count", "A high true count puts\nthe edge on your side.\n"
         "Bet the least until then.\nTap S: more. Hold H: less."),
        ("The ramp, by true count", "0 or less: $%s\n+1: $%s     +2: $%s\n+3: $%s\n+4 or more: $%s",
         (BET, 0), (BET, 1), (BET, 2), (BET, 3), (BET, 4)),
        ("Sitting out", "When the count is minus,\nbet nothing, and watch.\n"
         "Some tables forbid it: see\nif you may join mid-shoe."),
        ("No sure thing", "A counter's edge is thin,\nand the swings are wide.\n"
         "It takes many thousands\nof hands to show."),
    )  # fmt: skip
    counts = (
        (-3, 130), (-1, 208), (0, 234), (1, 250), (1, 156), (1, 110), (2, 208), (2, 182),
        (2, 104), (3, 182), (3, 156), (3, 130), (4, 156), (4, 104), (6, 104),
    )  # fmt: skip
