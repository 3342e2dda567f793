"""Draws a ramp as a row of counts, each over its bet."""

from blackjack.coach.counting import signed
from blackjack.coach.ramp import COUNTS, bet_at
from blackjack.gfx.canvas import CENTRE, DARK, FONT, LIT, SMALL, WIDTH, Canvas

TYPE_CHECKING = False
if TYPE_CHECKING:
    from blackjack.coach.ramp import Ramp

_COUNTS_Y, _BETS_Y, _LEAST_GAP = 39, 46, 4
_DOTS_WIDTH = 6


def draw_bets(canvas: Canvas, ramp: "Ramp", selected: "int | None") -> None:
    """It moves along to show the selected count. Dots say that the bets go on changing."""
    columns = 7 if max(ramp) < 1000 else 6
    first = max(-1, min((selected or 0) - columns + 2, COUNTS.stop - columns))
    counts = range(first, first + columns)
    goes_on = ramp[-1] != bet_at(ramp, counts[-1])
    room = WIDTH - _DOTS_WIDTH * goes_on
    texts = [str(bet_at(ramp, count) or "--") for count in counts]
    # Each column is as wide as its bet, and they share out the room that is left.
    for font in (FONT, SMALL):
        widths = [font.width(text) for text in texts]
        gap = (room - sum(widths)) // columns
        if gap >= _LEAST_GAP:
            break
    left = (room - sum(widths)) % columns // 2
    for count, text, width in zip(counts, texts, widths):
        colour = LIT
        if count == selected:
            canvas.plate(left, _COUNTS_Y - 2, width + gap, 18)
            colour = DARK
        middle = left + (width + gap) // 2
        canvas.text(SMALL, signed(count), middle, _COUNTS_Y, CENTRE, colour)
        canvas.text(font, text, middle, _BETS_Y + (font is SMALL), CENTRE, colour)
        left += width + gap
    for x in range(room + 1, WIDTH, 2):
        canvas.fill(x, _BETS_Y + 5, 1, 1, LIT)
