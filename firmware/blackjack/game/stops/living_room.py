"""Living room, 1983: how to play."""

from blackjack.core.hand import HARD
from blackjack.game.stop import CARDS, Stop


class ThisStop(Stop):
    place = "Living room"
    topic = "1983: how\nto play"
    options = None
    least_bet = 5
    others = 1
    hands = 15
    lesson = (
        ("Beat the dealer", "Get nearer to 21 than the\ndealer, who draws to 17.\n"
         "Over 21, you bust and\nlose. A tie is a push."),
        ("What cards are worth",
         (CARDS, "2 7 T J Q K A", "2 7 10 10 10 10 1/11", "An ace: 11, or 1 if need be.")),
        ("Hit or stand", "On 11 or less, tap H to hit:\ntake a card. On 17 or\n"
         "more, tap S to stand.\nStop 2 teaches 12 to 16."),
    )  # fmt: skip
    deals = (
        (HARD, 5, 8, 2, 11), (HARD, 9, 11, 2, 11), (HARD, 10, 11, 2, 11),
        (HARD, 17, 17, 2, 11), (HARD, 18, 19, 2, 11),
    )  # fmt: skip
