"""Cards go by, singly, in pairs or as whole rounds, and the player names the count."""

from blackjack.coach.counting import tag
from blackjack.coach.questions import running_question
from blackjack.core.hand import Hand
from blackjack.core.shoe import Shoe
from blackjack.game.session import Session
from blackjack.game.skills import RUNNING_COUNT
from blackjack.game.training import ROUNDS, SINGLY, WHOLE_SHOE, Training
from blackjack.gfx import art
from blackjack.gfx.canvas import CENTRE, LIT, SCENE_HEIGHT, SMALL, WIDTH, Canvas
from blackjack.gfx.cards import FULL_SIZE
from blackjack.gfx.widgets import draw_heading
from blackjack.screens.quiz import Quiz
from blackjack.screens.trainer.stopwatch import Stopwatch
from blackjack.ui import sounds
from blackjack.ui.gestures import H
from blackjack.ui.navigation import BACK, replace
from blackjack.ui.stage import Stage

TYPE_CHECKING = False
if TYPE_CHECKING:
    from blackjack.ui.navigation import Destination
    from blackjack.ui.rail import Labels

# By style. Some cards always stay hidden, or the answer would be 0.
_CARDS_SHOWN = (26, 26, 26, 48, 286)
_SHOE_DECKS = 6
_RUNS = 3  # in a practice
_CARD_MS_BY_PACE = (0, 1500, 900, 500)  # at the player's own pace, cards wait for H
_GLIMPSE_MS = 250  # a tap this soon after the timer turned a card was meant for the last one


class CountRunScreen(Quiz):
    def __init__(
        self, session: Session, ui: Stage, skill: "int | None" = None, runs: int = _RUNS
    ) -> None:
        """Given its skill, it is a practice of several runs."""
        self._runs_left = 0 if skill is None else runs - 1
        self._training = Training(session)
        self._style, pace = self._training.style_and_pace()
        self._card_ms = _CARD_MS_BY_PACE[pace]
        decks = _SHOE_DECKS if self._style == WHOLE_SHOE else 1
        self._shoe = Shoe(decks, session.new_generator().bits)
        self._stopwatch = Stopwatch(ui.now_ms())  # with a lap for each showing
        self._rows = self._deal_rows()  # of the cards on show; none once the count is asked
        super().__init__(session, ui, running_question(0))

    def labels(self) -> "Labels":
        return ("NEXT", "", "STOP", "") if self._rows else super().labels()

    def arrows(self) -> "tuple[tuple[int, bool], ...]":
        return () if self._rows else super().arrows()

    def draw(self, canvas: Canvas) -> None:
        if not self._rows:
            super().draw(canvas)
            return
        shown, total = len(self._shoe.dealt), _CARDS_SHOWN[self._style]
        if len(self._rows) > 1:
            for name, cards, y in zip(("DLR", "YOU"), self._rows, (0, 29)):
                canvas.text(SMALL, name, 9, y + 9, CENTRE)
                FULL_SIZE.draw(canvas, cards, 17, y, WIDTH - 24)
            height = (SCENE_HEIGHT - 4) * min(shown, total) // total  # it fills as a tray does
            canvas.outline(WIDTH - 5, 0, 5, SCENE_HEIGHT - 2)
            canvas.fill(WIDTH - 4, SCENE_HEIGHT - 3 - height, 3, height, LIT)
            return
        cards = self._rows[0]
        shown, total = shown // len(cards), total // len(cards)
        draw_heading(canvas, "Keep the count", "%d/%d" % (shown, total))
        canvas.blit(art.SHOE, 104, 28)
        # Alternate showings sit apart, so that two of a rank do not look like one.
        FULL_SIZE.draw(canvas, cards, 48 - 11 * len(cards) + shown % 2 * 12, 21, 64)

    def tap(self, button: int) -> "Destination | None":
        if not self._rows:
            return super().tap(button)
        if button != H:
            return BACK
        now_ms = self.ui.now_ms()
        if not (self._card_ms and self._stopwatch.watch(now_ms) < _GLIMPSE_MS):
            self._show_next(now_ms)
        return None

    def tick(self, now_ms: int) -> "int | None":
        shown_for_ms = self._stopwatch.watch(now_ms)
        if not (self._card_ms and self._rows):
            return None
        left_ms = self._card_ms * sum(map(len, self._rows)) - shown_for_ms
        if left_ms <= 0:
            self._show_next(now_ms)
        return max(0, left_ms)

    def answered(self, right: bool) -> str:
        self._stopwatch.stop(self.ui.now_ms())
        self._training.record_number(RUNNING_COUNT, right)
        return self._stopwatch.result(self._training.best_count_time(), right)

    def go_on(self) -> "Destination":
        return replace("count_run", RUNNING_COUNT, self._runs_left) if self._runs_left else BACK

    def _show_next(self, now_ms: int) -> None:
        self._stopwatch.start(now_ms)
        self.ui.sound(sounds.CARD)
        if len(self._shoe.dealt) < _CARDS_SHOWN[self._style]:
            self._rows = self._deal_rows()
            self.ui.redraw()
        else:
            self._rows = []
            self.pose(running_question(sum(map(tag, self._shoe.dealt))))

    def _deal_rows(self) -> "list[list[int]]":
        draw = self._shoe.draw
        if self._style not in (ROUNDS, WHOLE_SHOE):
            return [[draw()] if self._style == SINGLY else [draw(), draw()]]
        hands = [Hand((draw(), draw())), Hand((draw(), draw()))]
        for hand, stands_from in zip(hands, (17, 15)):
            while hand.total < stands_from:
                hand.add(draw())
        return [hand.cards for hand in hands]
