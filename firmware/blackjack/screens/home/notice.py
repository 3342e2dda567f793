"""Screens that say one thing."""

from blackjack.core.table import FRESH_STAKE
from blackjack.game.seat import Seat
from blackjack.gfx import art
from blackjack.gfx.canvas import FONT, Canvas
from blackjack.gfx.widgets import draw_heading, draw_lines
from blackjack.save.keeper import CANNOT_SET_ASIDE, CANNOT_WRITE, DAMAGED, NEWER
from blackjack.ui import sounds
from blackjack.ui.gestures import H
from blackjack.ui.navigation import BACK, jump, push
from blackjack.ui.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from blackjack.ui.rail import Labels

_SET_ASIDE = ("It was set aside, not", "erased. You are starting", "a new game.")
_SAVE_NOTICES = {
    DAMAGED: ("Save is damaged", _SET_ASIDE),
    NEWER: ("Save is from newer game", _SET_ASIDE),
    CANNOT_SET_ASIDE: (
        "Cannot open the save",
        (
            "It was left as it is, so",
            "play is not being saved.",
            "Reset in the menu erases",
            "it and saves again.",
        ),
    ),
    CANNOT_WRITE: (
        "Cannot save",
        (
            "The storage is full or",
            "read-only. You can play",
            "on, but it is forgotten",
            "at power-off.",
        ),
    ),
}


class NoticeScreen(Screen):
    def __init__(
        self,
        session,
        ui,
        title: str,
        lines: "tuple[str, ...]",
        then=BACK,
    ) -> None:
        super().__init__(session, ui)
        self._title = title
        self._lines = lines
        self._then = then

    def labels(self) -> "Labels":
        return ("OK", "", "OK", "")

    def draw(self, canvas: Canvas) -> None:
        draw_heading(canvas, self._title)
        draw_lines(canvas, self._lines)

    def tap(self, _button: int) -> None:
        return self._then


class SaveTroubleScreen(NoticeScreen):
    def __init__(self, session, ui, trouble):
        super().__init__(session, ui, *_SAVE_NOTICES[trouble])


class BrokeScreen(Screen):
    def labels(self) -> "Labels":
        return ("TAKE %d" % FRESH_STAKE, "", "MENU", "")

    def draw(self, canvas: Canvas) -> None:
        profile = self.session.profile
        draw_heading(canvas, "You are broke", "BEST %d" % profile.statistics[1].best_bankroll)
        canvas.blit(art.CHIP, 6, 25)
        for row, line in enumerate(("The house likes you.", "Have a fresh $%d." % FRESH_STAKE)):
            canvas.text(FONT, line, 30, 24 + row * 11)

    def tap(self, button: int) -> None:
        if button == H:
            Seat(self.session, 1).restake()
            self.ui.sound(sounds.CHIP)
            return BACK
        return push("menu")


class ResetScreen(Screen):
    def labels(self) -> "Labels":
        return ("KEEP", "ERASE", "KEEP", "BACK")

    def draw(self, canvas: Canvas) -> None:
        draw_heading(canvas, "Reset everything?")
        draw_lines(
            canvas, ("Bankroll, statistics,", "drills and settings go.", "Hold H to erase them.")
        )

    def tap(self, _button: int) -> None:
        return BACK

    def hold(self, button: int) -> None:
        if button == H:
            self.session.reset()
            return jump("title")
        else:
            return BACK
