"""A list: H chooses, S moves on, holding S goes back."""

from blackjack.gfx.canvas import DARK, FONT, LEFT, LIT, RIGHT, WIDTH, Canvas
from blackjack.gfx.widgets import BODY_Y, LINE_HEIGHT, draw_heading
from blackjack.ui import sounds
from blackjack.ui.gestures import H
from blackjack.ui.navigation import PUSH
from blackjack.ui.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from blackjack.ui.navigation import Move
    from blackjack.ui.rail import Labels

    # A name, the value that it shows, and where it leads or what it does.
    Row = tuple[str, str, Move | Callable[[], Move | None]]

_ROWS = 4


class ListScreen(Screen):
    browses = True
    title = ""

    def rows(self) -> "list[Row]":
        raise NotImplementedError

    def setting(self, name: str, setting: str, choices: "tuple[str, ...]") -> "Row":
        """A row that steps one of the profile's settings through its choices."""
        value = getattr(self.session.profile, setting)

        def step() -> None:
            self.session.change(setting, (value + 1) % len(choices))
            self.ui.sound(sounds.CARD)

        return name, choices[value], step

    def names(self) -> "list[str]":
        return [row[0] for row in self.rows()]

    def ahead(self, button: int) -> str:
        target = self.rows()[self.selected][2]
        return target[1] if button == H and isinstance(target, tuple) and target[0] == PUSH else ""

    def labels(self) -> "Labels":
        return ("CHANGE" if self.rows()[self.selected][1] else "CHOOSE", "", "NEXT", "BACK")

    def draw(self, canvas: Canvas) -> None:
        rows = self.rows()
        count = len(rows)
        draw_heading(canvas, self.title, "%d/%d" % (self.selected + 1, count) * (count > _ROWS))
        first = max(0, self.selected) // _ROWS * _ROWS
        for index, (name, value, _) in enumerate(rows[first : first + _ROWS]):
            y = BODY_Y + index * LINE_HEIGHT
            colour = LIT
            if first + index == self.selected:
                canvas.plate(0, y - 1, WIDTH, LINE_HEIGHT)
                colour = DARK
            canvas.text(FONT, name, 3, y, LEFT, colour)
            canvas.text(FONT, value, WIDTH - 3, y, RIGHT, colour)

    def tap(self, button: int) -> "Move | None":
        rows = self.rows()
        if button == H:
            target = rows[self.selected][2]
            return target if isinstance(target, tuple) else target()
        self.selected = (self.selected + 1) % len(rows)
        return None
