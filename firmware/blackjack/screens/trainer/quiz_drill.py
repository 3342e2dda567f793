"""Drills of one question after another: the decks left, the true count, or the bet."""

from blackjack.coach.questions import Question, bet_question, decks_question, true_question
from blackjack.core.cards import DECK_SIZE
from blackjack.game.seat import ramp_bet
from blackjack.game.session import Session
from blackjack.screens.quiz import QuizScreen
from blackjack.ui.stage import Stage


class QuizDrillScreen(QuizScreen):
    def __init__(self, session: Session, ui: Stage, subject: str) -> None:
        self._subject = subject
        self._table = session.profile.casino
        self._generator = session.new_generator()
        self._asked = self._right = 0
        super().__init__(session, ui, self._new_question())

    def answered(self, right: bool) -> str:
        self._asked += 1
        self._right += right
        self.note = "%d/%d" % (self._right, self._asked)
        return "Right so far: " + self.note

    def go_on(self) -> None:
        self.pose(self._new_question())

    def _new_question(self) -> Question:
        below, table = self._generator.below, self._table
        if self._subject == "bets":
            count = below(8) - 2
            return bet_question(count, table.ladder, ramp_bet(count, table.ladder))
        decks = max(2, table.rules.decks)  # a single deck has too few halves to tell apart
        size = decks * DECK_SIZE
        unseen = size // 4 + below(size * 2 // 3)
        if self._subject == "decks":
            return decks_question(unseen, decks)
        running = (below(111) - 45) * unseen // (10 * DECK_SIZE)
        return true_question(running, unseen, decks, shows_tray=False)
