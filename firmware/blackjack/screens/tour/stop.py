"""The things to do at one stop."""

from blackjack.core.rules import RULES, Rules
from blackjack.game.road import is_open, stop_numbered
from blackjack.game.session import Session
from blackjack.game.stop import stars_at
from blackjack.game.visit_record import VisitRecord
from blackjack.gfx import icon_art
from blackjack.screens.tour.starting import start_visit
from blackjack.ui.lists import RowList
from blackjack.ui.navigation import jump, push
from blackjack.ui.stage import Stage

TYPE_CHECKING = False
if TYPE_CHECKING:
    from blackjack.ui.lists import Row


class StopScreen(RowList):
    def __init__(self, session: Session, ui: Stage, number: int) -> None:
        self._stop = stop_numbered(number)
        super().__init__(session, ui)

    def rows(self) -> "list[Row]":
        stop = self._stop
        self.title = stop.place
        self.note = "*" * stars_at(self.session.profile, stop.number)
        session, record = self.session, VisitRecord(self.session.profile)
        test = start_visit(session, stop.number, True)
        rows: list[Row] = [
            (icon_art.BOOK, "Learn", "", push("lesson", stop)),
            (icon_art.STAR, "Test", "%d hands" % stop.hands if stop.hands else "check-out", test),
        ]
        if not is_open(session.profile, stop.number):
            self.text = "A pass opens this stop,\nand all before it."
        else:
            self.footnote = _in_words(stop.rules()).upper()
            if stop.hands:
                practice = start_visit(session, stop.number, False)
                rows.insert(1, (icon_art.COACH, "Practise", "", practice))
        if record.is_waiting(stop.number):
            left = "test" if record.is_test else "practice"
            rows.insert(0, (icon_art.PLAY, "Resume", left, jump("tour_table")))
        return rows


def _in_words(rules: Rules) -> str:
    """Its decks and its dealer, and what sets it apart."""
    if not rules.casino:
        return "The 10-line Atari game"
    unusual = [
        ". %s: %s" % (name, choice)
        for option, name, _, choices in RULES[2:]
        for value, choice, word in choices
        if word and value == getattr(rules, option)
    ]
    if len(unusual) > 1:  # there is room to spell out only one
        return " ".join(rules.name().split("_")[:-1]) + unusual[-1]
    return "%d decks, %s%s" % (
        rules.decks,
        "H17" if rules.hits_soft_17 else "S17",
        "".join(unusual),
    )
