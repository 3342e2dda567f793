"""How to play."""

from blackjack.ui.canvas import Canvas
from blackjack.ui.screen import draw_heading, draw_lines
from blackjack.ui.screens.pages import PagesScreen

_PAGES = (
    (
        "The aim",
        "Get nearer to 21 than\nthe dealer, but not over.\nPictures count 10.\nAces count 11 or 1.",
    ),
    (
        "The buttons",
        "H is left, S is right.\nThe bottom row says\nwhat a tap does, and\nwhat holding does.",
    ),
    (
        "Your turn",
        "Tap H: hit, take a card.\nTap S: stand.\nHold H: double (Casino).\nHold S: more choices.",
    ),
    (
        "The dealer",
        "The dealer draws to 16\nand stands on 17.\nSoft means that an ace\nis counting 11.",
    ),
    (
        "Casino",
        "Tap S to change the bet.\n21 in two cards pays 3:2.\nDouble: twice the bet,\nand just one more card.",
    ),
    (
        "More choices",
        "Split: play a pair as two\nhands, for a second bet.\nSurrender: give up, and\nget half your bet back.",
    ),
    (
        "Insurance",
        "Against an ace, a side\nbet that the dealer has\n21. It pays 2:1, and it\nloses in the long run.",
    ),
    (
        "Counting: Hi-Lo",
        "2-6 are +1. 7-9 are 0.\nTens and aces are -1.\nRC is the sum so far.\nTC is RC per deck left.",
    ),
)


class HelpScreen(PagesScreen):
    page_count = len(_PAGES)

    def draw(self, canvas: Canvas) -> None:
        title, text = _PAGES[self.page]
        draw_heading(canvas, title, self.page_note())
        draw_lines(canvas, tuple(text.split("\n")))
