"""Rows of the strategy chart: the player's hands down, and the dealer's cards across."""

from blackjack.coach.cells import FIRST_CELLS, FIRST_ROWS, ace_low
from blackjack.coach.chart import entry
from blackjack.coach.strategy import Coach
from blackjack.core.cards import value_name
from blackjack.core.hand import HARD, PAIRS
from blackjack.core.rules import Rules
from blackjack.gfx.canvas import CENTRE, DARK, LIT, RIGHT, SMALL, WIDTH, Canvas
from blackjack.gfx.widgets import EDGE
from blackjack.ui.stage import Stage

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

PLAIN, SOLID, DOTTED, BRACKETED = range(4)
_FIRST_X = 22  # the centre of the first column
_PITCH = 11


class Grid:
    """The frame shows at once; `fill` then looks up a row at each step."""

    def __init__(self, rules: Rules, section: int, first_row: int, last_row: int) -> None:
        self._coach = Coach(rules)
        self._section = section
        self._rows = range(first_row, last_row + 1)
        self._moves: list[list[str]] = []

    def fill(self, ui: Stage) -> "int | None":
        """A screen's `tick`."""
        if len(self._moves) == len(self._rows):
            return None
        row = self._rows[len(self._moves)]
        row = ace_low(row) if self._section == PAIRS else row
        entries = [entry(self._coach, self._section, row, ace_low(up)) for up in range(2, 12)]
        self._moves.append(["DS" if each == "Ds" else each[0] for each in entries])
        if len(self._moves) == len(self._rows):
            ui.redraw()
        return 0

    def draw(
        self,
        canvas: Canvas,
        title: str,
        note: str,
        lit: str,
        style_of: "Callable[[int], int] | None" = None,
    ) -> None:
        """Without `style_of`, which takes a cell, the moves in `lit` stand out."""
        section = self._section
        canvas.text(SMALL, title, 2, 1)
        canvas.text(SMALL, note, EDGE, 1, RIGHT)
        canvas.text(SMALL, "VS", 2, 9)
        for column in range(10):
            canvas.text(
                SMALL, value_name(ace_low(column + 2)), _FIRST_X + column * _PITCH, 9, CENTRE
            )
        canvas.fill(0, 15, WIDTH, 1, LIT)
        for place, row in enumerate(self._rows):
            y = 18 + 8 * place
            name = value_name(ace_low(row)).replace("10", "T")
            label = (
                str(row)
                if section == HARD
                else name + "-" + name
                if section == PAIRS
                else "A-%d" % (row - 11)
            )
            canvas.text(SMALL, label, 2, y)
            cell = FIRST_CELLS[section] + (row - FIRST_ROWS[section]) * 10
            for column, move in enumerate(self._moves[place] if place < len(self._moves) else ()):
                by_move = SOLID if move[0] in lit else PLAIN
                style = style_of(cell + column) if style_of else by_move
                draw_marked(canvas, move, _FIRST_X + column * _PITCH, y, style)


def draw_marked(canvas: Canvas, word: str, centre: int, y: int, style: int) -> None:
    word_width = SMALL.width(word)
    width = max(9, word_width + (2 if len(word) == 2 else 6))
    left = centre - width // 2
    if style == SOLID:
        canvas.fill(left, y - 1, width, 7, LIT)
    elif style:
        for x in (left, left + width - 1) if word_width < width - 2 else (left - 1, left + width):
            canvas.fill(
                x, y - 1 if style == BRACKETED else y + 2, 1, 7 if style == BRACKETED else 1, LIT
            )
    canvas.text(SMALL, word, centre, y, CENTRE, DARK if style == SOLID else LIT)
