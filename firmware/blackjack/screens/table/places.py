"""Choosing where to sit in the Casino."""

from blackjack.core.rules import Rules
from blackjack.core.table import LADDER_UNITS
from blackjack.game import places
from blackjack.game.profile import CASINO_MODE
from blackjack.game.road import opening_bankroll, stop_numbered
from blackjack.game.session import Session
from blackjack.gfx import home_art, icon_art, places_art
from blackjack.gfx.canvas import FONT, LIT, RIGHT, Canvas
from blackjack.gfx.widgets import EDGE, draw_heading, draw_lines
from blackjack.screens.table.refusals import NOT_NOW
from blackjack.ui.navigation import jump, push, replace
from blackjack.ui.picker import Picker
from blackjack.ui.stage import Stage

TYPE_CHECKING = False
if TYPE_CHECKING:
    from blackjack.ui.navigation import Destination

_NUMBERS = places.BY_BANKROLL
_TEXT_X = 52


def _in_words(rules: Rules) -> "list[str]":
    """Three lines at most: the decks, and what is unusual, with what matters most first."""
    said = (
        (rules.natural_tenths < 15, "Pays only " + ("6:5" if rules.pays_6_to_5 else "1:1")),
        (rules.hits_soft_17, "Dealer hits A-6"),
        (not rules.hole_card, "No hole card"),
        (rules.double_from, "Double %d-11 only" % rules.double_from),
        (not rules.double_after_split, "No split doubles"),
        (rules.surrender, "Can surrender"),
        (rules.resplit_aces, "Can resplit aces"),
        (rules.most_hands == 2, "One split only"),
        (rules.shuffle_every_round, "Always shuffles"),
        (0 < rules.penetration < 75, "Shuffles early"),
        (rules.penetration > 75, "Shuffles late"),
    )
    lines = ["%d deck%s" % (rules.decks, "s" * (rules.decks > 1))]
    lines += [words for is_so, words in said if is_so] or ["The usual rules"]
    return lines if len(lines) <= 3 else lines[:2] + ["and %d more" % (len(lines) - 2)]


class PlacesScreen(Picker):
    page_count = len(_NUMBERS)

    def __init__(self, session: Session, ui: Stage) -> None:
        super().__init__(session, ui)
        self.selected = _NUMBERS.index(session.profile.venue)

    def names(self) -> "list[str]":
        return ["My casino"] + [stop_numbered(number).place for number in _NUMBERS[1:]]

    def choice_label(self) -> str:
        number = _NUMBERS[self.selected]
        if number == self.session.profile.venue:
            return "SET UP"
        return "SIT" if places.is_open(self.session, number) else "HOW?"

    def choose(self) -> "Destination":
        session, number = self.session, _NUMBERS[self.selected]
        if number == session.profile.venue:
            return replace("seating")
        if not places.is_open(session, number):
            text = "Win its star on the Tour,\nor build your bankroll\nto $%d."
            return push("notice", "Not open yet", text % opening_bankroll(number))
        if session.profile.casino.in_play():
            return NOT_NOW
        if number and session.profile.casino.bankroll < places.table_at(session, number)[1]:
            return push("notice", "Too rich for now", "You cannot pay its\nsmallest bet.")
        places.sit_at(session, number)
        return jump("table", CASINO_MODE)

    def draw(self, canvas: Canvas) -> None:
        session, number = self.session, _NUMBERS[self.selected]
        rules, least_bet, others = places.table_at(session, number)
        is_here = number == session.profile.venue
        note = "YOU ARE HERE" if is_here else "%d/%d" % (self.selected + 1, len(_NUMBERS))
        if number:
            stop = stop_numbered(number)
            draw_heading(canvas, stop.place, note)
            canvas.blit(places_art.PICTURES[number], 1, 18)
        else:
            draw_heading(canvas, "My casino", note)
            canvas.blit(home_art.CASINO, 12, 24)
        if places.is_open(session, number):
            canvas.text(FONT, "$%d-%d" % (least_bet, least_bet * LADDER_UNITS[-1]), _TEXT_X, 17)
            if others:
                canvas.stamp((7, 7, icon_art.PEOPLE), EDGE - 14, 17, LIT)
                canvas.text(FONT, str(others), EDGE, 17, RIGHT)
        else:
            canvas.stamp((7, 7, icon_art.LOCK), _TEXT_X, 17, LIT)
            canvas.text(FONT, "Have $%d" % opening_bankroll(number), _TEXT_X + 10, 17)
        draw_lines(canvas, "\n".join(_in_words(rules)), _TEXT_X, 27)
