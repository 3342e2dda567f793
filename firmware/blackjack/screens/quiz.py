"""A question that is answered on a dial: H turns it down, S turns it up, and holding H answers."""

from blackjack.coach.counting import signed
from blackjack.coach.questions import Question
from blackjack.game.session import Session
from blackjack.gfx.canvas import CENTRE, FONT, LIT, RIGHT, SMALL, Canvas
from blackjack.gfx.widgets import BODY_Y, EDGE, draw_figures, draw_heading, draw_lines, draw_tray
from blackjack.ui import sounds
from blackjack.ui.gestures import BOTH, H, S
from blackjack.ui.navigation import BACK
from blackjack.ui.screen import Screen
from blackjack.ui.stage import Stage

TYPE_CHECKING = False
if TYPE_CHECKING:
    from blackjack.ui.navigation import Destination
    from blackjack.ui.rail import Labels

_LEAP = 5  # holding both takes a count this much further from zero
_LARGEST_COUNT = 199


class Quiz(Screen):
    note = ""

    def __init__(self, session: Session, ui: Stage, question: Question) -> None:
        super().__init__(session, ui)
        self.pose(question)

    def answered(self, _right: bool) -> str:
        """Returns a further line for the verdict."""
        return ""

    def go_on(self) -> "Destination | None":
        """After the verdict."""
        return BACK

    def pose(self, question: Question) -> None:
        self.question = question
        self.dial = len(question.choices) // 2
        self._verdict: tuple[bool, str] | None = None
        self.ui.ask()

    def labels(self) -> "Labels":
        if self._verdict:
            return ("NEXT", "", "NEXT", "")
        if self.question.choices:
            return ("LESS", "ANSWER", "MORE", "BACK")
        return ("-1", "ANSWER", "+1", "BACK")

    def hold_label(self, button: int) -> str:
        if button == BOTH and self.labels()[0] == "-1":
            return signed(self._leap())
        return super().hold_label(button)

    def arrows(self) -> "tuple[tuple[int, bool], ...]":
        return () if self._verdict else ((S, False), (H, False))

    def tap(self, button: int) -> "Destination | None":
        if self._verdict:
            return self.go_on()
        self._turn(-1 if button == H else 1)
        return None

    def hold(self, button: int) -> "Destination | None":
        if button == H:
            right, words = self.question.judge(self.dial)
            self._verdict = right, words + "\n" + self.answered(right)
            self.ui.sound(sounds.for_answer(right))
            self.ui.ask()
        elif button == S:
            return BACK
        else:
            self._turn(self._leap())
        return None

    def draw(self, canvas: Canvas) -> None:
        question = self.question
        if self._verdict:
            right, words = self._verdict
            draw_heading(canvas, "Right!" if right else "Not quite")
            canvas.text(FONT, "You said " + self._name(0), EDGE, 3, RIGHT)
            draw_lines(canvas, words)
            if question.choices:  # the eye learns from the tray beside its answer
                self._draw_tray(canvas)
            return
        draw_heading(canvas, question.title, self.note)
        centre = 52 if question.tray else 64
        self._draw_tray(canvas)
        canvas.text(FONT, question.given, centre, BODY_Y, CENTRE)
        y = 28 if question.given else 24
        if not question.choices:
            canvas.text(SMALL, "HOLD BOTH: " + signed(self._leap()), centre, 50, CENTRE)
        elif question.tray:
            canvas.text(SMALL, "THE TRAY HOLDS THE DISCARDS", 2, 50)
        canvas.outline(centre - 21, y, 42, 19)
        if "." in self._name(0):
            draw_figures(canvas, self._name(0)[0], centre - 6, y + 4)
            canvas.fill(centre - 1, y + 13, 2, 2, LIT)
            draw_figures(canvas, "5", centre + 7, y + 4)
        else:
            draw_figures(canvas, self._name(0), centre, y + 4)
        for side in (-1, 1):
            canvas.text(FONT, self._name(side), centre + 37 * side, y + 6, CENTRE)

    def _draw_tray(self, canvas: Canvas) -> None:
        if self.question.tray:
            decks, gone = self.question.tray
            draw_tray(canvas, decks, gone, (108, 15, 18, 41))

    def _name(self, offset: int) -> str:
        """Of the answer on the dial, or of its neighbour."""
        place, choices = self.dial + offset, self.question.choices
        if not choices:
            return signed(place)
        return choices[place] if 0 <= place < len(choices) else ""

    def _leap(self) -> int:
        return _LEAP if self.dial >= 0 else -_LEAP

    def _turn(self, amount: int) -> None:
        if self._name(amount) and abs(self.dial + amount) <= _LARGEST_COUNT:
            self.dial += amount
            self.ui.sound(sounds.CARD)
