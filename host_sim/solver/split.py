"""The exact value of splitting, and resplitting whenever the rules allow it.

Each hand is played by the strategy for unsplit hands, so it depends on its own cards alone. The
order of dealing then does not matter, and all second cards may be thought of as dealt first.
Those form a short string of P (pairs again) and N (does not). Cards of other hands affect a
hand only through what is known of them, and "N" is "any card, less P". So every term is one
hand played from a shoe that lacks a few more of the pair's cards.
"""

from math import comb

import numpy as np

from blackjack.core.cards import ACE
from blackjack.core.rules import Rules
from host_sim.solver.hands import CARD_VALUES, Floats, counts_of, hands_from
from host_sim.solver.values import TIE, Values

# (orders, Ps, hands with an N, hands that take any card because four hands are reached).
# They are NN; PNNN, NPNN; PP; NPP, PNP; NPNP, PNNP.
_ENDINGS = ((1, 0, 2, 0), (2, 1, 3, 0), (1, 2, 0, 4), (2, 2, 1, 3), (2, 2, 2, 2))
_MOST_REMOVED = 4


def _weights() -> tuple[Floats, Floats]:
    """How often the value of a hand counts, by Ps removed: one with an N, and one with any card."""
    with_other, with_any = np.zeros((2, _MOST_REMOVED + 1))
    for orders, pairs, ended, free in _ENDINGS:
        for weights, hands, others in ((with_other, ended, ended - 1), (with_any, free, ended)):
            for extra in range(others + 1):
                weights[pairs + extra] += orders * hands * (-1) ** extra * comb(others, extra)
    return with_other, with_any


_WITH_OTHER, _WITH_ANY = _weights()


class Split:
    def __init__(self, unsplit: Values, value: int) -> None:
        """`unsplit` holds the best play of every hand that has a card of this value."""
        hands = hands_from(counts_of(value), 2 if value == ACE else 21)
        same = unsplit.hands.find(hands.counts)
        removed = np.arange(_MOST_REMOVED + 1)
        further = tuple(counts_of(*[value] * (1 + copies)) for copies in removed)
        hits = unsplit.hits[same] & (value != ACE)
        played = Values(unsplit.rules, unsplit.shoe, unsplit.ups, hands, further, hits)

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
            unsplit.best[second],
            unsplit.after_one_card(second),
            unsplit.no_natural(second),
        )

        spare = unsplit.shoe[value - 1] - 2 - np.equal(unsplit.ups, value)
        earlier = removed[:-1, None]
        chances = np.maximum(spare - earlier, 0) / np.maximum(unsplit.shoe.sum() - 3 - earlier, 1)
        self._removal_chances = np.vstack([np.ones_like(spare), chances.cumprod(axis=0)])

    def joint_value(self, rules: Rules) -> Floats:
        """By up-card. Under a peek, it is counted only where the dealer has no natural."""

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
        if rules.most_hands == 2 or (self._value == ACE and not rules.resplit_aces):
            return 2 * any_card[0]
        other_card = shares[self._value != CARD_VALUES].sum(axis=0)
        terms = _WITH_OTHER[:, None] * other_card + _WITH_ANY[:, None] * any_card
        return np.where(self._removal_chances > 0, self._removal_chances * terms, 0).sum(axis=0)
