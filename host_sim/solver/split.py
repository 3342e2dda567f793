"""The value of splitting: the best of splitting once, and of going on to three hands or to four.

Each hand is played by the strategy for unsplit hands, so it depends on its own cards alone. The
order of dealing then does not matter, and all second cards may be thought of as dealt first.
Those form a short string of P (pairs again) and N (does not). Cards of other hands affect a
hand only through what is known of them, and "N" is "any card, less P". So every term is one
hand played from a shoe that lacks a few more of the pair's cards.
"""

from collections.abc import Sequence
from math import comb

import numpy as np

from blackjack.core.cards import ACE
from blackjack.core.rules import Rules
from host_sim.solver.dealer import Ups
from host_sim.solver.hands import CARD_VALUES, Floats, counts_of, hands_from
from host_sim.solver.values import TIE, Values

# By how often the player will split again: (orders, Ps, hands with an N, hands that take any card
# because the last split has been made).
_ENDINGS = (
    ((1, 0, 0, 2),),
    ((1, 0, 2, 0), (1, 1, 0, 3), (1, 1, 1, 2)),  # NN; P; NP
    # NN; PNNN, NPNN; PP; NPP, PNP; NPNP, PNNP
    ((1, 0, 2, 0), (2, 1, 3, 0), (1, 2, 0, 4), (2, 2, 1, 3), (2, 2, 2, 2)),
)
_MOST_REMOVED = 4


def _weights(endings: Sequence[tuple[int, int, int, int]]) -> Floats:
    """How often the value of a hand counts, by Ps removed: one with an N, and one with any card."""
    with_other, with_any = both = np.zeros((2, _MOST_REMOVED + 1))
    for orders, pairs, ended, free in endings:
        for weights, hands, others in ((with_other, ended, ended - 1), (with_any, free, ended)):
            for extra in range(others + 1):
                weights[pairs + extra] += orders * hands * (-1) ** extra * comb(others, extra)
    return both


_WEIGHTS = np.array([_weights(endings) for endings in _ENDINGS])


class Split:
    def __init__(self, unsplit: Values, value: int, ups: Ups) -> None:
        """`unsplit` holds the best play of every hand that has a card of this value."""
        hands = hands_from(counts_of(value), 2 if value == ACE else 21)
        same = unsplit.hands.find(hands.counts)
        removed = np.arange(_MOST_REMOVED + 1)
        further = tuple(counts_of(*[value] * (1 + copies)) for copies in removed)
        columns = list(map(unsplit.ups.index, ups))
        hits = unsplit.hits[same][..., columns] & (value != ACE)
        played = Values(unsplit.rules, unsplit.shoe, ups, hands, further, hits)

        # By second card, Ps removed and up-card. No option of the player's changes these.
        second = hands.following[0]
        self._value = value
        self._totals = list(zip(hands.total[second], hands.soft[second], strict=True))
        self._second_chances = played.draw_chances(slice(1))[0]
        self._returns = (
            played.best[second],
            played.after_one_card(second),
            played.no_natural(second),
        )
        second = same[second]
        self._unsplit = (
            unsplit.best[second][..., columns],
            unsplit.after_one_card(second)[..., columns],
            unsplit.no_natural(second)[..., columns],
        )

        spare = unsplit.shoe[value - 1] - 2 - np.equal(ups, value)
        earlier = removed[:-1, None]
        chances = np.maximum(spare - earlier, 0) / np.maximum(unsplit.shoe.sum() - 3 - earlier, 1)
        self._removal_chances = np.vstack([np.ones_like(spare), chances.cumprod(axis=0)])

    def by_resplits(self, rules: Rules) -> Floats:
        """For a player who splits again never, once and twice, as the rules allow; by up-card.

        Under a peek, it is counted only where the dealer has no natural.
        """

        def plain_and_doubled(best: Floats, one_card: Floats, no_natural: Floats) -> list[Floats]:
            staked = no_natural if rules.peeks else 1
            return [best - staked, 2 * (one_card - staked)]

        values, doubled = plain_and_doubled(*self._returns)
        if rules.double_after_split and self._value != ACE:
            allowed = [total < 21 and rules.may_double(total, soft) for total, soft in self._totals]
            unsplit, unsplit_doubled = plain_and_doubled(*self._unsplit)
            doubles = (unsplit_doubled > unsplit + TIE) & np.array(allowed)[:, None, None]
            values = np.where(doubles, doubled, values)
        shares = np.where(self._second_chances > 0, self._second_chances * values, 0)
        any_card = shares.sum(axis=0)
        other_card = shares[self._value != CARD_VALUES].sum(axis=0)
        chances = self._removal_chances
        terms = np.where(chances > 0, chances * [other_card, any_card], 0)
        may_resplit = rules.most_hands > 2 and (self._value != ACE or rules.resplit_aces)
        weights = _WEIGHTS[: None if may_resplit else 1, ..., None]
        return np.where(weights, weights * terms, 0).sum(axis=(1, 2))  # 0 times NaN is no fault
