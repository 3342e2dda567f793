"""Asks for the table's count, which is picked from a short list."""

from blackjack.coach.counting import Count, choices
from blackjack.core.generator import Generator
from blackjack.gfx.widgets import signed
from blackjack.ui.gestures import H
from blackjack.ui.lists import ListScreen
from blackjack.ui.navigation import BACK, replace


class CountQuestionScreen(ListScreen):
    selected = -1

    def __init__(self, session, ui, seat, is_true):
        super().__init__(session, ui)
        self._seat, self._is_true = seat, is_true
        self.title = "True count?" if is_true else "Running count?"
        count = Count(seat.table.shoe, [])
        self._answer = count.true() if is_true else count.running

    def labels(self):
        return super().labels() if self.selected >= 0 else ("NONE YET", "", "NEXT", "BACK")

    def rows(self):
        generator = Generator(bytes(self._seat.table.shoe.copies) + self.title.encode())
        return [(signed(count), "", BACK) for count in choices(self._answer, generator)]

    def tap(self, button):
        if button != H:
            return super().tap(button)
        if self.selected < 0:
            return None
        title = "Right!" if self.names()[self.selected] == signed(self._answer) else "Not quite"
        if self._is_true:
            self._seat.sweep()
        then = BACK if self._is_true else replace("count_question", self._seat, 1)
        return replace("notice", title, ("The count is %s." % signed(self._answer),), then)
