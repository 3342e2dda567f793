"""How to play, under the rules of the table."""

from blackjack.core.rules import EARLY, RULES, Rules
from blackjack.game.session import Session
from blackjack.gfx.canvas import Canvas
from blackjack.gfx.widgets import draw_heading, draw_lines
from blackjack.ui.picker import Picker
from blackjack.ui.stage import Stage

_EVERY_TABLE = (
    ("The aim", "Get nearer to 21 than\nthe dealer, but not over.\nA tie is a push. Pictures\ncount 10, aces 11 or 1."),
    ("The buttons", "H is left, S is right.\nThe lit words below are\ntaps. A word after an\nhourglass is a hold."),
    ("Your turn", "Tap H: hit, take a card.\nTap S: stand.\nHold H: double (Casino).\nHold S: hint, odds, menu."),
)  # fmt: skip


def _pages(rules: Rules) -> "list[tuple[str, str]]":
    def choice(option: str) -> str:
        choices = [rule[3] for rule in RULES if rule[0] == option][0]
        return [name for value, name, _ in choices if value == getattr(rules, option)][0]

    soft_17 = "and hits a soft 17." if rules.hits_soft_17 else "and stands on every 17."
    pages = list(_EVERY_TABLE)
    pages.append(
        (
            "The dealer",
            "The dealer draws to 16\n%s\nSoft means that an ace\nis counting 11." % soft_17,
        )
    )
    if not rules.casino:
        return pages
    if not rules.hole_card:
        text = "The dealer's second card\ncomes last. A blackjack\nthen takes doubles and\nsplits as well."
        pages.append(("No hole card", text))
    pages += [
        ("Bets", "Tap S bets more, and\nhold H bets less.\nBlackjack, or 21 in two\ncards, pays %s." % choice("natural_tenths")),
        ("Doubling", "Twice the bet, and just\none more card. Here:\n%s,\n%s after a split." % (
            "hard " + choice("double_from") if rules.double_from else "any two cards",
            "also" if rules.double_after_split else "but not")),
        ("Splitting", "Hold both buttons to play\na pair as two hands, with\na second bet. Here you\nmay make %s." % choice("most_hands")),
        ("Surrender", "Give up a hand, and get\nhalf of your bet back.\n" + (
            "Not against an ace here." if rules.surrender == EARLY
            else "Hold S, and pick it." if rules.surrender else "Not at this table.")),
        ("Insurance", "Against an ace, a side\nbet that the dealer has\nblackjack. It pays 2:1,\nand loses in the long run."),
        ("Counting: Hi-Lo", "2-6 are +1. 7-9 are 0.\nTens and aces are -1.\nRC is the sum so far.\nTC is RC per deck left."),
    ]  # fmt: skip
    return pages


class HelpScreen(Picker):
    def __init__(self, session: Session, ui: Stage, rules: "Rules | None" = None) -> None:
        super().__init__(session, ui)
        self._pages = _pages(rules or session.profile.casino.rules)
        self.page_count = len(self._pages)

    def draw(self, canvas: Canvas) -> None:
        title, text = self._pages[self.selected]
        draw_heading(canvas, title, self.page_note())
        draw_lines(canvas, text)
