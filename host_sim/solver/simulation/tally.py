"""What a simulation adds up, and the figures that follow from it."""

import math
from dataclasses import astuple, dataclass, field

import numpy as np
from numpy.typing import NDArray

FEWEST_SHOES = 30  # that can give an error of their own


@dataclass(frozen=True)
class Results:
    """The real result of each round, in whole numbers. `unit` of them make a unit bet."""

    rounds: int = 0
    net: int = 0
    squares: int = 0
    unit: int = 1

    def __add__(self, other: "Results") -> "Results":
        sums = (self.rounds + other.rounds, self.net + other.net, self.squares + other.squares)
        return Results(*sums, max(self.unit, other.unit))

    @property
    def ev(self) -> float:
        return self.net / self.rounds / self.unit

    @property
    def stderr(self) -> float:
        spread = self.squares * self.rounds - self.net**2
        return math.sqrt(spread / max(1, self.rounds - 1)) / self.rounds / self.unit

    @property
    def sd(self) -> float:
        return self.stderr * math.sqrt(self.rounds)


@dataclass(frozen=True)
class Adjusted:
    """Results less luck. What remains runs in streaks within a shoe, so a shoe is one sample."""

    shoes: int = 0
    rounds: int = 0
    net: float = 0
    net_squares: float = 0
    net_times_rounds: float = 0
    rounds_squares: int = 0

    @classmethod
    def of(cls, nets: NDArray[np.float64], shoe_numbers: NDArray[np.int64]) -> "Adjusted":
        net, rounds = np.bincount(shoe_numbers, nets), np.bincount(shoe_numbers)
        return cls(
            int(np.count_nonzero(rounds)),
            len(nets),
            float(net.sum()),
            float((net * net).sum()),
            float((net * rounds).sum()),
            int((rounds * rounds).sum()),
        )

    def __add__(self, other: "Adjusted") -> "Adjusted":
        return Adjusted(*(a + b for a, b in zip(astuple(self), astuple(other), strict=True)))

    @property
    def ev(self) -> float:
        return self.net / self.rounds

    @property
    def stderr(self) -> float:
        ev = self.ev
        spread = self.net_squares - 2 * ev * self.net_times_rounds + ev * ev * self.rounds_squares
        return math.sqrt(max(0, spread) * self.shoes / max(1, self.shoes - 1)) / self.rounds


@dataclass(frozen=True)
class Estimate:
    """The average of some rounds: less their luck if that was measured, and otherwise plain."""

    results: Results = Results()
    adjusted: Adjusted = Adjusted()

    def __add__(self, other: "Estimate") -> "Estimate":
        return Estimate(self.results + other.results, self.adjusted + other.adjusted)

    @property
    def ev(self) -> float:
        return (self.adjusted if self.adjusted.rounds else self.results).ev

    @property
    def stderr(self) -> float:
        """A few shoes cannot show their own spread. The plain error is the safe one then."""
        return (self.adjusted if self.adjusted.shoes >= FEWEST_SHOES else self.results).stderr


@dataclass(frozen=True)
class Tally:
    whole: Estimate = Estimate()  # in units a round
    by_count: dict[int, Estimate] = field(default_factory=dict)  # for each unit bet

    def __add__(self, other: "Tally") -> "Tally":
        by_count = {
            count: self.by_count.get(count, Estimate()) + other.by_count.get(count, Estimate())
            for count in sorted({*self.by_count, *other.by_count})
        }
        return Tally(self.whole + other.whole, by_count)

    @property
    def rounds(self) -> int:
        return self.whole.results.rounds

    @property
    def ev(self) -> float:
        return self.whole.ev

    @property
    def stderr(self) -> float:
        return self.whole.stderr

    @property
    def sd(self) -> float:
        """Of the real results, luck and all."""
        return self.whole.results.sd

    @property
    def n0(self) -> float | None:
        """The rounds after which the average gain, or loss, equals one standard deviation."""
        return (self.sd / self.ev) ** 2 if self.ev else None

    @property
    def too_short(self) -> bool:
        """To tell a winning game from a losing one."""
        return self.rounds < 100 or abs(self.ev) <= 2 * self.stderr

    def risk_of_ruin(self, bankroll: float, errors: float = 0) -> float:
        """For endless play at these bets, if the true gain is so many standard errors higher."""
        ev = self.ev + errors * self.stderr
        if ev <= 0:
            return 1.0
        return math.exp(-2 * ev * bankroll / self.sd**2) if self.sd else 0.0
