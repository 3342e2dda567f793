"""The bottom rail: what H and S do now, each on its own side.

A tap is a lit key cap at the edge. A hold is the plain word beside it, after a clock.
"""

from blackjack.gfx.art import HOLD_MARK
from blackjack.gfx.canvas import DARK, LEFT, LIT, RIGHT, SCENE_HEIGHT, SMALL, WIDTH, Canvas

TYPE_CHECKING = False
if TYPE_CHECKING:
    Labels = tuple[str, str, str, str]  # tap H, hold H, tap S, hold S

_CAP_Y = 57
_CAP_HEIGHT = 7
_TEXT_Y = 58
_BAR_WIDTH = 80
_MARK_WIDTH = 8


class Rail:
    def __init__(self, canvas: Canvas) -> None:
        self._canvas = canvas
        self.labels: Labels = ("", "", "", "")
        self._labels = self.labels  # as they are drawn
        self._pressed = (False, False)
        self._bar_label = ""

    def catch_up(self) -> bool:
        """Draws any new labels. They follow the scene, which is what the player is watching."""
        if self.labels == self._labels:
            return False
        self._labels = self.labels
        self._draw()
        return True

    def show_pressed(self, pressed: "tuple[bool, bool]") -> None:
        before, self._pressed = self._pressed, pressed
        if self._bar_label:
            self._draw()
        else:
            for side in (0, 1):
                if pressed[side] != before[side]:
                    self._draw_cap(side)

    def show_bar(self, side: int, label: str, percent: int) -> None:
        """A hold takes over the rail, and fills from its own side. Side 2 is both buttons."""
        canvas = self._canvas
        side %= 2
        x = 0 if side else WIDTH - _BAR_WIDTH
        if label != self._bar_label:
            self._bar_label = label
            canvas.fill(0, SCENE_HEIGHT, WIDTH, 8, DARK)
            canvas.text(SMALL, label, WIDTH - 3 if side else 3, _TEXT_Y, RIGHT if side else LEFT)
            canvas.outline(x, _CAP_Y, _BAR_WIDTH, _CAP_HEIGHT)
        filled = (_BAR_WIDTH - 2) * percent // 100
        start = x + _BAR_WIDTH - 1 - filled if side else x + 1
        canvas.fill(start, _TEXT_Y, filled, _CAP_HEIGHT - 2, LIT)

    def hide_bar(self) -> None:
        if self._bar_label:
            self._draw()

    def _draw(self) -> None:
        canvas = self._canvas
        self._bar_label = ""
        canvas.fill(0, SCENE_HEIGHT, WIDTH, 8, DARK)
        left = self._draw_cap(0) + 3
        right = WIDTH - self._draw_cap(1) - 3
        _, hold_h, _, hold_s = self._labels
        for word, x in ((hold_h, left), (hold_s, right - _MARK_WIDTH - SMALL.width(hold_s))):
            if word:
                canvas.stamp(HOLD_MARK, x, _CAP_Y, LIT)
                canvas.text(SMALL, word, x + _MARK_WIDTH, _TEXT_Y)

    def _draw_cap(self, side: int) -> int:
        """A cap goes dark while its button is down. Returns its width."""
        canvas = self._canvas
        label = self._labels[side * 2]
        width = SMALL.width(label) + 6
        x = WIDTH - width if side else 0
        if self._pressed[side]:
            canvas.fill(x + 1, _CAP_Y, width - 2, _CAP_HEIGHT, DARK)
            canvas.fill(x, _CAP_Y + 1, 1, _CAP_HEIGHT - 2, LIT)
            canvas.fill(x + width - 1, _CAP_Y + 1, 1, _CAP_HEIGHT - 2, LIT)
        else:
            canvas.plate(x, _CAP_Y, width, _CAP_HEIGHT)
        canvas.text(SMALL, label, x + 3, _TEXT_Y, LEFT, LIT if self._pressed[side] else DARK)
        return width
