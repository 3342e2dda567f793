"""From tray to bet, against the clock: the decks left, then the true count, then the bet."""

from blackjack.coach.questions import Question, bet_question, decks_question, true_question
from blackjack.core.cards import DECK_SIZE
from blackjack.game.session import Session
from blackjack.game.skills import BETS, TRUE_COUNT
from blackjack.game.training import Training
from blackjack.screens.quiz import Quiz
from blackjack.screens.trainer.stopwatch import Stopwatch
from blackjack.ui.navigation import replace
from blackjack.ui.stage import Stage

TYPE_CHECKING = False
if TYPE_CHECKING:
    from blackjack.ui.navigation import Destination

_DECKS, _TRUE_COUNT, _BET = 1, 2, 3  # as `Profile.drill_step` has them; 0 is all three
_QUESTIONS = 12


class QuizDrillScreen(Quiz):
    def __init__(self, session: Session, ui: Stage, skill: "int | None" = None) -> None:
        """Given a skill, it asks only that."""
        self._training = Training(session)
        step = (
            session.profile.drill_step if skill is None else _BET if skill == BETS else _TRUE_COUNT
        )
        self._step = step
        self._steps = (step,) if step else (_DECKS, _TRUE_COUNT, _BET)
        self._decks = max(
            2, session.profile.casino.rules.decks
        )  # one has too few halves to tell apart
        self._ramp = session.profile.ramp
        self._generator = session.new_generator()
        self._asked = self._right = 0
        self._halves = self._count = 0  # what one step hands on to the next
        self._stopwatch = Stopwatch(ui.now_ms())
        super().__init__(session, ui, self._new_question())

    def answered(self, right: bool) -> str:
        self._stopwatch.stop(self.ui.now_ms())  # reading a verdict takes no time
        if right and self.question.tray:
            self._halves = self.dial  # the player's own estimate goes on
        step = self._steps[self._asked % len(self._steps)]
        if step != _DECKS:
            self._training.record_number(BETS if step == _BET else TRUE_COUNT, right, self._count)
        self._asked += 1
        self._right += right
        return "So far: %d of %d right." % (self._right, self._asked)

    def go_on(self) -> "Destination | None":
        if self._asked == _QUESTIONS:
            is_clean = self._right == _QUESTIONS
            words = self._stopwatch.result(self._training.best_tray_time(self._step), is_clean)
            if not is_clean:
                words = words.rstrip() + "\nOnly a run with no slip\ncan be your best."
            return replace("notice", "%d right of %d" % (self._right, _QUESTIONS), words)
        self.pose(self._new_question())
        self._stopwatch.start(self.ui.now_ms())
        return None

    def tick(self, now_ms: int) -> None:
        self._stopwatch.watch(now_ms)

    def _new_question(self) -> Question:
        below, size = self._generator.below, self._decks * DECK_SIZE
        step = self._steps[self._asked % len(self._steps)]
        self.note = "%d/%d" % (self._asked + 1, _QUESTIONS)
        if step == self._steps[0]:
            unseen = size // 4 + below(size * 2 // 3)
            self._halves = (2 * unseen + DECK_SIZE // 2) // DECK_SIZE
            mistake = self._training.mistake(BETS if step == _BET else TRUE_COUNT)
            self._count = mistake.true_count if mistake and below(2) else below(9) - 2
            if step == _DECKS:
                return decks_question(unseen, self._decks)
        if step == _BET:
            return bet_question(self._count, self._ramp)
        running = (self._count * self._halves + below(self._halves) + 1) // 2
        question = true_question(running, self._halves * DECK_SIZE // 2, self._decks, False)
        self._count = question.lowest
        return question
