"""The dealer's chances of each final total, for many shoes and every up-card at once.

Every order of the same cards is equally likely, so a set of cards has one chance, a product of
falling factorials, whichever of them is the up-card. Only the number of orders differs.
"""

from functools import cache

import numpy as np

from host_sim.solver.hands import (
    CARD_VALUES,
    Counts,
    Floats,
    Integers,
    counts_of,
    keys_of,
    with_card,
)

Ups = tuple[int, ...]
ALL_UPS: Ups = tuple(range(1, 11))
# The outcomes of a distribution: 17 to 21, then these.
NATURAL, BUST = 5, 6
# Among many shoes, few differ within one group of values. Each group's factors are looked up.
_GROUPS = (slice(0, 2), slice(2, 5), slice(5, 10))
_SHOES_PER_BATCH = 24  # so that a batch stays in the processor's cache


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
        finished.sort(key=lambda hand: hand[0])
        outcomes, self.counts, self.orders = map(np.array, zip(*finished, strict=True))
        self.spans = [slice(*outcomes.searchsorted([each, each + 1])) for each in range(BUST)]


_dealer_hands = cache(_DealerHands)


class Removals:
    """Sets of cards to take from a shoe, arranged for `distributions`."""

    def __init__(self, counts: Integers) -> None:
        self.counts = counts
        counts = counts.reshape(-1, 10)
        _, first, same = np.unique(keys_of(counts), return_index=True, return_inverse=True)
        order = counts[first].sum(axis=1).argsort(kind="stable")
        self.distinct = counts[first[order]]  # by length
        self.row_of = order.argsort()[same].reshape(self.counts.shape[:-1])
        self.groups = []
        for group in _GROUPS:
            part = self.distinct[:, group]
            keys = part @ 32 ** np.arange(part.shape[1], dtype=np.int64)
            _, first, rows = np.unique(keys, return_index=True, return_inverse=True)
            self.groups.append((part[first], rows))


def _falling(counts: Floats, least: int) -> Floats:
    """n (n-1) ... (n-k+1) for each k that a dealer can hold, on a new last axis."""
    factors = np.maximum(counts[..., None] + 1 - np.arange(16), least)
    factors[..., 0] = 1
    return factors.cumprod(axis=-1)


def distributions(shoe: Floats, removals: Removals, hits_soft_17: bool, ups: Ups) -> Floats:
    """By distinct removal, outcome and up-card; NaN where the shoe can run dry.

    `shoe` still holds the up-card.
    """
    dealer = _dealer_hands(hits_soft_17, ups)
    removed = removals.distinct
    by_value = _falling(shoe[:, None] - np.arange(removed.max() + 1), 0)
    tables = []
    for group, (parts, rows) in zip(_GROUPS, removals.groups, strict=True):
        table = np.ones((len(parts), len(dealer.counts)))
        for ways, taken, held in zip(by_value[group], parts.T, dealer.counts.T[group], strict=True):
            table *= ways[:, held].take(taken, axis=0)
        tables.append((table, rows))

    chances = np.empty((len(removed), BUST + 1, len(ups)))
    lengths, dealer_lengths = removed.sum(axis=1), dealer.counts.sum(axis=1)
    for length in range(lengths[0], lengths[-1] + 1):
        # Where too few cards are left, the numerator is already zero.
        divisors = _falling(np.array(shoe.sum() - length - 1), 1)[dealer_lengths - 1]
        weights = dealer.orders / divisors[:, None]
        first, end = lengths.searchsorted([length, length + 1])
        for start in range(first, end, _SHOES_PER_BATCH):
            batch = slice(start, min(end, start + _SHOES_PER_BATCH))
            ways, *others = (table.take(rows[batch], axis=0) for table, rows in tables)
            for other in others:
                ways *= other
            for outcome, span in enumerate(dealer.spans):
                np.matmul(ways[:, span], weights[span], out=chances[batch, outcome])

    left = shoe - removed
    up_copies = left[:, np.subtract(ups, 1)]
    chances[:, :BUST] /= np.where(up_copies > 0, up_copies, 1)[:, None]
    chances[:, BUST] = 1 - chances[:, :BUST].sum(axis=1)
    for row in np.flatnonzero(left @ CARD_VALUES < 17):
        if (orders := dealer.unfinished.get(tuple(left[row]))) is not None:
            chances[row, :, orders > 0] = np.nan
    return chances
