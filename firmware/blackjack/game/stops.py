"""The stops of the Tour, as data. docs/architecture.md says how to add one."""

from blackjack.coach.cells import HARD, PAIRS, SOFT
from blackjack.core.rules import CLASSIC, DOUBLE, STAND, Rules

# The skills that a test can grade. Their numbers are saved.
PLAY, RUNNING_COUNT, TRUE_COUNT, BETTING, CHOOSING = range(5)
SHOWS_NOTHING, SHOWS_RUNNING, SHOWS_BOTH = range(3)


class Stop:
    """These are the defaults. `number` is the stop's place in the save, and never changes."""

    hands = 20  # that its test grades; 0 is a whole shoe
    # Chosen deals: a section of the chart, its first and last row, and the lowest up-card. An ace
    # is 11. With none, and no `index_plays`, the cards fall as they will.
    deals: "tuple[tuple[int, int, int, int], ...]" = ()
    index_plays: "tuple[tuple[str, str, str], ...]" = ()
    insurance = True  # once it has been taught; until then it is declined for the player
    first_move_only = False  # is graded, because the rest has not been taught
    skills: "tuple[int, ...]" = ()  # beside PLAY
    asks_every = 1  # rounds
    joins = False  # a shoe whose count has been chosen, for every round
    shows = SHOWS_NOTHING

    def __init__(
        self,
        number: int,
        place: str,
        topic: str,
        picture: str,
        rules: "dict | None",
        **details: object,
    ) -> None:
        """`rules` are the options of Rules. Surrender is off unless they name it."""
        self.number = number
        self.place = place
        self.topic = topic
        self.picture = picture
        self._options = rules
        for name, value in details.items():
            setattr(self, name, value)

    def rules(self) -> Rules:
        if self._options is None:
            return CLASSIC
        return Rules(**dict({"surrender": False}, **self._options))


_STIFF = (HARD, 12, 16, 2)
_DOUBLES = (HARD, 9, 11, 2)
_SOFT = (SOFT, 13, 19, 2)
_PAIRS = (PAIRS, 2, 11, 2)
INDEX_PLAYS = (
    ("insurance", "A", "Y"), ("16", "T", STAND), ("15", "T", STAND), ("12", "3", STAND),
    ("12", "2", STAND), ("11", "A", DOUBLE), ("10", "T", DOUBLE), ("9", "2", DOUBLE),
)  # fmt: skip

STOPS = (
    Stop(1, "Living room", "1983: how\nto play", "LIVING_ROOM", rules=None, hands=15,
         deals=((HARD, 5, 11, 2), (HARD, 17, 19, 2)), first_move_only=True),
    Stop(2, "Kitchen table", "Hard totals", "KITCHEN", insurance=False,
         rules={"decks": 4, "double_from": 10, "double_after_split": False},
         deals=(_STIFF, _STIFF, _STIFF, (HARD, 12, 13, 2), (HARD, 16, 17, 2))),
    Stop(3, "Highway diner", "Doubling", "DINER", insurance=False,
         rules={"double_from": 9, "double_after_split": False},
         deals=(_DOUBLES, _DOUBLES, _DOUBLES, (HARD, 12, 16, 2)), first_move_only=True),
    Stop(4, "Riverboat", "Soft hands", "RIVERBOAT", insurance=False,
         rules={"decks": 8, "double_after_split": False, "most_hands": 2}, deals=(_SOFT,)),
    Stop(5, "Lake Tahoe", "Pairs", "TAHOE", insurance=False, rules={"decks": 5}, deals=(_PAIRS,)),
    Stop(6, "Atlantic City", "Surrender and\ninsurance", "BOARDWALK",
         rules={"decks": 8, "surrender": True},
         deals=((HARD, 15, 16, 9), (HARD, 15, 16, 9), (HARD, 14, 17, 8), (HARD, 12, 19, 11))),
    Stop(7, "The Strip", "Choosing\na table", "STRIP", hands=12, skills=(CHOOSING,),
         rules={"surrender": True, "resplit_aces": True}),
    Stop(8, "Monte Carlo", "No hole card", "MONTE_CARLO", rules={"hole_card": False},
         deals=((HARD, 11, 11, 10), (HARD, 10, 11, 8), (PAIRS, 8, 8, 9), (PAIRS, 11, 11, 10))),
    Stop(9, "Night train", "The running\ncount", "TRAIN", hands=14, skills=(RUNNING_COUNT,),
         rules={"decks": 4}, asks_every=2),
    Stop(10, "Ocean liner", "The true count", "LINER", hands=10, skills=(TRUE_COUNT,),
         rules={}, joins=True, shows=SHOWS_RUNNING),
    Stop(11, "Macau", "Betting\nthe count", "MACAU", hands=15, skills=(BETTING,),
         rules={"surrender": True, "penetration": 83}, joins=True, shows=SHOWS_BOTH),
    Stop(12, "Downtown", "Index plays", "DOWNTOWN", rules={"penetration": 83},
         index_plays=INDEX_PLAYS, first_move_only=True, joins=True, shows=SHOWS_BOTH),
    Stop(13, "The penthouse", "A whole shoe,\nwith no help", "PENTHOUSE", hands=0, asks_every=4,
         rules={"decks": 4}, skills=(RUNNING_COUNT, TRUE_COUNT, BETTING)),
)  # fmt: skip


def stop_numbered(number: int) -> Stop:
    """The first stop stands in for one that there is not."""
    return ([stop for stop in STOPS if stop.number == number] or STOPS)[0]
