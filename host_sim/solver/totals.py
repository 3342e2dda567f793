"""Values by total, as a chart has them: each hand counts as often as it comes."""

import numpy as np

from blackjack.core.rules import DOUBLE, HIT, SPLIT, STAND, SURRENDER, Rules
from host_sim.solver.analysis import ILLEGAL, TWO_CARD_COUNTS, TWO_CARD_HANDS, Analysis
from host_sim.solver.hands import Floats

HARD, SOFT, PAIRS = range(3)
ROWS = [
    *((HARD, total) for total in range(4, 22)),
    *((SOFT, total) for total in range(12, 22)),
    *((PAIRS, value) for value in range(1, 11)),
]
# Hands that best play never reaches still count a little, so that every total has a value.
_STRAY_HIT_CHANCE = 1e-6


def _members(section: int, row: int, splits: bool) -> list[bool]:
    if section == PAIRS:
        return [hand == (row, row) for hand in TWO_CARD_HANDS]
    if section == SOFT or row == 21:  # no two cards make hard 21, and it stands as soft 21 does
        return [hand == (1, row - 11) for hand in TWO_CARD_HANDS]
    pairs = not splits or row in (4, 20)
    return [
        low > 1 and low + high == row and (pairs or low != high) for low, high in TWO_CARD_HANDS
    ]


_MEMBERS = {
    splits: np.array([_members(*row, splits) for row in ROWS], float) for splits in (False, True)
}
_IS_PAIR = np.array([section == PAIRS for section, _ in ROWS])


class Rows:
    """The two-card hands of each of ROWS, from one shoe."""

    def __init__(self, analysis: Analysis) -> None:
        self._analysis = analysis
        self.which = analysis.hands.find(TWO_CARD_COUNTS)
        self._members = _MEMBERS[analysis.values.rules.casino]
        self._dealt = analysis.deal_chances()
        self.chances = self._members @ self._dealt  # by row and up-card

    def mean(self, by_hand: Floats) -> Floats:
        return self._members @ (self._dealt * by_hand) / self.chances

    def table(self, rules: Rules, always_resplits: bool = False) -> dict[str, Floats]:
        """Each move's value by row and up-card."""
        table = {}
        for move, values in self._analysis.table(rules, self.which, None, always_resplits).items():
            illegal = values == ILLEGAL
            means = self.mean(np.where(illegal, 0, values))
            table[move] = np.where(self._members @ illegal, ILLEGAL, means)
        table[SPLIT][~_IS_PAIR] = ILLEGAL
        return table

    def chart(self, rules: Rules) -> list[str]:
        """The entries, row after row."""
        table = self.table(rules)

        def best(*moves: str) -> list[str]:
            return [moves[each] for each in np.argmax([table[move] for move in moves], 0).flat]

        return [
            move + {DOUBLE: undoubled, SURRENDER: played}.get(move, "").lower()
            for move, undoubled, played in zip(
                best(*table), best(STAND, HIT), best(STAND, HIT, SPLIT), strict=True
            )
        ]


def reach_chances(analysis: Analysis) -> Floats:
    """How often best play arrives at each hand, by up-card."""
    values, hands = analysis.values, analysis.hands
    which = hands.find(TWO_CARD_COUNTS)
    reach = np.zeros_like(values.stand[:, 0])
    reach[which] = analysis.deal_chances()
    table = analysis.table(values.rules, which, splits={})
    goes_on = values.hits[:, 0].copy()
    goes_on[which] &= table[DOUBLE] <= table[HIT]
    shares = np.where(goes_on, 1, _STRAY_HIT_CHANCE)
    for layer, highest in reversed(hands.layers):
        flow = (reach * shares)[layer, None] * values.draw_chances(layer, highest)[:, :, 0]
        np.add.at(reach, hands.following[layer, :highest], flow)
    return reach
