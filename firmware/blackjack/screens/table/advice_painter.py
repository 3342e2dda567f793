"""Draws the coach's word. The cards shrink, to make room for the reason."""

from blackjack.core.rules import DECLINE, DOUBLE, HIT, INSURE, MOVE_NAMES, SPLIT, STAND, SURRENDER
from blackjack.gfx.canvas import CENTRE, FONT, RIGHT, SMALL, WIDTH, Canvas
from blackjack.gfx.cards import SMALL_SIZE
from blackjack.gfx.widgets import EDGE, draw_figures, draw_plate
from blackjack.screens.table.painter import CARDS_X
from blackjack.screens.table.view import TableView
from blackjack.ui.sounds import REFUSE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from blackjack.coach.advisor import Advisor
    from blackjack.game.seat import Seat
    from blackjack.ui.stage import Stage

_GESTURES = {
    HIT: "TAP H",
    INSURE: "TAP H",
    STAND: "TAP S",
    DECLINE: "TAP S",
    DOUBLE: "HOLD H",
    SPLIT: "HOLD BOTH",
    SURRENDER: "HOLD S, PICK IT",
}


def speak(view: TableView, seat: "Seat", stopped_move: str, ui: "Stage") -> None:
    """At a table: a correction, or with no move, a hint."""
    if stopped_move:
        ui.sound(REFUSE)
    else:
        seat.take_hint(seat.advisor().best)
        view.message = None
    advise(view, seat.advisor(), stopped_move)
    ui.ask()


def advise(
    view: TableView,
    advisor: "Advisor",
    move: str = "",
    at_table: bool = True,
    lead: str = "The coach says\n",
) -> None:
    """Puts a hint in the view; or, given a move, its correction. A drill has no second try."""
    best = advisor.better(move)
    gesture = _GESTURES[best] if at_table else ""
    if move:
        lead = "Don't %s\n" % MOVE_NAMES[move].lower()
        if advisor.coach.rules.has_money:
            percent = max(1, (advisor.cost(move) + 50) // 100)
            lead = "%s costs %d%%\nOF A BET. " % (MOVE_NAMES[move], percent)
        lead += "REPEAT IT, OR:" if at_table else "BETTER:"
    view.advice = (lead, MOVE_NAMES[best], gesture, advisor.reason(move))


def draw_advice(canvas: Canvas, view: TableView) -> None:
    assert view.advice
    lead, move, gesture, reason = view.advice
    hand = view.hands[view.active]
    # A longer hand can only hit or stand, and those words leave it more room.
    centre, room = (98, 24) if len(hand.cards) == 2 else (111, 77)
    for shown, y in ((view.dealer, 0), (hand, 19)):
        draw_figures(canvas, str(shown.total), 9, y + 1)
        SMALL_SIZE.draw(canvas, shown.cards, CARDS_X, y, room)
    if hand.soft:
        canvas.text(SMALL, "SOFT", 9, 32, CENTRE)
    heading, below = lead.split("\n")
    canvas.text(FONT, heading, EDGE, 1 if below else 5, RIGHT)
    canvas.text(SMALL, below, EDGE, 11, RIGHT)
    draw_plate(canvas, move, centre, 19)
    canvas.text(SMALL, gesture, centre, 32, CENTRE)
    for line, y in zip(reason.split("\n"), (39, 48)):
        canvas.text(FONT, line, WIDTH // 2, y, CENTRE)
