"""Pieces that many screens share."""

from blackjack.gfx import art
from blackjack.gfx.canvas import CENTRE, DARK, FONT, LIT, RIGHT, SMALL, WIDTH, Canvas

# Two-colour panels change colour above row 16, so a heading stays above it and text starts below.
BODY_Y = 17
LINE_HEIGHT = 10
EDGE = WIDTH - 2  # where text that is set to the right ends
_DIGIT_BYTES = 14


def draw_heading(canvas: Canvas, title: str, note: str = "") -> None:
    canvas.text(FONT, title, 2, 3)
    canvas.text(SMALL, note, EDGE, 5, RIGHT)
    canvas.fill(0, 13, WIDTH, 1, LIT)


def draw_lines(canvas: Canvas, text: str, x: int = 2, y: int = BODY_Y) -> None:
    """Up to four, which the text parts with newlines. What follows a tab is set to the right."""
    for line in text.split("\n"):
        words, _, value = line.partition("\t")
        canvas.text(FONT, words, x, y)
        canvas.text(FONT, value, EDGE, y, RIGHT)
        y += LINE_HEIGHT


def draw_fitting(canvas: Canvas, text: str, left: int, right: int, y: int) -> int:
    """Set to the right, in the larger font that fits, if either does. Returns the width."""
    if FONT.width(text) <= right - left:
        return canvas.text(FONT, text, right, y, RIGHT)
    text = text.lstrip("$").upper()
    return canvas.text(SMALL, text, right, y + 1, RIGHT) if SMALL.width(text) <= right - left else 0


def draw_plate(canvas: Canvas, words: str, centre: int, y: int) -> None:
    """Dark words on a lit plate, 11 rows high."""
    width = FONT.width(words) + 6
    canvas.plate(centre - width // 2, y, width, 11)
    canvas.text(FONT, words, centre, y + 2, CENTRE, DARK)


def draw_figures(canvas: Canvas, number: str, centre: int, y: int) -> None:
    """Big digits and signs, 8 columns apart and 11 rows high."""
    x = centre - 4 * len(number)
    for character in number:
        start = "0123456789+-".index(character) * _DIGIT_BYTES
        canvas.blit((7, 11, art.DIGITS[start : start + _DIGIT_BYTES]), x, y)
        x += 8


def draw_tray(canvas: Canvas, decks: int, discards: int, box: "tuple[int, int, int, int]") -> None:
    """The discard tray. It has a mark for each deck, and is as tall as the whole shoe."""
    x, y, width, height = box
    floor = y + height - 1
    deck_height = (height - 1) // decks
    top = floor - decks * deck_height
    canvas.fill(x, floor, width, 1, LIT)
    canvas.fill(x, top, 1, floor - top, LIT)
    canvas.fill(x + width - 2, top, 1, floor - top, LIT)
    for mark_y in range(top, floor, deck_height):
        canvas.fill(x + width - 1, mark_y, 1, 1, LIT)
    pile_height = (discards * deck_height + 26) // 52
    canvas.fill(x + 2, floor - pile_height, width - 5, pile_height, LIT)
