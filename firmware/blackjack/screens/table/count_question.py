"""Now and then the Casino asks for the running count, and then the true count."""

from blackjack.coach.counting import Count
from blackjack.coach.questions import Question, running_question, true_question
from blackjack.game.seat import Seat
from blackjack.game.session import Session
from blackjack.screens.quiz import QuizScreen
from blackjack.ui.navigation import BACK, replace
from blackjack.ui.stage import Stage

TYPE_CHECKING = False
if TYPE_CHECKING:
    from blackjack.ui.navigation import Destination


class CountQuestionScreen(QuizScreen):
    def __init__(self, session: Session, ui: Stage, seat: Seat) -> None:
        self._seat = seat
        shoe = seat.table.shoe
        running = Count(shoe, []).running
        self._second: Question | None = true_question(running, shoe.remaining, shoe.decks)
        super().__init__(session, ui, running_question(running))

    def go_on(self) -> "Destination | None":
        if self._second:
            self.pose(self._second)
            self._second = None
            return None
        if self._seat.shoe_is_over():
            return replace("shoe_report", self._seat)
        self._seat.sweep()
        return BACK
