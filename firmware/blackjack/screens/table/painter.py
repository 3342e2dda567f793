"""Draws the table. Every rank can be read; the money comes next, and the rest gives way."""

from blackjack.core.hand import BLACKJACK, BUST, LOSE, PUSH, SURRENDERED, WIN
from blackjack.gfx import art
from blackjack.gfx.canvas import CENTRE, FONT, LIT, RIGHT, SMALL, WIDTH, Canvas, Font
from blackjack.gfx.cards import FULL_SIZE, CardSize
from blackjack.gfx.widgets import EDGE, draw_figures, draw_fitting, draw_plate, draw_tray
from blackjack.screens.table.view import HOLD_LESSON, ShownHand, TableView

TYPE_CHECKING = False
if TYPE_CHECKING:
    from blackjack.screens.table.view import Message

DEALER_Y = 0
PLAYER_Y = 30
CARDS_X = 17
SHOE_X = 97
TRAY_WIDTH = 13
_TAG_WIDTH = 37  # of the longest word in a place's name
_GAP = 3  # between the cards and what lies beside them

RESULT_WORDS = {
    WIN: "WIN",
    BLACKJACK: "WIN",
    PUSH: "PUSH",
    LOSE: "LOSE",
    BUST: "BUST",
    SURRENDERED: "HALF",
}


def font_for(words: str) -> Font:
    return SMALL if words.isupper() else FONT


def draw_table(canvas: Canvas, view: TableView) -> bool:
    """With one hand, and no other players. It stops short, with False, if the words do not fit."""
    message = view.message
    note = view.note.upper() if message else view.note
    font = font_for(note)
    draw_totals(canvas, view, True)
    widths = [SMALL.width(line) for line in view.tally]
    widths.append(15 + SMALL.width(view.stake) if view.stake else 0)
    wanted = max(message_width(message) if message else max(widths), font.width(note))
    left = draw_hand(canvas, view.hands[0], FULL_SIZE, PLAYER_Y, wanted)
    if WIDTH - left < wanted:
        return False
    draw_dealers_row(canvas, view)
    canvas.text(font, note, EDGE, 28 + (font is SMALL), RIGHT)
    if message:
        draw_message(canvas, message, max(left, 62), 35)
        return True
    if view.stake:
        draw_stack(canvas, view.rung, EDGE - 13, 55)
        canvas.text(SMALL, view.stake, EDGE - 15, 50, RIGHT)
    for line, y in zip(view.tally, (42, 49)):
        canvas.text(SMALL, line, EDGE, y, RIGHT)
    return True


def draw_hand(canvas: Canvas, hand: ShownHand, size: CardSize, y: int, wanted_width: int) -> int:
    """The cards close up to leave that width at the right, if they can. Returns where it begins."""
    pictures = hand.pictures()
    room = min(
        max(WIDTH - CARDS_X - wanted_width - _GAP, size.least_room(pictures)), WIDTH - CARDS_X
    )
    hand.size, hand.y = size, y
    hand.x = size.draw(canvas, pictures, CARDS_X, y, room)
    return hand.x + size.width + _GAP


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


def draw_headline(canvas: Canvas, view: TableView, left: int) -> int:
    """Returns where the room beside it ends."""
    return EDGE - _GAP - draw_fitting(canvas, view.headline, left, EDGE, 1)


def draw_furniture(canvas: Canvas, view: TableView, left: int, shoe_too: bool = True) -> None:
    """The discard tray, and the shoe or the place's emblem, to the right of `left`."""
    if shoe_too and left <= SHOE_X:
        picture = view.emblem or art.SHOE
        right = EDGE - 11 if view.tray else EDGE
        canvas.blit(picture, right - picture[0], 27 - picture[1])
    if view.tray and left <= WIDTH - TRAY_WIDTH:
        draw_tray(canvas, view.tray[0], view.tray[1], (EDGE - 9, 9, 10, 19))


def draw_dealers_row(canvas: Canvas, view: TableView) -> None:
    lines, tag = view.count_lines(), view.tag
    right = WIDTH - TRAY_WIDTH if view.tray or lines else EDGE
    wanted = max([FONT.width(line) for line in lines] + [_TAG_WIDTH]) + WIDTH - right
    wanted = max(wanted, FONT.width(view.headline) + 2)
    left = draw_hand(canvas, view.dealer, FULL_SIZE, DEALER_Y, wanted)
    draw_headline(canvas, view, left)
    if tag is HOLD_LESSON and not lines:
        lines = tag
        canvas.stamp(art.HOLD_MARK, right - 38, 9, LIT)
    if lines or left > right - _TAG_WIDTH or (view.note and len(tag) > 2):
        tag = ()
    draw_furniture(canvas, view, left, not (lines or tag))
    for line, y in zip(lines, (9, 19)):
        draw_fitting(canvas, line, left, right, y)
    for line, y in zip(tag, (10, 17, 23)):
        canvas.text(SMALL, line, right, y, RIGHT)


def message_width(message: "Message") -> int:
    words, below = message
    width = 8 * len(words) if words[0] == "+" else FONT.width(words) + 6
    return max(width, font_for(below).width(below) + 2)


def draw_message(canvas: Canvas, message: "Message", left: int, y: int) -> None:
    words, below = message
    centre = min((left - _GAP + WIDTH) // 2, WIDTH - (message_width(message) + 1) // 2)
    (draw_figures if words[0] == "+" else draw_plate)(canvas, words, centre, y)
    canvas.text(font_for(below), below, centre, y + 13, CENTRE)


def _draw_total(canvas: Canvas, view: TableView, hand: ShownHand, y: int, word_y: int) -> None:
    if not hand.cards:
        return
    is_dealer = hand is view.dealer
    word = ("BUST" if hand.total > 21 else "DLR") * is_dealer
    if view.shows_totals:
        draw_figures(canvas, str(hand.total), 9, y)
        if hand.is_two_card_21() and (is_dealer or len(view.hands) == 1):
            word = "BJ" * view.naturals_win
        elif hand.soft and len(hand.cards) > 1:
            word = "SOFT"
    canvas.text(SMALL, word, 9, word_y, CENTRE)
