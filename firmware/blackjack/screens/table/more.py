"""What holding S offers on your turn, beside the cards. It answers with the name chosen."""

from blackjack.core.rules import MOVE_NAMES, SPLIT, SURRENDER
from blackjack.game.session import Session
from blackjack.gfx.canvas import DARK, FONT, LEFT, LIT, WIDTH, Canvas
from blackjack.gfx.cards import FULL_SIZE
from blackjack.screens.table.painter import CARDS_X, DEALER_Y, PLAYER_Y, draw_totals
from blackjack.screens.table.turn import Turn
from blackjack.ui.navigation import answer
from blackjack.ui.picker import Picker
from blackjack.ui.stage import Stage

TYPE_CHECKING = False
if TYPE_CHECKING:
    from blackjack.ui.navigation import Destination

_LIST_X = 78


class MoreScreen(Picker):
    def __init__(self, session: Session, ui: Stage, turn: Turn) -> None:
        super().__init__(session, ui)
        game_round, (before, after) = turn.question(), turn.extras()
        assert game_round
        moves = [MOVE_NAMES[move] for move in (SPLIT, SURRENDER) if move in game_round.legal]
        self._view, self._get_ready = turn.view, turn.get_ready
        self._names = before + moves + after

    def names(self) -> "list[str]":
        return self._names

    def choice_label(self) -> str:
        return "OK"

    def destination(self) -> str:
        return self._get_ready(self._names[self.selected])

    def choose(self) -> "Destination":
        return answer(self._names[self.selected])

    def draw(self, canvas: Canvas) -> None:
        view = self._view
        draw_totals(canvas, view, True)
        for hand, y in ((view.dealer, DEALER_Y), (view.hands[view.active], PLAYER_Y)):
            FULL_SIZE.draw(canvas, hand.pictures(), CARDS_X, y, _LIST_X - CARDS_X - 2)
        y = 7 if len(self._names) > 3 else 17
        for index, name in enumerate(self._names):
            if index == self.selected:
                canvas.plate(_LIST_X, y - 1, WIDTH - _LIST_X, 10)
            canvas.text(FONT, name, _LIST_X + 3, y, LEFT, DARK if index == self.selected else LIT)
            y += 10
