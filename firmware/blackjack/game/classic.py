"""The seat at the 10-line game."""

from blackjack.coach.advisor import HI_LO
from blackjack.core.round import Round
from blackjack.game.profile import CLASSIC_MODE
from blackjack.game.seat import Seat
from blackjack.game.session import Session


class ClassicSeat(Seat):
    def __init__(self, session: Session) -> None:
        super().__init__(session, CLASSIC_MODE)
        profile = session.profile
        self.statistics = profile.statistics[CLASSIC_MODE]
        self.coach = profile.coach
        if profile.coach_level != HI_LO:  # there is nothing to count
            self.level = profile.coach_level

    def wins_trophies(self) -> bool:
        return True

    def score_attempt(self, _game_round: Round, _move: str, cost: int) -> None:
        if self.coach:
            self.statistics.record_decision(not cost)

    def score_round(self, game_round: Round) -> None:
        self.statistics.record(game_round)
