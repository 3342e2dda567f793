"""The Strip: choosing a table."""

from blackjack.game.stop import BEST_TABLE, CHOOSING, COST, EDGE, Stop


class ThisStop(Stop):
    place = "The Strip"
    topic = "Choosing\na table"
    options = {"surrender": True, "resplit_aces": True}
    least_bet = 50
    others = 3
    hands = 12
    asks = CHOOSING
    subject = "reading signs"
    lesson = (
        ("The house wins", "Play perfectly, and this\ntable still keeps %s of\n"
         "all you bet. Only card\ncounting can change that.", (EDGE,)),
        ("The 6:5 trap", "An ace and a ten is a\nblackjack. On $10, 3:2\n"
         "pays $15. 6:5 pays $12,\nand costs %s more.", (COST, "natural_tenths", 12)),
        ("Read the sign", "First, insist on 3:2.\nHere one deck saves %s.\n"
         "H17 (hits soft 17) costs\n%s more than S17.",
         (COST, "decks", 1), (COST, "hits_soft_17", True)),
        ("Side bets", "Leave them alone. They\nkeep far more of your\n"
         "money than the game does,\nand Hi-Lo is no help."),
    )  # fmt: skip
    questions = (
        (BEST_TABLE, "6 decks 3:2 S17", "1 deck 6:5 H17", "6 decks 3:2 H17"),
        (BEST_TABLE, "8 decks 3:2 H17", "1 deck 6:5 S17", "2 decks 6:5 S17"),
        (BEST_TABLE, "6 decks 3:2 H17", "2 decks 6:5 S17", "6 decks 6:5 S17"),
        (BEST_TABLE, "2 decks 3:2 H17", "8 decks 3:2 H17", "6 decks 3:2 H17"),
        (BEST_TABLE, "1 deck 3:2 S17", "8 decks 3:2 S17", "4 decks 3:2 S17"),
        (BEST_TABLE, "8 decks 3:2 S17", "8 decks 3:2 H17", "4 decks 6:5 S17"),
        (BEST_TABLE, "4 decks 3:2 S17", "4 decks 3:2 H17", "8 decks 3:2 H17"),
        (BEST_TABLE, "2 decks 3:2 S17", "2 decks 3:2 H17", "6 decks 3:2 S17"),
        (BEST_TABLE, "6 decks 3:2 S17", "6 decks 3:2 H17", "8 decks 3:2 H17"),
        (BEST_TABLE, "2 decks 3:2 H17", "1 deck 6:5 H17", "6 decks 3:2 H17"),
        (BEST_TABLE, "1 deck 3:2 H17", "6 decks 3:2 S17", "8 decks 3:2 S17"),
        (BEST_TABLE, "6 decks 3:2 H17", "1 deck 6:5 H17", "4 decks 6:5 S17"),
    )  # fmt: skip
