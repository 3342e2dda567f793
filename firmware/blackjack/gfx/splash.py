"""The title picture. It needs little else, so a board can show it while the rest loads."""

from blackjack.gfx.canvas import Canvas
from blackjack.gfx.title_art import TITLE


def draw_title(canvas: Canvas) -> None:
    canvas.blit(TITLE, 0, 0)
