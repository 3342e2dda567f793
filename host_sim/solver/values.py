"""What a bet returns after standing, hitting or taking one card, for every hand and up-card.

A return is 2 for a win, 1 for a push and 0 for a loss, and a dealer's natural returns nothing. The
hole card can then be treated as drawn last, returns from different shoes add up, and one solution
serves tables with and without a peek. NaN means that the shoe can run dry.

Arrays run by hand, by further cards taken from the shoe (a split needs those), and by up-card.
"""

from functools import cache

import numpy as np
from numpy.typing import NDArray

from blackjack.core.rules import Rules
from host_sim.solver.dealer import NATURAL, OUTCOMES, Removals, Ups, distributions
from host_sim.solver.hands import CARD_VALUES, NO_CARDS, Counts, Floats, Hands, Integers

TIE = 1e-12  # level moves must not be told apart by rounding: a split is played by their choice
_MAKE_A_NATURAL = abs(np.subtract.outer(CARD_VALUES, CARD_VALUES)) == 9


@cache
def _removals(hands: Hands, further: tuple[Counts, ...]) -> Removals:
    return Removals(hands.counts[:, None] + np.array(further))


class Values:
    def __init__(
        self,
        rules: Rules,
        shoe: Floats,
        ups: Ups,
        hands: Hands,
        further: tuple[Counts, ...] = (NO_CARDS,),
        hits: NDArray[np.bool_] | None = None,
    ) -> None:
        """`shoe` still holds the up-card and the hand. `hits` fixes a strategy.

        Of `rules`, only the dealer's play and Classic's naturals matter here.
        """
        self.rules, self.shoe, self.ups, self.hands = rules, shoe, ups, hands
        removals = _removals(hands, further)
        self._left = left = shoe - removals.counts
        self._is_up = CARD_VALUES[:, None] == np.array(ups)
        self._size = left.sum(axis=-1, keepdims=True) - 1
        # A shoe may hold a fraction of a card, when it stands for the average at some count.
        self._possible = (left > -1).all(axis=-1, keepdims=True) & (left @ self._is_up > 0)

        dealer = distributions(shoe, removals, rules.hits_soft_17, ups)
        total = hands.total
        returns = np.zeros((len(total), OUTCOMES))
        returns[:, :NATURAL] = 1 + np.sign(total[:, None] - np.arange(17, 22))
        if not rules.casino:  # a natural is just 21, and the dealer does not draw against two cards
            returns[:, NATURAL] = total == 21
        self.stand = 2 + np.einsum("ho,ohfu->hfu", returns - 2, dealer)  # a bust returns 2
        if not rules.casino:
            naturals = np.flatnonzero((total == 21) & (hands.length == 2))
            self.stand[naturals] = 1 + self.no_natural(naturals)
        self.stand = np.where(self._possible, self.stand, 0)
        self._choose(hits)

    def draw_chances(self, which: Integers | slice, highest: int = 10) -> Floats:
        """Of each next card up to `highest`, on a new second axis."""
        left = self._left[which, :, :highest].transpose(0, 2, 1)[..., None]
        copies = np.maximum(left - self._is_up[:highest, None], 0)
        return copies / np.maximum(self._size[which], 1)[:, None]

    def no_natural(self, which: Integers) -> Floats:
        """The chance that the dealer has none."""
        partners = _MAKE_A_NATURAL @ self._is_up
        return 1 - self._left[which] @ partners / np.maximum(self._size[which], 1)

    def played_out(self, rules: Rules, which: Integers) -> Floats:
        """The chance that the player's moves are made at all: a peek can end the round first."""
        no_natural = self.no_natural(which)
        return no_natural if rules.peeks else np.ones_like(no_natural)

    def after_one_card(self, which: Integers) -> Floats:
        """The return from one more card and no other, as for a double."""
        survives = (self.hands.hard[which, None] + CARD_VALUES <= 21)[..., None, None]
        returns = np.where(survives, self.stand[self.hands.following[which]], 0)
        return (self.draw_chances(which) * returns).sum(axis=1)

    def _choose(self, hits: NDArray[np.bool_] | None) -> None:
        self.hit = np.where(self._possible & (self._size <= 1), np.nan, 0)
        self.best = np.zeros_like(self.stand)  # of hitting and standing
        self.hits = np.zeros(self.stand.shape, dtype=bool) if hits is None else hits
        for layer, highest in self.hands.layers:
            following = self.best[self.hands.following[layer, :highest]]
            hit, stand = self.hit[layer], self.stand[layer]
            hit += np.einsum("hcfu,hcfu->hfu", self.draw_chances(layer, highest), following)
            if hits is None:
                # An unknown value wins, so that it reaches whoever asked. 21 gains nothing.
                below_21 = self.hands.total[layer, None, None] < 21
                gains = np.isnan(hit) | (hit > stand + TIE)
                self.hits[layer] = ~np.isnan(stand) & gains & below_21
            self.best[layer] = np.where(self.hits[layer], hit, stand)
