"""Choosing a challenge: a random code, one that is entered, or the one that is waiting."""

from blackjack.coach.counting import signed
from blackjack.game.challenge import Challenge
from blackjack.game.challenge_record import (
    CODES,
    FRIENDS_TURN,
    HANDS,
    best_tries,
    code_text,
    was_played,
)
from blackjack.game.session import Session
from blackjack.gfx import icon_art
from blackjack.gfx.canvas import LIT, Canvas
from blackjack.gfx.widgets import draw_figures, draw_heading
from blackjack.ui.dialog import Dialog
from blackjack.ui.gestures import H, S
from blackjack.ui.lists import RowList
from blackjack.ui.navigation import BACK, jump, push
from blackjack.ui.screen import Screen
from blackjack.ui.stage import Stage

TYPE_CHECKING = False
if TYPE_CHECKING:
    from blackjack.ui.lists import Row
    from blackjack.ui.navigation import Destination
    from blackjack.ui.rail import Labels

_DIGITS = 4
_NONE = "Finish a challenge, and\nyour ten best first tries\nare kept here."
_HOW = push(
    "notice",
    "How it works",
    "A code deals the same 20\nhands to you, then a friend.\n"
    "Par is what the coach wins\non them at $10 a hand.",
)


class ChallengeScreen(RowList):
    title = "Challenge"

    def __init__(self, session: Session, ui: Stage, wanted: "int | None" = None) -> None:
        """`wanted` is a code that would erase the try in play, or its own result."""
        self._seat = Challenge(session)
        self._wanted = wanted
        generator = session.new_generator()
        self._code = generator.below(CODES)
        while was_played(session.profile, self._code):
            self._code = generator.below(CODES)
        super().__init__(session, ui)

    def rows(self) -> "list[Row]":
        seat, wanted = self._seat, self._wanted
        record, result = seat.record, seat.last_result()
        self.note = "%d HANDS" % HANDS
        play = jump("challenge_table", self._code)
        rows: list[Row] = [
            (icon_art.PLAY, "Play", "code " + code_text(self._code), play),
            (icon_art.TARGET, "Enter a code", "", push("challenge_code")),
        ]
        if result.kind:
            look = push("challenge_result", seat, True)
            scores = signed(result.score)
            if result.kind == FRIENDS_TURN:
                scores = "%s, %s" % (signed(result.rival_score), scores)
            rows.append((icon_art.STATISTICS, "Last result", scores, look))
        if seat.is_waiting() and (seat.has_begun() or wanted is None):
            self.note = "%d OF %d PLAYED" % (record.played(), HANDS)
            resume = jump("challenge_table")
            rows[0] = (icon_art.PLAY, "Resume", "code " + code_text(record.code), resume)
            give_up = push("give_up", seat) if seat.has_begun() else seat.give_up
            rows[1] = (icon_art.CROSS, "Give it up", "", give_up)
            if wanted is not None:
                play = jump("challenge_table", wanted)
                rows[1] = (icon_art.CROSS, "Give up, and play", code_text(wanted), play)
        elif wanted is not None:
            self.note = "YOU PLAYED " + code_text(wanted)
            again = jump("challenge_table", wanted)
            rows = rows[2:] + [(icon_art.PLAY, "Try it again", "practice", again), rows[1]]
        bests = (
            push("challenge_bests")
            if best_tries(self.session.profile)
            else push("notice", "Best scores", _NONE)
        )
        return rows + [
            (icon_art.STAR, "Best scores", "", bests),
            (icon_art.HELP, "How it works", "", _HOW),
        ]


class GiveUpScreen(Dialog):
    title = "Give it up?"
    text = "It gets no score, and this\ncode will count as practice\nfrom now on."
    tap_h = ("KEEP", BACK)

    def __init__(self, session: Session, ui: Stage, seat: Challenge) -> None:
        super().__init__(session, ui)
        self._seat = seat
        self.hold_h = ("GIVE UP", self._give_up)

    def _give_up(self) -> "Destination":
        self._seat.give_up()
        return BACK


class ChallengeCodeScreen(Screen):
    browses = True

    def __init__(self, session: Session, ui: Stage) -> None:
        super().__init__(session, ui)
        self._digits = [0] * _DIGITS
        self._place = 0

    def labels(self) -> "Labels":
        digit, onward = self._digits[self._place], "PLAY" if self._place == _DIGITS - 1 else "NEXT"
        return (onward, "-1" if digit else "TO 9", "+1" if digit < 9 else "TO 0", "BACK")

    def arrows(self) -> "tuple[tuple[int, bool], ...]":
        return (S, False), (H, True)

    def draw(self, canvas: Canvas) -> None:
        draw_heading(canvas, "Enter a code")
        for place, digit in enumerate(self._digits):
            draw_figures(canvas, str(digit), 40 + 16 * place, 26)
        canvas.fill(34 + 16 * self._place, 40, 11, 2, LIT)

    def tap(self, button: int) -> "Destination | None":
        if button == S:
            self._turn(1)
        elif self._place == _DIGITS - 1:
            code = int("".join(map(str, self._digits)))
            asks = Challenge(self.session).would_erase(code)
            return jump("challenge" if asks else "challenge_table", code)
        else:
            self._place += 1
        return None

    def hold(self, button: int) -> "Destination | None":
        if button == H:
            self._turn(-1)
        elif self._place:
            self._place -= 1
        else:
            return BACK
        return None

    def _turn(self, step: int) -> None:
        self._digits[self._place] = (self._digits[self._place] + step) % 10


class ChallengeBestsScreen(RowList):
    title = "Best scores"
    note = "FIRST TRIES"

    def rows(self) -> "list[Row]":
        return [
            (b"", code_text(code), "%s  par %s" % (signed(score), signed(par)), BACK)
            for code, score, par in best_tries(self.session.profile)
        ]
