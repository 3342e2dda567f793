"""Night train: the running count."""

from blackjack.coach.counting import TAGS_TEXT
from blackjack.game.skills import RUNNING_COUNT
from blackjack.game.stop import CARDS, Stop


class ThisStop(Stop):
    place = "Night train"
    topic = "The running\ncount"
    options = {"decks": 4}
    least_bet = 25
    others = 1
    hands = 14
    asks = RUNNING_COUNT
    asks_every = 2
    lesson = (
        ("Why count?", "The shoe holds the cards\nto come. Tens and aces\n"
         "help you, so it is good\nwhen small cards go."),
        ("Hi-Lo", (CARDS, "2 4 6 7 9 T A", "+1 +1 +1 0 0 -1 -1", TAGS_TEXT)),
        ("Running count (RC)", "Start a new shoe at 0.\nAdd up every card you\n"
         "see, the dealer's too.\nA 5 and a king cancel."),
    )  # fmt: skip
