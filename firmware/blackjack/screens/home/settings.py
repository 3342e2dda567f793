"""The settings, the coach's own, and starting afresh."""

from blackjack.game.session import Session
from blackjack.gfx import icon_art
from blackjack.gfx.canvas import Canvas
from blackjack.ui.dialog import Dialog
from blackjack.ui.lists import RowList
from blackjack.ui.navigation import BACK, jump, push
from blackjack.ui.stage import Stage

TYPE_CHECKING = False
if TYPE_CHECKING:
    from blackjack.ui.lists import Row
    from blackjack.ui.navigation import Destination

# Each of the coach's rows: its setting, and what each choice means.
_COACH_NOTES = {
    "Coach": ("coach", "Says nothing.", "Hold S for a hint.", "Stops each mistake."),
    "Level": ("coach_level", "Goes by the chart.", "Adds index plays.", "Knows the cards left."),
    "Count": ("count", "No count is shown.", "On the Casino table.", "Asked every 5 rounds."),
    "Indices": ("index_set", "No other index play.", "The usual 22 plays.", "Up to 47 plays."),
}


class SettingsScreen(RowList):
    title = "Settings"

    def rows(self) -> "list[Row]":
        setting = self.setting
        rows: list[Row] = [
            setting(icon_art.SPEED, "Speed", "speed"),
            setting(icon_art.LIGHT, "Brightness", "brightness"),
            setting(icon_art.SOUND, "Sound", "sound"),
            setting(icon_art.HOURGLASS, "Hold time", "hold_time"),
            (icon_art.COACH, "Coach", "", push("coach")),
            (icon_art.CROSS, "Reset", "", push("reset")),
        ]
        if self.ui.set_up:
            rows.insert(-1, (icon_art.TARGET, "Wiring", "", self.ui.set_up))
        return rows


class CoachScreen(RowList):
    title = "Coach"

    def __init__(self, session: Session, ui: Stage, *first_rows: "Row") -> None:
        self._first_rows = list(first_rows)
        super().__init__(session, ui)

    def rows(self) -> "list[Row]":
        setting = self.setting
        rows = [
            setting(icon_art.COACH, "Coach", "coach"),
            setting(icon_art.CHART, "Level", "coach_level"),
            setting(icon_art.COUNT, "Count", "count"),
        ]
        if self.session.profile.coach_level:  # the chart has no index plays
            rows.append(setting(icon_art.BOOK, "Indices", "index_set"))
        return self._first_rows + rows

    def draw(self, canvas: Canvas) -> None:
        notes = _COACH_NOTES.get(self.names()[self.selected])
        self.note = notes[1 + getattr(self.session.profile, notes[0])].upper() if notes else ""
        super().draw(canvas)


class ResetScreen(Dialog):
    title = "Reset everything?"
    text = "Bankroll, statistics, stars,\ndrills and settings go.\nHold H to erase them."
    tap_h = ("KEEP", BACK)

    def __init__(self, session: Session, ui: Stage) -> None:
        super().__init__(session, ui)
        self.hold_h = ("ERASE", self._erase)

    def _erase(self) -> "Destination":
        self.session.reset()
        return jump("title")
