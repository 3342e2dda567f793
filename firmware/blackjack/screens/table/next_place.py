"""The place that the Casino's bankroll will open next, and the moment when it does."""

from blackjack.game.places import BY_BANKROLL, is_open
from blackjack.game.road import opening_bankroll, stop_numbered
from blackjack.game.session import Session
from blackjack.gfx.canvas import FONT, RIGHT, Canvas
from blackjack.gfx.widgets import EDGE, draw_heading, draw_lines
from blackjack.ui.sounds import BIG_WIN

TYPE_CHECKING = False
if TYPE_CHECKING:
    from blackjack.game.seat import Seat
    from blackjack.screens.table.view import TableView
    from blackjack.ui.animation import Script
    from blackjack.ui.stage import Stage

    Goal = tuple[int, tuple[str, ...], int]  # the bankroll, a tag that says so, and the place

_RESULT_MS, _UNVEILING_MS = 1000, 2200


def find_goal(session: Session) -> "Goal":
    for number in BY_BANKROLL:
        if not is_open(session, number):
            name = stop_numbered(number).place.upper().replace("THE ", "")
            bankroll = opening_bankroll(number)
            return bankroll, tuple(name.split() + ["AT $%d" % bankroll]), number
    return 0, (), 0  # every place is open


def unveil(seat: "Seat", view: "TableView", ui: "Stage", number: int) -> "Script":
    """Its picture stays, unless the player has the cards still to count."""
    from blackjack.gfx.places_art import PICTURES

    picture, name = PICTURES[number], stop_numbered(number).place

    def draw(canvas: Canvas) -> None:
        draw_heading(canvas, name)
        canvas.text(FONT, view.headline, EDGE, 3, RIGHT)
        canvas.blit(picture, 1, 18)
        draw_lines(canvas, "is open to you!\nTap S to sit\nthere now.", 55, 21)

    yield _RESULT_MS, None
    view.moment, view.opened = draw, number
    ui.sound(BIG_WIN)
    if seat.is_counting() or seat.level:
        yield _UNVEILING_MS, None
        view.moment, view.note = None, "NEW PLACE OPEN"
