"""Every hand that a player can reach from some first cards, and what a card makes of each."""

from functools import cache

import numpy as np

from host_sim.solver.dealer import Counts, with_card

NO_CARDS: Counts = (0,) * 10


def counts_of(*values: int) -> Counts:
    return tuple(values.count(value) for value in range(1, 11))


class Hands:
    """Hand 0 is the first cards. The index after the last hand stands for every bust."""

    def __init__(self, first: Counts) -> None:
        hands = [first]
        hard = [sum(value * copies for value, copies in enumerate(first, 1))]
        self.index = {first: 0}
        following = []
        for number, hand in enumerate(hands):  # the list grows as it is walked
            row = [-1] * 10
            for value in range(1, min(10, 21 - hard[number]) + 1):
                longer = with_card(hand, value)
                if longer not in self.index:
                    self.index[longer] = len(hands)
                    hands.append(longer)
                    hard.append(hard[number] + value)
                row[value - 1] = self.index[longer]
            following.append(row)
        self.counts = np.array(hands)
        self.following = np.array(following)
        self.hard = np.array(hard)
        self.soft = (self.counts[:, 0] > 0) & (self.hard <= 11)
        self.total = self.hard + 10 * self.soft
        self.length = self.counts.sum(axis=1)
        # A card always raises the hard total, so this order meets a hand after all it can become.
        self.layers = [np.flatnonzero(self.hard == total) for total in range(21, hard[0] - 1, -1)]


@cache
def hands_from(first: Counts) -> Hands:
    return Hands(first)
