"""The title: the first thing that a new device shows."""

from blackjack.game.session import Session
from blackjack.gfx.canvas import Canvas
from blackjack.gfx.splash import draw_title
from blackjack.ui.dialog import Dialog
from blackjack.ui.navigation import jump
from blackjack.ui.stage import Stage


class TitleScreen(Dialog):
    tap_s = ("S: HOME", jump("home"))

    def __init__(self, session: Session, ui: Stage) -> None:
        super().__init__(session, ui)
        self.tap_h = ("H: PLAY", jump("table", session.profile.mode))

    def draw(self, canvas: Canvas) -> None:
        draw_title(canvas)
