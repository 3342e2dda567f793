"""Every hand that a player can reach from some first cards, and what a card makes of each."""

from functools import cache

import numpy as np
from numpy.typing import ArrayLike, NDArray

Counts = tuple[int, ...]  # of aces, twos, ... tens
Floats = NDArray[np.float64]
Integers = NDArray[np.int64]

NO_CARDS: Counts = (0,) * 10
CARD_VALUES = np.arange(1, 11, dtype=np.int64)
ONE_CARD = np.eye(10, dtype=np.int64)  # the counts of each value alone
_KEY_OF_CARD = (CARD_VALUES << 50) + 32 ** (CARD_VALUES - 1)


def counts_of(*values: int) -> Counts:
    return tuple(values.count(value) for value in range(1, 11))


def with_card(counts: Counts, value: int, copies: int = 1) -> Counts:
    return (*counts[: value - 1], counts[value - 1] + copies, *counts[value:])


def keys_of(counts: ArrayLike) -> Integers:
    """One number for each set of cards. They sort by hard total."""
    return np.asarray(counts) @ _KEY_OF_CARD


class Hands:
    """In order of hard total, so hand 0 is the first cards."""

    def __init__(self, first: Counts, most_cards: int = 21) -> None:
        counts = np.array([first], np.int64)
        for value, card in enumerate(ONE_CARD, 1):
            room = np.minimum((21 - counts @ CARD_VALUES) // value, most_cards - counts.sum(axis=1))
            counts = np.vstack(
                [counts[room >= more] + more * card for more in range(room.max() + 1)]
            )
        self.counts = counts[keys_of(counts).argsort()]
        self._keys = keys_of(self.counts)
        self.hard = self.counts @ CARD_VALUES
        self.soft = (self.counts[:, 0] > 0) & (self.hard <= 11)
        self.total = self.hard + 10 * self.soft
        self.length = self.counts.sum(axis=1)
        self.following = self.find(self.counts[:, None] + ONE_CARD)  # meaningless for a bust
        # A card always raises the hard total, so this order meets a hand after all it can become.
        # With each layer goes the highest card that does not bust it.
        self.layers = [
            (slice(*self.hard.searchsorted([hard, hard + 1])), min(10, 21 - hard))
            for hard in range(21, self.hard[0] - 1, -1)
        ]

    def find(self, counts: ArrayLike) -> Integers:
        return np.minimum(self._keys.searchsorted(keys_of(counts)), len(self._keys) - 1)


@cache
def hands_from(first: Counts, most_cards: int = 21) -> Hands:
    return Hands(first, most_cards)
