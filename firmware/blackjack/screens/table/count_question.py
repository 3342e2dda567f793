"""Now and then the Casino asks for the running count, and then the true count."""

from blackjack.coach.counting import Count
from blackjack.coach.questions import Question, running_question, true_question
from blackjack.game.casino import CasinoSeat
from blackjack.game.mistakes import grade_count
from blackjack.game.session import Session
from blackjack.game.skills import RUNNING_COUNT, TRUE_COUNT
from blackjack.screens.quiz import Quiz
from blackjack.ui.navigation import BACK, replace
from blackjack.ui.stage import Stage

TYPE_CHECKING = False
if TYPE_CHECKING:
    from blackjack.ui.navigation import Destination


class CountQuestionScreen(Quiz):
    def __init__(self, session: Session, ui: Stage, seat: CasinoSeat) -> None:
        self._seat = seat
        shoe = seat.table.shoe
        running = Count(shoe, []).running
        self._second: Question | None = true_question(running, shoe.remaining, shoe.decks)
        super().__init__(session, ui, running_question(running))

    def answered(self, _right: bool) -> str:
        if self._seat.coach:
            skill = RUNNING_COUNT if self._second else TRUE_COUNT
            grade_count(self.session.profile, skill, self.question, self.dial)
        return ""

    def go_on(self) -> "Destination | None":
        if self._second:
            self.pose(self._second)
            self._second = None
            return None
        if self._seat.shoe_is_over():
            return replace("shoe_report", self._seat)
        self._seat.sweep()
        return BACK
