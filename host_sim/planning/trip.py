"""A table, a bankroll and some hours, and what counting would make of them."""

import math
from dataclasses import dataclass
from functools import cached_property

from blackjack.coach import plan
from blackjack.coach.best_ramp import best_ramp
from blackjack.coach.indices import ILLUSTRIOUS
from blackjack.coach.ramp import COUNTS, bet_at, ramp_of
from host_sim.text.rule_words import RuleSet

_LISTED_COUNTS = range(-1, 6)  # even where the bet stays the same
# The model's win is good to the larger of these: a part of the least bet a round, or of the win.
_ERROR_IN_LEAST_BETS, _RELATIVE_ERROR = 0.001, 0.08
# Money moves in steps, and so meets a limit as a smooth motion would meet one a little further off.
# That is Siegmund's correction: 0.583 of a step's deviation, which is 1.15 bets.
_OVERSHOOT_IN_BETS = 0.583 * 1.15


def _chance_below(deviations: float, log_factor: float = 0) -> float:
    """The normal chance, times a factor that may be too large to stand alone."""
    if deviations > -30:
        return math.exp(log_factor + math.log(math.erfc(-deviations / math.sqrt(2)) / 2))
    return math.exp(log_factor - deviations**2 / 2) / (-deviations * math.sqrt(math.tau))


def trip_chances(win: float, variance: float, bankroll: float) -> tuple[float, float]:
    """Of losing the bankroll at some point, and of ending ahead without that.

    `win` and `variance` are for the whole trip, which is taken to be a Brownian motion.
    """
    deviation, mirrored = math.sqrt(variance), -2 * win * bankroll / variance
    lost = _chance_below((-bankroll - win) / deviation)
    lost += _chance_below((win - bankroll) / deviation, mirrored)
    ahead = _chance_below(win / deviation)
    ahead -= _chance_below((win - 2 * bankroll) / deviation, mirrored)
    return min(1, lost), max(0, ahead)


@dataclass(frozen=True)
class Trip:
    table: RuleSet
    bankroll: int
    least_bet: int
    greatest_bet: int
    risk: float = plan.USUAL_RISK
    hours: float = 20
    pace: int | None = None  # in rounds an hour, in place of the table's own
    index_set: int = ILLUSTRIOUS
    players: int = 1
    sit_out: int | None = None  # the highest true count at which to bet nothing
    own_bets: tuple[int, ...] | None = None  # at true counts of 0 or less, 1, 2, ...
    spread: tuple[int, int] | None = None  # the least and the greatest bet to choose
    currency: str = "$"

    @cached_property
    def model(self) -> plan.Model:
        table = self.table
        return plan.Model(table.rules, self.index_set, self.players - 1, table.penetration)

    @property
    def rounds_an_hour(self) -> int:
        return self.pace or self.model.rounds_an_hour

    @property
    def limits(self) -> tuple[int, int]:
        """Of the bets that are chosen."""
        widest = self.least_bet * plan.widest_spread(self.table.rules.decks)
        return self.spread or (self.least_bet, min(self.greatest_bet, widest))

    @cached_property
    def ramp(self) -> tuple[int, ...]:
        if self.own_bets:
            return ramp_of(self.own_bets, 0, self.sit_out)
        least, greatest = self.limits
        ramp = best_ramp(self.model, least, greatest, self.bankroll, self.sit_out, self.risk)
        is_safe = plan.risk_of_ruin(*self.model.figures(ramp), self.bankroll) <= self.risk
        if is_safe and max(ramp) > self.bankroll:  # which only a very high risk allows
            return best_ramp(
                self.model, least, self.bankroll, self.bankroll, self.sit_out, self.risk
            )
        return ramp

    @property
    def bets(self) -> dict[int, int]:
        """By true count, as they are listed. The first and the last hold for all beyond them."""
        ramp = self.ramp
        changes = [count for count in COUNTS[1:] if bet_at(ramp, count) != bet_at(ramp, count - 1)]
        first = min([_LISTED_COUNTS[0], *(count - 1 for count in changes)])
        last = max([_LISTED_COUNTS[-1], len(self.own_bets or ()) - 1, *changes])
        return {count: bet_at(ramp, count) for count in range(first, last + 1)}

    @cached_property
    def figures(self) -> tuple[float, float]:
        """The mean and the variance of a round's win."""
        return self.model.figures(self.ramp)

    @property
    def win_an_hour(self) -> float:
        return self.figures[0] * self.rounds_an_hour

    @property
    def error_an_hour(self) -> float:
        least = min(filter(None, self.own_bets or self.limits)) * self.rounds_an_hour
        return max(_ERROR_IN_LEAST_BETS * least, _RELATIVE_ERROR * abs(self.win_an_hour))

    @property
    def deviation_an_hour(self) -> float:
        return math.sqrt(self.figures[1] * self.rounds_an_hour)

    @property
    def n0(self) -> float | None:
        """The rounds after which the average gain, or loss, equals one standard deviation."""
        win, variance = self.figures
        return variance / win**2 if win else None

    @property
    def risk_of_ruin(self) -> float:
        return plan.risk_of_ruin(*self.figures, self.bankroll)

    @property
    def chances(self) -> tuple[float, float]:
        """Of losing the bankroll on this trip, and of ending it ahead."""
        win, variance = (each * self.hours * self.rounds_an_hour for each in self.figures)
        # The bet that counts is the mean of them all, by the variance that each brings.
        squares = [bet * min(bet, self.bankroll) for bet in self.ramp]
        bet = math.sqrt(self.model.figures(squares)[1] / self.figures[1])
        return trip_chances(win, variance, self.bankroll + _OVERSHOOT_IN_BETS * bet)

    @property
    def bankroll_needed(self) -> int | None:
        """None where the bets lose."""
        if self.win_an_hour <= 0:
            return None
        return max(plan.bankroll_needed(*self.figures, self.risk), *self.ramp)

    @property
    def verdict(self) -> str:
        if self.win_an_hour <= self.error_an_hour:
            return "loses" if self.win_an_hour <= 0 else "too_close"
        is_safe = self.risk_of_ruin <= self.risk and self.bankroll >= max(self.ramp)
        return "wins" if is_safe else "too_risky"
