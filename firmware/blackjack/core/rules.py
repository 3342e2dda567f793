"""Rule sets, and the moves that they allow."""

HIT = "H"
STAND = "S"
DOUBLE = "D"
SPLIT = "P"
SURRENDER = "R"
INSURE = "Y"
DECLINE = "N"

MOVE_NAMES = {
    HIT: "Hit",
    STAND: "Stand",
    DOUBLE: "Double",
    SPLIT: "Split",
    SURRENDER: "Surrender",
    INSURE: "Insure",
    DECLINE: "Decline",
}

DECK_CHOICES = (1, 2, 6, 8)
MOST_HANDS = 4


class Rules:
    """Casino rules, by default the usual six-deck game. Treat as read-only.

    With `casino` off there is no money, peek, double or split, and a natural is just 21.
    """

    def __init__(
        self,
        decks: int = 6,
        hits_soft_17: bool = False,
        pays_6_to_5: bool = False,
        double_after_split: bool = True,
        surrender: bool = True,
        shuffle_every_round: bool = False,
        casino: bool = True,
    ) -> None:
        if decks not in DECK_CHOICES:
            raise ValueError("a shoe has 1, 2, 6 or 8 decks, not %r" % decks)
        self.decks = decks
        self.hits_soft_17 = hits_soft_17
        self.pays_6_to_5 = pays_6_to_5
        self.double_after_split = double_after_split
        self.surrender = surrender
        self.shuffle_every_round = shuffle_every_round
        self.casino = casino

    def changed(self, option: str, value: int) -> "Rules":
        options = dict(self.__dict__)
        options[option] = value
        return Rules(**options)

    def natural_winnings(self, bet: int) -> int:
        return bet * 6 // 5 if self.pays_6_to_5 else bet * 3 // 2

    def name(self) -> str:
        if not self.casino:
            return "classic"
        return "%dD_%s%s%s%s" % (
            self.decks,
            "H17" if self.hits_soft_17 else "S17",
            "" if self.double_after_split else "_NDAS",
            "_LS" if self.surrender else "",
            "_6TO5" if self.pays_6_to_5 else "",
        )


CLASSIC = Rules(
    decks=1, double_after_split=False, surrender=False, shuffle_every_round=True, casino=False
)
