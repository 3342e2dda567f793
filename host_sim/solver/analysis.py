"""The questions that the solver answers: one hand's values, and the whole game's."""

import math
from functools import cache

import numpy as np

from blackjack.core.rules import DOUBLE, HIT, SPLIT, STAND, SURRENDER, Rules
from host_sim.errors import UserError
from host_sim.solver.dealer import Counts, with_card
from host_sim.solver.hands import NO_CARDS, counts_of, hands_from
from host_sim.solver.split import Split
from host_sim.solver.values import Values

MoveValues = dict[str, float]  # by move letter, for the legal moves, in first bets
TWO_CARD_HANDS = [(low, high) for high in range(1, 11) for low in range(1, high + 1)]


def full_shoe(decks: int) -> Counts:
    return (4 * decks,) * 9 + (16 * decks,)


class Analysis:
    """Best play against one up-card, for every hand that holds the `first` cards."""

    def __init__(self, rules: Rules, shoe: Counts, up: int, first: Counts = NO_CARDS) -> None:
        self.values = Values(rules, with_card(shoe, up, -1), up, hands_from(first))
        self._splits: dict[int, Split] = {}

    def move_values(self, rules: Rules, hand: Counts) -> MoveValues:
        """Given that a peeking dealer has no natural. `rules` sets the player's options."""
        values = self.values
        index = values.hands.index[hand]
        two_cards = sum(hand) == 2
        if rules.casino and values.hands.total[index] == 21 and two_cards:
            return {STAND: rules.natural_winnings(10) / 10}
        joint = {STAND: values.stand[index]}
        if not rules.casino or values.hands.total[index] < 21:
            joint[HIT] = values.hit[index]
        if rules.casino and two_cards:
            joint[DOUBLE] = values.double[index]
            if 2 in hand:
                joint[SPLIT] = self._split(hand.index(2) + 1).joint_value(rules)
        result = {move: float(value / values.no_natural[index]) for move, value in joint.items()}
        if rules.surrender and two_cards:
            result[SURRENDER] = -0.5
        return result

    def _split(self, value: int) -> Split:
        if value not in self._splits:
            self._splits[value] = Split(self.values, value)
        return self._splits[value]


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
    if rules.casino and up in (1, 10) and left[10 - up] == sum(left):
        raise UserError("with this shoe the dealer always has a natural, so no hand is played")
    if sum(hand) > 21:
        return {STAND: -1.0}
    splits = rules.casino and len(hand) == 2 and hand[0] == hand[1]
    analysis = Analysis(rules, shoe, up, counts_of(hand[0]) if splits else counts)
    result = analysis.move_values(rules, counts)
    if any(map(math.isnan, result.values())):
        raise UserError("the shoe could run out before the round ends; give it more cards")
    return result


@cache
def _fresh_analysis(decks: int, hits_soft_17: bool, casino: bool, up: int) -> Analysis:
    return Analysis(Rules(decks, hits_soft_17, casino=casino), full_shoe(decks), up)


def fresh_analysis(rules: Rules, up: int) -> Analysis:
    """For a full shoe. Rule sets that differ only in the player's options share one."""
    return _fresh_analysis(rules.decks, rules.hits_soft_17, rules.casino, up)


def deal_chance(values: Values, low: int, high: int) -> float:
    """Of the player's first two cards, in either order."""
    first = values.draw_chances[0][low - 1]
    second = values.draw_chances[values.hands.following[0][low - 1]][high - 1]
    return float(first * second * (1 if low == high else 2))


def game_value(rules: Rules) -> float:
    """The value of a round under best play, from a fresh shoe, without insurance."""
    shoe = np.array(full_shoe(rules.decks))
    total = 0.0
    for up in range(1, 11):
        analysis = fresh_analysis(rules, up)
        values = analysis.values
        for low, high in TWO_CARD_HANDS:
            hand = counts_of(low, high)
            no_natural = values.no_natural[values.hands.index[hand]]
            value = no_natural * max(analysis.move_values(rules, hand).values())
            if (low, high) != (1, 10):
                value -= 1 - no_natural
            total += shoe[up - 1] / shoe.sum() * deal_chance(values, low, high) * value
    return float(total)
