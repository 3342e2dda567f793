"""How to play, under the rules of the table."""

from blackjack import __version__
from blackjack.core.rules import RULES, Rules
from blackjack.game.session import Session
from blackjack.gfx.canvas import LIT, Canvas
from blackjack.gfx.crowd_art import TILES
from blackjack.ui.pages import Pages
from blackjack.ui.stage import Stage

_EVERY_TABLE = (
    ("The aim", "Get nearer to 21 than\nthe dealer, but not over.\n"
     "A tie is a push. Pictures\ncount 10, aces 11 or 1."),
    ("The buttons", "H is left, S is right.\nThe lit words below are\n"
     "taps. A word after a\nclock is a hold."),
    ("Your turn", "Tap H: hit, take a card.\nTap S: stand.\n"
     "Hold H: double (Casino).\nHold S: hint, odds, menu."),
    ("The dealer", "The dealer draws to 16\nand %(soft_17)s.\n"
     "Soft means that an ace\nis counting 11."),
)  # fmt: skip
_FIRST_PAGE_OF_RULES = 3
_NO_HOLE_CARD = (
    ("No hole card", "The dealer's second card\ncomes last. A blackjack\n"
     "then takes doubles and\nsplits as well."),
)  # fmt: skip
_OTHERS = "Other players"
_CASINO = (
    ("Bets", "Tap S bets more, and\nhold H bets less.\n"
     "Blackjack, or 21 in two\ncards, pays %(natural_tenths)s."),
    ("Bets, faster", "Keep H held to go on\ndown. Hold both for three\n"
     "up. With others seated,\nthe lowest is to sit out."),
    ("Doubling", "Twice the bet, and just\none more card. Here:\n"
     "%(doubles)s,\n%(after_split)s after a split."),
    ("Splitting", "Hold both buttons to play\na pair as two hands, with\n"
     "a second bet. Here you\nmay make %(most_hands)s."),
    ("Surrender", "Give up a hand, and get\nhalf of your bet back.\n%(giving_up)s"),
    ("Insurance", "Against an ace, a side\nbet that the dealer has\n"
     "blackjack. It pays 2:1,\nand loses in the long run."),
    (_OTHERS, "Each has a block of cards.\n   doubled.\tsurrendered.\n"
     "A dark card has spilled\nfrom another's block."),
)  # fmt: skip
_COUNTING = (
    ("Hi-Lo count", "2-6 are +1. 7-9 are 0.\nTens and aces are -1.\n"
     "RC is the sum so far.\nTC is RC per deck left."),
)  # fmt: skip
_ABOUT = (
    "Pico Blackjack",
    "Release %s, after\nKay Savetz's 10-Line\nBlackjack for the Atari." % __version__,
)
_GIVING_UP = ("Not at this table.", "Hold S, and pick it.", "Not against an ace here.")


def _pages(rules: Rules, counts: bool) -> "list[tuple[str, str]]":
    words = {
        option: name
        for option, _, _, choices in RULES
        for value, name, _ in choices
        if value == getattr(rules, option)
    }
    words["soft_17"] = "hits a soft 17" if rules.hits_soft_17 else "stands on every 17"
    words["doubles"] = "hard " + words["double_from"] if rules.double_from else "any two cards"
    words["after_split"] = "also" if rules.double_after_split else "but not"
    words["giving_up"] = _GIVING_UP[rules.surrender]
    pages = _EVERY_TABLE + _NO_HOLE_CARD * (not rules.hole_card) + _CASINO * rules.casino
    pages += _COUNTING * (rules.casino and counts)
    return [(title, text % words if "%" in text else text) for title, text in pages] + [_ABOUT]


class HelpScreen(Pages):
    def __init__(self, session: Session, ui: Stage, rules: "Rules | None" = None) -> None:
        super().__init__(session, ui)
        rules = rules or session.profile.casino.rules
        self.set_pages(_pages(rules, bool(session.profile.count or session.profile.coach_level)))
        self._whose = "CASINO " if rules.casino else "CLASSIC "

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        if self.page(self.selected)[0] == _OTHERS:  # its marks are the last two tiles
            canvas.stamp((7, 9, TILES[-28:-14]), 2, 26, LIT)
            canvas.stamp((7, 9, TILES[-14:]), 62, 26, LIT)

    def page_note(self) -> str:
        is_about_rules = _FIRST_PAGE_OF_RULES <= self.selected < self.page_count - 1
        return self._whose * is_about_rules + super().page_note()
