"""How a check-out went. Its stars and its word on being ready are settled once, and then kept."""

from blackjack.coach.plan import Model
from blackjack.game.checkout_record import PlanRecord, Results
from blackjack.game.mistakes import Mistakes
from blackjack.game.profile import AT_TITLE, CHECKOUT, TOUR_MODE, Profile
from blackjack.game.readiness import evidence, skills_at
from blackjack.game.stop import stars_for
from blackjack.game.visit_record import VisitRecord


class Verdict:
    def __init__(self, profile: Profile) -> None:
        """It goes by the records alone, so that a board can let the table's code go."""
        rules, plan = profile.tables[TOUR_MODE].rules, PlanRecord(profile)
        self._profile = profile
        results = Results(profile)
        self.result = result = results.latest[0]
        self.ramp = plan.bets()
        self.model = Model(rules, plan.index_set, plan.others)
        self.win, self.variance = self.model.figures(self.ramp)
        self.mistakes = [each for each in Mistakes(profile).listed() if each.is_of_visit]
        self.mistakes.reverse()
        skills = skills_at(rules, plan.index_set)
        self.lacking = [each for each in evidence(results, skills) if not each.is_shown()]
        # A skill may come up only a few times, so its first slip is forgiven.
        self.failed = [
            skill
            for skill, tally in enumerate(result.skills)
            if not stars_for(tally.right + tally.wrong - 1, tally.right)
        ]
        if not result.is_finished:
            result.is_finished = True
            result.stars = 0 if self.failed or self.win <= 0 else stars_for(*result.score())
            result.is_ready = bool(result.stars) and result.stop == CHECKOUT and not self.lacking
            place = result.stop - 1
            profile.stars[place] = max(profile.stars[place], result.stars)

    def close(self) -> None:
        """Only once the report is left, so that a power cut loses no page of it."""
        VisitRecord(self._profile).is_over = True
        self._profile.place = AT_TITLE
