"""The stops of the Tour, as data. docs/architecture.md says how to add one.

Deals are weighted so that nobody can pass a stop without its new move.
"""

from blackjack.coach.cells import HARD, PAIRS, SOFT
from blackjack.core.rules import DOUBLE, INSURE, STAND
from blackjack.game.stop import (
    BETTING,
    CHOOSING,
    RUNNING_COUNT,
    SHOWS_BOTH,
    SHOWS_RUNNING,
    TRUE_COUNT,
    Stop,
)

_STIFF = (HARD, 12, 16, 2, 11)
_DOUBLES = (HARD, 9, 11, 2, 11)
_SOFT_DOUBLES = (SOFT, 15, 18, 4, 6)
_INDEX_PLAYS = (
    ("insurance", "A", INSURE), ("16", "T", STAND), ("15", "T", STAND), ("12", "3", STAND),
    ("12", "2", STAND), ("11", "A", DOUBLE), ("10", "T", DOUBLE), ("9", "2", DOUBLE),
)  # fmt: skip

STOPS = (
    Stop(1, "Living room", "1983: how\nto play", "LIVING_ROOM", rules=None, hands=15,
         deals=((HARD, 5, 11, 2, 11), (HARD, 17, 19, 2, 11)), first_move_only=True),
    Stop(2, "Kitchen table", "Hard totals", "KITCHEN", insurance=False,
         rules={"decks": 4, "double_from": 10, "double_after_split": False},
         deals=(_STIFF, _STIFF, _STIFF, (HARD, 12, 14, 2, 6), (HARD, 16, 17, 2, 11))),
    Stop(3, "Highway diner", "Doubling", "DINER", insurance=False, first_move_only=True,
         rules={"double_from": 9, "double_after_split": False},
         deals=(_DOUBLES, _DOUBLES, _DOUBLES, (HARD, 9, 11, 3, 6), _STIFF)),
    Stop(4, "Riverboat", "Soft hands", "RIVERBOAT", insurance=False,
         rules={"decks": 8, "double_after_split": False, "most_hands": 2},
         deals=(_SOFT_DOUBLES, _SOFT_DOUBLES, (SOFT, 13, 19, 2, 11), (SOFT, 13, 16, 2, 6),
                (SOFT, 18, 18, 7, 11))),
    Stop(5, "Lake Tahoe", "Pairs", "TAHOE", insurance=False, rules={"decks": 5},
         deals=((PAIRS, 2, 11, 2, 11), (PAIRS, 2, 11, 2, 11), (PAIRS, 6, 9, 2, 7))),
    Stop(6, "Atlantic City", "Surrender and\ninsurance", "BOARDWALK",
         rules={"decks": 8, "surrender": True},
         deals=((HARD, 16, 16, 9, 11), (HARD, 15, 16, 10, 10), (HARD, 14, 17, 8, 11),
                (HARD, 14, 19, 11, 11))),
    Stop(7, "The Strip", "Choosing\na table", "STRIP", hands=12, skills=(CHOOSING,),
         rules={"surrender": True, "resplit_aces": True}),
    Stop(8, "Monte Carlo", "No hole card", "MONTE_CARLO", rules={"hole_card": False},
         deals=((HARD, 11, 11, 10, 10), (HARD, 10, 11, 8, 11), (PAIRS, 8, 8, 9, 11),
                (PAIRS, 11, 11, 10, 11))),
    Stop(9, "Night train", "The running\ncount", "TRAIN", hands=14, skills=(RUNNING_COUNT,),
         rules={"decks": 4}, asks_every=2),
    Stop(10, "Ocean liner", "The true count", "LINER", hands=10, skills=(TRUE_COUNT,),
         rules={}, joins=True, shows=SHOWS_RUNNING),
    Stop(11, "Macau", "Betting\nthe count", "MACAU", hands=15, skills=(BETTING,),
         rules={"surrender": True, "penetration": 83}, joins=True, shows=SHOWS_BOTH),
    Stop(12, "Downtown", "Index plays", "DOWNTOWN", rules={"penetration": 83},
         index_plays=_INDEX_PLAYS, first_move_only=True, joins=True, shows=SHOWS_BOTH),
    Stop(13, "The penthouse", "A whole shoe,\nwith no help", "PENTHOUSE", hands=0, asks_every=4,
         rules={"decks": 4}, index_plays=_INDEX_PLAYS,
         skills=(RUNNING_COUNT, TRUE_COUNT, BETTING)),
)  # fmt: skip


def stop_numbered(number: int) -> Stop:
    """The first stop stands in for one that there is not."""
    return ([stop for stop in STOPS if stop.number == number] or STOPS)[0]
