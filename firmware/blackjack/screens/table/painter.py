"""Draws the table. Cards lie whole while there is room; the rest gives way to them if it must."""

from blackjack.core.hand import BLACKJACK, BUST, LOSE, PUSH, SURRENDERED, WIN
from blackjack.gfx import art
from blackjack.gfx.canvas import CENTRE, FONT, RIGHT, SMALL, WIDTH, Canvas
from blackjack.gfx.cards import FULL_SIZE
from blackjack.gfx.widgets import EDGE, draw_figures, draw_plate, draw_tray
from blackjack.screens.table.view import ShownHand, TableView

TYPE_CHECKING = False
if TYPE_CHECKING:
    from blackjack.screens.table.view import Message

DEALER_Y = 0
PLAYER_Y = 30
SPLIT_Y = 28
CARDS_X = 17
SHOE_X = 97
_ROOM = WIDTH - CARDS_X
_FURNITURE_WIDTH = WIDTH - SHOE_X
_GAP = 3  # between the cards and what lies beside them

RESULT_WORDS = {
    WIN: "WIN",
    BLACKJACK: "WIN",
    PUSH: "PUSH",
    LOSE: "LOSE",
    BUST: "BUST",
    SURRENDERED: "HALF",
}


def draw_table(canvas: Canvas, view: TableView) -> None:
    """With one hand."""
    message, note = view.message, view.note_line()
    draw_totals(canvas, view, True)
    hand = view.hands[0]
    width = _message_width(message) if message else _stake_width(view)
    width = max(width, SMALL.width(note))
    if not draw_row(canvas, hand, PLAYER_Y, width):
        draw_dealers_row(canvas, view, message, (note,))
        return
    draw_dealers_row(canvas, view, None, ())
    canvas.text(SMALL, note, EDGE, PLAYER_Y - 1, RIGHT)
    if message:
        _draw_message(canvas, message, _centre_beside(hand), PLAYER_Y + 6)
        return
    if view.stake:
        draw_stack(canvas, view.rung, EDGE - 13, 55)
        canvas.text(SMALL, str(view.stake), EDGE - 15, 50, RIGHT)
    _draw_small_lines(canvas, view.tally, EDGE, 42)
    _draw_small_lines(canvas, view.reminder, 100, 36)


def draw_row(canvas: Canvas, hand: ShownHand, y: int, reserved_width: int) -> bool:
    """True if the cards have left that much room at the right."""
    pictures = hand.pictures()
    room = _ROOM - reserved_width - _GAP
    fits = FULL_SIZE.least_room(pictures) <= room
    hand.x = FULL_SIZE.draw(canvas, pictures, CARDS_X, y, room if fits else _ROOM)
    return fits


def draw_totals(canvas: Canvas, view: TableView, players_too: bool) -> None:
    _draw_total(canvas, view, view.dealer, 2, 18)
    hand = view.hands[max(0, view.active)]
    if players_too and hand.cards:
        canvas.text(SMALL, RESULT_WORDS.get(hand.result, "YOU"), 9, PLAYER_Y, CENTRE)
        _draw_total(canvas, view, hand, PLAYER_Y + 7, PLAYER_Y + 20)


def draw_stack(canvas: Canvas, rung: int, x: int, bottom: int) -> None:
    """A bet's chips from the side. A larger bet has other chips, and more of them."""
    edge = (13, 2, art.CHIP_EDGES[13 * rung : 13 * rung + 13])
    for _ in range(rung * 4 // 5 + 1):
        bottom -= 3
        canvas.blit(edge, x, bottom + 1)
    canvas.blit(art.STACK_TOP, x, bottom - 4)


def draw_furniture(canvas: Canvas, view: TableView, left: int, shoe_too: bool = True) -> None:
    """The headline, the shoe and the discard tray, to the right of `left`."""
    for font, text in ((FONT, view.headline), (SMALL, view.headline.lstrip("$").upper())):
        if font.width(text) <= EDGE - left:
            canvas.text(font, text, EDGE, 1, RIGHT)
            break
    if shoe_too and left <= SHOE_X:
        canvas.blit(art.SHOE, SHOE_X if view.tray else EDGE - art.SHOE[0], 16)
    if view.tray:
        draw_tray(canvas, view.tray[0], view.tray[1], (EDGE - 9, 9, 10, 19))


def draw_dealers_row(
    canvas: Canvas, view: TableView, message: "Message | None", lines: "tuple[str, ...]"
) -> None:
    """It takes in a message, or small lines, for which the player's row had no room."""
    dealer = view.dealer
    if message:
        if draw_row(canvas, dealer, DEALER_Y, _message_width(message)):
            _draw_message(canvas, message, _centre_beside(dealer), 5)
        return
    lines = tuple(filter(None, lines))[:2]
    lines_width = max([SMALL.width(line) + 13 for line in lines] + [0])
    if not draw_row(canvas, dealer, DEALER_Y, max(lines_width, _FURNITURE_WIDTH - 1)):
        return
    left = dealer.x + FULL_SIZE.width + 2
    draw_furniture(canvas, view, left, not lines)
    _draw_small_lines(canvas, lines, EDGE - 12, 11)
    if left < 66 and not lines:
        for line, y in zip(view.tag, (11, 18)):
            canvas.text(SMALL, line, 80, y, CENTRE)


def _draw_small_lines(canvas: Canvas, lines: "tuple[str, ...]", right: int, y: int) -> None:
    for line in lines:
        canvas.text(SMALL, line, right, y, RIGHT)
        y += 7


def _draw_total(canvas: Canvas, view: TableView, hand: ShownHand, y: int, word_y: int) -> None:
    if not hand.cards:
        return
    draw_figures(canvas, str(hand.total), 9, y)
    is_dealer = hand is view.dealer
    if hand.is_two_card_21() and (is_dealer or len(view.hands) == 1):
        word = "BJ" * view.naturals_win
    elif hand.soft and len(hand.cards) > 1:
        word = "SOFT"
    else:
        word = ("BUST" if hand.total > 21 else "DLR") * is_dealer
    canvas.text(SMALL, word, 9, word_y, CENTRE)


def _stake_width(view: TableView) -> int:
    widths = [SMALL.width(line) for line in view.tally]
    return max(widths + [15 + SMALL.width(str(view.stake)) if view.stake else 0])


def _centre_beside(hand: ShownHand) -> int:
    return (max(hand.x, CARDS_X + 22) + FULL_SIZE.width + WIDTH) // 2


def _message_width(message: "Message") -> int:
    words, below = message
    return max(8 * len(words) if words[0] == "+" else FONT.width(words) + 6, SMALL.width(below) + 4)


def _draw_message(canvas: Canvas, message: "Message", centre: int, y: int) -> None:
    words, below = message
    centre = min(centre, WIDTH - (_message_width(message) + 1) // 2)
    (draw_figures if words[0] == "+" else draw_plate)(canvas, words, centre, y)
    canvas.text(SMALL, below, centre, y + 13, CENTRE)
