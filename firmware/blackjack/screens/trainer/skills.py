"""Each skill's recent answers, and the last ten check-outs."""

from blackjack.game.checkout_record import CHECKOUTS_KEPT, Results
from blackjack.game.session import Session
from blackjack.game.skill_words import skill_name
from blackjack.game.skills import SKILL_COUNT, SkillRecord
from blackjack.gfx.canvas import LIT, RIGHT, SMALL, Canvas
from blackjack.gfx.widgets import BODY_Y, EDGE, draw_heading
from blackjack.ui.pages import Pages, in_fours
from blackjack.ui.stage import Stage

_LABELS = "HARD|DOUBLING|SOFT|PAIRS|SURRENDER|INSURANCE|COUNT|TRUE COUNT|BETS|INDICES"
_ROWS = SKILL_COUNT // 2
_BARS_X = EDGE + 1 - 4 * CHECKOUTS_KEPT


class SkillsScreen(Pages):
    """The first page has it all at a glance, and the others spell it out."""

    def __init__(self, session: Session, ui: Stage) -> None:
        super().__init__(session, ui)
        self._tallies = [SkillRecord(session.profile).tally(skill) for skill in range(SKILL_COUNT)]
        self._results = [
            each for each in Results(session.profile).latest.used() if each.is_finished
        ]
        skills = [
            "%s\t%s" % (skill_name(skill), "%d of %d" % (right, asked) if asked else "not yet")
            for skill, (asked, right) in enumerate(self._tallies)
        ]
        checkouts = [
            "%s\t%s"
            % (
                "%d of %d" % tuple(reversed(each.score())),
                "Ready"
                if each.is_ready
                else ("Failed", "1 star", "2 stars", "3 stars")[each.stars],
            )
            for each in self._results
        ]
        self.set_pages(
            [("", "")]
            + in_fours("Answers right, lately", skills)
            + in_fours("Check-outs, latest first", checkouts)
        )

    def draw(self, canvas: Canvas) -> None:
        if self.selected:
            super().draw(canvas)
            return
        draw_heading(canvas, "Skills")
        canvas.text(SMALL, "CHECK-OUTS", _BARS_X - 3, 5, RIGHT)
        for age in range(CHECKOUTS_KEPT):  # a bar for each, as tall as its stars
            height = 2 + 3 * self._results[age].stars if age < len(self._results) else 0
            x = _BARS_X + 4 * (CHECKOUTS_KEPT - 1 - age)
            canvas.fill(
                x + (not height), 12 - max(1, height), 3 if height else 1, max(1, height), LIT
            )
        canvas.fill(63, BODY_Y, 1, 37, LIT)
        for skill, (asked, right) in enumerate(self._tallies):
            column, row = divmod(skill, _ROWS)
            y = BODY_Y + 8 * row
            canvas.text(SMALL, _LABELS.split("|")[skill], 2 + 64 * column, y)
            canvas.text(
                SMALL, "%d%%" % (100 * right // asked) if asked else "-", 61 + 65 * column, y, RIGHT
            )
