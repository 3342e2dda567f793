"""Questions with three answers: which table is best, and what no chart teaches."""

from blackjack.coach.edge import edge_text
from blackjack.core.generator import Generator
from blackjack.core.rules import Rules
from blackjack.game.stop import BEST_TABLE, CHOOSING
from blackjack.game.tour import Visit


class ChoiceQuestion:
    def __init__(self, visit: Visit) -> None:
        self._visit = visit
        questions = visit.stop.questions
        below = Generator(bytes(visit.table.shoe.copies)).below  # so a power cut brings it back
        self._choice = visit.record.pick_unused(len(questions), below)
        self.text, right, first, second = questions[self._choice]
        self.answers = [first, second] if below(2) else [second, first]
        self.right = below(3)
        self.answers.insert(self.right, right)

    def answer(self, place: int) -> None:
        self._visit.record.use(self._choice)
        self._visit.score_answer(CHOOSING, place == self.right)

    def house_edge(self, place: int) -> str:
        """Of an answer that is a table's sign."""
        if self.text != BEST_TABLE:
            return ""
        decks, _, pays, dealer = self.answers[place].split()
        return edge_text(Rules(int(decks), dealer == "H17", pays == "6:5", surrender=False))
