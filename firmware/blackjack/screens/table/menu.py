"""The menu at a table."""

from blackjack.game.seat import Seat
from blackjack.game.session import Session
from blackjack.gfx import icon_art
from blackjack.ui.lists import RowList
from blackjack.ui.navigation import jump, push
from blackjack.ui.stage import Stage

TYPE_CHECKING = False
if TYPE_CHECKING:
    from blackjack.ui.lists import Row


_HOME: "Row" = (icon_art.HOME, "Home", "", jump("home"))


class TableMenuScreen(RowList):
    """Classic's. Each other seat names one of those below."""

    title = "Menu"

    def __init__(self, session: Session, ui: Stage, seat: Seat) -> None:
        self.seat = seat
        super().__init__(session, ui)

    def rows(self) -> "list[Row]":
        rows = self.own_rows(self.setting(icon_art.SOUND, "Sound", "sound"))
        place = [row[1] for row in rows].index("Sound")
        if self.seat.table.in_play() and place < len(rows) - 1:  # the menu itself is further off
            rows[1], rows[place] = rows[place], rows[1]
        return rows

    def own_rows(self, sound: "Row") -> "list[Row]":
        """The first and the last rows are the nearest, since a hold goes backwards."""
        return [
            _HOME,
            (icon_art.COACH, "Coach", "", push("coach")),
            self.chart_row(),
            sound,
            (icon_art.STATISTICS, "Statistics", "", push("statistics")),
            (icon_art.HELP, "Help", "", push("help", self.seat.table.rules)),
        ]

    def chart_row(self) -> "Row":
        return icon_art.CHART, "Chart", "", push("chart", self.seat.table.rules)


class CasinoMenuScreen(TableMenuScreen):
    def own_rows(self, sound: "Row") -> "list[Row]":
        rows = super().own_rows(sound)
        rows[1:3] = [
            (icon_art.STAR, "Places", "and rules", push("places")),
            (icon_art.COACH, "Coach", "and chart", push("coach", self.chart_row())),
        ]
        return rows


class TourMenuScreen(TableMenuScreen):
    def own_rows(self, sound: "Row") -> "list[Row]":
        rows: list[Row] = [(icon_art.STAR, "Tour", "", jump("tour")), _HOME, sound]
        return rows + [self.chart_row()] * bool(self.seat.coach)  # which a test has not


class ChallengeMenuScreen(TableMenuScreen):
    def own_rows(self, sound: "Row") -> "list[Row]":
        return [(icon_art.STAR, "Challenge", "", jump("challenge")), _HOME, sound]
