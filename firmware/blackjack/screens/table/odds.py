"""The exact odds of the hand in play."""

from blackjack.coach.odds import LiveOdds
from blackjack.core.table import Table
from blackjack.gfx.canvas import FONT, LIT, RIGHT, SMALL, WIDTH, Canvas
from blackjack.gfx.widgets import BODY_Y, LINE_HEIGHT, draw_heading
from blackjack.screens.table.turn import situation
from blackjack.ui.navigation import BACK
from blackjack.ui.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from blackjack.ui.rail import Labels

_BAR_X = 55
_BAR_WIDTH = 38


class OddsScreen(Screen):
    def __init__(self, session, ui, table: Table) -> None:
        super().__init__(session, ui)
        assert table.round
        self._title = situation(table.round)
        self._odds = LiveOdds(table.round, table.shoe)
        self._work: Iterator[None] | None = self._odds.compute()

    def labels(self) -> "Labels":
        return ("BACK", "", "BACK", "")

    def tap(self, _button: int) -> None:
        return BACK

    def tick(self, _now_ms: int) -> "int | None":
        if not self._work:
            return None
        for _ in self._work:
            return 0
        self._work = None
        self.ui.redraw()
        return 0

    def draw(self, canvas: Canvas) -> None:
        odds = self._odds
        draw_heading(canvas, self._title)
        rows = (
            ("HIT", "Bust", odds.bust),
            ("STAND", "Win", odds.win),
            ("", "Push", odds.push),
            ("", "Lose", odds.lose),
        )
        for row, (move, outcome, chance) in enumerate(rows):
            y = BODY_Y + row * LINE_HEIGHT
            canvas.text(SMALL, move, 2, y + 2)
            canvas.text(FONT, outcome, 28, y)
            if self._work:
                canvas.text(FONT, "...", WIDTH - 1, y, RIGHT)
                continue
            # The nudge settles exact halves the same way, whatever order the sums ran in.
            tenths = int(chance * 1000 + 0.5001)
            canvas.fill(_BAR_X, y + 6, _BAR_WIDTH, 1, LIT)
            canvas.fill(_BAR_X, y + 1, _BAR_WIDTH * tenths // 1000, 5, LIT)
            canvas.text(FONT, "%d.%d%%" % divmod(tenths, 10), WIDTH - 1, y, RIGHT)
