"""Flash cards from the chart, or from the player's own mistakes."""

from blackjack.coach.drill import Drill, cards_of
from blackjack.game.mistakes import Mistake, Mistakes
from blackjack.game.profile import AT_STRATEGY_DRILL
from blackjack.game.session import Session
from blackjack.game.skills import INSURING, RUNNING_COUNT
from blackjack.game.training import MY_MISTAKES, Training
from blackjack.screens.trainer.flash_cards import FlashCards
from blackjack.ui.navigation import push, replace
from blackjack.ui.stage import Stage

TYPE_CHECKING = False
if TYPE_CHECKING:
    from blackjack.ui.navigation import Destination

_NONE_LEFT = (
    "What you get wrong at a\ntable, with the coach on\n"
    "or in a test, is kept here\nuntil you know it."
)
_NUMBERS_LEFT = "No missed hands are left.\nA count or a bet that you\nmissed comes next."


class StrategyDrillScreen(FlashCards):
    place = AT_STRATEGY_DRILL

    def __init__(self, session: Session, ui: Stage) -> None:
        self._training = Training(session)
        self._drill: Drill | None = None
        self._mistake: Mistake | None = None
        super().__init__(session, ui)

    def deal(self) -> None:
        self._drill = self._drill or Drill(self._training.level, self.generator)
        is_on_mistakes = self.session.profile.drill_focus == MY_MISTAKES
        mistake = self._mistake = self._training.mistake() if is_on_mistakes else None
        if mistake:
            values = mistake.values()
            cards = cards_of([values[0], mistake.up_value] + values[1:], self.generator)
            count = mistake.true_count if mistake.has_count else None
            self.show(cards, mistake.legal(), count, mistake.skill == INSURING)
            return
        cells = self._training.cells()
        if cells:
            self.show(self._drill.next_cards(cells))
            return
        for mistake in Mistakes(self.session.profile).listed():
            route = "count_run" if mistake.skill == RUNNING_COUNT else "quiz_drill"
            self.close("My mistakes", _NUMBERS_LEFT, replace(route, mistake.skill))
            return
        self.close("No mistakes left", _NONE_LEFT)

    def record(self, right: bool) -> None:
        assert self._drill
        if not self._mistake:
            self._training.record(self._drill.cell, right)
            if not right:
                self._drill.missed()
            return
        mistake = self._mistake
        if mistake.card_count == 2 and not mistake.has_count and mistake.skill != INSURING:
            self._training.record(mistake.cell(), right)
        Mistakes(self.session.profile).answer(mistake, right)

    def extras(self) -> "tuple[list[str], list[str]]":
        return ["Hint"], ["Progress", "Leave"]

    def resume(self, answer: object) -> "Destination | None":
        return push("progress") if answer == "Progress" else super().resume(answer)
