"""Flash cards under the Casino rules, answered with the table's gestures."""

from blackjack.coach.advisor import CHART, HI_LO, Advisor
from blackjack.coach.chart import printed_move
from blackjack.coach.counting import signed
from blackjack.coach.drill import index_play_cards
from blackjack.coach.strategy import Coach
from blackjack.core.cards import make_card
from blackjack.core.round import INSURANCE, Round
from blackjack.core.rules import DECLINE, DOUBLE, HIT, INSURE, MOVE_NAMES, SPLIT, STAND
from blackjack.game.session import Session
from blackjack.game.skills import SkillRecord, skill_of
from blackjack.gfx.canvas import Canvas
from blackjack.gfx.widgets import draw_heading, draw_lines
from blackjack.screens.table.advice_painter import advise
from blackjack.screens.table.turn import Turn
from blackjack.screens.table.view import TableView
from blackjack.ui import sounds
from blackjack.ui.animation import MESSAGE_MS
from blackjack.ui.navigation import BACK
from blackjack.ui.stage import Stage

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Container

    from blackjack.coach.indices import Play
    from blackjack.ui.animation import Script
    from blackjack.ui.navigation import Destination
    from blackjack.ui.rail import Labels

_HOLE_CARD = make_card("2")  # never shown, and never part of a natural


class FlashCards(Turn):
    def __init__(self, session: Session, ui: Stage) -> None:
        super().__init__(session, ui)
        self.coach = Coach(session.profile.casino.rules)
        self.round: Round | None = None
        self.generator = session.new_generator()
        self.asked = self.right = 0
        self._next_card()

    def deal(self) -> None:
        """Picks the next cards, and calls `show` or `close`."""
        raise NotImplementedError

    def show(
        self,
        cards: "list[int]",
        moves: "Container[str]" = MOVE_NAMES,
        true_count: "int | None" = None,
        insures: bool = False,
    ) -> None:
        """`cards` are the player's first, the up-card, then the player's others.

        Only these `moves` are on offer, as after a split.
        """
        rules, view = self.coach.rules, self.view
        cards[3:3] = [_HOLE_CARD] * rules.hole_card
        game_round = self.round = Round(rules, lambda: cards.pop(0))
        if game_round.phase == INSURANCE and not insures:
            game_round.play(DECLINE)
        if cards:
            game_round.play(HIT)
        if insures:
            view.message = ("Insurance?", "")
        else:
            question = game_round.hand, game_round.dealer.cards[0], game_round.legal
            for wanted in (printed_move(self.coach, *question), self.coach.advise(*question)):
                if wanted not in moves:
                    view.message = ("No " + MOVE_NAMES[wanted].lower(), "On this hand")
            game_round.legal = tuple([move for move in game_round.legal if move in moves])
        if SPLIT in game_round.legal:
            view.note = "Split: hold both"
        level, index_set = CHART if true_count is None else HI_LO, self.session.profile.index_set
        self.advisor = Advisor(self.coach, game_round, None, level, False, true_count, index_set)
        view.show_round(game_round)
        if true_count is not None:
            view.tag = (view.headline, "RIGHT") if self.asked else ()
            view.headline = "TC " + signed(true_count)

    def show_index_play(self, play: "Play", moves: "Container[str]" = MOVE_NAMES) -> None:
        """At its index, or one short of it."""
        hand, up, move, index = play
        # Surrender would hide an index for standing, which is for a hand that cannot.
        legal = [each for each in (HIT, STAND, DOUBLE) if each in moves] if move == STAND else moves
        cards = index_play_cards(hand, up, self.generator)
        self.show(cards, legal, index - self.generator.below(2), move == INSURE)

    def close(self, title: str, text: str, onward: "Destination" = BACK) -> None:
        """In place of `show`, when no card is left."""
        self.round, self._closing = None, (title, text, onward)

    def draw(self, canvas: Canvas) -> None:
        if self.round:
            super().draw(canvas)
        else:
            draw_heading(canvas, self._closing[0])
            draw_lines(canvas, self._closing[1])

    def record(self, _right: bool) -> None:
        pass

    def question(self) -> "Round | None":
        return None if self.view.advice else self.round

    def extras(self) -> "tuple[list[str], list[str]]":
        return ["Hint"], ["Leave"]

    def get_ready(self, name: str) -> str:
        if name == "Hint":
            self.advisor.reason()  # which loads the wording
        return ""

    def ahead(self, _button: int) -> str:
        return self.get_ready("Hint") if self.question() else ""  # the answer may be wrong

    def idle_labels(self) -> "Labels":
        word = "NEXT" if self.round else "OK"
        return (word, "", word, "LEAVE")

    def idle_tap(self, _button: int) -> "Destination | None":
        if not self.round:
            return self._closing[2]
        self._next_card()
        return None

    def resume(self, answer: object) -> "Destination | None":
        if answer == "Hint":  # which counts as not knowing
            self._score(self.advisor.best, False)
            advise(self.view, self.advisor, at_table=False)
        return BACK if answer == "Leave" else super().resume(answer)

    def choose(self, move: str) -> None:
        advisor = self.advisor
        # Beside its index a play hardly matters, but the card is there to tell the two sides apart.
        is_off_the_list = move != advisor.best and move in [
            each[0] for each in advisor.index_choices()
        ]
        right = not (advisor.cost(move) or is_off_the_list)
        self._score(move, right)
        self.ui.sound(sounds.for_answer(right))
        if right:
            self.ui.animate(self._praise(move))
            return
        if advisor.cost(move):
            advise(self.view, advisor, move, at_table=False)
        else:
            advise(self.view, advisor, at_table=False, lead="Close, but no\nTHE LIST SAYS:")
        self.ui.ask()

    def _score(self, move: str, right: bool) -> None:
        SkillRecord(self.session.profile).add(skill_of(self.advisor, move, right), right)
        self.record(right)
        self.asked += 1
        self.right += right

    def _praise(self, move: str) -> "Script":
        self.view.message = ("Right!", MOVE_NAMES[move].upper())
        yield MESSAGE_MS, None
        self._next_card()

    def _next_card(self) -> None:
        self.view = TableView()
        self.view.headline = (
            "%d/%d" % (self.right % 1000, self.asked % 1000) if self.asked else "Drill"
        )
        self.deal()
        self.ui.ask()
