"""Draws the stars that a stop has earned."""

from blackjack.gfx.canvas import Canvas
from blackjack.gfx.stars_art import EMPTY_STAR, STAR


def draw_stars(canvas: Canvas, earned: int, x: int, y: int) -> None:
    for star in range(3):
        canvas.blit(STAR if star < earned else EMPTY_STAR, x + 15 * star, y)
