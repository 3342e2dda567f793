"""The title picture. It needs little else, so a board can show it while the rest loads."""

from blackjack.ui.canvas import Canvas
from blackjack.ui.title_art import TITLE


def draw_title(canvas: Canvas) -> None:
    canvas.blit(TITLE, 0, 0)
