"""Rule sets, and the moves that they allow."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    Choices = tuple[tuple[int, str, str], ...]  # value, name in the menu, word in the notation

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

DECK_CHOICES = (1, 2, 4, 5, 6, 8)
MOST_HANDS = 4
LATE, EARLY = 1, 2  # kinds of surrender; True is late
EVERY_ROUND = 0  # a penetration

# The one declaration of each rule: its option in Rules, its row in the menu, its byte in the save
# and its choices. The menu and a rule set's name follow this order, and a name leaves out what
# has no word. A save holds the value itself, so rows and choices may move, but places never do.
RULES: "tuple[tuple[str, str, int, Choices], ...]" = (
    ("decks", "Decks", 0, tuple((decks, str(decks), "%dD" % decks) for decks in DECK_CHOICES)),
    ("hits_soft_17", "Dealer soft 17", 1, ((False, "Stands", "S17"), (True, "Hits", "H17"))),
    ("double_after_split", "Double after split", 2, ((True, "Yes", ""), (False, "No", "NDAS"))),
    ("surrender", "Surrender", 3,
        ((False, "No", ""), (LATE, "Late", "LS"), (EARLY, "Early", "ES10"))),
    ("natural_tenths", "Blackjack pays", 4,
        ((15, "3:2", ""), (12, "6:5", "6TO5"), (10, "1:1", "1TO1"))),
    ("double_from", "Double on", 5, ((0, "Any two", ""), (9, "9-11", "D9"), (10, "10-11", "D10"))),
    ("resplit_aces", "Resplit aces", 6, ((False, "No", ""), (True, "Yes", "RSA"))),
    ("most_hands", "Split to", 7, ((MOST_HANDS, "4 hands", ""), (2, "2 hands", "SP2"))),
    ("hole_card", "Hole card", 8, ((True, "Yes", ""), (False, "No", "ENHC"))),
    (
        "penetration",
        "Shuffle",
        9,
        tuple((percent, "At %d%%" % percent, "") for percent in (50, 67, 75, 83))
        + ((EVERY_ROUND, "Every round", ""),),
    ),
)  # fmt: skip

# Two choices that cannot stand together, and why.
_CONTRADICTIONS = (
    ("surrender", LATE, "hole_card", False, "LS needs a peek, and ENHC has no hole card; use ES10"),
    ("surrender", EARLY, "hole_card", True, "ES10 goes only with ENHC; with a hole card, use LS"),
    ("resplit_aces", True, "most_hands", 2, "RSA splits aces again, but SP2 allows one split only"),
)


def contradiction(options: "dict[str, Any]") -> "tuple[str, str, str] | None":
    """Two options that cannot stand together, and why."""
    for first, first_value, second, second_value, reason in _CONTRADICTIONS:
        if options[first] == first_value and options[second] == second_value:
            return first, second, reason
    return None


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
        surrender: int = True,
        shuffle_every_round: bool = False,
        casino: bool = True,
        natural_tenths: int = 15,
        double_from: int = 0,
        resplit_aces: bool = False,
        most_hands: int = MOST_HANDS,
        hole_card: bool = True,
        penetration: int = 75,
    ) -> None:
        """`pays_6_to_5` and `shuffle_every_round` are short for a payout and a penetration."""
        self.decks = decks
        self.hits_soft_17 = hits_soft_17
        self.double_after_split = double_after_split
        self.surrender = surrender
        self.natural_tenths = 12 if pays_6_to_5 else natural_tenths
        self.double_from = double_from  # 0 is any two cards; otherwise this hard total to 11
        self.resplit_aces = resplit_aces
        self.most_hands = most_hands
        self.hole_card = hole_card
        self.penetration = EVERY_ROUND if shuffle_every_round else penetration  # in percent
        self.pays_6_to_5 = self.natural_tenths == 12
        self.shuffle_every_round = self.penetration == EVERY_ROUND

        # What the Casino adds to the 10-line game, each by its own name.
        self.casino = casino
        self.has_money = casino  # bets, and insurance, doubles, splits and surrender with them
        self.naturals_win = casino  # over any other 21, and they end the round
        self.stands_on_21 = casino
        self.peeks = casino and hole_card

        options = self.options()
        for option, _, _, choices in RULES:
            value = options[option]
            for choice in choices:  # a plain loop, since a board makes several Rules as it starts
                if choice[0] == value:
                    break
            else:
                values = [choice[0] for choice in choices]
                raise ValueError("%s must be one of %r, not %r" % (option, values, value))
        fault = contradiction(options)
        if fault:
            raise ValueError(fault[2])

    def options(self) -> "dict[str, Any]":
        return {rule[0]: getattr(self, rule[0]) for rule in RULES}

    def changed(self, option: str, value: int) -> "Rules":
        """With one option changed. A rule that would contradict it gives way."""
        if option == "shuffle_every_round":
            option, value = "penetration", EVERY_ROUND if value else self.penetration or 75
        options = self.options()
        options["casino"] = self.casino
        options[option] = value
        fault = contradiction(options)
        if fault:
            other = fault[1] if fault[0] == option else fault[0]
            for choice in next(rule[3] for rule in RULES if rule[0] == other):
                if contradiction(options):
                    options[other] = choice[0]
        return Rules(**options)

    def stepped(self, option: str) -> "Rules":
        """With an option at its next choice. Surrender keeps to the kind that the table has."""
        values = [choice[0] for rule in RULES if rule[0] == option for choice in rule[3]]
        if option == "surrender":
            values.remove(EARLY if self.hole_card else LATE)
        return self.changed(option, values[(values.index(getattr(self, option)) + 1) % len(values)])

    def natural_winnings(self, bet: int) -> int:
        return bet * self.natural_tenths // 10

    def may_double(self, total: int, soft: bool) -> bool:
        """Of a two-card hand."""
        return not self.double_from or (not soft and self.double_from <= total <= 11)

    def may_surrender(self, up_value: int) -> bool:
        return self.surrender == LATE or (self.surrender == EARLY and up_value != 1)

    def as_bytes(self) -> bytearray:
        data = bytearray(len(RULES))
        for option, _, place, _ in RULES:
            data[place] = getattr(self, option)
        return data

    def name(self) -> str:
        if not self.casino:
            return "classic"
        return "_".join(
            word
            for option, _, _, choices in RULES
            for value, _, word in choices
            if word and value == getattr(self, option)
        )


def rules_from_bytes(data: "bytes | bytearray") -> Rules:
    """What the bytes lack keeps its default."""
    options: dict[str, Any] = {rule[0]: data[rule[2]] for rule in RULES if rule[2] < len(data)}
    return Rules(**options)


CLASSIC = Rules(
    decks=1, double_after_split=False, surrender=False, shuffle_every_round=True, casino=False
)
