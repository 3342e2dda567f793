"""Flash cards of the chart, under the Casino rules, answered with the table's gestures."""

from blackjack.coach.drill import Drill, Progress
from blackjack.coach.strategy import Coach
from blackjack.core.cards import make_card
from blackjack.core.round import INSURANCE_ANSWERS, Round
from blackjack.core.rules import DECLINE, HIT, MOVE_NAMES, STAND
from blackjack.gfx.canvas import Canvas
from blackjack.screens.table.painter import draw_table
from blackjack.screens.table.turn import TurnScreen, correction, turn_labels
from blackjack.ui import sounds
from blackjack.ui.animation import MESSAGE_MS
from blackjack.ui.gestures import H
from blackjack.ui.navigation import push

TYPE_CHECKING = False
if TYPE_CHECKING:
    from blackjack.ui.animation import Script
    from blackjack.ui.rail import Labels

_HOLE_CARD = make_card("2")  # never shown, and never part of a natural


class StrategyDrillScreen(TurnScreen):
    def __init__(self, session, ui) -> None:
        super().__init__(session, ui)
        session.change("place", 2)
        self._coach = Coach(session.profile.casino.rules)
        self._drill = Drill(Progress(session.profile.trainer), session.new_generator())
        self._asked = self._right = 0
        self._next_card()

    def turn(self) -> "Round | None":
        return None if self._missed else self.round

    def labels(self) -> "Labels":
        return ("NEXT", "", "NEXT", "MENU") if self._missed else turn_labels(self.round)

    def draw(self, canvas: Canvas) -> None:
        self.view.notes = ("DRILL", "RIGHT %d/%d" % (self._right, self._asked))
        draw_table(canvas, self.view)

    def tap(self, button: int) -> None:
        if self._missed:
            self._next_card()
            self.ui.ask()
        else:
            self.choose(HIT if button == H else STAND)

    def choose(self, move: str) -> None:
        cost = self._coach.mistake_cost(
            self.round.hand, self.round.dealer.cards[0], self.round.legal, move
        )
        self._drill.record(not cost)
        self.session.unsaved = True
        self._asked += 1
        if cost:
            self._missed = True
            self.view.message = correction(
                self.round,
                self._coach.advise(self.round.hand, self.round.dealer.cards[0], self.round.legal),
                cost,
            )
            self.ui.sound(sounds.LOSE)
            self.ui.ask()
        else:
            self._right += 1
            self.ui.sound(sounds.WIN)
            self.ui.animate(self._praise(move))

    def extra_items(self) -> "list[Item]":
        return ["Progress map"]

    def _praise(self, move: str) -> "Script":
        self.view.message = (MOVE_NAMES[move].upper(), "Right!", "")
        yield MESSAGE_MS, None
        self._next_card()

    def _next_card(self) -> None:
        cards = self._drill.next_cards() + [_HOLE_CARD]
        self.round = Round(self.session.profile.casino.rules, lambda: cards.pop(0))
        if self.round.legal is INSURANCE_ANSWERS:
            self.round.play(DECLINE)
        self._missed = False
        self.view.show_round(self.round)
        self.view.message = None

    def resume(self, name):
        return push("drill_map") if name == "Progress map" else super().resume(name)
