"""What every screen has in common."""

from blackjack.game.session import Session
from blackjack.gfx.canvas import Canvas
from blackjack.ui.navigation import BACK
from blackjack.ui.stage import Stage

TYPE_CHECKING = False
if TYPE_CHECKING:
    from blackjack.ui.navigation import Destination
    from blackjack.ui.rail import Labels


class Screen:
    """`tap`, `hold` and `resume` return where to go next, or None. A redraw follows each."""

    browses = False  # tap S only moves along, so it need not wait for the guard
    selected = 0  # among `names`
    place: "int | None" = None  # the `Profile.place` to which a restart returns from it

    def __init__(self, session: Session, ui: Stage) -> None:
        self.session = session
        self.ui = ui

    def labels(self) -> "Labels":
        """Tap H, hold H, tap S, hold S. Both taps have a label; a hold without one is absent."""
        raise NotImplementedError

    def draw(self, canvas: Canvas) -> None:
        raise NotImplementedError

    def tap(self, button: int) -> "Destination | None":
        raise NotImplementedError

    def hold(self, _button: int) -> "Destination | None":
        return BACK

    def resume(self, _answer: object) -> "Destination | None":
        """The screen above this one has closed."""
        return None

    def hold_label(self, button: int) -> str:
        """The name on the bar while a button, or both, is held; empty if that is no gesture."""
        return "".join(self.labels()[button * 2 + 1 : button * 2 + 2])

    def repeats(self) -> bool:
        """True if the hold of H that has just fired should fire again while H stays down."""
        return False

    def names(self) -> "list[str]":
        """The rows that tap S moves through and tap H chooses, if it has any."""
        return []

    def arrows(self) -> "tuple[tuple[int, bool], ...]":
        """The gestures that mean up and down, for a keyboard: a button, and whether it is held."""
        return ()

    def ahead(self, _button: int) -> str:
        """Gets ready, while the button is down. Returns a route that the press may open."""
        return ""

    def tick(self, _now_ms: int) -> "int | None":
        """Does a little timed work. Returns how soon to come back, or None when there is none."""
        return None
