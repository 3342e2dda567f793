"""The Trainer: what to practise next, and the ways to the rest."""

from blackjack.game.profile import AT_TITLE, AT_TRAINER
from blackjack.game.skills import BETS, RUNNING_COUNT, TRUE_COUNT
from blackjack.gfx import icon_art
from blackjack.ui.gestures import S
from blackjack.ui.lists import RowList
from blackjack.ui.navigation import jump, push

TYPE_CHECKING = False
if TYPE_CHECKING:
    from blackjack.ui.lists import Row
    from blackjack.ui.navigation import Destination


class TrainerScreen(RowList):
    title = "Trainer"
    place = AT_TRAINER

    def rows(self) -> "list[Row]":
        return [
            self._next_up(),
            (icon_art.CARDS, "Drills", "", push("drills")),
            (icon_art.CHART, "Chart", "", push("chart")),
            (icon_art.STAR, "Check-out", "", push("checkout")),
            (icon_art.STATISTICS, "My skills", "", push("skills")),
        ]

    def hold(self, button: int) -> "Destination | None":
        if button == S:
            self.session.profile.place = AT_TITLE
        return super().hold(button)

    def _next_up(self) -> "Row":
        from blackjack.game.next_up import next_skill, stops_to_come  # late, so that they can go
        from blackjack.game.skill_words import skill_name

        profile = self.session.profile
        skill, percent = next_skill(profile)
        if skill is None:
            self.note = "NEXT: A NEW LESSON"
            return icon_art.PLAY, "Next up", "the Tour", jump("tour", stops_to_come(profile)[0])
        self.note = "LONGEST UNPRACTISED" if percent < 0 else "WEAKEST: %d%% RIGHT" % percent
        route = {RUNNING_COUNT: "count_run", TRUE_COUNT: "quiz_drill", BETS: "quiz_drill"}.get(
            skill, "practice"
        )
        return icon_art.PLAY, "Next up", skill_name(skill), push(route, skill)
