"""Draws an empty Casino table, with the ladder of bets."""

from blackjack.core.table import BET_LADDER, Table
from blackjack.gfx import art
from blackjack.gfx.canvas import CENTRE, DARK, FONT, LIT, SMALL, WIDTH, Canvas
from blackjack.screens.table.painter import draw_money
from blackjack.screens.table.view import TableView

_DIGIT_WIDTH = 6


def draw_betting(canvas: Canvas, table: Table, view: TableView) -> None:
    rules, chosen = table.rules, table.bet
    canvas.text(FONT, "Your bet", 0, 0)
    canvas.text(SMALL, "BLACKJACK " + ("6:5" if rules.pays_6_to_5 else "3:2"), 0, 10)
    draw_money(canvas, view, WIDTH // 2)
    digits = str(chosen)
    x = (WIDTH - 20 - 8 * len(digits)) // 2
    canvas.blit(art.CHIP, x, 20)
    for index, digit in enumerate(digits):
        canvas.blit(art.DIGITS[int(digit)], x + 21 + 8 * index, 23)
    x = 1
    for bet in BET_LADDER:
        width = (len(str(bet)) + 1) * _DIGIT_WIDTH
        if bet == chosen:
            canvas.plate(x, 42, width, 11)
        label = str(bet) if bet <= table.bankroll else "-"
        canvas.text(FONT, label, x + width // 2, 44, CENTRE, DARK if bet == chosen else LIT)
        x += width
