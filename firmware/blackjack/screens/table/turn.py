"""The gestures of "Your turn", which the table and the flash cards share."""

from blackjack.core.round import HIT_OR_STAND, INSURANCE, INSURANCE_ANSWERS, Round
from blackjack.core.rules import DOUBLE, HIT, MOVE_NAMES, SPLIT, SURRENDER
from blackjack.game.session import Session
from blackjack.gfx.canvas import Canvas
from blackjack.screens.table.painter import draw_table
from blackjack.screens.table.view import TableView
from blackjack.ui.gestures import BOTH, H, S
from blackjack.ui.navigation import push
from blackjack.ui.screen import Screen
from blackjack.ui.stage import Stage

TYPE_CHECKING = False
if TYPE_CHECKING:
    from blackjack.ui.navigation import Destination
    from blackjack.ui.rail import Labels


class Turn(Screen):
    """Between questions, gestures go to `idle_labels`, `idle_tap` and `idle_hold`."""

    def __init__(self, session: Session, ui: Stage) -> None:
        super().__init__(session, ui)
        self.view = TableView()

    def question(self) -> "Round | None":
        """The round, while it waits for a move."""
        raise NotImplementedError

    def choose(self, move: str) -> None:
        raise NotImplementedError

    def extras(self) -> "tuple[list[str], list[str]]":
        """What holding S offers before the moves, and after them. `resume` gets the name."""
        raise NotImplementedError

    def get_ready(self, _name: str) -> str:
        """As `ahead`, for a name that is about to be chosen under hold S."""
        return ""

    def idle_labels(self) -> "Labels":
        raise NotImplementedError

    def idle_tap(self, button: int) -> "Destination | None":
        raise NotImplementedError

    def idle_hold(self, button: int) -> "Destination | None":
        return super().hold(button)

    def labels(self) -> "Labels":
        game_round = self.question()
        if not game_round:
            return self.idle_labels()
        if game_round.phase == INSURANCE:
            return ("YES", "", "NO", "MORE")
        legal = game_round.legal
        if HIT not in legal:
            return ("-", "BOTH: SPLIT", "STAND", "MORE")
        return ("HIT", "DOUBLE" * (DOUBLE in legal), "STAND", "MORE")

    def hold_label(self, button: int) -> str:
        game_round = self.question()
        if game_round:
            # Even when the move is not legal: the hold says why, and never hits or insures.
            if button == H:
                return "DOUBLE"
            if button == BOTH and game_round.hand.is_pair():
                return "SPLIT"
        return super().hold_label(button)

    def draw(self, canvas: Canvas) -> None:
        if self.view.moment:
            self.view.moment(canvas)
        elif self.view.advice:
            from blackjack.screens.table.advice_painter import draw_advice

            draw_advice(canvas, self.view)
        elif self.view.crowd:
            self.view.crowd.draw(canvas, self.view)
        elif len(self.view.hands) > 1:
            from blackjack.screens.table.split_painter import draw_split_table

            draw_split_table(canvas, self.view)
        elif not draw_table(canvas, self.view):
            from blackjack.screens.table.split_painter import draw_words_above

            draw_words_above(canvas, self.view)

    def tap(self, button: int) -> "Destination | None":
        game_round = self.question()
        if not game_round:
            return self.idle_tap(button)
        moves = INSURANCE_ANSWERS if game_round.phase == INSURANCE else HIT_OR_STAND
        (self.choose if moves[button] in game_round.legal else self._refuse)(moves[button])
        return None

    def hold(self, button: int) -> "Destination | None":
        game_round = self.question()
        if not game_round:
            return self.idle_hold(button)
        if button == S:
            return push("more", self)
        move = DOUBLE if button == H else SPLIT
        (self.choose if move in game_round.legal else self._refuse)(move)
        return None

    def resume(self, answer: object) -> "Destination | None":
        for move in (SPLIT, SURRENDER):
            if answer == MOVE_NAMES[move]:
                self.choose(move)
        return None

    def _refuse(self, move: str) -> None:
        from blackjack.screens.table.refusals import refuse

        refuse(self.view, self.question(), move, self.ui)
