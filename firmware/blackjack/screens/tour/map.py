"""The stops, one picture at a time, and the three things to do at each."""

from blackjack.core.rules import RULES, Rules
from blackjack.game.session import Session
from blackjack.game.stop import PRACTICE, TEST, Stop
from blackjack.game.stops import STOPS, stop_numbered
from blackjack.gfx import icon_art, places_art
from blackjack.gfx.canvas import CENTRE, FONT, LIT, RIGHT, SMALL, Canvas
from blackjack.gfx.stars_art import EMPTY_STAR, STAR
from blackjack.gfx.widgets import EDGE, draw_footnote
from blackjack.ui import sounds
from blackjack.ui.lists import ListScreen
from blackjack.ui.navigation import jump, push
from blackjack.ui.picker import Picker
from blackjack.ui.stage import Stage

TYPE_CHECKING = False
if TYPE_CHECKING:
    from blackjack.ui.lists import Row
    from blackjack.ui.navigation import Destination

_CENTRE = 90


def _is_open(session: Session, stop: Stop) -> bool:
    index = STOPS.index(stop)
    return not index or bool(stop.stars(session.profile) or STOPS[index - 1].stars(session.profile))


class MapScreen(Picker):
    def __init__(self, session: Session, ui: Stage, number: int = 0) -> None:
        """It opens on that stop; or on a visit that was left, or else the first stop to pass."""
        super().__init__(session, ui)
        wanted = [stop for stop in STOPS if stop.number == number]
        wanted += [stop for stop in STOPS if stop.waiting_stage(session.profile)]
        wanted += [stop for stop in STOPS if not stop.stars(session.profile)]
        self.selected = STOPS.index(wanted[0]) if wanted else len(STOPS) - 1

    def names(self) -> "list[str]":
        return [stop.place for stop in STOPS]

    def choice_label(self) -> str:
        return "GO" if _is_open(self.session, STOPS[self.selected]) else "LOCKED"

    def choose(self) -> "Destination | None":
        stop = STOPS[self.selected]
        if _is_open(self.session, stop):
            return push("stop", stop.number)
        self.ui.sound(sounds.REFUSE)
        return None

    def draw(self, canvas: Canvas) -> None:
        session, stop = self.session, STOPS[self.selected]
        canvas.text(FONT, stop.place, 2, 1)
        canvas.text(SMALL, "%d/%d" % (self.selected + 1, len(STOPS)), EDGE, 2, RIGHT)
        pitch = 120 // (len(STOPS) - 1)
        for index, each in enumerate(STOPS):  # the road, solid as far as it has been travelled
            x = 3 + index * pitch
            size = 5 if each is stop else 3 if _is_open(session, each) else 1
            canvas.fill(x - size // 2, 13 - size // 2, size, size, LIT)
            if each.stars(session.profile) and each is not STOPS[-1]:
                canvas.fill(x, 13, pitch, 1, LIT)
        canvas.blit(getattr(places_art, stop.picture), 2, 18)
        for line, y in zip(stop.topic.split("\n"), (18, 28)):
            canvas.text(FONT, line, _CENTRE, y + 5 * ("\n" not in stop.topic), CENTRE)
        if _is_open(session, stop):
            for star in range(3):
                picture = STAR if star < stop.stars(session.profile) else EMPTY_STAR
                canvas.blit(picture, _CENTRE - 22 + 16 * star, 41)
        else:
            canvas.stamp((7, 7, icon_art.LOCK), 58, 44, LIT)
            canvas.text(SMALL, "PASS STOP %d" % self.selected, 69, 46)


class StopScreen(ListScreen):
    def __init__(self, session: Session, ui: Stage, number: int) -> None:
        self._stop = stop_numbered(number)
        super().__init__(session, ui)

    def rows(self) -> "list[Row]":
        stop = self._stop
        self.title = stop.place
        self.note = "*" * stop.stars(self.session.profile)
        test_length = "%d hands" % stop.hands if stop.hands else "a shoe"
        rows: list[Row] = [
            (icon_art.BOOK, "Learn", "", push("lesson", stop.number)),
            (icon_art.COACH, "Practise", "", jump("tour_table", stop.number, PRACTICE)),
            (icon_art.STAR, "Test", test_length, jump("tour_table", stop.number, TEST)),
        ]
        stage = stop.waiting_stage(self.session.profile)
        if stage:
            left = "test" if stage == TEST else "practice"
            rows.insert(0, (icon_art.PLAY, "Resume", left, jump("tour_table")))
        return rows

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        if len(self.names()) == 3:
            draw_footnote(canvas, _in_words(self._stop.rules()).upper())


def _in_words(rules: Rules) -> str:
    """Its decks, and the last thing that sets it apart."""
    if not rules.casino:
        return "The 10-line Atari game"
    unusual = [
        ". %s: %s" % (name, choice)
        for option, name, _, choices in RULES[2:]
        for value, choice, word in choices
        if word and value == getattr(rules, option)
    ]
    return "%d decks%s" % (rules.decks, "".join(unusual[-1:]))
