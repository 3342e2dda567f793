"""What standing, hitting and doubling are worth, for every hand against one up-card.

Under a peek, values here are joint: the payoff counted only where the dealer has no natural.
The hole card can then be treated as drawn last, and values from different shoes add up.
Divide by `no_natural` for the value that a player faces. NaN means that the shoe can run dry.
"""

import numpy as np
from numpy.typing import NDArray

from blackjack.core.rules import Rules
from host_sim.solver.dealer import BUST, NATURAL, Counts, Floats, Integers, distributions
from host_sim.solver.hands import Hands


def weighted(chances: Floats, values: Floats) -> Floats:
    """Sums over the next card. One that cannot come counts for nothing, whatever its value."""
    return np.where(chances > 0, chances * values, 0.0).sum(axis=-1)


class Values:
    def __init__(
        self,
        rules: Rules,
        shoe: Counts,
        up: int,
        hands: Hands,
        hits: NDArray[np.bool_] | None = None,
    ) -> None:
        """`shoe` lacks the up-card but still holds the hand. `hits` fixes a strategy."""
        self.rules, self.shoe, self.up, self.hands = rules, shoe, up, hands
        left = np.array(shoe) - hands.counts
        possible = (left >= 0).all(axis=1)
        left = np.maximum(left, 0)
        size = left.sum(axis=1)
        self.draw_chances = left / np.maximum(size, 1)[:, None]

        # The natural's other card: how many are left now, and after each next card.
        partner = np.arange(1, 11) == (11 - up if up in (1, 10) else 0)
        partners = left @ partner
        self.natural_chance = partners / np.maximum(size, 1)
        self.no_natural = 1 - self.natural_chance * rules.casino
        after_draw = (partners[:, None] - partner) / np.maximum(size - 1, 1)[:, None]
        self._bust = -(1 - after_draw * rules.casino)

        self.stand = np.full(len(left), np.nan)
        self.stand[possible] = self._stand_values(left[possible], hands.total[possible])
        two_card_21 = (hands.total == 21) & (hands.length == 2)
        if not rules.casino:  # Classic's dealer does not draw against it
            self.stand[two_card_21] = 1 - self.natural_chance[two_card_21]
        self.double = 2 * self._after_a_card(self.stand, np.arange(len(left)))
        self._choose(hits, has_cards=size > 1)

    def _stand_values(self, shoes: Integers, totals: Integers) -> Floats:
        dealer = distributions(shoes, self.up, self.rules.hits_soft_17)
        values = (np.sign(totals[:, None] - np.arange(17, 22)) * dealer[:, :NATURAL]).sum(axis=1)
        values += dealer[:, BUST]
        if not self.rules.casino:  # a natural is just 21
            values -= dealer[:, NATURAL] * (totals < 21)
        return np.where(dealer.sum(axis=1) > 1 - 1e-11, values, np.nan)

    def _after_a_card(self, values: Floats, which: Integers) -> Floats:
        following = self.hands.following[which]
        outcomes = np.where(following < 0, self._bust[which], values[following])
        return weighted(self.draw_chances[which], outcomes)

    def _choose(self, hits: NDArray[np.bool_] | None, has_cards: NDArray[np.bool_]) -> None:
        self.hit = np.zeros_like(self.stand)
        self.best = np.zeros_like(self.stand)  # of hitting and standing
        self.hits = np.zeros(len(self.stand), dtype=bool) if hits is None else hits
        for layer in self.hands.layers:
            hit = np.where(has_cards[layer], self._after_a_card(self.best, layer), np.nan)
            self.hit[layer] = hit
            if hits is None:
                # An unknown value wins, so that it reaches whoever asked. 21 gains nothing.
                stand_is_known = ~np.isnan(self.stand[layer])
                beats_standing = np.isnan(hit) | (hit > self.stand[layer])
                self.hits[layer] = stand_is_known & beats_standing & (self.hands.total[layer] < 21)
            self.best[layer] = np.where(self.hits[layer], hit, self.stand[layer])
