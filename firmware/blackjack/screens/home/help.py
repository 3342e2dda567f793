"""How to play."""

from blackjack.gfx.canvas import Canvas
from blackjack.gfx.widgets import draw_heading, draw_lines
from blackjack.ui.pages import PagesScreen

# A title, then its lines.
_PAGES = (
    (
        "The aim",
        "Get nearer to 21 than",
        "the dealer, but not over.",
        "Pictures count 10.",
        "Aces count 11 or 1.",
    ),
    (
        "The buttons",
        "H is left, S is right.",
        "The bottom row says",
        "what a tap does, and",
        "what holding does.",
    ),
    (
        "Your turn",
        "Tap H: hit, take a card.",
        "Tap S: stand.",
        "Hold H: double (Casino).",
        "Hold S: more choices.",
    ),
    (
        "The dealer",
        "The dealer draws to 16",
        "and stands on 17.",
        "Soft means that an ace",
        "is counting 11.",
    ),
    (
        "Casino",
        "Tap S to change the bet.",
        "21 in two cards pays 3:2.",
        "Double: twice the bet,",
        "and just one more card.",
    ),
    (
        "More choices",
        "Split: play a pair as two",
        "hands, for a second bet.",
        "Surrender: give up, and",
        "get half your bet back.",
    ),
    (
        "Insurance",
        "Against an ace, a side",
        "bet that the dealer has",
        "21. It pays 2:1, and it",
        "loses in the long run.",
    ),
    (
        "Counting: Hi-Lo",
        "2-6 are +1. 7-9 are 0.",
        "Tens and aces are -1.",
        "RC is the sum so far.",
        "TC is RC per deck left.",
    ),
)


class HelpScreen(PagesScreen):
    page_count = len(_PAGES)

    def draw(self, canvas: Canvas) -> None:
        page = _PAGES[self.page]
        draw_heading(canvas, page[0], self.page_note())
        draw_lines(canvas, page[1:])
