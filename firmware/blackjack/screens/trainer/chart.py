"""The strategy chart for a table, and the same chart marked with what the player knows."""

from blackjack.core.hand import HARD, PAIRS, SOFT
from blackjack.core.rules import Rules
from blackjack.game.session import Session
from blackjack.gfx.canvas import Canvas
from blackjack.screens.grid import BRACKETED, DOTTED, PLAIN, SOLID, Grid, draw_marked
from blackjack.ui.picker import Picker
from blackjack.ui.stage import Stage

# A title, the moves that stand out, their key, and the rows.
_PAGES = (
    ("HARD", "DS", "H HIT  D DOUBLE  S STAND", HARD, 8, 12),
    ("HARD", "S", "S STAND  R SURRENDER", HARD, 13, 17),
    ("SOFT", "D", "D DOUBLE, ELSE HIT", SOFT, 13, 16),
    ("SOFT", "D", "DS DOUBLE, ELSE STAND", SOFT, 17, 20),
    ("PAIRS", "P", "P SPLIT", PAIRS, 2, 6),
    ("PAIRS", "P", "P SPLIT", PAIRS, 7, 11),
)
_STYLES = (PLAIN, BRACKETED, DOTTED, SOLID)  # by the drill's level


class ChartScreen(Picker):
    def __init__(self, session: Session, ui: Stage, rules: "Rules | None" = None) -> None:
        super().__init__(session, ui)
        self._rules = rules or session.profile.casino.rules
        self.page_count = len(_PAGES) if self._rules.casino else 4
        self._page = -1

    def grid(self) -> Grid:
        if self._page != self.selected:
            self._page = self.selected
            section, first_row, last_row = _PAGES[self._page][3:]
            self._grid = Grid(self._rules, section, first_row, last_row)
        return self._grid

    def draw(self, canvas: Canvas) -> None:
        title, lit, key = _PAGES[self.selected][:3]
        if not self._rules.casino:
            lit, key = "S", "H HIT  S STAND"
        self.grid().draw(canvas, title, key, lit)

    def tick(self, _now_ms: int) -> "int | None":
        return self.grid().fill(self.ui)


class ProgressScreen(ChartScreen):
    def draw(self, canvas: Canvas) -> None:
        from blackjack.game.training import Training  # late, since a table's chart needs none

        level, grid = Training(self.session).level, self.grid()
        grid.draw(canvas, _PAGES[self.selected][0], "", "", lambda cell: _STYLES[level(cell)])
        for word, x, style in (
            ("MISSED", 47, BRACKETED),
            ("ONCE", 80, DOTTED),
            ("KNOWN", 112, SOLID),
        ):
            draw_marked(canvas, word, x, 1, style)
