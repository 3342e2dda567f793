"""Downtown: index plays."""

from blackjack.game.stop import FIRST_INDEX_PLAYS, SHOWS_BOTH, Stop


class ThisStop(Stop):
    place = "Downtown"
    topic = "Index plays"
    options = {"penetration": 83}
    least_bet = 10
    others = 3
    shows = SHOWS_BOTH
    index_plays = FIRST_INDEX_PLAYS
    lesson = (
        ("Index plays", "A few moves change with\nthe true count. Make each\n"
         "at its index or above.\nBelow it, hit or say no."),
        ("For which table?", "These are for six decks,\nS17. Other rules move a\n"
         "few. The Trainer's Index\nlist has your own table's."),
    )  # fmt: skip
