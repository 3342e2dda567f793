"""The rarer sights of a round: a shuffle, a natural and a big win."""

from blackjack.gfx.canvas import LIT, SCENE_HEIGHT, WIDTH, Canvas
from blackjack.gfx.cards import BACK, FULL_SIZE
from blackjack.gfx.sparks_art import COIN, SPARKS
from blackjack.screens.table.view import ShownHand, TableView
from blackjack.ui import sounds
from blackjack.ui.animation import DONE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from blackjack.gfx.canvas import Box
    from blackjack.ui.animation import Motion, Script

_FIGURES_X, _FIGURES_END_X, _FIGURES_Y = 70, 118, 35  # the amount won, which stays in view
_SHUFFLE = (1800, 10, 0, 35, 2000, 10, 0, 35) * 3
_NATURAL = (1047, 70, 1319, 70, 1568, 70, 2093, 110, 1568, 60, 2093, 180)
_SPARKS = ((61, 29), (119, 29), (62, 47), (70, 18), (120, 47), (84, 12), (63, 5), (86, 24))


def shuffle(view: TableView, sound: "Callable[[sounds.Tune], None]") -> "Script":
    view.message = ("Shuffling", "")
    sound(_SHUFFLE)
    yield (900 if view.tray else 350), _riffle
    view.message = None
    yield 120, None


def cheer(view: TableView, big_bets: int, sound: "Callable[[sounds.Tune], None]") -> "Script":
    """For a win of that many least bets, or with 0, for a rare hand."""
    sound(sounds.BIG_WIN if big_bets else _NATURAL)
    if view.crowd:  # whose cards must stay in view
        return
    if big_bets:
        rows = [view.dealer] + view.hands
        yield min(1600, 700 + 10 * big_bets), _shower(rows, min(9, 5 + big_bets // 10))
    else:
        yield 700, _sparkle
    yield 200, None  # which also clears the garbage of all those frames


def _riffle(canvas: Canvas, progress: int) -> "Box":
    """Two packs run into each other, twice."""
    back = FULL_SIZE.picture(BACK)
    offset = abs(progress % (DONE // 2) - DONE // 4) * 12 // (DONE // 4)
    canvas.blit(back, 17 + offset, 28)
    canvas.blit(back, 17 - offset, 30)
    return 0, 28, 56, FULL_SIZE.height + 2


def _sparkle(canvas: Canvas, progress: int) -> "Box":
    phase = progress * 64 // DONE
    for index, (x, y) in enumerate(_SPARKS):
        stage = (phase + index * 7) // 6 % 4
        if stage:
            canvas.stamp(SPARKS[stage == 2], x, y, LIT)
    return 60, 0, WIDTH - 60, SCENE_HEIGHT


def _shower(hands: "list[ShownHand]", coin_count: int) -> "Motion":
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
                canvas.blit(COIN, x, y)
        return left, 0, WIDTH - left, SCENE_HEIGHT

    return draw
