"""Everything that the device remembers about its player."""

from blackjack.coach.drill import Progress
from blackjack.core.round import Round
from blackjack.core.rules import CLASSIC, Rules
from blackjack.core.table import FRESH_STAKE, Table
from blackjack.save.statistics import Statistics

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

AT_TITLE, AT_TABLE, AT_STRATEGY_DRILL, AT_COUNT_DRILL = range(4)
COACH_OFF, COACH_HINTS, COACH_CORRECTS = range(3)
COUNT_OFF, COUNT_SHOWN, COUNT_ASKED = range(3)

# Each setting is an index into its choices. The save stores them in this order.
SETTINGS = (
    ("place", ("Title", "Table", "Strategy drill", "Count drill")),
    ("mode", ("Classic", "Casino")),
    ("speed", ("Relaxed", "Normal", "Fast", "Instant")),
    ("brightness", ("Low", "Medium", "High")),
    ("sound", ("Muted", "On")),
    ("coach", ("Off", "Hints", "Correct me")),
    ("count", ("Off", "Show", "Ask me")),
    ("count_pace", ("Own pace", "Slow", "Brisk", "Fast")),
)


class Profile:
    """Whatever changes a profile sets `unsaved`; the application saves before it draws again."""

    def __init__(self, entropy: "Callable[[], bytes]") -> None:
        self.place = AT_TITLE
        self.mode = 0
        self.speed = 1
        self.brightness = 1
        self.sound = 1
        self.coach = COACH_HINTS
        self.count = COUNT_OFF
        self.count_pace = 1
        self.tables = (Table(CLASSIC, entropy), Table(Rules(), entropy))  # by mode
        self.statistics = (Statistics(0), Statistics(FRESH_STAKE))
        self.drill = Progress()
        self.best_count_times_ms = [0, 0, 0, 0]  # by pace; 0 is none yet
        self.advised = [False, False]  # by mode: the coach has spoken on this move. Not saved.
        self.unsaved = False

    @property
    def table(self) -> Table:
        return self.tables[self.mode]

    @property
    def casino(self) -> Table:
        return self.tables[1]

    def change(self, setting: str, value: int) -> None:
        if getattr(self, setting) != value:
            setattr(self, setting, value)
            self.unsaved = True

    def deal(self) -> None:
        self._changed(self.table.deal())

    def play(self, move: str) -> None:
        game_round = self.table.round
        assert game_round
        game_round.play(move)
        self._changed(game_round)

    def record_decision(self, good: bool) -> None:
        statistics = self.statistics[self.mode]
        statistics.decisions += 1
        statistics.good_decisions += good
        self.unsaved = True

    def restake(self) -> None:
        self.table.restake()
        self.statistics[self.mode].forget_history()  # the graph follows one stake
        self.unsaved = True

    def _changed(self, game_round: Round) -> None:
        self.advised[self.mode] = False
        if not game_round.legal:
            self.statistics[self.mode].record(game_round)
        self.unsaved = True
