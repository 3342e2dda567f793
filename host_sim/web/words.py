"""The words for page/words.js. A fault in them is reported, and does not stop the game."""

from host_sim.words.narrator import Narrator
from host_sim.words.tracing import TracedHandheld

_APOLOGY = ["This screen could not be put into words."]


class PageWords:
    def __init__(self, handheld: TracedHandheld) -> None:
        self._handheld = handheld
        self._narrator = Narrator(handheld)
        self._worded: object = None  # the last scene that was
        self._fault = ""
        handheld.after_step = self._listen

    def report(self) -> "dict[str, object]":
        """The news to speak; and the whole screen, unless the last words for it will do."""
        ui, trace = self._handheld.app.ui, self._handheld.canvas.trace
        news: list[str] = []
        screen: list[str] = []
        try:
            news = self._narrator.take_news()
            if not ui.stale and (news or not (trace is self._worded or ui.animator.script)):
                self._worded = trace
                screen = self._narrator.screen()
        except Exception as error:
            self._fault, news, screen = repr(error), _APOLOGY, _APOLOGY
        fault, self._fault = self._fault, ""
        return {"news": news, "screen": screen, "fault": fault}

    def _listen(self) -> None:
        try:
            self._narrator.listen()
        except Exception as error:
            self._fault = repr(error)
