"""Everything that the device remembers about its player."""

from blackjack.coach.ramp import RAMP_BYTES, read_ramp
from blackjack.core.rules import CLASSIC, RULES, Rules
from blackjack.core.table import FRESH_STAKE, Table
from blackjack.game.part_list import PARTS
from blackjack.game.record import Field, Part, Several, declared_bytes
from blackjack.game.statistics import Statistics

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from blackjack.coach.ramp import Ramp

AT_TITLE, AT_TABLE, AT_STRATEGY_DRILL, AT_COUNT_DRILL, AT_TOUR, AT_CHALLENGE = range(6)
AT_TRAINER, AT_DRILLS, AT_INDEX_DRILL, AT_TRAY_DRILL = range(6, 10)
CLASSIC_MODE, CASINO_MODE, TOUR_MODE, CHALLENGE_MODE = range(4)
COACH_OFF, COACH_HINTS, COACH_CORRECTS = range(3)
COUNT_OFF, COUNT_SHOWN, COUNT_ASKED = range(3)
OWN_TABLE = 0  # any other `venue` is the number of a stop of the Tour
CHECKOUT = 16  # the check-out's number among the stops

# Each setting and its default, which is an index into its choices in game/choices.py.
# The save stores them in this order, so a new one goes last.
SETTINGS = (
    ("place", AT_TITLE),
    ("mode", CLASSIC_MODE),
    ("speed", 1),
    ("brightness", 1),
    ("sound", 1),
    ("coach", COACH_HINTS),
    ("count", COUNT_OFF),
    ("count_pace", 1),
    ("coach_level", 0),
    ("hold_time", 1),
    ("drill_focus", 0),
    ("count_style", 0),
    ("stakes", 0),
    ("index_set", 1),
    ("drill_step", 0),
    ("venue", OWN_TABLE),
    ("pace", 0),
    ("totals", 1),
    ("holds_made", 0),  # while it is 0, the table says what the rail's clock means
)
LEAST_BETS = (10, 50, 100, 5, 15, 25)  # by `stakes`

# Parts of the save that are needed where their records are not loaded.
STARS_PART, VISIT_PART, RAMP_PART, CHALLENGE_PART = 15, 35, 28, 31


class OwnTable(Part):
    """The table called My casino, while the player sits elsewhere."""

    NUMBER = 27
    stakes = Field(8)
    others = Field(8)
    rules = Several(len(RULES), 8)
    LENGTH = declared_bytes()


class RampRecord(Part):
    NUMBER = RAMP_PART
    bets = Several(RAMP_BYTES, 8)  # as `ramp_bytes` packs them; all 0 for the default ramp
    is_off = Field(8)  # then the table has its usual chips, and no bet is graded
    LENGTH = declared_bytes()


class Profile:
    place: int
    mode: int
    speed: int
    brightness: int
    sound: int
    coach: int
    count: int
    count_pace: int
    coach_level: int
    hold_time: int
    drill_focus: int
    count_style: int
    stakes: int
    index_set: int
    drill_step: int
    venue: int
    pace: int
    totals: int
    holds_made: int

    def __init__(self, entropy: "Callable[[], bytes]") -> None:
        for name, default in SETTINGS:
            setattr(self, name, default)
        # Records stay as the bytes that are saved, which is also their smallest form.
        self.parts = {number: bytearray(length) for number, length in PARTS}
        self.stars = self.parts[STARS_PART]  # of each stop, from number 1
        self.ramp_record = self.parts[RAMP_PART]
        # These go by mode. Only Classic and the Casino keep statistics.
        self.tables = (
            Table(CLASSIC, entropy),
            Table(Rules(), entropy),
            Table(CLASSIC, entropy),
            Table(Rules(shuffle_every_round=True), bytes),
        )
        self.statistics = (Statistics(), Statistics())
        self.statistics[CASINO_MODE].best_bankroll = FRESH_STAKE
        # What the coach has said on this move; see game/seat.py.
        self.coached = bytearray(len(self.tables))

    @property
    def table(self) -> Table:
        return self.tables[
            {AT_TOUR: TOUR_MODE, AT_CHALLENGE: CHALLENGE_MODE}.get(self.place, self.mode)
        ]

    @property
    def casino(self) -> Table:
        return self.tables[CASINO_MODE]

    @property
    def ramp(self) -> "Ramp":
        """The player's bets at the Casino's table."""
        return read_ramp(self.ramp_record, self.casino.least_bet)
