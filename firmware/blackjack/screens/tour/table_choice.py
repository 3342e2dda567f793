"""A question with three answers. The verdict marks the right one, and the one that was chosen."""

from blackjack.game.choice_questions import ChoiceQuestion
from blackjack.game.session import Session
from blackjack.game.tour import Visit
from blackjack.gfx import icon_art
from blackjack.ui import sounds
from blackjack.ui.lists import RowList
from blackjack.ui.navigation import BACK, replace
from blackjack.ui.stage import Stage

TYPE_CHECKING = False
if TYPE_CHECKING:
    from blackjack.ui.lists import Row
    from blackjack.ui.navigation import Destination
    from blackjack.ui.rail import Labels

_NO_ICON = bytes(7)  # so that the answers do not move when they are marked


class TableChoiceScreen(RowList):
    def __init__(self, session: Session, ui: Stage, visit: Visit) -> None:
        self._visit = visit
        self.question = ChoiceQuestion(visit)
        self.title, self.lead = visit.stop.place, self.question.text
        self._chosen: int | None = None
        super().__init__(session, ui)

    def rows(self) -> "list[Row]":
        question = self.question
        rows: list[Row] = []
        for place, answer in enumerate(question.answers):
            icon, edge = _NO_ICON, ""
            if self._chosen is not None:
                marks = {self._chosen: icon_art.CROSS, question.right: icon_art.STAR}
                icon, edge = marks.get(place, icon), question.house_edge(place)
            rows.append((icon, answer, edge, self._answer))
        return rows

    def choice_label(self) -> str:
        return "ANSWER"

    def labels(self) -> "Labels":
        return super().labels() if self._chosen is None else ("NEXT", "", "NEXT", "")

    def tap(self, button: int) -> "Destination | None":
        if self._chosen is None:
            return super().tap(button)
        return replace("tour_result", self._visit) if self._visit.due() == "tour_result" else BACK

    def _answer(self) -> None:
        question = self.question
        question.answer(self.selected)
        self._chosen, self.selected = self.selected, question.right
        self.title = "Right!" if self._chosen == question.right else "Not quite"
        self.note = "HOUSE EDGE" if question.house_edge(0) else ""
        self.browses = False
        self.ui.sound(sounds.for_answer(self._chosen == question.right))
        self.ui.ask()
