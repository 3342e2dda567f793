"""Draws the table after a split: the hands lie side by side, in small cards.

Words go to the dealer's row, as they do beside any hand that leaves them no room.
"""

from blackjack.gfx.canvas import DARK, FONT, LEFT, LIT, RIGHT, SMALL, WIDTH, Canvas
from blackjack.gfx.cards import FULL_SIZE, GAP, SMALL_SIZE, CardSize
from blackjack.gfx.widgets import EDGE, draw_fitting
from blackjack.screens.table.motions import ease
from blackjack.screens.table.painter import (
    CARDS_X,
    DEALER_Y,
    RESULT_WORDS,
    TRAY_WIDTH,
    draw_dealers_row,
    draw_furniture,
    draw_hand,
    draw_headline,
    draw_totals,
    font_for,
)
from blackjack.screens.table.view import ShownHand, TableView

TYPE_CHECKING = False
if TYPE_CHECKING:
    from blackjack.gfx.canvas import Box
    from blackjack.ui.animation import Script

_SPLIT_Y = 28
_SPLIT_LABEL_Y = 48
_SPLIT_LABEL_WIDTH = 29  # a total and a four-letter word
_WAITING_WIDTH = 14  # a hand of one card
_SPLIT_GAP = 3
_PLACE_WIDTH, _PLACE_COLUMNS = 32, 4  # of each split hand, among other players
_WIDEST_WORDS = 78  # beside the dealer's two cards


def split_slots(view: TableView) -> "list[tuple[int, int]]":
    """Each split hand's x and width. The hand in play is the last to lose a rank from view."""
    active, count = view.active, len(view.hands)
    wanted = [
        _WAITING_WIDTH
        if 0 <= active < index
        else max(_SPLIT_LABEL_WIDTH, SMALL_SIZE.spread(len(hand.pictures())))
        for index, hand in enumerate(view.hands)
    ]
    spare = WIDTH - count * _SPLIT_GAP - sum(wanted)
    others = [index for index in range(count) if index != active]
    spare = _squeeze(wanted, others, spare, _SPLIT_LABEL_WIDTH)
    if active >= 0:
        readable = max(_SPLIT_LABEL_WIDTH, SMALL_SIZE.least_room(view.hands[active].pictures()))
        spare = _squeeze(wanted, [active], spare, readable)
        spare = _squeeze(wanted, others, spare, _WAITING_WIDTH)
        spare = _squeeze(wanted, [active], spare, 0)
    gap = _SPLIT_GAP + min(spare // count, 12)
    slots = []
    x = min(CARDS_X, spare - (gap - _SPLIT_GAP) * (count - 1))
    for width in wanted:
        slots.append((x, width))
        x += width + gap
    return slots


def _squeeze(widths: "list[int]", indexes: "list[int]", spare: int, least: int) -> int:
    """Narrows the widest of some hands until all fit, or none can give more."""
    while spare < 0:
        widest = max(indexes, key=lambda index: widths[index])
        given = min(-spare, 4, widths[widest] - least)
        if given <= 0:
            break
        widths[widest] -= given
        spare += given
    return spare


def part(view: TableView) -> "Script":
    """The pair in play moves apart, to its own place and the next."""
    pair, halves = view.hands[view.active], [ShownHand(), ShownHand()]
    view.hands[view.active : view.active + 1] = halves
    pictures = [SMALL_SIZE.picture(card) for card in pair.cards]
    slots = split_slots(view)[view.active :]

    def draw(canvas: Canvas, progress: int) -> "Box":
        for index in (0, 1):
            x = ease(pair.x - 12 + 12 * index, slots[index][0], progress)
            canvas.blit(pictures[index], x, _SPLIT_Y)
        return 0, _SPLIT_Y, WIDTH, SMALL_SIZE.height

    if not view.crowd:
        yield 200, draw
    for half, card in zip(halves, pair.cards):
        half.add(card)


def draw_words_above(canvas: Canvas, view: TableView) -> None:
    """The dealer's row, with a label over the line that matters most."""
    label, words = " ".join(view.count_lines()), view.note or "".join(view.tally[:1])
    if view.message:
        label, words = view.message
        if words.isupper() or not words:
            label, words = words, label
        label = (view.active < 0 and view.note) or label.upper()
    elif view.active < 0 and view.tally:
        label, words = view.note or label, view.tally[0]
    if not words:
        draw_dealers_row(canvas, view)
        return
    wanted = max(SMALL.width(label), font_for(words).width(words))
    right = WIDTH - TRAY_WIDTH if wanted + TRAY_WIDTH <= _WIDEST_WORDS else EDGE
    left = draw_hand(canvas, view.dealer, FULL_SIZE, DEALER_Y, wanted + WIDTH - right)
    draw_headline(canvas, view, left)
    if right < EDGE:
        draw_furniture(canvas, view, left, False)
    for line, y, is_small in ((label, 9, label[:3] != "RC "), (words, 19, words.isupper())):
        if not is_small:
            draw_fitting(canvas, line, left, right, y)
        elif SMALL.width(line) <= right - left:
            canvas.text(SMALL, line, right, y + 1, RIGHT)


def draw_split_table(canvas: Canvas, view: TableView) -> None:
    draw_totals(canvas, view, False)
    draw_words_above(canvas, view)
    for hand, (x, width) in zip(view.hands, split_slots(view)):
        if hand.cards:
            hand.size, hand.y = SMALL_SIZE, _SPLIT_Y
            hand.x = SMALL_SIZE.draw(canvas, hand.pictures(), x, _SPLIT_Y, width)
            _draw_label(canvas, view, hand, x, width + _SPLIT_GAP)


def draw_in_places(canvas: Canvas, view: TableView, size: CardSize, y: int) -> None:
    """Among other players, no card closes up. A long hand goes on in the row of its label."""
    for index, hand in enumerate(view.hands):
        left, pictures = index * _PLACE_WIDTH, hand.pictures()[-2 * _PLACE_COLUMNS :]
        for step, card in enumerate(pictures):
            row, column = divmod(step, _PLACE_COLUMNS)
            hand.size, hand.x, hand.y = size, left + column * size.width, y + row * size.height
            if card != GAP:
                canvas.blit(size.picture(card), hand.x, hand.y)
        taken = max(0, len(pictures) - _PLACE_COLUMNS) * size.width
        if len(pictures) < 2 * _PLACE_COLUMNS:
            _draw_label(canvas, view, hand, left + taken, _PLACE_WIDTH - taken)


def _draw_label(canvas: Canvas, view: TableView, hand: ShownHand, x: int, room: int) -> None:
    """Its total and a word, as far as they fit; on a plate, if it is in play."""
    is_active = view.active >= 0 and hand is view.hands[view.active]
    total = str(hand.total) * (view.shows_totals and room > _WAITING_WIDTH)
    is_soft = hand.soft and len(hand.cards) > 1 and view.shows_totals
    word = RESULT_WORDS.get(hand.result, "SOFT" if is_soft else "<" * is_active)
    word_x = x + 4 + FONT.width(total)
    if word_x + SMALL.width(word) >= x + room:
        word = ""
    colour = DARK if is_active else LIT
    if is_active:
        canvas.plate(x, _SPLIT_LABEL_Y - 1, word_x - x + SMALL.width(word) + 1, 9)
    canvas.text(FONT, total, x + 2, _SPLIT_LABEL_Y, LEFT, colour)
    canvas.text(SMALL, word, word_x, _SPLIT_LABEL_Y + 1, LEFT, colour)
