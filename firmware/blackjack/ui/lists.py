"""A list of rows, each of which leads somewhere or changes something."""

from blackjack.game.choices import choices_of
from blackjack.game.session import Session
from blackjack.gfx.canvas import CENTRE, DARK, FONT, LEFT, LIT, RIGHT, SMALL, WIDTH, Canvas
from blackjack.gfx.widgets import BODY_Y, LINE_HEIGHT, draw_heading, draw_lines
from blackjack.ui import sounds
from blackjack.ui.navigation import PUSH
from blackjack.ui.picker import Picker
from blackjack.ui.stage import Stage

TYPE_CHECKING = False
if TYPE_CHECKING:
    from blackjack.ui.navigation import Destination, Target

    # An icon, a name, the value that it shows, and where it leads or what it does.
    Row = tuple[bytes, str, str, Target]

_SHOWN_ROWS = 4


class RowList(Picker):
    """Give it a `title` and `rows`."""

    title = note = ""
    lead = ""  # a line above the rows
    text = ""  # lines beneath them, shown if there is room
    footnote = ""  # or a small one

    def __init__(self, session: Session, ui: Stage) -> None:
        super().__init__(session, ui)
        self._first = 0
        self._rows = self.rows()

    def rows(self) -> "list[Row]":
        """Asked again whenever something may have changed."""
        raise NotImplementedError

    def setting(self, icon: bytes, name: str, setting: str) -> "Row":
        """A row that steps one of the profile's settings through its choices."""
        value, choices = getattr(self.session.profile, setting), choices_of(setting)
        step = (value + 1) % len(choices)
        return icon, name, choices[value], lambda: self.session.change(setting, step)

    def names(self) -> "list[str]":
        return [row[1] for row in self._rows]

    def choice_label(self) -> str:
        _, _, value, target = self._rows[self.selected]
        return "CHANGE" if value and callable(target) else "OK"

    def choose(self) -> "Destination | None":
        target = self._rows[self.selected][3]
        if not callable(target):
            return target
        self.ui.sound(sounds.CARD)
        return target() or self.resume(None)

    def destination(self) -> str:
        target = self._rows[self.selected][3]
        return "" if callable(target) or target[0] != PUSH else target[1]

    def resume(self, _answer: object) -> "Destination | None":
        self._rows = self.rows()
        return None

    def draw(self, canvas: Canvas) -> None:
        draw_heading(canvas, self.title, self.note)
        count, selected = len(self._rows), self.selected
        first = self._first = max(min(self._first, selected), selected - _SHOWN_ROWS + 1)
        width = WIDTH
        if count > _SHOWN_ROWS:
            width -= 4
            canvas.fill(WIDTH - 1, 16, 1, 40, LIT)
            canvas.fill(WIDTH - 3, 16 + 40 * first // count, 2, -(-40 * _SHOWN_ROWS // count), LIT)
        draw_lines(canvas, self.lead)
        y = BODY_Y + LINE_HEIGHT * bool(self.lead)
        for index, (icon, name, value, _) in enumerate(self._rows[first : first + _SHOWN_ROWS]):
            colour = LIT
            if first + index == selected:
                canvas.plate(0, y - 1, width, LINE_HEIGHT)
                colour = DARK
            if icon:
                canvas.stamp((7, 7, icon), 3, y, colour)
            canvas.text(FONT, name, 14 if icon else 3, y, LEFT, colour)
            canvas.text(FONT, value, width - 3, y, RIGHT, colour)
            y += LINE_HEIGHT
        spare_rows = _SHOWN_ROWS - count
        if spare_rows > 0:
            canvas.text(SMALL, self.footnote, WIDTH // 2, 49, CENTRE)
        lines = self.text.count("\n") + 1
        if lines <= spare_rows:
            draw_lines(canvas, self.text, 2, BODY_Y + 1 + LINE_HEIGHT * (_SHOWN_ROWS - lines))
