"""Between rounds, a stop or a check-out asks for the count.

The verdict gives the right count, to go on from. So one slip is one wrong answer.
"""

from blackjack.coach.counting import Count
from blackjack.coach.questions import Question, running_question, true_question
from blackjack.game.mistakes import grade_count
from blackjack.game.session import Session
from blackjack.game.skills import RUNNING_COUNT
from blackjack.screens.quiz import Quiz
from blackjack.ui.navigation import BACK, jump, replace
from blackjack.ui.stage import Stage

TYPE_CHECKING = False
if TYPE_CHECKING:
    from blackjack.game.checkout import Checkout
    from blackjack.game.tour import Visit
    from blackjack.ui.navigation import Destination


def count_question(seat: "Visit | Checkout") -> Question:
    shoe = seat.table.shoe
    running = Count(shoe, []).running
    if seat.skill_to_ask() == RUNNING_COUNT:
        return running_question(running)
    return true_question(running, shoe.remaining, shoe.decks)


def answer_count(seat: "Visit | Checkout", answer: int) -> None:
    skill = seat.skill_to_ask() or 0
    seat.score_answer(
        skill, grade_count(seat.session.profile, skill, count_question(seat), answer, True)
    )


class TourQuestionScreen(Quiz):
    def __init__(self, session: Session, ui: Stage, seat: "Visit | Checkout") -> None:
        self._seat = seat
        super().__init__(session, ui, count_question(seat))

    def answered(self, right: bool) -> str:
        is_running = self._seat.skill_to_ask() == RUNNING_COUNT
        answer_count(self._seat, self.dial)
        return "Count on from there." if is_running and not right else ""

    def go_on(self) -> "Destination | None":
        seat = self._seat
        if seat.due() == "tour_question":
            self.pose(count_question(seat))
            return None
        if seat.is_over():
            return jump(seat.due())
        return replace("tour_result", seat) if seat.due() == "tour_result" else BACK
