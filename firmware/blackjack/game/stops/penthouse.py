"""The penthouse: a check-out, at an easy table."""

from blackjack.game.stop import EDGE, FIRST_INDEX_PLAYS, Stop


class ThisStop(Stop):
    place = "The penthouse"
    topic = "All at once,\nwith no help"
    options = {"decks": 4}
    least_bet = 100
    hands = 0
    index_plays = FIRST_INDEX_PLAYS
    lesson = (
        ("On your own", "Keep the count, bet it and\nplay it, as at Macau and\n"
         "Downtown. Count the other\nplayers' cards too."),
        ("Before you go", "Whoever does not count\nloses %s of all they bet\n"
         "here, at best. Never bring\nmoney that you need.", (EDGE,)),
    )  # fmt: skip
