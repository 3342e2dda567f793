"""The stops, one picture at a time."""

from blackjack.game.profile import CHECKOUT
from blackjack.game.road import NUMBERS, ROAD, is_open, stop_numbered
from blackjack.game.session import Session
from blackjack.game.stop import stars_at
from blackjack.game.visit_record import VisitRecord
from blackjack.gfx import icon_art
from blackjack.gfx.canvas import CENTRE, FONT, LIT, RIGHT, SMALL, Canvas
from blackjack.gfx.places_art import PICTURES
from blackjack.gfx.stars import draw_stars
from blackjack.gfx.widgets import EDGE
from blackjack.ui.gestures import S
from blackjack.ui.navigation import push
from blackjack.ui.picker import Picker
from blackjack.ui.stage import Stage

TYPE_CHECKING = False
if TYPE_CHECKING:
    from blackjack.ui.navigation import Destination

_CENTRE = 90


class TourScreen(Picker):
    page_count = len(NUMBERS)

    def __init__(self, session: Session, ui: Stage, number: int = 0) -> None:
        """It opens on that stop; or on a visit that was left, or else the first stop to pass."""
        super().__init__(session, ui)
        wanted = [number] * bool(number)
        wanted += [each for each in NUMBERS if VisitRecord(session.profile).is_waiting(each)]
        wanted += [each for each in NUMBERS if not stars_at(session.profile, each)]
        self.selected = NUMBERS.index(wanted[0] if wanted else CHECKOUT)

    def names(self) -> "list[str]":
        return [stop_numbered(number).place for number in NUMBERS]

    def choice_label(self) -> str:
        return "GO" if is_open(self.session.profile, NUMBERS[self.selected]) else "TEST"

    def ahead(self, button: int) -> str:
        if button == S:
            stop_numbered(NUMBERS[(self.selected + 1) % len(NUMBERS)])  # which loads it
        return ""

    def choose(self) -> "Destination":
        number = NUMBERS[self.selected]
        return push("checkout") if number == CHECKOUT else push("stop", number)

    def draw(self, canvas: Canvas) -> None:
        profile, number = self.session.profile, NUMBERS[self.selected]
        stop = stop_numbered(number)
        canvas.text(FONT, stop.place, 2, 1)
        if number != CHECKOUT:
            canvas.text(SMALL, "%d/%d" % (self.selected + 1, len(ROAD)), EDGE, 2, RIGHT)
        pitch = 120 // (len(NUMBERS) - 1)
        for index, each in enumerate(NUMBERS):  # the road, solid as far as it has been travelled
            x = 3 + index * pitch
            size = 5 if each == number else 3 if is_open(profile, each) else 1
            canvas.fill(x - size // 2, 13 - size // 2, size, size, LIT)
            if stars_at(profile, each) and each != CHECKOUT:
                canvas.fill(x, 13, pitch, 1, LIT)
        canvas.blit(PICTURES[number], 2, 18)
        for line, y in zip(stop.topic.split("\n"), (18, 28)):
            canvas.text(FONT, line, _CENTRE, y + 5 * ("\n" not in stop.topic), CENTRE)
        if is_open(profile, number):
            draw_stars(canvas, stars_at(profile, number), _CENTRE - 22, 41)
        else:
            canvas.stamp((7, 7, icon_art.LOCK), 72, 44, LIT)
            canvas.text(SMALL, "LOCKED", 83, 46)
