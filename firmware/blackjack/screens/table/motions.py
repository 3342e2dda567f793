"""Things that move over the table. Each function returns a motion for the animator."""

from blackjack.gfx import art
from blackjack.gfx.canvas import Canvas
from blackjack.gfx.cards import BACK, FULL_SIZE
from blackjack.screens.table.painter import SHOE_X
from blackjack.screens.table.view import ShownHand
from blackjack.ui.animation import DONE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from blackjack.gfx.canvas import Box
    from blackjack.ui.animation import Motion

SLIDE_MS = 150
_SHOE_Y = 8
_SLIDE_ENDS = DONE * 11 // 16  # the rest of a deal is the flip


def ease(start: int, end: int, progress: int) -> int:
    """Fast at first, then slowing, but still moving in its last frames."""
    left = DONE - progress
    return end + (start - end) * left * (3 * left + DONE) // (4 * DONE * DONE)


def _draw_flip(canvas: Canvas, x: int, y: int, progress: int) -> "Box":
    picture = art.TURNING[min(progress * len(art.TURNING) // DONE, len(art.TURNING) - 1)]
    canvas.blit(picture, x + (FULL_SIZE.width - picture[0]) // 2, y)
    return x, y, FULL_SIZE.width, FULL_SIZE.height


def slide(hand: ShownHand, flips: bool) -> "Motion":
    """A card comes face down from the shoe to the gap in a hand."""
    slide_ends = _SLIDE_ENDS if flips else DONE

    def draw(canvas: Canvas, progress: int) -> "Box":
        size, y = hand.size, hand.y  # known only once the scene has been drawn
        if progress > slide_ends:
            return _draw_flip(
                canvas, hand.x, y, (progress - slide_ends) * DONE // (DONE - slide_ends)
            )
        progress = progress * DONE // slide_ends
        card_x, card_y = ease(SHOE_X, hand.x, progress), ease(_SHOE_Y, y, progress)
        canvas.blit(size.picture(BACK), card_x, card_y)
        return card_x, card_y, size.width, size.height

    return draw


def flip(hand: ShownHand) -> "Motion":
    return lambda canvas, progress: _draw_flip(canvas, hand.x, hand.y, progress)
