"""The dealer's chances of each final total, for many shoes and every up-card at once.

Every order of the same cards is equally likely, so a set of cards has one chance, a product of
falling factorials, whichever of them is the up-card. Only the number of orders differs.

The shoes that matter differ most in one value, the pivot: aces in hands, or the pair in a split.
The other nine values are summed first, within classes of dealer hands that the pivot affects
alike. Each number of pivots then costs one term for each class, not one for each dealer hand.
"""

from collections.abc import Iterator
from functools import cache, reduce
from itertools import pairwise, starmap
from operator import mul

import numpy as np

from host_sim.solver.hands import (
    CARD_VALUES,
    ONE_CARD,
    Counts,
    Floats,
    Integers,
    counts_of,
    keys_of,
    with_card,
)

Ups = tuple[int, ...]
ALL_UPS: Ups = tuple(range(1, 11))
# The outcomes of a distribution: 17 to 21, then a natural.
NATURAL, OUTCOMES = 5, 6
# Dealer hands are few within a group of values, so each group's factors are made once.
_GROUPS = (slice(0, 2), slice(2, 5), slice(5, 10))


class _DealerHands:
    """The sets of cards that the dealer can hold, each with its orders for each up-card."""

    def __init__(self, hits_soft_17: bool, ups: Ups) -> None:
        self.unfinished: dict[Counts, Floats] = {}
        finished = []
        layer = {(counts_of(up), up): np.equal(ups, up) * 1.0 for up in ups}
        while layer:
            longer: dict[tuple[Counts, int], Floats] = {}
            for (counts, hard), orders in layer.items():
                soft = counts[0] > 0 and hard <= 11
                total = hard + 10 * soft
                if total > 17 or (total == 17 and not (soft and hits_soft_17)):
                    outcome = NATURAL if total == 21 and sum(counts) == 2 else total - 17
                    finished.append((outcome, counts, orders))
                    continue
                self.unfinished[counts] = orders
                for value in range(1, min(10, 21 - hard) + 1):  # a bust is whatever is left
                    key = (with_card(counts, value), hard + value)
                    longer[key] = longer[key] + orders if key in longer else orders
            layer = longer
        self.outcomes, self.counts, self.orders = map(np.array, zip(*finished, strict=True))
        self.groups = [
            np.unique(self.counts[:, group], axis=0, return_inverse=True) for group in _GROUPS
        ]


_dealer_hands = cache(_DealerHands)


@cache
def _classes(dealer: _DealerHands, pivot: int) -> tuple[Integers, list[tuple[Floats, Integers]]]:
    """The outcome, pivots and length of each class; then its hands' orders and group rows."""
    traits = np.column_stack([dealer.outcomes, dealer.counts[:, pivot], dealer.counts.sum(axis=1)])
    keys = traits @ (1024, 32, 1)
    order = keys.argsort(kind="stable")
    starts = np.unique(keys[order], return_index=True)[1]
    orders = dealer.orders[order]
    rows = np.array([rows.ravel()[order] for _, rows in dealer.groups])
    members = [(orders[span], rows[:, span]) for span in starmap(slice, pairwise([*starts, None]))]
    return traits[order[starts]], members


class Removals:
    """An array of sets of cards to take from a shoe. Each is some pivots and a rest."""

    def __init__(self, counts: Integers) -> None:
        self.counts = counts
        self.pivot = int(counts.reshape(-1, 10).sum(axis=0).argmax())
        self.pivots = counts[..., self.pivot]
        rests = (counts * (1 - ONE_CARD[self.pivot])).reshape(-1, 10)
        _, first, same = np.unique(keys_of(rests), return_index=True, return_inverse=True)
        order = rests[first].sum(axis=1).argsort(kind="stable")
        self.rests = rests[first[order]]  # distinct, and by length
        self.rest_rows = order.argsort()[same].reshape(self.pivots.shape)


def _falling(counts: Floats, least: int) -> Floats:
    """n (n-1) ... (n-k+1) for each k that a dealer can hold, on a new first axis."""
    factors = np.maximum(np.add.outer(1 - np.arange(16), counts), least)
    factors[0] = 1
    return factors.cumprod(axis=0)


def _sums_by_class(shoe: Floats, removals: Removals, dealer: _DealerHands) -> Iterator[Floats]:
    """For each outcome, the ways to draw all but the pivots: by class, then by rest and up-card."""
    by_value = _falling(shoe[:, None] - np.arange(removals.rests.max() + 1), 0).swapaxes(0, 1)
    by_value[removals.pivot] = 1
    by_rest = [
        ways.take(taken, axis=1) for ways, taken in zip(by_value, removals.rests.T, strict=True)
    ]
    low, middle, high = (
        reduce(mul, (ways[held] for ways, held in zip(by_rest[group], parts.T, strict=True)))
        for group, (parts, _) in zip(_GROUPS, dealer.groups, strict=True)
    )
    traits, members = _classes(dealer, removals.pivot)
    sizes = np.bincount(traits[:, 0], minlength=OUTCOMES)
    # One outcome at a time, so that it stays in the processor's cache.
    sums = np.empty((sizes.max(), len(removals.rests), dealer.orders.shape[1]))
    classes = iter(members)
    for size in sizes:
        for out, (orders, rows) in zip(sums[:size], classes, strict=False):
            ways = low.take(rows[0], axis=0)
            ways *= middle.take(rows[1], axis=0)
            ways *= high.take(rows[2], axis=0)
            np.dot(ways.T, orders, out=out)
        yield sums.reshape(len(sums), -1)[:size]


def distributions(shoe: Floats, removals: Removals, hits_soft_17: bool, ups: Ups) -> Floats:
    """By outcome, removal and up-card; NaN where the shoe can run dry. The rest is a bust.

    `shoe` still holds the up-card.
    """
    dealer = _dealer_hands(hits_soft_17, ups)
    outcomes, held, dealer_lengths = _classes(dealer, removals.pivot)[0].T
    pivots = np.arange(removals.pivots.max() + 1)
    lengths = removals.rests.sum(axis=1)
    removed = np.add.outer(np.arange(lengths[-1] + 1), pivots)
    # Where too few cards are left to divide by, the ways are already zero.
    divisors = _falling(shoe.sum() - removed - 1, 1)[dealer_lengths - 1]
    weights = (_falling(shoe[removals.pivot] - pivots, 0)[held, None] / divisors).transpose(1, 2, 0)

    ways = np.empty((len(pivots), len(lengths) * len(ups)))
    ends = lengths.searchsorted(np.arange(len(weights) + 1)) * len(ups)
    rows = removals.pivots * len(lengths) + removals.rest_rows
    chances = np.empty((OUTCOMES, *rows.shape, len(ups)))
    for outcome, sums in enumerate(_sums_by_class(shoe, removals, dealer)):
        by_length = np.ascontiguousarray(weights[..., outcomes == outcome])
        for by_pivots, rests in zip(by_length, starmap(slice, pairwise(ends)), strict=True):
            np.matmul(by_pivots, sums[:, rests], out=ways[:, rests])
        ways.reshape(-1, len(ups)).take(rows, axis=0, out=chances[outcome], mode="clip")

    left = shoe - removals.counts
    up_copies = left[..., np.subtract(ups, 1)]
    chances /= np.where(up_copies > 0, up_copies, 1)
    for place in map(tuple, np.argwhere(left @ CARD_VALUES < 17)):
        if (orders := dealer.unfinished.get(tuple(left[place]))) is not None:
            chances[(slice(None), *place, orders > 0)] = np.nan
    return chances
