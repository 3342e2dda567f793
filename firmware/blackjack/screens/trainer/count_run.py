"""Cards go by, singly, in pairs or as whole rounds, and the player names the count."""

from blackjack.coach.counting import tag
from blackjack.coach.questions import running_question
from blackjack.core.hand import Hand
from blackjack.core.shoe import Shoe
from blackjack.game.session import Session
from blackjack.game.training import FULL_DECK, ROUNDS, SINGLY, Training, seconds_text
from blackjack.gfx import art
from blackjack.gfx.canvas import LIT, WIDTH, Canvas
from blackjack.gfx.cards import FULL_SIZE
from blackjack.gfx.widgets import draw_heading
from blackjack.screens.quiz import QuizScreen
from blackjack.ui import sounds
from blackjack.ui.gestures import H
from blackjack.ui.hardware import elapsed_ms
from blackjack.ui.navigation import BACK
from blackjack.ui.stage import Stage

TYPE_CHECKING = False
if TYPE_CHECKING:
    from blackjack.ui.navigation import Destination
    from blackjack.ui.rail import Labels

_CARD_COUNT = 26
_FULL_DECK_CARD_COUNT = 48  # four stay hidden, or the answer would always be 0
_CARD_MS_BY_PACE = (0, 1500, 900, 500)  # at the player's own pace, cards wait for H
_GLIMPSE_MS = 250  # a tap this soon after the timer turned a card was meant for the last one
_LONGEST_TIME_MS = 600000
_LONGEST_PAUSE_MS = 60000  # seen before the screen sleeps, so a wrap of the ticks cannot hide it


class CountRunScreen(QuizScreen):
    def __init__(self, session: Session, ui: Stage) -> None:
        self._training = Training(session)
        self._style, pace = self._training.style_and_pace()
        self._card_ms = _CARD_MS_BY_PACE[pace]
        self._shoe = Shoe(1, session.new_generator().bits)
        # Each showing is its rows of cards. All are dealt now, and none is shown before its turn.
        self.showings: list[list[list[int]]] = []
        card_count = _FULL_DECK_CARD_COUNT if self._style == FULL_DECK else _CARD_COUNT
        while len(self._shoe.dealt) < card_count:
            self.showings.append(self._deal_showing())
        self._showing_count = len(self.showings)
        super().__init__(session, ui, running_question(sum(map(tag, self._shoe.dealt))))
        self._started_ms = self._shown_ms = ui.now_ms()
        self._was_left = False

    def labels(self) -> "Labels":
        return ("NEXT", "", "STOP", "") if self.showings else super().labels()

    def arrows(self) -> "tuple[tuple[int, bool], ...]":
        return () if self.showings else super().arrows()

    def draw(self, canvas: Canvas) -> None:
        if not self.showings:
            super().draw(canvas)
            return
        rows, shown = self.showings[0], self._showing_count - len(self.showings) + 1
        if self._style == ROUNDS:
            for cards, y in zip(rows, (0, 27)):
                FULL_SIZE.draw(canvas, cards, 8, y, WIDTH - 16)
        else:
            draw_heading(canvas, "Keep the count", "%d/%d" % (shown, self._showing_count))
            canvas.blit(art.SHOE, 104, 28)
            # Alternate showings sit apart, so that two of a rank do not look like one.
            FULL_SIZE.draw(canvas, rows[0], 48 - 11 * len(rows[0]) + shown % 2 * 12, 21, 64)
        canvas.fill(0, 54, WIDTH * shown // self._showing_count, 1, LIT)

    def tap(self, button: int) -> "Destination | None":
        if not self.showings:
            return super().tap(button)
        if button != H:
            return BACK
        now_ms = self.ui.now_ms()
        if not (self._card_ms and elapsed_ms(now_ms, self._shown_ms) < _GLIMPSE_MS):
            self._show_next(now_ms)
        return None

    def tick(self, now_ms: int) -> "int | None":
        shown_for_ms = elapsed_ms(now_ms, self._shown_ms)
        self._was_left |= not 0 <= shown_for_ms < _LONGEST_PAUSE_MS
        if not (self._card_ms and self.showings):
            return None
        left_ms = self._card_ms * sum(map(len, self.showings[0])) - shown_for_ms
        if left_ms <= 0:
            self._show_next(now_ms)
        return max(0, left_ms)

    def answered(self, right: bool) -> str:
        time_ms = elapsed_ms(self.ui.now_ms(), self._started_ms)
        if self._was_left or not 0 < time_ms < _LONGEST_TIME_MS:
            return "Too long a pause to time."
        best_ms = self._training.best_time_ms()
        if right and self._training.offer_time(time_ms):
            return "Time: %s\nA new best time!" % seconds_text(time_ms)
        return "Time: %s\n%s" % (
            seconds_text(time_ms),
            ("Best: " + seconds_text(best_ms)) * bool(best_ms),
        )

    def _show_next(self, now_ms: int) -> None:
        self.showings.pop(0)
        self._shown_ms = now_ms
        self.ui.sound(sounds.CARD)
        (self.ui.redraw if self.showings else self.ui.ask)()

    def _deal_showing(self) -> "list[list[int]]":
        draw = self._shoe.draw
        if self._style != ROUNDS:
            return [[draw()] if self._style == SINGLY else [draw(), draw()]]
        hands = [Hand((draw(), draw())), Hand((draw(), draw()))]
        for hand, stands_from in zip(hands, (17, 15)):
            while hand.total < stands_from:
                hand.add(draw())
        return [hand.cards for hand in hands]
