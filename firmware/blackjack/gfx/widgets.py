"""Pieces that many screens share."""

from blackjack.gfx.canvas import FONT, LIT, RIGHT, SMALL, WIDTH, Canvas

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

# Two-colour panels change colour above row 16, so a heading stays above it and text starts below.
BODY_Y = 17
LINE_HEIGHT = 10


def draw_heading(canvas: Canvas, title: str, note: str = "") -> None:
    canvas.text(FONT, title, 2, 3)
    canvas.text(SMALL, note, WIDTH - 2, 5, RIGHT)
    canvas.fill(0, 13, WIDTH, 1, LIT)


def draw_lines(canvas: Canvas, lines: "Iterable[str]") -> None:
    for row, line in enumerate(lines):
        canvas.text(FONT, line, 2, BODY_Y + row * LINE_HEIGHT)


def signed(number: int) -> str:
    return "+%d" % number if number > 0 else str(number)
