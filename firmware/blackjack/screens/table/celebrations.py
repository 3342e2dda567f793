"""The motions that mark a natural and a big win."""

from blackjack.gfx import art
from blackjack.gfx.canvas import LIT, SCENE_HEIGHT, WIDTH, Canvas
from blackjack.gfx.cards import FULL_SIZE
from blackjack.screens.table.view import ShownHand
from blackjack.ui.animation import DONE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from blackjack.gfx.canvas import Box
    from blackjack.ui.animation import Motion

_FIGURES_X, _FIGURES_END_X, _FIGURES_Y = 70, 118, 35  # the amount won, which stays in view
_SPARKS = ((61, 29), (119, 29), (62, 47), (70, 18), (120, 47), (84, 12), (63, 5), (86, 24))


def sparkle(canvas: Canvas, progress: int) -> "Box":
    phase = progress * 64 // DONE
    for index, (x, y) in enumerate(_SPARKS):
        stage = (phase + index * 7) // 6 % 4
        if stage:
            canvas.stamp(art.SPARKS[stage == 2], x, y, LIT)
    return 60, 0, WIDTH - 60, SCENE_HEIGHT


def shower(hands: "list[ShownHand]", coin_count: int) -> "Motion":
    """Chips rain on the part of the table that the cards leave free."""

    def draw(canvas: Canvas, progress: int) -> "Box":
        # Split hands fill their row, so there the rain ends above them.
        is_split = len(hands) > 2
        ends_x = [hand.x for hand in (hands[:1] if is_split else hands)]
        left = min(max(ends_x) + FULL_SIZE.width + 1, WIDTH - 8)
        floor = 20 if is_split else SCENE_HEIGHT - 7
        for coin in range(coin_count):
            fallen = (progress * 3 + coin * coin * 53) % DONE
            y = (floor + 7) * fallen * (fallen + DONE) // (2 * DONE * DONE) - 7
            x = left + (WIDTH - 8 - left) * coin // (coin_count - 1)
            if y < _FIGURES_Y - 7 or not _FIGURES_X - 7 < x < _FIGURES_END_X:
                canvas.blit(art.COIN, x, y)
        return left, 0, WIDTH - left, SCENE_HEIGHT

    return draw
