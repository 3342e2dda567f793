"""Chooses the bets that win the most at a given risk.

For any variance, the most is won by bets in proportion to each count's edge over its mean square,
as far as the limits allow. So there is one number to look for, which is the scale of those bets.
"""

import math

from blackjack.coach.plan import USUAL_RISK, Model
from blackjack.coach.ramp import COUNTS, ramp_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from blackjack.coach.ramp import Ramp

_CHIPS = (5000, 1000, 500, 100, 25)  # larger than the smallest, which is $5
_PRICE_OF_LARGER_CHIPS = 0.01  # of the win, that is worth paying for bets that are quick to make
_LARGE_STEP = 0.015  # of the win
_HALVINGS = 9


def best_ramp(
    model: Model,
    least_bet: int,
    greatest_bet: int,
    bankroll: int,
    sit_out: "int | None" = None,
    risk: float = USUAL_RISK,
) -> "Ramp":
    """The most gain within the risk; failing that the least risk; failing that the least bet.

    Counts up to `sit_out` are watched.
    """
    search = _Search(
        model, least_bet, greatest_bet, sit_out, -math.log(risk) / max(1, 2 * bankroll)
    )
    best = search.best_bets(search.smallest_chip)
    is_safe, merit = search.merit(best)
    for chip in _CHIPS:
        if chip <= least_bet and merit > 0:
            bets = search.best_bets(chip)
            if search.merit(bets) >= (is_safe, merit * (1 - _PRICE_OF_LARGER_CHIPS)):
                best = bets
                break
    return ramp_of(best, search.first_count, sit_out)


class _Search:
    """Bets are listed from `first_count`, whose bet also serves any counts below 0 that are played.

    `safe` is the least win for each unit of variance that keeps within the risk.
    """

    def __init__(
        self, model: Model, least_bet: int, greatest_bet: int, sit_out: "int | None", safe: float
    ) -> None:
        self.first_count = 0 if sit_out is None else max(0, sit_out + 1)
        self.smallest_chip = chip = 5 if least_bet >= 5 else 1
        self._least, self._greatest = least_bet, max(least_bet, greatest_bet // chip * chip)
        self._safe = safe
        self._gains = [0.0] * (COUNTS.stop - self.first_count)
        self._squares = list(self._gains)
        for count, (share, edge, square) in zip(COUNTS, model.rows):
            if sit_out is None or count > sit_out:
                step = max(0, count - self.first_count)
                self._gains[step] += share * edge
                self._squares[step] += share * square
        # They never fall, and a count that never comes has the one before it.
        self._proportions, highest = [], 0.0
        for gain, square in zip(self._gains, self._squares):
            highest = max(highest, gain / square if square else 0)
            self._proportions.append(highest)

    def merit(self, bets: "list[int]") -> "tuple[bool, float]":
        """Whether they are safe; then their win if they are, and otherwise how safe they are."""
        win, squares = self._sums(bets)
        is_safe = self._is_safe(win, squares)
        return is_safe, win if is_safe or win <= 0 else win / squares

    def best_bets(self, chip: int) -> "list[int]":
        steps = len(self._gains)
        lows, highs = [self._least] * steps, [self._greatest] * steps
        bets, too_bold = self._best_between(lows, highs, chip)
        gain, step = max([(self._gains[at] * (too_bold[at] - bets[at]), at) for at in range(steps)])
        if chip != self.smallest_chip or gain <= _LARGE_STEP * self._sums(bets)[0]:
            return bets
        # The chip that was too much is a large part of the win. So try with it, and without it,
        # and leave the other bets to make up the difference.
        with_it = lows[:step] + [too_bold[step]] * (steps - step), highs
        without_it = lows, [bets[step]] * (step + 1) + highs[step + 1 :]
        for limits in (with_it, without_it):
            bets = max(bets, self._best_between(limits[0], limits[1], chip)[0], key=self.merit)
        return bets

    def _best_between(
        self, lows: "list[int]", highs: "list[int]", chip: int
    ) -> "tuple[list[int], list[int]]":
        """The best bets within those limits, and the next bolder ones if the risk stopped them."""
        high = self._greatest / min([each for each in self._proportions if each] or [1.0])
        bets = too_bold = self._scaled(2 * high, lows, highs, chip)
        win, squares = self._sums(bets)
        if win <= 0:
            return lows, lows
        if self._is_safe(win, squares):
            return bets, bets
        # Dinkelbach's method: the safest bets have the scale that their own figures give.
        low = squares / win
        while win > 0 and squares / (2 * win) < low:
            low = squares / (2 * win)
            bets = self._scaled(low, lows, highs, chip)
            win, squares = self._sums(bets)
        if not self._is_safe(win, squares):
            return bets, bets
        for _ in range(_HALVINGS):
            scale = math.sqrt(low * high)
            bolder = self._scaled(scale, lows, highs, chip)
            if self._is_safe(*self._sums(bolder)):
                low, bets = scale, bolder
            else:
                high, too_bold = scale, bolder
        self._use_up_the_risk(bets, chip)
        return bets, too_bold

    def _scaled(
        self, scale: float, lows: "list[int]", highs: "list[int]", chip: int
    ) -> "list[int]":
        chips, bets = scale / chip, []
        for step, proportion in enumerate(self._proportions):
            bets.append(max(lows[step], min(round(proportion * chips) * chip, highs[step])))
        return bets

    def _sums(self, bets: "list[int]") -> "tuple[float, float]":
        """The mean and the mean square of a round's win."""
        win = squares = 0.0
        for step, bet in enumerate(bets):
            win += self._gains[step] * bet
            squares += self._squares[step] * (bet * bet)
        return win, squares

    def _is_safe(self, win: float, squares: float) -> bool:
        return win > 0 and win >= self._safe * (squares - win * win)

    def _use_up_the_risk(self, bets: "list[int]", chip: int) -> None:
        """One more chip on a common count may be too much, where one on a rare count is not."""
        win, squares = self._sums(bets)
        for _ in range(2):
            for step, old in enumerate(bets):
                limit = bets[step + 1] if step + 1 < len(bets) else self._greatest
                new = min(limit, old - old % chip + chip)
                gain = self._gains[step] * (new - old)
                more = self._squares[step] * (new * new - old * old)
                if gain > 0 and self._is_safe(win + gain, squares + more):
                    bets[step], win, squares = new, win + gain, squares + more
