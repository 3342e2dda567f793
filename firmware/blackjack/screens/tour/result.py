"""The end of a practice or a test: its stars, and what to work on."""

from blackjack.coach.counting import signed
from blackjack.game.mistakes import Mistakes
from blackjack.game.road import ROAD, is_open
from blackjack.game.session import Session
from blackjack.game.skill_words import answer_words, question_words, skill_name
from blackjack.game.skills import BETS, RUNNING_COUNT, TRUE_COUNT
from blackjack.game.stop import CHOOSING, STAR_PERCENTS, stars_at
from blackjack.game.tour import Visit
from blackjack.gfx.canvas import CENTRE, FONT, SMALL, WIDTH, Canvas
from blackjack.gfx.stars import draw_stars
from blackjack.ui import sounds
from blackjack.ui.dialog import Dialog
from blackjack.ui.navigation import jump
from blackjack.ui.stage import Stage

# By what a stop asks beside its hands: what its score counts, and what to practise, and where.
_ASKED = {
    RUNNING_COUNT: ("counts", "counting", "Trainer, Drills: Counting"),
    TRUE_COUNT: ("true counts", "the true count", "Trainer, Drills: Tray to bet"),
    BETS: ("bets", "the ramp", "Trainer, Drills: Tray to bet"),
    CHOOSING: ("answers", "", "Learn has every answer"),
}


class TourResultScreen(Dialog):
    def __init__(self, session: Session, ui: Stage, visit: Visit) -> None:
        super().__init__(session, ui)
        self._visit, number = visit, visit.stop.number
        self._stars = stars = visit.stars()
        self._is_first_pass = not visit.finish() and visit.is_test and stars
        self._advice = self._what_to_practise()
        to_pass = [each for each in ROAD if not stars_at(session.profile, each)]
        again = ("TRY AGAIN", jump("tour_table", number, True))
        if not (stars and visit.is_test):
            self.tap_h = ("TAKE THE TEST", again[1]) if stars else again
            if not stars and is_open(session.profile, number):
                self.tap_h = ("PRACTISE", jump("tour_table", number, False))
            self.tap_s = ("TOUR", jump("tour", number))
        elif not to_pass and (self._is_first_pass or number == ROAD[-1]):
            self.tap_h, self.tap_s = ("FINISH", jump("ending")), again
        else:
            onward = (ROAD[ROAD.index(number) + 1 :] + to_pass)[0]
            self.tap_h, self.tap_s = ("ON WE GO", jump("tour", onward)), again
        ui.sound(sounds.BIG_WIN if stars == 3 else sounds.WIN if stars else sounds.LOSE)

    def draw(self, canvas: Canvas) -> None:
        visit, stars, centre = self._visit, self._stars, WIDTH // 2
        if visit.is_test:
            canvas.text(FONT, "Passed!" if stars else "Not yet", 4, 4)
            draw_stars(canvas, stars, 80, 1)
        else:
            canvas.text(
                FONT, "Ready for the test" if stars else "Keep practising", centre, 4, CENTRE
            )
        is_of_hands, asked, right = visit.weaker_score()
        things = "hands" if is_of_hands else _ASKED[visit.stop.asks or 0][0]
        canvas.text(FONT, "%d of %d %s right" % (right, asked, things), centre, 17, CENTRE)
        canvas.text(SMALL, self._goal(), centre, 27, CENTRE)
        if right < asked:
            canvas.text(FONT, "Practise " + self._advice[0], centre, 36, CENTRE)
            canvas.text(FONT, self._advice[1], centre, 46, CENTRE)
        elif self._is_first_pass:
            canvas.text(FONT, "Its Casino table is open", centre, 41, CENTRE)
        elif not visit.is_test:
            canvas.text(FONT, "A test has no coach", centre, 41, CENTRE)

    def _goal(self) -> str:
        stars = self._stars
        if self._is_first_pass and stars < 3:
            return "ITS CASINO TABLE IS OPEN"
        if stars < 3:
            return "%s NEEDS %d%%" % (
                "*" * (stars + 1) if stars else "A PASS",
                STAR_PERCENTS[stars],
            )
        return "NOT ONE MISTAKE" if self._visit.table.rules.casino else "12 TO 16 WERE NOT GRADED"

    def _what_to_practise(self) -> "tuple[str, str]":
        """For hands, it is the latest mistake in the skill that had the most."""
        visit, stop = self._visit, self._visit.stop
        if not visit.weaker_score()[0]:
            _, subject, where = _ASKED[stop.asks or 0]
            return subject or stop.subject, where
        missed = [
            each
            for each in Mistakes(self.session.profile).listed()
            if each.is_of_visit and each.is_a_move()
        ]
        if not missed:  # they have been drilled away since
            return "with the coach", ""
        skills = [each.skill for each in missed]
        most = max([skills.count(skill) for skill in skills])
        mistake = [each for each in missed if skills.count(each.skill) == most][0]
        subject = skill_name(mistake.skill).lower()
        if stop.deals and stop.subject and mistake.card_count == 2:
            subject = stop.subject
        words = question_words(mistake) + (" at " + signed(mistake.true_count)) * mistake.has_count
        words += ": " + answer_words(mistake, mistake.right)
        return subject if visit.table.rules.casino else "hit or stand", words
