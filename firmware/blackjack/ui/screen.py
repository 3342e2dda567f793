"""What every screen has in common."""

from blackjack.gfx.canvas import FONT, LIT, RIGHT, SMALL, WIDTH, Canvas

TYPE_CHECKING = False
if TYPE_CHECKING:
    from blackjack.ui.app import App
    from blackjack.ui.rail import Labels

# Two-colour panels change colour above row 16, so a heading stays above it and text starts below.
BODY_Y = 17
LINE_HEIGHT = 10


class Screen:
    """The application draws a screen again after each of its gestures."""

    browses = False  # tap S only moves along, so it need not wait for the guard

    def __init__(self, app: "App") -> None:
        self.app = app

    def labels(self) -> "Labels":
        """Tap H, hold H, tap S, hold S. Both taps have a label; a hold without one is absent."""
        raise NotImplementedError

    def draw(self, canvas: Canvas) -> None:
        raise NotImplementedError

    def tap(self, button: int) -> None:
        raise NotImplementedError

    def hold(self, button: int) -> None:  # noqa: ARG002
        self.app.close()

    def hold_label(self, button: int) -> str:
        """The name on the bar while the button is held; empty if it has no hold."""
        return self.labels()[button * 2 + 1]

    def tick(self, now_ms: int) -> "int | None":  # noqa: ARG002
        """Does a little timed work. Returns how soon to come back, or None when there is none."""
        return None


def draw_heading(canvas: Canvas, title: str, note: str = "") -> None:
    canvas.text(FONT, title, 2, 3)
    canvas.text(SMALL, note, WIDTH - 2, 5, RIGHT)
    canvas.fill(0, 13, WIDTH, 1, LIT)


def draw_lines(canvas: Canvas, lines: "tuple[str, ...]") -> None:
    for row, line in enumerate(lines):
        canvas.text(FONT, line, 2, BODY_Y + row * LINE_HEIGHT)


def signed(number: int) -> str:
    return "+%d" % number if number > 0 else str(number)
