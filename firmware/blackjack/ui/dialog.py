"""A dialog: something to read, and the ways on from it."""

from blackjack.gfx.canvas import Canvas
from blackjack.gfx.widgets import draw_heading, draw_lines
from blackjack.ui.navigation import BACK
from blackjack.ui.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from blackjack.ui.navigation import Destination, Target
    from blackjack.ui.rail import Labels

    Way = tuple[str, Target]  # its label, and where it leads or what it does

_NO_WAY = ("", BACK)


class Dialog(Screen):
    """Give it a `title` and a `text`, or a `draw` of its own, and say what each gesture does."""

    title = note = text = ""
    tap_h: "Way" = ("OK", BACK)
    tap_s: "Way | None" = None  # the same as H
    hold_h: "Way" = _NO_WAY
    hold_s: "Way" = _NO_WAY

    def labels(self) -> "Labels":
        return self.tap_h[0], self.hold_h[0], (self.tap_s or self.tap_h)[0], self.hold_s[0]

    def draw(self, canvas: Canvas) -> None:
        draw_heading(canvas, self.title, self.note)
        draw_lines(canvas, self.text)

    def tap(self, button: int) -> "Destination | None":
        target = ((self.tap_h, self.tap_s)[button] or self.tap_h)[1]
        return target() if callable(target) else target

    def hold(self, button: int) -> "Destination | None":
        target = (self.hold_h, self.hold_s)[button][1]
        return target() if callable(target) else target
