"""The bankroll cannot pay the table's smallest bet."""

from blackjack.core.table import FRESH_STAKE
from blackjack.game import places
from blackjack.game.seat import Seat
from blackjack.game.session import Session
from blackjack.gfx.broke_art import WALLET
from blackjack.gfx.canvas import CENTRE, SMALL, Canvas
from blackjack.gfx.widgets import draw_lines, draw_plate
from blackjack.ui import sounds
from blackjack.ui.dialog import Dialog
from blackjack.ui.navigation import BACK, jump
from blackjack.ui.stage import Stage

TYPE_CHECKING = False
if TYPE_CHECKING:
    from blackjack.ui.navigation import Destination

_LAMENT = (784, 180, 740, 180, 698, 180, 659, 420)


class BrokeScreen(Dialog):
    tap_s = ("HOME", jump("home"))

    def __init__(self, session: Session, ui: Stage, seat: Seat) -> None:
        super().__init__(session, ui)
        self._best = session.profile.statistics[seat.mode].best_bankroll
        self._has_some = places.can_move_down(session)
        self.tap_h = ("MOVE" if self._has_some else "TAKE %d" % FRESH_STAKE, self._restake)
        ui.sound(_LAMENT)

    def draw(self, canvas: Canvas) -> None:
        canvas.blit(WALLET, 3, 10)
        draw_plate(canvas, "Short of chips" if self._has_some else "Cleaned out", 88, 4)
        if self._has_some:
            draw_lines(canvas, "My casino will\ntake less.", 54, 21)
        else:
            draw_lines(canvas, "Have a fresh\n$%d on us." % FRESH_STAKE, 59, 21)
        canvas.text(SMALL, "YOUR BEST: %d" % self._best, 80, 48, CENTRE)

    def _restake(self) -> "Destination":
        places.restake(self.session)
        self.ui.sound(sounds.CHIP)
        return BACK
