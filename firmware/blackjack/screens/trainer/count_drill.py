"""The Hi-Lo drill: half a deck goes by, and the player names the count against the clock."""

from blackjack.coach.counting import tag
from blackjack.core.shoe import Shoe
from blackjack.gfx.canvas import CENTRE, LIT, SMALL, WIDTH, Canvas
from blackjack.gfx.cards import BACK, FULL_SIZE
from blackjack.gfx.widgets import draw_heading, signed
from blackjack.ui import sounds
from blackjack.ui.gestures import H
from blackjack.ui.hardware import elapsed_ms
from blackjack.ui.lists import ListScreen
from blackjack.ui.navigation import push
from blackjack.ui.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from blackjack.ui.rail import Labels

CARD_COUNT = 26
_CARD_MS_BY_PACE = (0, 1500, 900, 500)  # at the player's own pace, a card waits for H
_GLIMPSE_MS = 250  # a tap this soon after the timer turned a card was meant for the last one
_LONGEST_TIME_MS = 999900


def _seconds(duration_ms: int) -> str:
    return "%d.%d s" % divmod(duration_ms // 100, 10)


class CountDrillScreen(ListScreen):
    title = "Counting drill"

    def rows(self):
        return [
            ("Start", "", push("count_run")),
            self.setting("Pace", "count_pace", ("Own pace", "Slow", "Brisk", "Fast")),
            ("Menu", "", push("menu")),
        ]

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        profile = self.session.profile
        best_ms = int.from_bytes(profile.trainer[4 * profile.count_pace :][:4], "little")
        note = (
            "BEST TIME " + _seconds(best_ms).upper() if best_ms else "2-6: +1   7-9: 0   10-A: -1"
        )
        canvas.text(SMALL, note, WIDTH // 2, 49, CENTRE)

    def hold(self, _button: int) -> None:
        return push("menu")


class CountRunScreen(Screen):
    def __init__(self, session, ui) -> None:
        super().__init__(session, ui)
        self._shoe = Shoe(1, session.new_generator().bits)
        self._card_ms = _CARD_MS_BY_PACE[session.profile.count_pace]
        self._started_ms = self._shown_ms = ui.now_ms()
        self._shoe.draw()

    def labels(self) -> "Labels":
        return ("NEXT CARD", "", "STOP", "")

    def draw(self, canvas: Canvas) -> None:
        dealt = self._shoe.dealt
        draw_heading(canvas, "Keep the count", "%d/%d" % (len(dealt), CARD_COUNT))
        for x in (18, 20):
            canvas.blit(FULL_SIZE.picture(BACK), x, 21)
        # Alternate cards sit apart, so that two of a rank do not look like one.
        canvas.blit(FULL_SIZE.picture(dealt[-1]), 56 + len(dealt) % 2 * 12, 21)
        canvas.fill(0, 51, WIDTH * len(dealt) // CARD_COUNT, 2, LIT)

    def tap(self, button: int) -> None:
        now_ms = self.ui.now_ms()
        if button != H:
            return BACK
        elif not (self._card_ms and elapsed_ms(now_ms, self._shown_ms) < _GLIMPSE_MS):
            self._next_card(now_ms)

    def tick(self, now_ms: int) -> "int | None":
        if not self._card_ms:
            return None
        left_ms = self._card_ms - elapsed_ms(now_ms, self._shown_ms)
        if left_ms <= 0:
            self._next_card(now_ms)
        return max(0, left_ms)

    def _next_card(self, now_ms: int) -> None:
        if len(self._shoe.dealt) == CARD_COUNT:
            return BACK
            ask_count(self.app, "Running count?", self._count(), self._shoe, self._finish)
            return
        self._shoe.draw()
        self._shown_ms = now_ms
        self.ui.sound(sounds.CARD)
        self.ui.redraw()

    def _count(self) -> int:
        return sum([tag(card) for card in self._shoe.dealt])

    def _finish(self, right: bool) -> None:
        app, profile = self.app, self.session.profile
        time_ms = elapsed_ms(ui.now_ms(), self._started_ms)
        if not 0 < time_ms < _LONGEST_TIME_MS:  # left overnight, or for so long that ticks wrapped
            time_ms = _LONGEST_TIME_MS
        best_ms = profile.best_count_times_ms[profile.count_pace]
        lines: tuple[str, ...] = (
            "The count is %s." % signed(self._count()),
            "Time: " + _seconds(time_ms),
        )
        if right and (not best_ms or time_ms < best_ms):
            profile.best_count_times_ms[profile.count_pace] = time_ms
            profile.unsaved = True
            lines += ("A new best time!",)
        elif best_ms:
            lines += ("Best: " + _seconds(best_ms),)
        app.open(NoticeScreen(app, "Right!" if right else "Not quite", lines))
