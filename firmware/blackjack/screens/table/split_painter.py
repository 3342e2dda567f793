"""Draws the table after a split: the hands lie side by side, in small cards."""

from blackjack.gfx.canvas import DARK, FONT, LEFT, LIT, SMALL, WIDTH, Canvas
from blackjack.gfx.cards import SMALL_SIZE
from blackjack.screens.table.painter import (
    CARDS_X,
    RESULT_WORDS,
    SPLIT_Y,
    draw_dealers_row,
    draw_totals,
)
from blackjack.screens.table.view import TableView

_SPLIT_LABEL_Y = 48
_SPLIT_LABEL_WIDTH = 29  # a total and a four-letter word
_WAITING_WIDTH = 14  # a hand of one card
_SPLIT_GAP = 3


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
    x = min(CARDS_X, spare - (gap - _SPLIT_GAP) * (count - 1))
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


def draw_split_table(canvas: Canvas, view: TableView) -> None:
    draw_totals(canvas, view, False)
    draw_dealers_row(canvas, view, view.message, (view.note_line(),) + view.tally)
    for index, (x, width) in enumerate(split_slots(view)):
        hand = view.hands[index]
        if not hand.cards:
            continue
        hand.x = SMALL_SIZE.draw(canvas, hand.pictures(), x, SPLIT_Y, width)
        total = str(hand.total)
        is_soft = hand.soft and len(hand.cards) > 1
        word = RESULT_WORDS.get(hand.result, "SOFT" if is_soft else "<" * (index == view.active))
        word_x = x + 4 + FONT.width(total)
        colour = LIT
        if index == view.active:
            canvas.plate(x, _SPLIT_LABEL_Y - 1, word_x - x + SMALL.width(word) + 1, 9)
            colour = DARK
        canvas.text(FONT, total, x + 2, _SPLIT_LABEL_Y, LEFT, colour)
        canvas.text(SMALL, word, word_x, _SPLIT_LABEL_Y + 1, LEFT, colour)
