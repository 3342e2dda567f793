"""Front door: what no chart teaches."""

from blackjack.game.stop import BANKROLL, CHOOSING, Stop


class ThisStop(Stop):
    place = "Front door"
    topic = "What no chart\nteaches"
    options = {"decks": 8, "hits_soft_17": True}
    least_bet = 25
    others = 5
    hands = 12
    asks = CHOOSING
    subject = "casino sense"
    lesson = (
        ("Hand signals", "Words are not enough.\nHit: tap the felt.\n"
         "Stand: wave a flat hand.\nNever touch face-up cards."),
        ("More signals", "Add chips, then one finger\nto double, two to split.\n"
         "Surrender: say so, and\ndraw a line behind the bet."),
        ("The shuffle", "A nonstop shuffler defeats\ncounting. At a shoe, deep\n"
         "is best: look for 5 decks\ndealt of 6, and shun 3."),
        ("The bankroll", "Here, bets of $10 to $120\nneed $%s behind them.\n"
         "With $2,000, good play\nmostly goes broke.", (BANKROLL,)),
        ("They may say no", "Counting in your head is\nno crime, but it can get\n"
         "you barred. If told to\nstop, leave politely."),
        ("Leave this outside", "Using this device at a\ntable is a crime in Nevada\n"
         "and elsewhere. Never\ntake it into a casino."),
    )  # fmt: skip
    questions = (
        ("To hit, you", "tap the felt", "wave a flat hand", "only say so"),
        ("To stand, you", "wave a flat hand", "tap the felt", "turn the cards over"),
        ("To double: chips, and", "one finger", "two fingers", "a flat hand"),
        ("To split: chips, and", "two fingers", "one finger", "part the cards"),
        ("To surrender, you", "say so, draw a line", "take half the bet", "push the cards away"),
        ("A nonstop shuffler", "defeats counting", "keeps the count high", "changes nothing"),
        ("Best to count: a dealer", "who deals 5 of 6", "who deals 4 of 6", "who deals 3 of 6"),
        ("A $10 ramp needs", "tens of thousands", "about $2,000", "about $500"),
        ("Counting in your head", "can get you barred", "is cheating", "is welcome"),
        ("Told to stop playing, you", "leave politely", "insist on playing", "change seats"),
        ("This device belongs", "outside the casino", "in your lap", "beside your chips"),
        (
            "This device at a table is",
            "a crime in Nevada",
            "only frowned upon",
            "fine between hands",
        ),
    )  # fmt: skip
