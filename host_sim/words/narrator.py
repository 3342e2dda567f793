"""Watches a handheld, and says what is on its screen and what has changed."""

from blackjack.core.rules import SPLIT
from blackjack.ui.gestures import BOTH, H, S
from host_sim.words import table
from host_sim.words.marks import CARD, TEXT, marks_of
from host_sim.words.phrases import sentence, spoken
from host_sim.words.pictures import describe_pictures
from host_sim.words.reading import name_the_page, read, read_list
from host_sim.words.tracing import TracedHandheld

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from blackjack.screens.table.view import TableView
    from blackjack.ui.app import App
    from host_sim.words.tracing import Trace

    Gesture = tuple[str, int]  # as a script's step


def gestures_of(screen: "Any") -> "list[tuple[Gesture, str]]":
    """Those that do something now, each with what it does."""
    labels = list(screen.labels()) + [screen.hold_label(BOTH)]
    if labels[-1] == "SPLIT" and SPLIT not in screen.question().legal:  # it would only say why not
        labels[-1] = ""
    gestures = (("tap", H), ("hold", H), ("tap", S), ("hold", S), ("hold", BOTH))
    return [
        (gesture, spoken(label[3:] if label[:3] in ("H: ", "S: ") else label))
        for gesture, label in zip(gestures, labels)
        if label not in ("", "-") and not label.startswith("BOTH")
    ]


def _buttons(screen: "Any") -> str:
    gestures = gestures_of(screen)
    taps = [label for (action, _), label in gestures if action == "tap"]
    lines = [
        "%s %s: %s" % (action, ("H", "S", "both")[button], label)
        for (action, button), label in gestures
    ]
    if len(taps) == 2 and taps[0] == taps[1]:
        lines = ["tap H or S: " + taps[0]] + [line for line in lines if line[:3] != "tap"]
    return " ".join([sentence(line) for line in lines])


def _is_an_aside(screen: "Any", line: str) -> bool:
    """The tray changes at every hand, and only a counter wants to hear of it."""
    seat = getattr(screen, "seat", None)
    return (
        line.startswith("The discard tray") and seat is not None and not (seat.count or seat.level)
    )


def _view_of(app: "App") -> "TableView | None":
    """Of the table whose cards are on the screen, if any."""
    screen = app.navigator.screens[-2 if type(app.screen).__name__ == "MoreScreen" else -1]
    view = getattr(screen, "view", None)
    is_covered = view and (view.moment or getattr(screen, "round", True) is None)
    return None if is_covered else view


def _round_of(screen: "Any") -> object:
    """Only to tell one from the next. It knows the hidden cards, so no word comes from it."""
    return getattr(screen, "table", screen).round


def _describe(handheld: TracedHandheld, others_too: bool = True) -> "tuple[list[str], list[str]]":
    """The heart of a scene, and then what is worth saying only when it changes."""
    screen, trace = handheld.app.screen, handheld.canvas.trace
    marks, view = marks_of(trace), _view_of(handheld.app)
    is_moving = screen.ui.animator.script
    buttons = ["A press skips this." if is_moving else _buttons(screen)]
    if view and screen.names():  # a list beside the cards
        rows = [mark for mark in marks if mark.kind == TEXT and mark.text in screen.names()]
        return table.hands(view, others_too) + read_list(screen, rows, []), buttons
    if view:
        return table.hands(view, others_too), table.surroundings(screen, view, marks) + buttons
    pictures = describe_pictures(screen, marks, trace.fills)
    if screen.browses and screen.names():
        return read_list(screen, marks, trace.fills) + pictures, buttons
    if screen.browses:
        name_the_page(marks)
    return read(marks, trace.fills, screen.names()) + pictures, buttons


class Narrator:
    """Call `listen` after each step of the handheld."""

    def __init__(self, handheld: TracedHandheld) -> None:
        self._handheld = handheld
        self._dealing = table.Dealing(None)
        self._events: list[str] = []  # of an animation, not yet taken
        self._moment: list[str] = []  # the last that covered the table
        self._trace: Trace | None = None  # the last that was looked at
        self._is_due = False  # a scene has come to rest since the news was taken
        self._has_moved = False
        self._said_screen: object = None
        self._said: list[str] = []

    def screen(self) -> "list[str]":
        """All that is on the screen, and what each gesture does. It must have been drawn."""
        if self._handheld.app.power.asleep:
            return ["The screen is asleep. A press wakes it."]
        heart, rest = _describe(self._handheld)
        return heart + rest

    def listen(self) -> None:
        handheld = self._handheld
        ui, trace = handheld.app.ui, handheld.canvas.trace
        if handheld.app.power.asleep:
            self._trace = self._said_screen = None  # so that all is said again on waking
            return
        if trace is self._trace or ui.stale:
            return
        if ui.animator.script:
            self._trace, self._is_due, self._has_moved = trace, False, True
            self._events += self._follow(handheld.app.screen)
        elif handheld.due_us > handheld.clock.microseconds:  # it has no more to work out
            self._trace, self._is_due = trace, True

    def take_news(self) -> "list[str]":
        """What has happened since the last call; and, at rest, whatever is not as it was."""
        news, self._events = self._events, []
        app, trace = self._handheld.app, self._handheld.canvas.trace
        if not self._is_due or trace is not self._trace or app.ui.stale:
            return news
        self._is_due = False
        screen: Any = app.screen
        view = _view_of(app)
        is_told = False  # the cards were named as they came
        if view and not screen.names():
            is_told = _round_of(screen) is self._dealing.round
            last_cards = self._dealing_at(screen).follow(view)
            news += last_cards if is_told else []
            # The same cards may come twice running, and are news all the same.
            is_all_news = self._has_moved or bool(last_cards)
        else:
            is_all_news = not view and any(mark.kind == CARD for mark in marks_of(trace))
        heart, rest = _describe(self._handheld, not (is_told or screen.names()))
        said = self._said if screen is self._said_screen else []
        news += [line for line in heart if is_all_news or line not in said]
        news += [line for line in rest if line not in said and not _is_an_aside(screen, line)]
        if view and self._has_moved and rest[-1] in said and screen.question():
            news.append("Your turn.")  # the buttons are as they were, so they are not said again
        self._said_screen, self._said, self._moment = screen, heart + rest, []
        self._has_moved = False
        return news

    def _dealing_at(self, screen: "Any") -> table.Dealing:
        if _round_of(screen) is not self._dealing.round:
            self._dealing = table.Dealing(_round_of(screen))
        return self._dealing

    def _follow(self, screen: "Any") -> "list[str]":
        view = _view_of(self._handheld.app)
        if view:
            dealing = self._dealing_at(screen)
            return dealing.follow(view) + dealing.passing_message(view)
        before, self._moment = self._moment, _describe(self._handheld)[0]
        return self._moment if self._moment != before else []
