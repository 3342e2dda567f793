"""The list of drills, and each one's own options."""

from blackjack.coach.counting import TAGS_TEXT
from blackjack.game.profile import AT_COUNT_DRILL, AT_DRILLS, AT_TRAY_DRILL
from blackjack.game.training import FULL_DECK, MY_MISTAKES, BestTime, Training, seconds_text
from blackjack.gfx import icon_art
from blackjack.ui.lists import RowList
from blackjack.ui.navigation import push

TYPE_CHECKING = False
if TYPE_CHECKING:
    from blackjack.ui.lists import Row
    from blackjack.ui.navigation import Destination


def _best_time(best: BestTime) -> str:
    return "BEST TIME " + seconds_text(best.ms()).upper() if best.ms() else ""


class DrillsScreen(RowList):
    title = "Drills"
    place = AT_DRILLS

    def rows(self) -> "list[Row]":
        return [
            (icon_art.CARDS, "Strategy", "", push("strategy")),
            (icon_art.CROSS, "My mistakes", "", self._drill_mistakes),
            (icon_art.COUNT, "Counting", "", push("count_drill")),
            (icon_art.TRAY, "Tray to bet", "", push("tray_drill")),
            (icon_art.BOOK, "Index plays", "", push("index_plays")),
        ]

    def _drill_mistakes(self) -> "Destination":
        self.session.profile.drill_focus = MY_MISTAKES
        return push("strategy_drill")


class StrategyScreen(RowList):
    title = "Strategy drill"
    place = AT_DRILLS

    def rows(self) -> "list[Row]":
        self.session.profile.drill_focus %= MY_MISTAKES  # which has a row of its own
        return [
            (icon_art.PLAY, "Start", "", push("strategy_drill")),
            self.setting(icon_art.TARGET, "Drill on", "drill_focus"),
            (icon_art.STATISTICS, "Progress map", "", push("progress")),
        ]


class CountDrillScreen(RowList):
    title = "Counting drill"
    place = AT_COUNT_DRILL

    def rows(self) -> "list[Row]":
        rows: list[Row] = [
            (icon_art.PLAY, "Start", "", push("count_run")),
            self.setting(icon_art.CARDS, "Cards", "count_style"),
        ]
        if self.session.profile.count_style < FULL_DECK:
            rows.append(self.setting(icon_art.SPEED, "Pace", "count_pace"))
        self.footnote = _best_time(Training(self.session).best_count_time()) or TAGS_TEXT
        return rows


class TrayDrillScreen(RowList):
    title = "Tray to bet"
    place = AT_TRAY_DRILL

    def rows(self) -> "list[Row]":
        self.footnote = _best_time(
            Training(self.session).best_tray_time(self.session.profile.drill_step)
        )
        return [
            (icon_art.PLAY, "Start", "", push("quiz_drill")),
            self.setting(icon_art.DIVIDE, "Steps", "drill_step"),
        ]


class IndexPlaysScreen(RowList):
    title = "Index plays"
    place = AT_DRILLS

    def rows(self) -> "list[Row]":
        return [
            (icon_art.PLAY, "Start", "", push("index_drill")),
            (icon_art.BOOK, "Index list", "", push("index_list")),
            self.setting(icon_art.TARGET, "Indices", "index_set"),
        ]
