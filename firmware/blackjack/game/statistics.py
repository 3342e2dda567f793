"""The record of play in one mode."""

from blackjack.core.hand import BLACKJACK, PUSH, WIN
from blackjack.core.round import Round
from blackjack.game.record import Field, Record, Several, SignedField, declared_bytes

HISTORY_ROUNDS = 40
FORGOTTEN = -0x8000  # a round of an earlier stake


class _Round(Record):
    net = SignedField(16)
    LENGTH = declared_bytes()


class Statistics(Record):
    rounds = Field(32)
    won = Field(32)  # hands: a split round has several
    lost = Field(32)
    pushed = Field(32)
    naturals = Field(32)
    best_bankroll = Field(32)  # in Classic, the best lead of wins over losses
    decisions = Field(32)
    good_decisions = Field(32)
    streak = SignedField(16)  # rounds won in a row, or lost if negative; a push leaves it alone
    longest_win_streak = Field(16)
    longest_loss_streak = Field(16)
    history = Several(HISTORY_ROUNDS, _Round)  # a ring, so that a round changes two bytes
    LENGTH = declared_bytes()

    def record(self, game_round: Round) -> None:
        for hand in game_round.hands:
            if hand.result in (WIN, BLACKJACK):
                self.won += 1
            elif hand.result == PUSH:
                self.pushed += 1
            else:
                self.lost += 1
        if game_round.is_natural():
            self.naturals += 1
        if game_round.net > 0:
            self.streak = streak = max(self.streak, 0) + 1
            self.longest_win_streak = max(self.longest_win_streak, streak)
        elif game_round.net < 0:
            self.streak = streak = min(self.streak, 0) - 1
            self.longest_loss_streak = max(self.longest_loss_streak, -streak)
        standing = game_round.bankroll // 2 if game_round.rules.has_money else self.won - self.lost
        if standing > self.best_bankroll:
            self.best_bankroll = standing
        rounds = self.rounds
        net = game_round.net  # in Classic, 1, 0 or -1
        if game_round.rules.has_money:  # what it did to the whole dollars
            net = standing - game_round.opening_bankroll // 2
        self.history[rounds % HISTORY_ROUNDS].net = max(FORGOTTEN + 1, net)
        self.rounds = rounds + 1

    def record_decision(self, good: bool) -> None:
        self.decisions += 1
        self.good_decisions += good
