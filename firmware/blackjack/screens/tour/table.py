"""The Tour's table: for a stop's practice or its test, or for a check-out."""

from blackjack.core.rules import MOVE_NAMES
from blackjack.game.session import Session
from blackjack.game.skills import RUNNING_COUNT
from blackjack.game.stop import SHOWS_BOTH
from blackjack.game.visit_record import VisitRecord
from blackjack.screens.table.table import TableScreen
from blackjack.screens.table.view import TableView
from blackjack.ui.stage import Stage

TYPE_CHECKING = False
if TYPE_CHECKING:
    from blackjack.game.checkout import Checkout
    from blackjack.game.tour import Visit


class TourTableScreen(TableScreen):
    seat: "Visit | Checkout"
    _visit: "Visit | None" = None
    _checkout: "Checkout | None" = None

    def __init__(
        self, session: Session, ui: Stage, number: int = 0, is_test: "bool | None" = None
    ) -> None:
        """With a stop's number, a new visit begins; without, the saved one goes on."""
        from blackjack.game.road import stop_numbered  # late, so that it can be let go

        stop = stop_numbered(number or VisitRecord(session.profile).stop)
        if stop.hands:  # each is imported late, since a board has room for only one
            from blackjack.game.tour import Visit

            self.seat = self._visit = Visit(session, stop, is_test)
        else:
            from blackjack.game.checkout import ROUNDS, Checkout

            self.seat = self._checkout = Checkout(session, stop, bool(number))
            self._rounds = ROUNDS
        super().__init__(session, ui)
        if number and not self.seat.bets:
            self._deal()

    def take_seat(self) -> "Visit | Checkout":
        return self.seat

    def tick(self, now_ms: int) -> "int | None":
        return 0 if self._checkout and self._checkout.choose_cards() else super().tick(now_ms)

    def dress(self, view: TableView) -> None:
        visit, record, stop, table = self._visit, self.seat.record, self.seat.stop, self.table
        is_over = bool(table.round) and not table.in_play()
        if not record.rounds and (stop.deals or not visit):
            view.tag = ("CHOSEN", "DEALS")
        if not visit:
            view.headline = "%d/%d" % (
                min(record.rounds + (not is_over), self._rounds),
                self._rounds,
            )
            return
        # A hand that is not scored keeps its number, which the next one takes again.
        number = record.hands_asked + (not (is_over and visit.is_scored()))
        view.headline = "%d/%d" % (number, visit.hands)
        view.shows_true_count = stop.shows == SHOWS_BOTH
        if stop.deals:
            view.tray = None
        elif stop.shows and not is_over:  # its count has leapt since the last hand
            view.note = "ANOTHER SHOE" if record.rounds else "CHOSEN SHOE"

    def dress_result(self, view: TableView) -> None:
        """A word on the play, so that a lost hand does not look like a wrong one."""
        record, note = self.seat.record, ""
        if not self._visit:
            return  # a check-out gives no help
        if self._visit.skill_to_ask() == RUNNING_COUNT:
            view.count = None  # it is about to be asked for
        if record.missed_bet:
            note = "RAMP BET: %d" % record.missed_bet
        elif record.has_slipped:
            note = "BEST: " + MOVE_NAMES.get(chr(record.better_move), "").upper()
        elif record.was_hinted:
            note = "HINT: NOT SCORED"
        elif record.was_excused:
            view.note = "GOOD ENOUGH" if self.table.rules.casino else "RIGHT START"
        elif record.is_graded:
            view.note = "WELL PLAYED"
        if note:
            view.count, view.note = None, note

    def extras(self) -> "tuple[list[str], list[str]]":
        """The first row is never a move, since the gestures for a hint would play it."""
        return (["No hints"], ["Menu"]) if self.seat.is_test else (["Hint"], ["Menu"])
