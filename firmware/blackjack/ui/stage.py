"""The little of the application that a screen may touch: its `ui`."""

from blackjack.game.session import Session
from blackjack.ui.animation import NORMAL_SPEED, Animator
from blackjack.ui.hardware import Hardware
from blackjack.ui.sounds import Sounds

TYPE_CHECKING = False
if TYPE_CHECKING:
    from blackjack.ui.animation import Script
    from blackjack.ui.sounds import Tune


class Stage:
    def __init__(self, hardware: Hardware, session: Session) -> None:
        self.now_ms = hardware.ticks_ms
        self.set_up = hardware.set_up
        self._session = session
        # These are the application's to read.
        self.sounds = Sounds(hardware.tone)
        self.animator = Animator(hardware.canvas)
        self.stale = True  # the canvas lags behind the screen
        self.asking = True  # a new question has yet to be drawn
        self.may_be_unsaved = False  # whatever changes the game also asks for a new picture

    def redraw(self) -> None:
        self.stale = self.may_be_unsaved = True

    def ask(self) -> None:
        """A new question is about to appear: presses made before it do not answer it."""
        self.asking = self.stale = self.may_be_unsaved = True

    def animate(self, script: "Script", keeps_time: bool = False) -> None:
        """A script that keeps time pays no heed to the Speed setting."""
        self.animator.start(script, NORMAL_SPEED if keeps_time else self._session.profile.speed)
        self.ask()

    def sound(self, tune: "Tune") -> None:
        if self._session.profile.sound:
            self.sounds.play(tune)
