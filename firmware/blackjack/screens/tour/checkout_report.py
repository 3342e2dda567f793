"""After a check-out: its score, what is still to be shown, the money, and each mistake."""

from blackjack.coach.counting import signed
from blackjack.coach.plan import bankroll_needed, risk_of_ruin
from blackjack.coach.ramp import ramp_row
from blackjack.game.checkout_verdict import Verdict
from blackjack.game.mistakes import CHIP, Mistake
from blackjack.game.profile import CHECKOUT
from blackjack.game.session import Session
from blackjack.game.skill_words import answer_words, question_words, skill_name
from blackjack.game.skills import BETS
from blackjack.game.stop import STAR_PERCENTS, stars_at
from blackjack.game.visit_record import VisitRecord
from blackjack.ui import sounds
from blackjack.ui.gestures import S
from blackjack.ui.navigation import jump
from blackjack.ui.pages import Pages, in_fours
from blackjack.ui.stage import Stage

TYPE_CHECKING = False
if TYPE_CHECKING:
    from blackjack.ui.navigation import Destination


class CheckoutReportScreen(Pages):
    def __init__(self, session: Session, ui: Stage) -> None:
        super().__init__(session, ui)
        self._passed = bool(stars_at(session.profile, VisitRecord(session.profile).stop))
        self.verdict = verdict = Verdict(session.profile)
        self._first_pages = [self._score_page()] + self._skill_pages() + [self._money_page()]
        self.page_count = len(self._first_pages) + len(verdict.mistakes)
        ui.sound(sounds.for_answer(bool(verdict.result.stars)))

    def choice_label(self) -> str:
        return "DONE" if self.selected == self.page_count - 1 else "NEXT"

    def choose(self) -> "Destination | None":
        return self._leave() if self.selected == self.page_count - 1 else self.tap(S)

    def hold(self, button: int) -> "Destination | None":
        return self._leave() if button == S else super().hold(button)

    def page(self, number: int) -> "tuple[str, str]":
        if number < len(self._first_pages):
            return self._first_pages[number]
        return self._mistake_page(self.verdict.mistakes[number - len(self._first_pages)])

    def _leave(self) -> "Destination":
        verdict, result = self.verdict, self.verdict.result
        verdict.close()
        if result.is_ready:
            return jump("ending", bankroll_needed(verdict.win, verdict.variance))
        if result.stop == CHECKOUT:
            return jump("checkout")
        from blackjack.game.road import ROAD

        is_the_last = not self._passed and all(
            stars_at(self.session.profile, each) for each in ROAD
        )
        return jump("ending") if is_the_last else jump("tour", 0 if result.stars else result.stop)

    def _score_page(self) -> "tuple[str, str]":
        verdict, result = self.verdict, self.verdict.result
        asked, right = result.score()
        title = ("Not yet", "Passed! One star", "Passed! Two stars", "Passed! Three stars")[
            result.stars
        ]
        if verdict.failed:
            words = "Practise %s.\nA pass needs %d%% in\neach, after one slip." % (
                skill_name(verdict.failed[0]).lower(),
                STAR_PERCENTS[0],
            )
        elif verdict.win <= 0:
            words = "These bets lose, so no\nplay can pass with them."
        elif not result.stars:
            words = "A pass needs %d%%." % STAR_PERCENTS[0]
        elif result.stop != CHECKOUT:
            words = "This table is an easy one.\nThe check-out says when\nyou are ready for yours."
        elif result.is_ready:
            words = "Your latest check-outs\ntogether show every skill."
        else:
            words = "Not ready yet: another\ncheck-out will bring up\nwhat is still to be shown."
        return title, "%d of %d answers right.\n%s" % (right, asked, words)

    def _skill_pages(self) -> "list[tuple[str, str]]":
        """Those that were got wrong come first."""
        lacking = self.verdict.lacking
        lines = [
            "%s\t%d of %d" % (skill_name(each.skill), each.right, each.right + each.wrong)
            for each in lacking
            if not each.is_accurate
        ]
        if self.verdict.result.stop != CHECKOUT:
            return in_fours("To practise", lines)
        lines += [skill_name(each.skill) + "\ttoo few" for each in lacking if each.is_accurate]
        return in_fours("Still to be shown", lines)

    def _money_page(self) -> "tuple[str, str]":
        verdict = self.verdict
        hourly = int(abs(verdict.win) * verdict.model.rounds_an_hour + 0.5)
        if verdict.win <= 0:
            return (
                "These bets lose",
                "Even with no mistake, they\nlose about $%d an hour.\nSet a ramp that wins."
                % hourly,
            )
        text = (
            "With no mistake, they win\nabout $%d an hour. For a\n5%% risk of ruin they need\n$%d."
        )
        title = "These bets" + " (rough)" * bool(verdict.model.roughness(verdict.ramp))
        return title, text % (hourly, bankroll_needed(verdict.win, verdict.variance))

    def _mistake_page(self, mistake: Mistake) -> "tuple[str, str]":
        lines = [
            "You chose\t" + answer_words(mistake, mistake.given),
            "Right was\t" + answer_words(mistake, mistake.right),
        ]
        if mistake.has_count:
            lines.insert(0, "True count\t" + signed(mistake.true_count))
        if mistake.skill == BETS:
            lines.append(self._price_of_a_bet(mistake))
        return question_words(mistake), "\n".join(lines)

    def _price_of_a_bet(self, mistake: Mistake) -> str:
        """If it were always made at that count: what it costs an hour, or else adds to the risk."""
        verdict, bets = self.verdict, list(self.verdict.ramp)
        bets[ramp_row(mistake.true_count)] = CHIP * mistake.given
        win, variance = verdict.model.figures(bets)
        if mistake.given > mistake.right and verdict.win > 0:
            risk = risk_of_ruin(win, variance, bankroll_needed(verdict.win, verdict.variance))
            if risk > 0.05:
                return "As a habit: %d%% ruin, not 5" % min(100, int(100 * risk) + 1)
        elif win < verdict.win:
            return "As a habit: -$%.2f an hour" % (
                (verdict.win - win) * verdict.model.rounds_an_hour
            )
        return "It is off your plan."
