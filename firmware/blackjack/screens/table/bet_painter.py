"""Draws an empty table, with a chip for each bet."""

from blackjack.core.table import Table
from blackjack.gfx import chips_art
from blackjack.gfx.canvas import DARK, FONT, LIT, SMALL, Canvas
from blackjack.gfx.widgets import draw_figures
from blackjack.screens.table.painter import draw_furniture, draw_stack
from blackjack.screens.table.view import TableView

_CHIP_BYTES = 57
_DARK_CHIPS = 2  # the smallest ones


def draw_betting(canvas: Canvas, table: Table, view: TableView) -> None:
    chosen = table.bet
    canvas.text(FONT, "Your bet", 2, 1)
    canvas.text(SMALL, view.note_line(), 2, 10)
    draw_furniture(canvas, view, 48)
    for line, y in zip(view.tag, (18, 25)):
        canvas.text(SMALL, line, 2, y)
    for rung, bet in enumerate(table.ladder):
        x, y = 2 + 21 * rung, 36
        if bet > table.bankroll:
            break
        if bet == chosen:
            draw_stack(canvas, rung, 78, 29)
            draw_figures(canvas, str(bet), 75 - 4 * len(str(bet)), 18)
            y -= 4
            canvas.fill(x + 2, 53, 15, 2, LIT)
        canvas.blit((19, 19, chips_art.CHIPS[_CHIP_BYTES * rung : _CHIP_BYTES * (rung + 1)]), x, y)
        label = str(bet) if bet < 1000 else ("%dK%d" % divmod(bet // 100, 10)).rstrip("0")
        picture = SMALL.picture(label)
        canvas.stamp(picture, x + 9 - picture[0] // 2, y + 7, LIT if rung < _DARK_CHIPS else DARK)
