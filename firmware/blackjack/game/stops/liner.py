"""Ocean liner: the true count."""

from blackjack.game.skills import TRUE_COUNT
from blackjack.game.stop import SHOWS_RUNNING, Stop


class ThisStop(Stop):
    place = "Ocean liner"
    topic = "The true count"
    least_bet = 25
    others = 2
    hands = 10
    asks = TRUE_COUNT
    shows = SHOWS_RUNNING
    lesson = (
        ("True count (TC)", "+6 means little with six\ndecks to come, and a lot\n"
         "with one. So divide by\nthe decks that are left."),
        ("Read the tray", "Used cards pile up at the\ntop right: a mark is a\n"
         "deck. Two gone from a\nshoe of six leaves four."),
        ("Round down", "+9 over 4 decks is +2.\n+3 over 4 decks is 0.\n"
         "Minus rounds down too:\n-3 over 4 decks is -1."),
    )  # fmt: skip
    counts = (
        (6, 92), (-6, 92), (5, 104), (-5, 110), (4, 130), (4, 156), (-4, 200), (3, 234),
        (-3, 250), (1, 260),
    )  # fmt: skip
