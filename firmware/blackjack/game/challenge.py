"""A challenge: twenty hands from a code. Each hand has a fresh shoe, so no play changes the next.

The cards of a code are a promise to everyone who has played it. Nothing here may change them.
"""

from blackjack.core.generator import Generator
from blackjack.core.round import Round
from blackjack.core.shoe import Shoe
from blackjack.core.table import FRESH_STAKE
from blackjack.game.challenge_record import (
    FIRST_TRY,
    FRIENDS_TURN,
    HANDS,
    PRACTICE,
    ChallengeRecord,
    LastResult,
    add_first_try,
    note_played,
    was_played,
)
from blackjack.game.profile import AT_CHALLENGE, AT_TITLE, CHALLENGE_MODE, COACH_HINTS
from blackjack.game.seat import Seat
from blackjack.game.session import Session

_BETS = (10, 20, 50, 100)  # par is for the first, all the way


def _generator(code: int, hand: int) -> Generator:
    return Generator(("challenge %d hand %d" % (code, hand)).encode())


class Challenge(Seat):
    coach = COACH_HINTS  # which only keeps score
    bets = True
    menu = "challenge_menu"

    def __init__(self, session: Session) -> None:
        """The saved one, if there is one: see `record.kind`."""
        super().__init__(session, CHALLENGE_MODE)
        self.record = ChallengeRecord(session.profile)
        self.table.ladder = _BETS

    def sit_down(self, code: "int | None" = None) -> None:
        """A code begins a new try, unless it is that of the one that is waiting."""
        record = self.record
        if code is None and not record.kind:
            code = 0
        if code is not None and not (self.is_waiting() and code == record.code):
            self._begin(code)
        self.session.change("place", AT_CHALLENGE)

    def pass_to_a_friend(self) -> None:
        self._begin(self.last_result().code, True)

    def give_up(self) -> None:
        self._put_away()
        self.leave()

    def leave(self) -> None:
        if self.session.profile.place == AT_CHALLENGE:
            self.session.change("place", AT_TITLE)

    def is_waiting(self) -> bool:
        return bool(self.record.kind) and not self.due()

    def has_begun(self) -> bool:
        return bool(self.record.kind and (self.table.round or self.record.played()))

    def would_erase(self, code: int) -> bool:
        """True if that code would take the place of a half-played try, or of its own result."""
        if self.is_waiting() and code == self.record.code:
            return False
        result = self.last_result()
        return (self.is_waiting() and self.has_begun()) or bool(result.kind and code == result.code)

    def last_result(self) -> LastResult:
        """Its `kind` is 0 if no try has been finished."""
        result = LastResult(self.session.profile)
        if self.record.kind and self.due():
            result.data[:] = self.record.data
            result.score = self.score()
        return result

    def score(self) -> int:
        return self.table.bankroll - FRESH_STAKE

    def wins_trophies(self) -> bool:
        return self.record.kind == FIRST_TRY

    def feats(self) -> "list[int]":
        if not (self.wins_trophies() and self.record.is_faultless()):
            return []
        from blackjack.game.trophies import BEAT_PAR, TWENTY_RIGHT

        return [TWENTY_RIGHT] + [BEAT_PAR] * (self.score() > self.record.par)

    def due(self) -> str:
        is_over = self.record.played() >= HANDS or self.table.is_broke()
        return "challenge_result" if is_over and not self.table.in_play() else ""

    def deal(self) -> Round:
        hand = self.record.played()
        self.table.generator.state = _generator(self.record.code, hand).state
        return super().deal()

    def score_attempt(self, _game_round: Round, _move: str, cost: int) -> None:
        if cost and self.record.played() < HANDS:
            self.record.miss(self.advisor().best)

    def score_round(self, game_round: Round) -> None:
        record = self.record
        played = record.played()
        if played >= HANDS:
            return
        record.add_hand(game_round.net)
        # Par is for all twenty, even if the money ran out.
        for hand in range(played, HANDS if self.due() else played + 1):
            record.par += self._coachs_net(hand)
        if self.due() and record.kind == FIRST_TRY:
            add_first_try(self.session.profile, record.code, self.score(), record.par)

    def _coachs_net(self, hand: int) -> int:
        rules, coach = self.table.rules, self.chart()
        shoe = Shoe(rules.decks, _generator(self.record.code, hand).bits)
        game_round = Round(rules, shoe.draw, _BETS[0], FRESH_STAKE)
        while game_round.legal:
            game_round.play(
                coach.advise(game_round.hand, game_round.dealer.cards[0], game_round.legal)
            )
        return game_round.net

    def _begin(self, code: int, is_friends: bool = False) -> None:
        self._put_away()
        kind = PRACTICE if was_played(self.session.profile, code) else FIRST_TRY
        self.record.begin(code, FRIENDS_TURN if is_friends else kind, self.last_result())

    def _put_away(self) -> None:
        """The one way out of a try. Its result is kept, and so is that its cards were seen."""
        self.last_result()
        if self.has_begun():
            note_played(self.session.profile, self.record.code)
        self.record.clear()
        table = self.table
        table.round = None
        table.clear()
        table.shoe.shuffle()
        table.generator.state = Generator().state
        table.idle_bankroll, table.chosen_bet = FRESH_STAKE, _BETS[0]
        self.session.profile.coached[CHALLENGE_MODE] = 0
