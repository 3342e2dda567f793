"""After a shoe: how much of the result was the cards, and how much the player's mistakes."""

from blackjack.core.table import dollars_text
from blackjack.game.casino import CasinoSeat
from blackjack.game.session import Session
from blackjack.ui.dialog import Dialog
from blackjack.ui.navigation import BACK
from blackjack.ui.stage import Stage

TYPE_CHECKING = False
if TYPE_CHECKING:
    from blackjack.ui.navigation import Destination


def _sum(halves: int) -> str:
    return ("+$" if halves > 0 else "-$" if halves else "$") + dollars_text(abs(halves))


class ShoeReportScreen(Dialog):
    title = "End of the shoe"

    def __init__(self, session: Session, ui: Stage, seat: CasinoSeat) -> None:
        super().__init__(session, ui)
        self._seat = seat
        self.tap_h = ("NEW SHOE", self._go_on)
        shoe = seat.shoe_record
        mistakes, stray_bets, unchecked = shoe.mistakes, shoe.stray_bets, shoe.unchecked_moves
        net = 2 * shoe.net + shoe.net_halves
        cost = (shoe.mistakes_cents + 25) // 50  # on average: any one mistake may well have won
        self.note = "%d ROUNDS" % shoe.rounds
        if unchecked:  # the coach was off, so luck and skill cannot be told apart
            lines = ["Moves not checked\t%d" % unchecked]
        else:
            lines = ["The cards gave\t" + _sum(net + cost)]
        if mistakes:
            lines.append("%d mistake%s cost\t%s" % (mistakes, "s" * (mistakes > 1), _sum(-cost)))
        elif not unchecked:
            lines.append("No misplayed hands\t$0" if stray_bets else "No mistakes\t$0")
        lines.append("Your result\t" + _sum(net))
        if stray_bets:
            lines.append("Bets off the ramp\t%d" % stray_bets)
        self.text = "\n".join(lines)

    def _go_on(self) -> "Destination":
        self._seat.sweep()
        self._seat.shoe_record.clear()
        return BACK
