"""The exact value of splitting, and resplitting to four hands whenever that is possible.

Each hand is played by the strategy for unsplit hands, so it depends on its own cards alone. The
order of dealing then does not matter, and all second cards may be thought of as dealt first.
Those form a short string of P (pairs again) and N (does not). Cards of other hands affect a
hand only through what is known of them, and "N" is "any card, less P". So every term is one
hand played from a shoe that lacks a few more of the pair's cards.
"""

from math import comb

import numpy as np

from blackjack.core.rules import Rules
from host_sim.solver.dealer import with_card
from host_sim.solver.hands import counts_of, hands_from
from host_sim.solver.values import Values, weighted

# (orders, Ps, hands with an N, hands that take any card because four hands are reached).
# They are NN; PNNN, NPNN; PP; NPP, PNP; NPNP, PNNP.
_ENDINGS = ((1, 0, 2, 0), (2, 1, 3, 0), (1, 2, 0, 4), (2, 2, 1, 3), (2, 2, 2, 2))
_MOST_REMOVED = 4


class Split:
    def __init__(self, unsplit: Values, value: int) -> None:
        """`unsplit` holds the best play of every hand that has a card of this value."""
        hands = hands_from(counts_of(value))
        same = np.array([unsplit.hands.index[hand] for hand in hands.index])
        second_cards = hands.following[0]
        self._value = value
        self._second_cards = second_cards
        self._doubles = (unsplit.double > unsplit.best)[same][second_cards]
        self._doubles &= hands.total[second_cards] < 21
        self._spare = unsplit.shoe[value - 1] - 2
        self._cards_left = sum(unsplit.shoe) - 2
        most_removed = 0 if value == 1 else min(self._spare, _MOST_REMOVED)
        self._played = [
            Values(
                unsplit.rules,
                with_card(unsplit.shoe, value, -1 - removed),
                unsplit.up,
                hands,
                unsplit.hits[same],
            )
            for removed in range(most_removed + 1)
        ]

    def joint_value(self, rules: Rules) -> float:
        if self._value == 1:  # one card each, and no resplit
            played = self._played[0]
            return 2 * float(weighted(played.draw_chances[0], played.stand[self._second_cards]))
        any_card, other_card = [], []
        for played in self._played:
            doubles = self._doubles & rules.double_after_split
            values = np.where(
                doubles, played.double[self._second_cards], played.best[self._second_cards]
            )
            chances = played.draw_chances[0]
            any_card.append(float(weighted(chances, values)))
            other_card.append(float(weighted(chances * (np.arange(1, 11) != self._value), values)))
        return sum(
            orders
            * (
                ended * self._given(other_card, pairs, ended - 1)
                + free * self._given(any_card, pairs, ended)
            )
            for orders, pairs, ended, free in _ENDINGS
        )

    def _given(self, values: list[float], pairs: int, others: int) -> float:
        """A hand's value, times the chance that other hands drew so many Ps and Ns."""
        total = 0.0
        for extra in range(others + 1):
            removed = pairs + extra
            if removed <= self._spare:
                chance = np.prod(
                    [(self._spare - k) / (self._cards_left - k) for k in range(removed)]
                )
                total += (-1) ** extra * comb(others, extra) * float(chance) * values[removed]
        return total
