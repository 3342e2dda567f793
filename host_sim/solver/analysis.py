"""The questions that the solver answers: one hand's values, and the whole game's."""

import math
from collections.abc import Mapping, Sequence
from functools import cache
from typing import Any

import numpy as np

from blackjack.core.rules import DOUBLE, HIT, SPLIT, STAND, SURRENDER, Rules
from host_sim.errors import UserError
from host_sim.solver.dealer import ALL_UPS, Ups
from host_sim.solver.hands import NO_CARDS, Counts, Floats, Integers, counts_of, hands_from
from host_sim.solver.split import Split
from host_sim.solver.values import Values

MoveValues = dict[str, float]  # by move letter, for the legal moves, in first bets
MOVES = (STAND, HIT, DOUBLE, SPLIT, SURRENDER)
ILLEGAL = -np.inf
# The rules that need a solution of their own. `Analysis.table` applies the others to one.
GAME_OPTIONS = ("decks", "hits_soft_17", "casino")
# Pairs, each with up-cards. From a full shoe, no other split is ever the best move.
WORTH_SPLITTING = {
    **dict.fromkeys((1, 8, 9), ALL_UPS),
    **dict.fromkeys((2, 3, 6, 7), (2, 3, 4, 5, 6, 7, 8)),
    4: (4, 5, 6),
}
TWO_CARD_HANDS = [(low, high) for high in range(1, 11) for low in range(1, high + 1)]
TWO_CARD_COUNTS = np.array([counts_of(*hand) for hand in TWO_CARD_HANDS])


def full_shoe(decks: int) -> Counts:
    return (4 * decks,) * 9 + (16 * decks,)


class Analysis:
    """Best play from one shoe, for every hand that holds the `first` cards.

    The work depends only on the dealer's rule. Each question brings the rest of the rules.
    """

    def __init__(
        self, rules: Rules, shoe: Sequence[float], ups: Ups = ALL_UPS, first: Counts = NO_CARDS
    ) -> None:
        self.hands = hands_from(first)
        self.values = Values(rules, np.array(shoe, float), ups, self.hands)
        self._splits: dict[tuple[int, Ups], Split] = {}

    def table(
        self,
        rules: Rules,
        which: Integers,
        splits: Mapping[int, Ups] | None = None,
        always_resplits: bool = False,
    ) -> dict[str, Floats]:
        """Each move's value by hand and up-card, given that a peeking dealer has no natural.

        Splits are slow, so `splits` may name the only pairs and up-cards that get one. A split is
        worth its best continuation, unless the player `always_resplits` while the rules allow it.
        """
        values, hands = self.values, self.hands
        solved = values.rules
        if (rules.hits_soft_17, rules.casino) != (solved.hits_soft_17, solved.casino):
            raise ValueError(f"{rules.name()} is not the game that was solved")
        played_out = values.played_out(rules, which)[:, 0]
        total = hands.total[which]
        finished = (total == 21) & rules.stands_on_21
        two_cards = (hands.length[which] == 2) & rules.casino
        opening = two_cards & ~finished
        may_double = opening & list(map(rules.may_double, total.tolist(), hands.soft[which]))
        may_surrender = np.outer(opening, list(map(rules.may_surrender, values.ups)))

        table = {move: np.full(played_out.shape, ILLEGAL) for move in MOVES}
        table[STAND] = values.stand[which, 0] / played_out - 1
        table[HIT][~finished] = (values.hit[which, 0] / played_out - 1)[~finished]
        doubled = values.after_one_card(which[may_double])[:, 0]
        table[DOUBLE][may_double] = 2 * (doubled / played_out[may_double] - 1)
        table[SURRENDER][may_surrender] = -0.5
        for row, column in np.argwhere(opening[:, None] & (hands.counts[which] == 2)).tolist():
            if ups := values.ups if splits is None else splits.get(column + 1):
                place = row, list(map(values.ups.index, ups))
                ways = self._split(column + 1, ups).by_resplits(rules)
                joint_value = ways[-1] if always_resplits else ways.max(axis=0)
                table[SPLIT][place] = joint_value / played_out[place]
        natural = two_cards & finished
        wins = values.no_natural(which[natural])[:, 0] / played_out[natural]
        table[STAND][natural] = wins * (rules.natural_tenths / 10)
        return table

    def move_values(self, rules: Rules, hand: Counts, up: int) -> MoveValues:
        table = self.table(rules, self.hands.find([hand]))
        column = self.values.ups.index(up)
        return {
            move: float(values[0, column])
            for move, values in table.items()
            if values[0, column] != ILLEGAL
        }

    def deal_chances(self) -> Floats:
        """Of each of TWO_CARD_HANDS together with each up-card."""
        values = self.values
        low, high = np.array(TWO_CARD_HANDS).T - 1
        first_cards = self.hands.following[0]
        first = values.draw_chances(slice(1))[0, low, 0]
        second = values.draw_chances(first_cards)[low, high, 0]
        up = values.shoe[np.subtract(values.ups, 1)] / values.shoe.sum()
        return first * second * up * np.where(low == high, 1, 2)[:, None]

    def _split(self, value: int, ups: Ups) -> Split:
        if (value, ups) not in self._splits:
            self._splits[value, ups] = Split(self.values, value, ups)
        return self._splits[value, ups]


def hand_values(rules: Rules, hand: list[int], up: int, shoe: Counts | None = None) -> MoveValues:
    """Cards are values, 1 to 10. `shoe` is counted before the hand and the up-card are dealt."""
    shoe = shoe or full_shoe(rules.decks)
    counts = counts_of(*hand)
    left = [have - need for have, need in zip(shoe, counts_of(*hand, up), strict=True)]
    for name, copies in zip("A23456789T", left, strict=True):
        if copies < 0:
            raise UserError(f"the shoe has too few cards of value {name} for this hand and up-card")
    if not sum(left):
        raise UserError("the shoe has no card left for the dealer's hole card")
    if rules.peeks and up in (1, 10) and left[10 - up] == sum(left):
        raise UserError("with this shoe the dealer always has a natural, so no hand is played")
    if sum(hand) > 21:
        return {STAND: -1.0}
    splits = rules.casino and len(hand) == 2 and hand[0] == hand[1]
    analysis = Analysis(rules, shoe, (up,), counts_of(hand[0]) if splits else counts)
    result = analysis.move_values(rules, counts, up)
    if any(map(math.isnan, result.values())):
        raise UserError("the shoe could run out before the round ends; give it more cards")
    return result


@cache
def _fresh_analysis(game: tuple[int, ...]) -> Analysis:
    options: dict[str, Any] = dict(zip(GAME_OPTIONS, game, strict=True))
    return Analysis(Rules(**options), full_shoe(options["decks"]))


def fresh_analysis(rules: Rules) -> Analysis:
    """For a full shoe. Rule sets that differ only in the player's options share one."""
    return _fresh_analysis(tuple(getattr(rules, option) for option in GAME_OPTIONS))


def best_play(rules: Rules, analysis: Analysis) -> tuple[float, Floats]:
    """The value of a round without insurance, and of each of TWO_CARD_HANDS by up-card."""
    which = analysis.hands.find(TWO_CARD_COUNTS)
    best = np.max(list(analysis.table(rules, which, WORTH_SPLITTING).values()), axis=0)
    played_out = analysis.values.played_out(rules, which)[:, 0]
    lost_to_peek = (1 - played_out) * (analysis.hands.total[which, None] < 21)
    return float((analysis.deal_chances() * (played_out * best - lost_to_peek)).sum()), best


def game_value(rules: Rules) -> float:
    """From a fresh shoe."""
    return best_play(rules, fresh_analysis(rules))[0]
