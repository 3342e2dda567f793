"""A challenge's table."""

from blackjack.coach.counting import signed
from blackjack.core.rules import MOVE_NAMES
from blackjack.game.challenge import Challenge
from blackjack.game.challenge_record import FRIENDS_TURN, HANDS, PRACTICE, code_text
from blackjack.game.session import Session
from blackjack.screens.table.table import TableScreen
from blackjack.screens.table.view import TableView
from blackjack.ui.stage import Stage


class ChallengeTableScreen(TableScreen):
    seat: Challenge

    def __init__(self, session: Session, ui: Stage, code: "int | None" = None) -> None:
        """Without a code, the saved challenge goes on."""
        self._challenge = Challenge(session)
        self._challenge.sit_down(code)
        super().__init__(session, ui)

    def take_seat(self) -> Challenge:
        return self._challenge

    def dress(self, view: TableView) -> None:
        super().dress(view)
        record = self.seat.record
        played = record.played()
        is_between = bool(self.table.round) and not self.table.in_play()
        view.note = "HAND %d/%d" % (played + (not is_between), HANDS)
        if not self.table.round and not played:
            view.tag = ("TAP S: MORE", "HOLD H: LESS")  # a friend may never have held the game
            view.note = "CODE " + code_text(record.code)
            if record.kind == PRACTICE:
                view.note += ", PRACTICE"
            elif record.kind == FRIENDS_TURN:
                view.note = "PLAYER 2: BEAT " + signed(record.rival_score)

    def dress_result(self, view: TableView) -> None:
        hands = self.seat.record.hands()
        if hands and hands[-1][1] in MOVE_NAMES:
            view.note = "BETTER: " + MOVE_NAMES[hands[-1][1]].upper()

    def extras(self) -> "tuple[list[str], list[str]]":
        """The first row is never a move, since the gestures for a hint would play it."""
        return ["Back"], ["Menu"]
