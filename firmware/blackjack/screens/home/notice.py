"""Screens that say one thing."""

from blackjack.game.session import Session
from blackjack.save.keeper import CANNOT_SET_ASIDE, CANNOT_WRITE, DAMAGED, NEWER
from blackjack.ui.dialog import Dialog
from blackjack.ui.stage import Stage

_SAVE_NOTICES = {
    DAMAGED: (
        "Save is damaged",
        "Set aside, not erased.\nThis is a new game. To get\n"
        "the old one's file, run\npico-blackjack backup.",
    ),
    NEWER: (
        "Save is from newer game",
        "Set aside, not erased. To\nget it back, update, then\n"
        "run pico-blackjack backup\nand restore the kept file.",
    ),
    CANNOT_SET_ASIDE: (
        "Cannot open the save",
        "It was left as it is, so\nplay is not being saved.\n"
        "Reset in Settings erases\nit and saves again.",
    ),
    CANNOT_WRITE: (
        "Cannot save",
        "The storage is full or\nread-only. You can play\non, but it is forgotten\nat power-off.",
    ),
}


class NoticeScreen(Dialog):
    def __init__(self, session: Session, ui: Stage, title: str, text: str) -> None:
        super().__init__(session, ui)
        self.title, self.text = title, text


class SaveTroubleScreen(Dialog):
    def __init__(self, session: Session, ui: Stage, trouble: int) -> None:
        super().__init__(session, ui)
        self.title, self.text = _SAVE_NOTICES[trouble]
