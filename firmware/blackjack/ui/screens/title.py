"""The title: the first thing that a new device shows."""

from blackjack.gfx.canvas import Canvas
from blackjack.gfx.splash import draw_title
from blackjack.ui.gestures import H
from blackjack.ui.screen import Screen
from blackjack.ui.screens.table import TableScreen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from blackjack.ui.rail import Labels


class TitleScreen(Screen):
    def labels(self) -> "Labels":
        return ("H: PLAY", "", "S: MENU", "")

    def draw(self, canvas: Canvas) -> None:
        draw_title(canvas)

    def tap(self, button: int) -> None:
        if button == H:
            TableScreen.sit_down(self.app)
        else:
            from blackjack.ui.screens.menu import open_menu

            open_menu(self.app)
