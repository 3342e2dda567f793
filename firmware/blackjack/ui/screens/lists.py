"""A list: H chooses, S moves on, holding S goes back."""

from blackjack.gfx.canvas import DARK, FONT, LEFT, LIT, RIGHT, WIDTH, Canvas
from blackjack.ui.gestures import H
from blackjack.ui.screen import BODY_Y, LINE_HEIGHT, Screen, draw_heading

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from blackjack.ui.app import App
    from blackjack.ui.rail import Labels

_ROWS = 4


class Item:
    def __init__(
        self, label: str, action: "Callable[[], None]", value: "Callable[[], str] | None" = None
    ) -> None:
        """An item with a `value` is a setting, and its action steps it."""
        self.label = label
        self.action = action
        self.value = value


class ListScreen(Screen):
    browses = True
    selected = 0

    def __init__(self, app: "App", title: str, items: "list[Item]") -> None:
        super().__init__(app)
        self.title = title
        self.items = items

    def labels(self) -> "Labels":
        return ("CHANGE" if self.items[self.selected].value else "CHOOSE", "", "NEXT", "BACK")

    def draw(self, canvas: Canvas) -> None:
        count = len(self.items)
        draw_heading(canvas, self.title, "%d/%d" % (self.selected + 1, count) * (count > _ROWS))
        first = max(0, self.selected) // _ROWS * _ROWS
        for row, item in enumerate(self.items[first : first + _ROWS]):
            y = BODY_Y + row * LINE_HEIGHT
            colour = LIT
            if first + row == self.selected:
                canvas.plate(0, y - 1, WIDTH, LINE_HEIGHT)
                colour = DARK
            canvas.text(FONT, item.label, 3, y, LEFT, colour)
            if item.value:
                canvas.text(FONT, item.value(), WIDTH - 3, y, RIGHT, colour)

    def tap(self, button: int) -> None:
        if button == H:
            self.items[self.selected].action()
        else:
            self.selected = (self.selected + 1) % len(self.items)
