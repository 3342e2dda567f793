"""A picker: one of several things is selected. Pages and lists are built on it."""

from blackjack.ui.gestures import H, S
from blackjack.ui.navigation import BACK
from blackjack.ui.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from blackjack.ui.navigation import Destination
    from blackjack.ui.rail import Labels


class Picker(Screen):
    """Tap S goes on, hold H goes back one, tap H chooses, and hold S leaves."""

    browses = True
    page_count = 0  # if it is not the number of `names`

    def choice_label(self) -> str:
        return "DONE"

    def choose(self) -> "Destination | None":
        return BACK

    def destination(self) -> str:
        """The route that `choose` would open over this screen, if any."""
        return ""

    def labels(self) -> "Labels":
        return (self.choice_label(), "PREV", "NEXT", "BACK")

    def arrows(self) -> "tuple[tuple[int, bool], ...]":
        return (H, True), (S, False)

    def ahead(self, button: int) -> str:
        return self.destination() if button == H else ""

    def tap(self, button: int) -> "Destination | None":
        if button == H:
            return self.choose()
        self._step(1)
        return None

    def hold(self, button: int) -> "Destination | None":
        if button == S:
            return BACK
        self._step(-1)
        return None

    def page_note(self) -> str:
        return "%d/%d" % (self.selected + 1, self.page_count)

    def _step(self, rows: int) -> None:
        self.selected = (self.selected + rows) % (self.page_count or len(self.names()))
