"""Draws the table: the dealer's row, the player's row, and what else there is room for."""

from blackjack.core.hand import BLACKJACK, BUST, LOSE, PUSH, SURRENDERED, WIN
from blackjack.gfx import art
from blackjack.gfx.canvas import CENTRE, DARK, FONT, LEFT, LIT, RIGHT, SMALL, WIDTH, Canvas
from blackjack.gfx.cards import FULL_SIZE, SMALL_SIZE
from blackjack.gfx.widgets import signed
from blackjack.screens.table.view import ShownHand, TableView

TYPE_CHECKING = False
if TYPE_CHECKING:
    from blackjack.screens.table.view import Message

DEALER_Y = 0
PLAYER_Y = 30
SPLIT_Y = 27
_CARDS_X = 17
_SPLIT_LABEL_Y = 47
_SPLIT_LABEL_WIDTH = 29  # a total and a four-letter word
_WAITING_WIDTH = 14  # a hand of one card
_SPLIT_GAP = 3
_MARGIN = 3

_RESULT_WORDS = {
    WIN: "WIN",
    BLACKJACK: "BJ!",
    PUSH: "PUSH",
    LOSE: "LOSE",
    BUST: "BUST",
    SURRENDERED: "SURR",
}


def draw_table(canvas: Canvas, view: TableView) -> None:
    dealer = view.dealer
    dealer_end = _draw_row(canvas, dealer, DEALER_Y)
    _draw_total(canvas, dealer, 2, 18, "BUST" if dealer.total > 21 else "")
    if len(view.hands) > 1:
        _draw_split_hands(canvas, view)
        player_end = WIDTH
    else:
        hand = view.hands[0]
        player_end = _draw_row(canvas, hand, PLAYER_Y)
        if hand.cards:
            canvas.text(SMALL, _RESULT_WORDS.get(hand.result, "YOU"), 8, PLAYER_Y, CENTRE)
        _draw_total(canvas, hand, PLAYER_Y + 7, PLAYER_Y + 20, "")
    # A message takes the first free place. Money gives way to it, and both give way to cards.
    message = view.message
    if (
        not message
        or _draw_message(canvas, message, player_end, PLAYER_Y)
        or not _draw_message(canvas, message, dealer_end, DEALER_Y)
    ):
        draw_money(canvas, view, WIDTH - dealer_end - _MARGIN)


def _draw_row(canvas: Canvas, hand: ShownHand, y: int) -> int:
    """Returns the first free column."""
    hand.x = FULL_SIZE.draw(canvas, hand.pictures(), _CARDS_X, y, WIDTH - _CARDS_X)
    return hand.x + FULL_SIZE.width


def _draw_total(canvas: Canvas, hand: ShownHand, y: int, word_y: int, word: str) -> None:
    if not hand.cards:
        return
    tens, units = divmod(hand.total, 10)
    if tens:
        canvas.blit(art.DIGITS[tens], 0, y)
    canvas.blit(art.DIGITS[units], 8 if tens else 4, y)
    canvas.text(SMALL, "SOFT" if hand.soft else word, 0, word_y)


def split_slots(view: TableView) -> "list[tuple[int, int]]":
    """Each split hand's x and width. The hand in play is first to get the room that it wants."""
    wanted = [
        _WAITING_WIDTH
        if 0 <= view.active < index
        else max(_SPLIT_LABEL_WIDTH, SMALL_SIZE.spread(len(hand.pictures())))
        for index, hand in enumerate(view.hands)
    ]
    count = len(wanted)
    spare = WIDTH - count * _SPLIT_GAP - sum(wanted)
    if spare < 0 and view.active >= 0:
        others = [index for index in range(count) if index != view.active]
        spare = _squeeze(wanted, others, spare)
    spare = _squeeze(wanted, list(range(count)), spare)
    gap = _SPLIT_GAP + min(spare // count, 12)
    slots = []
    x = min(_CARDS_X, spare - (gap - _SPLIT_GAP) * (count - 1))
    for width in wanted:
        slots.append((x, width))
        x += width + gap
    return slots


def _squeeze(widths: "list[int]", indexes: "list[int]", spare: int) -> int:
    """Narrows the widest of some hands until all fit, or none can give more."""
    while spare < 0:
        widest = max(indexes, key=lambda index: widths[index])
        given = min(-spare, 4, widths[widest] - _SPLIT_LABEL_WIDTH)
        if given <= 0:
            break
        widths[widest] -= given
        spare += given
    return spare


def _draw_split_hands(canvas: Canvas, view: TableView) -> None:
    for index, (x, width) in enumerate(split_slots(view)):
        hand = view.hands[index]
        if not hand.cards:
            continue
        hand.x = SMALL_SIZE.draw(canvas, hand.pictures(), x, SPLIT_Y, width)
        total = str(hand.total)
        is_soft = hand.soft and len(hand.cards) > 1
        word = _RESULT_WORDS.get(hand.result, "SOFT" if is_soft else "<" * (index == view.active))
        word_x = x + 4 + FONT.width(total)
        colour = LIT
        if index == view.active:
            canvas.plate(x, _SPLIT_LABEL_Y - 1, word_x - x + SMALL.width(word) + 1, 9)
            colour = DARK
        canvas.text(FONT, total, x + 2, _SPLIT_LABEL_Y, LEFT, colour)
        canvas.text(SMALL, word, word_x, _SPLIT_LABEL_Y + 1, LEFT, colour)


def _draw_message(canvas: Canvas, message: "Message", left: int, y: int) -> bool:
    """Draws to the right of a row of cards, if it fits there."""
    above, words, below = message
    left += 2
    centre = (left + WIDTH) // 2
    plate_width = FONT.width(words) + 6
    if max(plate_width, SMALL.width(above), SMALL.width(below)) > WIDTH - left:
        return False
    # In the dealer's row the words must end above row 16.
    plate_y = y + 6 if above or y == DEALER_Y else y + 4 if below else y + 7
    plate_height = 11 if y != DEALER_Y else 10
    canvas.text(SMALL, above, centre, y, CENTRE)
    canvas.plate(centre - plate_width // 2, plate_y, plate_width, plate_height)
    canvas.text(FONT, words, centre, plate_y + plate_height - 9, CENTRE, DARK)
    canvas.text(SMALL, below, centre, y + 19, CENTRE)
    return True


def draw_money(canvas: Canvas, view: TableView, room: int) -> None:
    notes = view.notes
    rows = (1, 8, 18)
    if view.bankroll is not None:
        rows = (10, 18, 0)
        if FONT.width("$%d" % view.bankroll) <= room:
            canvas.text(FONT, "$%d" % view.bankroll, WIDTH, 0, RIGHT)
        elif SMALL.width(str(view.bankroll)) <= room:
            canvas.text(SMALL, str(view.bankroll), WIDTH, 2, RIGHT)
    if view.count:
        notes += ("RC%s TC%s" % (_count_text(view.count.running), _count_text(view.count.true())),)
    for note, y in zip(notes, rows):
        if SMALL.width(note) <= room:
            canvas.text(SMALL, note, WIDTH, y, RIGHT)


def _count_text(count: int) -> str:
    return signed(count) if count else " 0"
