"""The title: the first thing that a new device shows."""

from blackjack.gfx.canvas import Canvas
from blackjack.gfx.splash import draw_title
from blackjack.ui.gestures import H
from blackjack.ui.navigation import jump
from blackjack.ui.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from blackjack.ui.navigation import Destination
    from blackjack.ui.rail import Labels


class TitleScreen(Screen):
    def labels(self) -> "Labels":
        return ("H: PLAY", "", "S: HOME", "")

    def draw(self, canvas: Canvas) -> None:
        draw_title(canvas)

    def tap(self, button: int) -> "Destination":
        return jump("table", self.session.profile.mode) if button == H else jump("home")
