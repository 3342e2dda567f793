"""Draws a trophy, and the shelf of them."""

from blackjack.game.profile import Profile
from blackjack.game.trophies import is_won
from blackjack.gfx.canvas import LIT, WIDTH, Canvas
from blackjack.gfx.sparks_art import SPARKS
from blackjack.gfx.trophies_art import TROPHIES
from blackjack.gfx.widgets import draw_heading, draw_lines, draw_plate
from blackjack.ui.sounds import BIG_WIN

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from blackjack.gfx.canvas import Box
    from blackjack.screens.table.view import TableView
    from blackjack.ui.animation import Script
    from blackjack.ui.sounds import Tune

WORDS = (  # in the order of game/trophies.py
    ("The black jack", "A blackjack of the\nace and the jack\nof spades."),
    ("Five-card 21", "A winning 21 in\nfive cards or more,\nplayed by the chart."),
    ("Seven-card 21", "A winning 21 in\nseven cards or more,\nplayed by the chart."),
    ("Three sevens", "A winning 7-7-7,\nplayed by the chart."),
    ("Aces high", "Split aces, and win\nwith two 21s."),
    ("Four of a split", "Split to four hands\nby the chart, and win\nthem all."),
    ("Timber!", "The dealer busts\nwith six cards or\nmore, and you win."),
    ("Bullseye", "Double by the chart,\nand win with 21."),
    ("Faultless shoe", "12 rounds or more\nin the Casino, with no\nmistake and no hint."),
    ("Twenty right", "A challenge with no\nmistake, at the\nfirst try."),
    ("Better than par", "Beat par with no\nmistake, at the\nfirst try."),
    ("Thirty stars", "Win thirty stars\non the Tour."),
)
_PER_SHELF = 6
_UNVEILING_MS, _STORY_MS = 1500, 2200
_SPARKS = ((40, 22), (82, 20), (33, 36), (90, 34), (21, 24), (101, 23), (12, 38), (111, 37))


def draw_trophy(canvas: Canvas, trophy: int, note: str = "WON") -> None:
    name, story = WORDS[trophy]
    draw_heading(canvas, name, note)
    canvas.blit(TROPHIES[trophy], 4, 21)
    canvas.plate(2, 38, 19, 3)
    canvas.fill(6, 36, 11, 2, LIT)
    draw_lines(canvas, story, 27, 19)


def celebrate(view: "TableView", won: "list[int]", sound: "Callable[[Tune], None]") -> "Script":
    """Each has the screen for a moment, after the result has had its own."""
    yield 700, None
    for trophy in won:
        view.moment = _painter(_draw_unveiling, trophy)
        sound(BIG_WIN)
        yield _UNVEILING_MS, _sparkle
        view.moment = _painter(draw_trophy, trophy)
        yield _STORY_MS, None
    view.moment, view.note = None, view.note or "NEW TROPHY"


def _painter(draw: "Callable[[Canvas, int], None]", trophy: int) -> "Callable[[Canvas], None]":
    return lambda canvas: draw(canvas, trophy)


def _draw_unveiling(canvas: Canvas, trophy: int) -> None:
    """At twice its size, on a plinth."""
    draw_plate(canvas, "New trophy!", WIDTH // 2, 2)
    width, height, columns = TROPHIES[trophy]
    for y in range(height):
        for x in range(width):
            if columns[y // 8 * width + x] >> y % 8 & 1:
                canvas.fill(WIDTH // 2 - width + 2 * x, 18 + 2 * y, 2, 2, LIT)
    canvas.fill(52, 48, 24, 2, LIT)
    canvas.plate(44, 50, 40, 4)


def _sparkle(canvas: Canvas, progress: int) -> "Box":
    for index, (x, y) in enumerate(_SPARKS):
        stage = (progress // 16 + index) % 3
        if stage:
            canvas.stamp(SPARKS[stage - 1], x, y, LIT)
    return 0, 16, WIDTH, 32


def draw_shelf(canvas: Canvas, profile: Profile, note: str) -> None:
    won = [trophy for trophy in range(len(WORDS)) if is_won(profile, trophy)]
    draw_heading(canvas, "Trophies: %d of %d" % (len(won), len(WORDS)), note)
    for trophy in range(len(WORDS)):
        x, y = 4 + 21 * (trophy % _PER_SHELF), 18 + 19 * (trophy // _PER_SHELF)
        if trophy in won:
            canvas.blit(TROPHIES[trophy], x, y)
        else:
            canvas.fill(x + 5, y + 12, 5, 2, LIT)
        canvas.fill(0, y + 15, WIDTH, 1, LIT)
