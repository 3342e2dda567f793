"""The two endings: the road goes by with its stars, and after the check-out come fireworks."""

from blackjack.game.profile import CHECKOUT
from blackjack.game.road import ROAD
from blackjack.game.session import Session
from blackjack.game.stop import stars_at
from blackjack.gfx.canvas import CENTRE, FONT, LIT, SCENE_HEIGHT, WIDTH, Canvas
from blackjack.gfx.places_art import PICTURES
from blackjack.gfx.stars import draw_stars
from blackjack.gfx.stars_art import STAR
from blackjack.gfx.widgets import draw_figures, draw_lines
from blackjack.ui import sounds
from blackjack.ui.animation import DONE
from blackjack.ui.dialog import Dialog
from blackjack.ui.navigation import jump
from blackjack.ui.stage import Stage

TYPE_CHECKING = False
if TYPE_CHECKING:
    from blackjack.gfx.canvas import Box
    from blackjack.ui.animation import Script

_PITCH = 56  # of the places, as they go by
_SCENE = (0, 0, WIDTH, SCENE_HEIGHT)
_SINES = (0, 6, 11, 15, 16, 15, 11, 6, 0, -6, -11, -15, -16, -15, -11, -6)  # in sixteenths
_ROCKETS = ((22, 20, 0), (106, 16, 64), (104, 34, 160), (20, 30, 128), (64, 12, 208))  # x, y, delay
_FANFARE = (1047, 120, 0, 30) * 3 + (1319, 360, 1568, 360, 1319, 160, 1568, 160, 2093, 700)


class EndingScreen(Dialog):
    def __init__(self, session: Session, ui: Stage, bankroll: int = 0) -> None:
        """With the real bankroll that their bets need, the player is ready."""
        super().__init__(session, ui)
        self._bankroll = bankroll
        self._passed = [number for number in ROAD if stars_at(session.profile, number)]
        self._beat = 0
        home = ("HOME", jump("home"))
        if bankroll:
            self.tap_h, self.tap_s = home, ("AGAIN", jump("ending", bankroll))
        else:
            self.tap_h, self.tap_s = ("CHECK-OUT", jump("checkout")), home
        ui.animate(self._script())

    def draw(self, canvas: Canvas) -> None:
        if self.ui.animator.script:
            return
        if self._bankroll:
            canvas.text(FONT, "You are ready", WIDTH // 2, 4, CENTRE)
            canvas.blit(PICTURES[CHECKOUT], 2, 18)
            text = "Your bets need\n$%d that\nyou can lose.\nLeave me home."
            draw_lines(canvas, text % self._bankroll, 53)
            return
        stars = sum([stars_at(self.session.profile, number) for number in ROAD])
        canvas.text(FONT, "The end of the road", WIDTH // 2, 4, CENTRE)
        canvas.blit(STAR, 22, 19)
        draw_figures(canvas, str(stars), 48, 20)
        canvas.text(FONT, "of %d stars" % (3 * len(ROAD)), 59, 23)
        draw_lines(canvas, "One thing is left: the\ncheck-out, at your table.", 8, 36)

    def _script(self) -> "Script":
        for beat in range(len(self._passed) + 2 if self._passed else 0):
            self._beat = beat
            self.ui.sound((1047 + 70 * self._beat, 30))
            yield 550, self._draw_road
        self.ui.sound(_FANFARE if self._bankroll else sounds.BIG_WIN)
        for beat in range(4 if self._bankroll else 0):
            self._beat = beat
            yield 1300, self._draw_fireworks

    def _draw_road(self, canvas: Canvas, progress: int) -> "Box":
        """A place comes in from the right at each beat."""
        for place in range(max(0, self._beat - 3), min(self._beat + 1, len(self._passed))):
            number = self._passed[place]
            x = WIDTH - (self._beat - place) * _PITCH - progress * _PITCH // DONE
            canvas.blit(PICTURES[number], x, 18)
            draw_stars(canvas, stars_at(self.session.profile, number), x + 2, 2)
        canvas.fill(0, SCENE_HEIGHT - 1, WIDTH, 1, LIT)
        return _SCENE

    def _draw_fireworks(self, canvas: Canvas, progress: int) -> "Box":
        """The cup comes down in the first beat, and rockets burst around it in the rest."""
        for x, y, delay in _ROCKETS if self._beat else ():
            age = (progress + delay) % DONE
            if age < 64:
                canvas.fill(x, y + (SCENE_HEIGHT - 3 - y) * (64 - age) // 64, 1, 3, LIT)
                continue
            radius = 20 - (DONE - age) ** 2 // 2048
            y += (age - 64) ** 2 // 8192  # the sparks sink
            for ray in range(16):
                reach, size = radius if ray % 2 else radius * 2 // 3, 2 if age < 200 else 1
                spark_y = min(y + _SINES[ray - 4] * reach // 16, SCENE_HEIGHT - 2)
                canvas.fill(x + _SINES[ray] * reach // 16, spark_y, size, size, LIT)
        height = 0 if self._beat else 54 * (DONE - progress) ** 2 // (DONE * DONE)
        canvas.stamp(PICTURES[CHECKOUT], 40, 19 - height, LIT)
        return _SCENE
