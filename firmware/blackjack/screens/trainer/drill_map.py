"""The chart as a map of what the player knows: hands across, up-cards down."""

from blackjack.coach.drill import LEARNING, MASTERED, SECTIONS, UP_VALUES, WEAK, Progress
from blackjack.core.cards import value_name
from blackjack.gfx.canvas import CENTRE, LIT, RIGHT, SMALL, Canvas
from blackjack.ui.pages import PagesScreen

_GRID_X = 11
_GRID_Y = 16
_CELL_WIDTH = 11
_CELL_HEIGHT = 4

# Nine columns for each level: a dot for unseen, a cross for weak, then hollow and solid.
_MARKS = (
    b"\0\0\0\0\2\0\0\0\0",
    b"\0\0\0\5\2\5\0\0\0",
    b"\7\5\5\5\5\5\5\5\7",
    b"\7\7\7\7\7\7\7\7\7",
)
_LEGEND = ((WEAK, "WEAK", 38), (LEARNING, "OK", 67), (MASTERED, "KNOWN", 92))


class DrillMapScreen(PagesScreen):
    page_count = len(SECTIONS)

    def draw(self, canvas: Canvas) -> None:
        title, rows = SECTIONS[self.page]
        canvas.text(SMALL, title.upper(), 0, 1)
        canvas.text(SMALL, "VS", 1, 9)  # heads the dealer's cards
        for level, word, x in _LEGEND:
            canvas.stamp((9, 3, _MARKS[level]), x, 2, LIT)
            canvas.text(SMALL, word, x + (8 if level == WEAK else 11), 1)
        for index, row in enumerate(rows):
            canvas.text(SMALL, value_name(row), _GRID_X + 4 + index * _CELL_WIDTH, 9, CENTRE)
        first_row = sum([len(section[1]) for section in SECTIONS[: self.page]])
        level_of = Progress(self.session.profile.trainer).level
        for up_index, up in enumerate(UP_VALUES):
            y = _GRID_Y + up_index * _CELL_HEIGHT
            cells = range(first_row * 10 + up_index, (first_row + len(rows)) * 10, 10)
            strip = b"\0\0".join([_MARKS[level_of(cell)] for cell in cells])
            canvas.stamp((len(strip), 3, strip), _GRID_X, y, LIT)
            # The labels are taller than the rows, so they alternate sides.
            if up_index % 2:
                canvas.text(SMALL, value_name(up), _GRID_X + len(strip) + 2, y - 1)
            else:
                canvas.text(SMALL, value_name(up), _GRID_X - 3, max(y - 1, _GRID_Y), RIGHT)
