"""Before the check-out: what it asks, and the bets that it expects."""

import sys

from blackjack.coach.counting import signed
from blackjack.coach.ramp import COUNTS
from blackjack.game.modules import forget_modules
from blackjack.game.profile import CHECKOUT, Profile
from blackjack.game.session import Session
from blackjack.game.stop import stars_at
from blackjack.game.visit_record import VisitRecord
from blackjack.gfx import icon_art
from blackjack.screens.tour.starting import start_visit
from blackjack.ui.lists import RowList
from blackjack.ui.navigation import jump, push
from blackjack.ui.pages import Pages, in_fours
from blackjack.ui.stage import Stage

TYPE_CHECKING = False
if TYPE_CHECKING:
    from blackjack.ui.lists import Row

_NO_SHOE = (
    "Your table shuffles every\nround, so no count can\nmatter. Change Shuffle in\nits Rules."
)


def _ramp_loses(profile: Profile) -> bool:
    from blackjack.coach.plan import Model

    casino = profile.casino
    return Model(casino.rules, profile.index_set, casino.others).figures(profile.ramp)[0] <= 0


class CheckoutScreen(RowList):
    title = "The check-out"

    def rows(self) -> "list[Row]":
        in_use = tuple(sys.modules)
        profile, casino = self.session.profile, self.session.profile.casino
        self.text = "Your Casino's rules, bets\nand index plays. No help."
        if _ramp_loses(profile):
            self.text = "Your ramp loses here, so\nno play can pass."
        forget_modules(in_use)  # a board has no room for the model beside what follows
        from blackjack.game.readiness import is_ready

        self.note = "READY " * is_ready(profile) + "*" * stars_at(profile, CHECKOUT)
        start = start_visit(self.session, CHECKOUT, True)
        if casino.rules.shuffle_every_round:
            start = push("notice", "Nothing to count", _NO_SHOE)
        rows: list[Row] = [
            (icon_art.STAR, "Start", "$%d table" % casino.least_bet, start),
            (icon_art.CHIPS, "My bets", "", push("checkout_bets")),
        ]
        if VisitRecord(profile).is_waiting(CHECKOUT):
            rows.insert(0, (icon_art.PLAY, "Resume", "", jump("tour_table")))
        return rows


class CheckoutBetsScreen(Pages):
    def __init__(self, session: Session, ui: Stage) -> None:
        super().__init__(session, ui)
        ramp = session.profile.ramp
        steps = [step for step in range(1, len(ramp)) if ramp[step] != ramp[step - 1]]
        counts = ["From " + signed(COUNTS[step]) for step in steps]
        counts.insert(0, "Up to " + signed(COUNTS[steps[0] - 1]) if steps else "Always")
        bets = ["$%d" % ramp[step] if ramp[step] else "sit out" for step in [0] + steps]
        self.set_pages(
            in_fours("Bets by true count", ["%s\t%s" % each for each in zip(counts, bets)])
        )
