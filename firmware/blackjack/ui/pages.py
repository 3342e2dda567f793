"""A screen of several pages: S turns them, H leaves."""

from blackjack.ui.gestures import H
from blackjack.ui.navigation import BACK
from blackjack.ui.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from blackjack.ui.rail import Labels


class PagesScreen(Screen):
    browses = True
    page = 0
    page_count = 1

    def labels(self) -> "Labels":
        return ("DONE", "", "NEXT", "BACK")

    def tap(self, button: int) -> None:
        if button == H:
            return BACK
        else:
            self.page = (self.page + 1) % self.page_count

    def page_note(self) -> str:
        return "%d/%d" % (self.page + 1, self.page_count)
