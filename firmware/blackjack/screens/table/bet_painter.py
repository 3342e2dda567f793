"""Draws an empty table, with a chip for each bet."""

from blackjack.core.table import Table
from blackjack.gfx import chips_art
from blackjack.gfx.canvas import DARK, FONT, LIT, RIGHT, SMALL, WIDTH, Canvas
from blackjack.gfx.widgets import draw_figures
from blackjack.screens.table.painter import draw_furniture, draw_headline, draw_stack
from blackjack.screens.table.view import TableView

_CHIPS, _CHIP_BYTES = 6, 57
_DARK_CHIPS = 2  # the smallest ones


def draw_betting(canvas: Canvas, table: Table, view: TableView) -> None:
    chosen = table.bet
    canvas.text(FONT, "Your bet", 2, 1)
    draw_headline(canvas, view, 48)
    draw_furniture(canvas, view, 48)
    count = "  ".join(view.count_lines())
    if count:
        canvas.text(FONT, count, 2, 9)
        for font, word, y in zip((SMALL, FONT), view.note.split(), (18, 24)):
            canvas.text(font, word, 2, y)
    else:
        lines = (view.note,) + view.tag
        if lines[-1][:3] == "AT ":  # the next place, in a sentence
            lines = (" ".join(view.tag[:-1]) + " OPENS", lines[-1], view.note)
        for line, y in zip(lines, (10, 17, 25)):
            canvas.text(SMALL, line, 2, y)
    if not chosen:
        canvas.text(FONT, "Sit out", 91, 21, RIGHT)
    bets = [bet for bet in table.offered_bets() if bet]
    rungs = max(len(bets), len(table.ladder))
    margin = 2 + (WIDTH - 2 - 21 * min(rungs, _CHIPS)) // 2
    # A long ramp has more bets than there is room for, so they move along and share the chips.
    below = len([bet for bet in bets if bet < chosen])
    first = max(0, min(below - _CHIPS + 2, len(bets) - _CHIPS))
    for place, bet in enumerate(bets[first : first + _CHIPS]):
        x, y, rung = margin + 21 * place, 36, (first + place) * _CHIPS // max(rungs, _CHIPS)
        if bet == chosen:
            draw_stack(canvas, rung, 80, 30)
            draw_figures(canvas, str(bet), 78 - 4 * len(str(bet)), 19)
            y -= 4
            canvas.fill(x + 2, 53, 15, 2, LIT)
        canvas.blit((19, 19, chips_art.CHIPS[_CHIP_BYTES * rung : _CHIP_BYTES * (rung + 1)]), x, y)
        label = str(bet) if bet < 1000 else ("%dK%d" % divmod(bet // 100, 10)).rstrip("0")
        picture = SMALL.picture(label)
        canvas.stamp(picture, x + 9 - picture[0] // 2, y + 7, LIT if rung < _DARK_CHIPS else DARK)
