"""The dealer's chances of each final total, for many shoes at once."""

from collections import defaultdict
from functools import cache

import numpy as np
from numpy.typing import NDArray

Counts = tuple[int, ...]  # of aces, twos, ... tens
Floats = NDArray[np.float64]
Integers = NDArray[np.int64]

# The columns of a distribution: 17 to 21, then these.
NATURAL, BUST = 5, 6
_IMPOSSIBLE = -1e4  # a logarithm whose exponential is exactly zero
_SHOES_PER_BATCH = 256


def with_card(counts: Counts, value: int, copies: int = 1) -> Counts:
    return (*counts[: value - 1], counts[value - 1] + copies, *counts[value:])


@cache
def _finished_hands(up: int, hits_soft_17: bool) -> tuple[Integers, Floats]:
    """Every set of cards that the dealer can draw, and how many orders reach each outcome."""
    drawing: dict[tuple[Counts, int], int] = {((0,) * 10, up): 1}
    finished: dict[Counts, Floats] = defaultdict(lambda: np.zeros(7))
    while drawing:
        longer: dict[tuple[Counts, int], int] = defaultdict(int)
        for (counts, hard), orders in drawing.items():
            for value in range(1, 11):
                drawn = with_card(counts, value)
                soft = (up == 1 or drawn[0] > 0) and hard + value <= 11
                total = hard + value + 10 * soft
                if total < 17 or (total == 17 and soft and hits_soft_17):
                    longer[drawn, hard + value] += orders
                elif total == 21 and sum(drawn) == 1:
                    finished[drawn][NATURAL] += orders
                else:
                    finished[drawn][BUST if total > 21 else total - 17] += orders
        drawing = longer
    return np.array(list(finished)), np.array(list(finished.values()))


def _log_falling(counts: Integers, longest: int) -> Floats:
    """log(n (n-1) ... (n-k+1)) for k from 0 to `longest`, on a new last axis."""
    factors = counts[..., None] - np.arange(longest)
    logs = np.where(factors > 0, np.log(np.maximum(factors, 1)), _IMPOSSIBLE)
    return np.concatenate([np.zeros((*counts.shape, 1)), logs.cumsum(axis=-1)], axis=-1)


def distributions(shoes: Integers, up: int, hits_soft_17: bool) -> Floats:
    """One row for each shoe, which the up-card has left. A row sums below 1 if it can run dry.

    Every order of the same cards is equally likely, so a set's chance is a product of falling
    factorials. In logarithms, that is one matrix product for all sets and all shoes.
    """
    hands, orders = _finished_hands(up, hits_soft_17)
    lengths = hands.sum(axis=1)
    longest = int(lengths.max())
    picks = np.eye(longest + 1)[np.column_stack([hands, lengths])].reshape(len(hands), -1)
    used = picks.any(axis=0)
    picks = picks[:, used].T
    rows = []
    for start in range(0, len(shoes), _SHOES_PER_BATCH):
        batch = shoes[start : start + _SHOES_PER_BATCH]
        # Where too few cards are left, the numerator is already impossible.
        divisors = -np.maximum(_log_falling(batch.sum(axis=1), longest), 0)
        logs = np.concatenate([_log_falling(batch, longest), divisors[:, None]], axis=1)
        exponents = logs.reshape(len(batch), -1)[:, used] @ picks
        # exp is far slower where it underflows.
        chances = np.exp(exponents, where=exponents > -700, out=np.zeros_like(exponents))
        rows.append(chances @ orders)
    return np.concatenate(rows)
