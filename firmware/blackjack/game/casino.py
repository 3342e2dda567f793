"""The seat in the Casino. It goes by the settings as they were when the player sat down."""

from blackjack.coach.advisor import CHART, HI_LO, THIS_SHOE
from blackjack.coach.strategy import UNITS_PER_BET
from blackjack.coach.tables import unsolved_rule
from blackjack.core.round import Round
from blackjack.game.profile import CASINO_MODE, COACH_CORRECTS, COUNT_ASKED, COUNT_SHOWN, RampRecord
from blackjack.game.seat import BET_STOPPED, PACES_MS, Seat
from blackjack.game.session import Session
from blackjack.game.shoe_record import ShoeRecord

_ROUNDS_BETWEEN_COUNT_QUESTIONS = 5
_CENTS_A_HALF = 50  # a round's money is in half dollars


class CasinoSeat(Seat):
    bets = announces_shuffle = True
    menu = "casino_menu"

    def __init__(self, session: Session) -> None:
        super().__init__(session, CASINO_MODE)
        profile, has_shoe = session.profile, not self.table.rules.shuffle_every_round
        self.statistics = profile.statistics[CASINO_MODE]
        self.shoe_record = ShoeRecord(profile)
        self.coach, self.count, self.place = profile.coach, profile.count, profile.venue
        if has_shoe or profile.coach_level != HI_LO:
            self.level = profile.coach_level
        self._is_solved = not unsolved_rule(self.table.rules)  # or there is no chart to go by
        self.coach *= self._is_solved
        self.pace_ms, self.shows_totals = PACES_MS[profile.pace], bool(profile.totals)
        is_on = self._is_solved and not RampRecord(profile).is_off
        self.grades_bets = is_on and has_shoe and self.level != CHART
        self.ramp = profile.ramp
        if self.grades_bets or (is_on and any(profile.ramp_record)):
            self.offer_ramp()

    def wins_trophies(self) -> bool:
        return self._is_solved

    def feats(self) -> "list[int]":
        from blackjack.game.trophies import for_the_shoe

        return for_the_shoe(self.shoe_record) * self.table.needs_shuffle()

    def due(self) -> str:
        table = self.table
        if table.is_broke():
            return "broke"
        if not table.round:
            return ""
        if self.count == COUNT_ASKED and not table.shoe.ran_out:
            rounds = self.shoe_record.rounds
            if rounds and rounds % _ROUNDS_BETWEEN_COUNT_QUESTIONS == 0:
                return "count_question"
        return "shoe_report" if self.shoe_is_over() else ""

    def shoe_is_over(self) -> bool:
        """True until its report has been seen. A shoe of one round has none."""
        return bool(self.coach) and self.table.needs_shuffle() and self.shoe_record.rounds > 1

    def stops_bet(self) -> bool:
        coached = self.session.profile.coached
        if self.coach != COACH_CORRECTS or coached[CASINO_MODE] or not self._bet_strays():
            return False
        self._grade_bet()
        coached[CASINO_MODE] = BET_STOPPED
        return True

    def deal(self) -> Round:
        if self.table.needs_shuffle():
            self.shoe_record.clear()
        self._grade_bet()
        if self._bet_strays():
            self.shoe_record.stray_bets += 1
        # Not through the base: CircuitPython's stack has no room for one more call here.
        return self._moved(self.table.deal(self.chart().advise if self.table.others else None))

    def take_hint(self, move: str) -> None:
        super().take_hint(move)
        self.shoe_record.hints += 1

    def score_attempt(self, _game_round: Round, move: str, cost: int) -> None:
        if not self.coach:
            return
        self.statistics.record_decision(not cost)
        # No player can work out the very cards, so that level's own advice is no skill.
        if self.level != THIS_SHOE or bool(cost) != self.chart_allows(move):
            self.grade_move(move, cost)

    def score_move(self, game_round: Round, cost: int) -> None:
        if cost:
            self.shoe_record.mistakes += 1
            cents = cost * game_round.bet // (UNITS_PER_BET // _CENTS_A_HALF)
            self.shoe_record.mistakes_cents += cents
        elif not self.coach:
            self.shoe_record.unchecked_moves += 1

    def score_round(self, game_round: Round) -> None:
        self.shoe_record.rounds += 1
        if game_round.bet:
            self.statistics.record(game_round)
            self.shoe_record.net_halves += game_round.net
        else:
            self.shoe_record.rounds_watched += 1

    def _bet_strays(self) -> bool:
        return self.grades_bets and not self.bet_is_sound(self.count == COUNT_SHOWN)

    def _grade_bet(self) -> None:
        """Its first attempt. With the count on show, the table names the right bet."""
        is_first = self.grades_bets and self.coach and not self.session.profile.coached[CASINO_MODE]
        if is_first and (self.count != COUNT_SHOWN or self._bet_strays()):
            self.grade_bet(not self._bet_strays())
