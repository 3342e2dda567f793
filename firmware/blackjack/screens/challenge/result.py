"""How a challenge went: the score beside par, or beside a friend's, and each hand."""

from blackjack.coach.counting import signed
from blackjack.game.challenge import Challenge
from blackjack.game.challenge_record import (
    FRIENDS_TURN,
    HANDS,
    LOST,
    PRACTICE,
    WON,
    code_text,
    mistakes_text,
)
from blackjack.game.session import Session
from blackjack.gfx.canvas import DARK, FONT, LIT, RIGHT, SMALL, Canvas
from blackjack.gfx.widgets import EDGE, draw_figures, draw_heading
from blackjack.ui import sounds
from blackjack.ui.dialog import Dialog
from blackjack.ui.navigation import BACK, jump, push
from blackjack.ui.stage import Stage

TYPE_CHECKING = False
if TYPE_CHECKING:
    from blackjack.ui.navigation import Destination


def _draw_mistakes(canvas: Canvas, mistakes: int, y: int) -> None:
    """With the hollow bar that marks them."""
    x = EDGE - canvas.text(FONT, mistakes_text(mistakes), EDGE, y, RIGHT) - 11
    if mistakes:
        canvas.fill(x - 2, y + 6, 9, 1, LIT)
        canvas.fill(x, y + 2, 5, 5, LIT)
        canvas.fill(x + 1, y + 3, 3, 3, DARK)


def _draw_hands(canvas: Canvas, hands: "list[tuple[int, str]]", y: int, height: int) -> None:
    """A win stands on the line and a loss hangs from it. A hollow one was misplayed."""
    canvas.fill(4, y, 6 * HANDS - 1, 1, LIT)
    for number, (outcome, missed) in enumerate(hands):
        top = y - height if outcome == WON else y if outcome == LOST else y - 1
        x, rows = 4 + 6 * number, height + 1 if outcome in (WON, LOST) else 3
        canvas.fill(x, top, 5, rows, LIT)
        if missed:
            canvas.fill(x + 1, top + 1, 3, rows - 2, DARK)


class FriendsTurnScreen(Dialog):
    """Tap S leads here and back, so that one too many begins nothing."""

    title = "Friend's turn"
    tap_s = ("BACK", BACK)

    def __init__(self, session: Session, ui: Stage, seat: Challenge) -> None:
        super().__init__(session, ui)
        self._seat = seat
        text = "Hand the game to a friend.\nThey get the same cards,\nand have %s to beat."
        self.text = text % signed(seat.last_result().score)
        self.tap_h = ("START", self._pass_on)

    def _pass_on(self) -> "Destination":
        self._seat.pass_to_a_friend()
        return jump("challenge_table")


class ChallengeResultScreen(Dialog):
    def __init__(self, session: Session, ui: Stage, seat: Challenge, is_old: bool = False) -> None:
        super().__init__(session, ui)
        self._seat = seat
        record = self._record = seat.last_result()
        self._is_match = record.kind == FRIENDS_TURN
        if not is_old:
            self.tap_h = ("ANOTHER", lambda: self._leave_for("challenge"))
            self.tap_s = ("HOME", lambda: self._leave_for("home"))
            ui.sound(sounds.for_answer(self._is_match or record.score >= record.par))
        if not (self._is_match or seat.is_waiting()):
            self.hold_s = self.tap_s or ("BACK", BACK)
            self.tap_s = ("FRIEND'S TURN", push("friends_turn", seat))

    def _leave_for(self, route: str) -> "Destination":
        self._seat.leave()
        return jump(route)

    def draw(self, canvas: Canvas) -> None:
        record, score = self._record, self._record.score
        if self._is_match:
            self._draw_match(canvas)
            return
        lead = score - record.par
        title = "%s par" % ("Beat" if lead > 0 else "Short of" if lead else "Level with")
        if lead > 0 and record.mistakes():
            title = "Beat par, by luck"
        if record.played() < HANDS:
            title = "Out of money"
        note = "PRACTICE" if record.kind == PRACTICE else code_text(record.code)
        draw_heading(canvas, title, note)
        canvas.text(SMALL, "YOUR SCORE", 4, 17)
        draw_figures(canvas, signed(score), 4 + 4 * len(signed(score)), 24)
        canvas.text(FONT, "$10 par: " + signed(record.par), EDGE, 17, RIGHT)
        _draw_mistakes(canvas, record.mistakes(), 28)
        _draw_hands(canvas, record.hands(), 46, 6)

    def _draw_match(self, canvas: Canvas) -> None:
        record, score = self._record, self._record.score
        lead = score - record.rival_score
        title = "Player %d wins" % (2 if lead > 0 else 1) if lead else "A tie"
        draw_heading(canvas, title, "PAR " + signed(record.par))
        for player, (amount, y) in enumerate(((record.rival_score, 17), (score, 37)), 1):
            canvas.text(FONT, "%d:  %s" % (player, signed(amount)), 4, y)
            _draw_mistakes(canvas, record.mistakes(player == 1), y)
            _draw_hands(canvas, record.hands(player == 1), y + 13, 4)
