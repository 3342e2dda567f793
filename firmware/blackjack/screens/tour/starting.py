"""Starting a visit takes the Tour's one table, so the game asks before that erases a test."""

from blackjack.game.road import NUMBERS, stop_numbered
from blackjack.game.session import Session
from blackjack.game.visit_record import VisitRecord
from blackjack.ui.dialog import Dialog
from blackjack.ui.navigation import BACK, jump, push
from blackjack.ui.stage import Stage

TYPE_CHECKING = False
if TYPE_CHECKING:
    from blackjack.ui.navigation import Destination


def start_visit(session: Session, number: int, is_test: bool) -> "Destination":
    if VisitRecord(session.profile).is_half_done_test():
        return push("erase_test", number, is_test)
    return jump("tour_table", number, is_test)


class EraseTestScreen(Dialog):
    title = "A test is half done"
    tap_h = ("RESUME", jump("tour_table"))
    tap_s = ("BACK", BACK)

    def __init__(self, session: Session, ui: Stage, number: int, is_test: bool) -> None:
        super().__init__(session, ui)
        self.hold_h = ("ERASE", jump("tour_table", number, is_test))
        waiting = VisitRecord(session.profile).stop
        name = stop_numbered(waiting).place if waiting in NUMBERS else "It"
        self.text = (
            name + " is waiting.\nTap H to go on with it.\nHold H to erase it, and\nstart afresh."
        )
