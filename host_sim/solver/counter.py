"""What a round is worth to a Hi-Lo counter, by the true count and the depth of the shoe.

The solver plays a few average shoes, each a full one with low cards traded for high. A fixed
strategy's worth is so smooth in the count that a polynomial through them gives any other.
"""

import random
from functools import cache, partial
from itertools import product
from typing import NamedTuple

import numpy as np
from numpy.polynomial import hermite_e, polynomial

from blackjack.coach.indices import choices, index_plays
from blackjack.coach.strategy import Coach
from blackjack.core.cards import DECK_SIZE, VALUES
from blackjack.core.crowd import SharedRound
from blackjack.core.hand import Hand
from blackjack.core.rules import DECLINE, HIT, INSURE, STAND, Rules
from blackjack.core.shoe import Shoe
from host_sim.solver.analysis import ILLEGAL, MOVES, TWO_CARD_COUNTS, Analysis, full_shoe
from host_sim.solver.hands import CARD_VALUES, Floats, Integers
from host_sim.solver.indices import TAGGED_CARDS, TAGS, counted_shoe

_SOLVED_COUNTS = (-12, -6, 0, 6, 12)
_FURTHEST_INDEX = 9
_SAMPLE_HANDS = 60_000


class Sample(NamedTuple):
    """What the solver does not count, from seeded rounds of the real core."""

    length: float  # the cards that a round takes, on average
    length_variance: float
    lengthening: Floats  # the relative growth in a round's cards, with that in each value's share
    squares: Floats  # of the result, after each of MOVES as the first


@cache
def sample(double_after_split: bool = True, others: int = 0) -> Sample:
    rules = Rules(8, double_after_split=double_after_split, surrender=False)
    shoe = Shoe(rules.decks, partial(random.Random(1).getrandbits, 16))
    coaches = {value: Coach(rules) for value in range(1, 11)}

    def advise(hand: Hand, up_card: int, legal: tuple[str, ...]) -> str:
        return coaches[VALUES[up_card]].advise(hand, up_card, legal)

    cards = np.zeros((_SAMPLE_HANDS // (others + 1), 10))
    nets: dict[str, list[float]] = {move: [] for move in (*MOVES, "")}
    for used in cards:
        shoe.shuffle()
        game = SharedRound(rules, shoe.draw, 10, 1000, others, advise)
        while game.legal:
            game.play(advise(game.hand, game.dealer.cards[0], game.legal))
        nets[game.moves.lstrip(DECLINE)[:1]].append(game.net / game.bet)
        for card in shoe.dealt:
            used[VALUES[card] - 1] += 1
    lengths = cards.sum(axis=1)
    surplus = cards - np.outer(lengths, full_shoe(1)) / DECK_SIZE
    return Sample(
        lengths.mean(),
        lengths.var(),
        (lengths - lengths.mean()) @ surplus / lengths.sum(),
        np.array([np.mean(np.square(nets[move] or [0.5])) for move in MOVES]),
    )


def _weights(count: float, variance: float) -> Floats:
    """Of the solved shoes, for a count at a depth where counts have that variance.

    The worths at one depth must average to a fresh shoe's. So they are the polynomial that, when
    blurred by that variance, gives the solved one. This is the "floating advantage".
    """
    powers = [
        polynomial.polyval(count, hermite_e.herme2poly(unit) * variance ** (gaps / 2))
        for unit, gaps in ((np.eye(n + 1)[n], np.arange(n, -1, -1)) for n in range(5))
    ]
    return np.linalg.solve(np.vander(_SOLVED_COUNTS, increasing=True).T, powers)


class CountedShoes:
    """Arrays run by hand, by solved shoe and by up-card."""

    def __init__(self, decks: int, hits_soft_17: bool) -> None:
        rules = Rules(decks, hits_soft_17)
        self._analyses = [Analysis(rules, counted_shoe(decks, count)) for count in _SOLVED_COUNTS]
        self._hands = hands = self._analyses[0].hands
        self._opening = hands.find(TWO_CARD_COUNTS)
        values = [analysis.values for analysis in self._analyses]
        self._stand = np.hstack([each.stand for each in values])
        self._draws = [
            np.concatenate([each.draw_chances(*layer) for each in values], axis=2)
            for layer in hands.layers
        ]
        self._dealt = np.stack([analysis.deal_chances() for analysis in self._analyses], axis=1)
        self._no_natural = np.hstack([each.no_natural(self._opening) for each in values])

    def _moves(self, rules: Rules, index_set: int, allowed: dict[str, Floats]) -> Integers:
        """The coach's own choice among MOVES: by hand, up-card and floored count."""
        hands, coach = self._hands, Coach(rules)
        counts = np.arange(-_FURTHEST_INDEX, _FURTHEST_INDEX + 1)
        opening = {int(number): row for row, number in enumerate(self._opening)}
        # Hands of three cards or more go by their totals.
        kinds = np.where(
            hands.length > 2, -hands.total - 22 * hands.soft, np.arange(len(hands.hard))
        )
        _, examples, kind_of = np.unique(kinds, return_index=True, return_inverse=True)
        moves = np.zeros((len(examples), 10, len(counts)), int)
        for up, (kind, number) in product(range(10), enumerate(examples)):
            hand = Hand(np.repeat(4 * CARD_VALUES - 4, hands.counts[number]).tolist())
            if len(hand.cards) < 2 or hand.total == 21:
                continue
            legal: tuple[str, ...] = (HIT, STAND)
            if number in opening:
                legal += tuple(m for m in MOVES[2:] if allowed[m][opening[number], up] != ILLEGAL)
            for move, index in reversed(choices(coach, hand, 4 * up, legal, index_set)):
                lowest = counts[0] if index is None else index
                moves[kind, up, counts >= lowest] = MOVES.index(move)
        return moves[kind_of]

    def _hit_returns(self, hits: Integers) -> Floats:
        hit, best = np.zeros_like(self._stand), self._stand.copy()
        for (layer, highest), draws in zip(self._hands.layers, self._draws, strict=True):
            following = best[self._hands.following[layer, :highest]]
            hit[layer] = np.einsum("hcsu,hcsu->hsu", draws, following)
            best[layer] = np.where(hits[layer, None], hit[layer], best[layer])
        return hit[self._opening]

    def worths(self, rules: Rules, index_set: int, places: list[tuple[float, float]]) -> Floats:
        """A round's mean and mean square, at each true count and share of the shoe unseen."""
        hands, opening, no_natural = self._hands, self._opening, self._no_natural
        # One way to split for all the shoes, so that the strategy stays fixed.
        tables = [each.table(rules, opening, always_resplits=True) for each in self._analyses]
        values = np.array([np.stack([table[move] for table in tables], 1) for move in MOVES])
        moves = self._moves(rules, index_set, tables[0])
        insure_from = next(play[3] for play in index_plays(rules) if play[2] == INSURE)
        played = no_natural if rules.peeks else np.ones_like(no_natural)
        natural = (hands.total[opening] == 21)[:, None, None]
        natural_square = no_natural * (rules.natural_tenths / 10) ** 2
        size = rules.decks * DECK_SIZE
        answers = []
        for count, share in places:
            running = count * share * rules.decks + (hands.counts @ TAGS)[:, None] + TAGS
            unseen = np.maximum(share * size - hands.length[:, None] - 1, 1)
            seen_counts = np.floor(running * DECK_SIZE / unseen).astype(int)
            columns = seen_counts.clip(-_FURTHEST_INDEX, _FURTHEST_INDEX) + _FURTHEST_INDEX
            chosen = np.take_along_axis(moves, columns[..., None], 2)[..., 0]
            values[1] = self._hit_returns(chosen == MOVES.index(HIT)) / played - 1
            first = chosen[opening][:, None]
            mean = played * np.choose(first, values) - (1 - played) * ~natural
            square = played * sample(rules.double_after_split).squares[first] + 1 - played
            square = np.where(natural, natural_square, square)
            # Insurance wins a whole bet from a dealer's natural, and otherwise loses half of one.
            insured = ((seen_counts[opening] >= insure_from) & (CARD_VALUES == 1))[:, None]
            peeked = (1 - no_natural) * ~natural
            square += insured * (1 - 0.75 * no_natural - 3 * peeked - mean)
            mean += insured * (1 - 1.5 * no_natural)
            variance = TAGGED_CARDS * (1 / share - 1) * DECK_SIZE / (size - 1)
            by_shoe = (self._dealt * [mean, square]).sum(axis=(1, 3))
            answers.append(by_shoe @ _weights(count, variance))
        return np.array(answers)
