"""Derives Hi-Lo indices: the true counts at which one move overtakes the others.

The unseen cards are a random part of the shoe, so at a given count they are, on average, a full
shoe with so many low cards traded for high ones. A few such shoes are solved exactly, and a move's
gain is read between them.
"""

from functools import cache

import numpy as np

from blackjack.coach.counting import tag
from blackjack.coach.ramp import bet_at, default_ramp
from blackjack.core.cards import DECK_SIZE, RANKS, make_card
from blackjack.core.rules import DOUBLE, HIT, INSURE, SPLIT, STAND, SURRENDER, Rules
from host_sim.solver.analysis import ILLEGAL, Analysis, fresh_analysis, full_shoe
from host_sim.solver.hands import Floats
from host_sim.solver.totals import HARD, PAIRS, ROWS, SOFT, Rows, reach_chances

Play = tuple[str, str, str]  # hand, up-card and move

INSURANCE: Play = ("", "A", INSURE)
TAGS = np.array([tag(make_card(rank)) for rank in RANKS[:10]])
TAGGED_CARDS = 40  # in a deck
# A floored count stands for a range of exact ones. An index is the lowest count at whose average
# the move gains. A move that gains as the count falls is not listed. The full set has the
# Illustrious 18, the Fab 4, the pairs' surrenders, and every other play that earns _LEAST_WORTH.
_SOLVED_COUNTS = (-10, -6, -3, 0, 3, 6, 10)
_COUNTS = np.arange(-8, 9)  # floored; an index beyond these is too rare to learn
BETS = np.array([bet_at(default_ramp(1), count) for count in _COUNTS.tolist()])
# In units a round, with those bets. Most of the Illustrious 18 earn more than this.
_LEAST_WORTH = 1.2e-5
# Don Schlesinger's Illustrious 18 and Fab 4.
_ILLUSTRIOUS = {
    (play[:-2], play[-2], play[-1])
    for plays in (
        "16TS 15TS TT5P TT6P 10TD 123S 122S 11AD 92D 10AD 97D 169S 132S 124S 125S 126S 133S",
        "14TR 15TR 159R 15AR",
    )
    for play in plays.split()
}
# These pairs surrender unlike their totals.
_PAIR_SURRENDERS = (("77", "T", SURRENDER), ("88", "T", SURRENDER), ("88", "A", SURRENDER))
# Aces are split, and fives are a ten.
_NO_DOUBLE_OF_THEIR_OWN = ((SOFT, 12), (PAIRS, 1), (PAIRS, 5))
# A move is weighed against those that a player thinks of after it.
_RIVALS = {
    SURRENDER: (SPLIT, DOUBLE, STAND, HIT),
    SPLIT: (DOUBLE, STAND, HIT),
    DOUBLE: (STAND, HIT),
}


def counted_shoe(decks: int, true_count: int) -> list[float]:
    """The average shoe at that count, with as many cards as a full one."""
    return list(full_shoe(decks) * (1 - TAGS * true_count / TAGGED_CARDS))


@cache
def _count_spread(decks: int) -> tuple[Floats, Floats]:
    """How often each of _COUNTS comes in three quarters of a shoe, and its mean before flooring."""
    size = decks * DECK_SIZE
    unseen, running = np.meshgrid(np.arange(size // 4, size - 2), np.arange(-60, 61))
    variance = TAGGED_CARDS / DECK_SIZE * unseen * (size - unseen) / (size - 1)
    chances = np.exp(-(running**2) / (2 * variance))
    chances /= chances.sum(axis=0) * chances.shape[1]
    floored = running * DECK_SIZE // unseen
    frequencies = np.array([chances[floored == count].sum() for count in _COUNTS])
    sums = [(chances * running * DECK_SIZE / unseen)[floored == count].sum() for count in _COUNTS]
    # One deck never counts -1: the least that it can be below zero is floored to -2.
    means = np.divide(sums, frequencies, out=_COUNTS + 0.5, where=frequencies > 0)
    return frequencies, means


def _hand_name(section: int, row: int) -> str:
    return {HARD: str(row), SOFT: f"A{row - 11}", PAIRS: RANKS[min(row, 10) - 1] * 2}[section]


class _CountedShoe:
    """By row and up-card: what each move gains, and the true count once those cards are seen."""

    def __init__(self, rules: Rules, count_before: int, reach: Floats) -> None:
        shoe, running = counted_shoe(rules.decks, count_before), count_before * rules.decks
        analysis = Analysis(rules, shoe)
        hands, values = analysis.hands, analysis.values
        seen = (hands.counts @ TAGS)[:, None] + TAGS
        counts = (running + seen) * DECK_SIZE / (sum(shoe) - hands.length[:, None] - 1)

        self.rows = rows = Rows(analysis)
        self.opening_counts = rows.mean(counts[rows.which])
        dealt = analysis.deal_chances()[:, 0]
        self.insurance_count = np.average(counts[rows.which, 0], weights=dealt)
        no_natural = np.average(values.no_natural(rows.which)[:, 0, 0], weights=dealt)
        self.insurance_gain = 1 - 1.5 * no_natural

        # Standing is a question for hands of any length. Pairs go by their totals.
        unpaired = (hands.length > 2) | (hands.counts.max(axis=1) < 2)
        members = np.array(
            [
                (hands.total == row) & (hands.soft == (section == SOFT)) & (section != PAIRS)
                for section, row in ROWS
            ]
        ) * unpaired.astype(float)
        self.stand_chances = members @ reach
        gains = (values.stand - values.hit)[:, 0]
        self.stand_gains, self.stand_counts = (
            members @ (reach * each) / np.maximum(self.stand_chances, 1e-300)
            for each in (gains, counts)
        )

    def gains(self, rules: Rules) -> dict[str, Floats]:
        table = self.rows.table(rules, always_resplits=True)
        gains = {
            move: table[move] - np.max([table[rival] for rival in rivals], axis=0)
            for move, rivals in _RIVALS.items()
        }
        return gains | {STAND: self.stand_gains}


@cache
def _counted_shoes(decks: int, hits_soft_17: bool) -> list[_CountedShoe]:
    rules = Rules(decks, hits_soft_17)
    reach = reach_chances(fresh_analysis(rules))
    return [_CountedShoe(rules, count, reach) for count in _SOLVED_COUNTS]


def count_gains(rules: Rules, change: int) -> dict[str, Floats]:
    """What each move gains, by row and up-card, when the true count changes by so much."""
    shoes = _counted_shoes(rules.decks, rules.hits_soft_17)
    neutral = _SOLVED_COUNTS.index(0)
    tables = [shoe.rows.table(rules, always_resplits=True) for shoe in shoes]
    # The cards of a hand hardly alter how far the count has moved, so one row serves for all.
    changes = [(shoe.opening_counts - shoes[neutral].opening_counts).mean() for shoe in shoes]
    weights = [np.interp(change, changes, each) for each in np.eye(len(shoes))]
    gains = {}
    for move in tables[0]:
        values = np.nan_to_num([table[move] for table in tables], neginf=0)
        gains[move] = np.tensordot(weights, values, 1) - values[neutral]
    return gains


def _index_and_worth(
    decks: int, counts: Floats, ways: Floats, move: str
) -> tuple[int | None, float]:
    """The worth is for each time that the hand comes. Every table's is judged at six decks'
    counts, so that all have lists of about one length.

    `ways` has the move's gains if a pair is split again whenever it may be, and if it never is. The
    better of them has a corner near the index, so each is read between the solved shoes by itself.
    """

    def gain_at(means: Floats) -> Floats:
        each = [np.interp(means, counts, gains) for gains in ways]
        return np.max(each, axis=0) if move == SPLIT else np.min(each, axis=0)

    better = gain_at(_count_spread(decks)[1]) > 0
    if better[0] or not better[-1]:
        return None, 0
    frequencies, means = _count_spread(6)
    by_count = gain_at(means)
    departs = (by_count > 0) != (gain_at(counts)[_SOLVED_COUNTS.index(0)] > 0)
    return int(_COUNTS[~better][-1]) + 1, float(frequencies * BETS @ abs(by_count * departs))


def first_set(play: Play) -> int:
    """The smallest of the board's index sets that has it."""
    return 0 if play == INSURANCE else 1 if play in _ILLUSTRIOUS else 2


def derive_indices(rules: Rules) -> dict[Play, tuple[int, float]]:
    """The plays that are worth learning at a table: each one's index, and its units a round."""
    if not rules.casino:
        return {}
    shoes = _counted_shoes(rules.decks, rules.hits_soft_17)
    neutral = shoes[_SOLVED_COUNTS.index(0)]
    insurance = np.array([(shoe.insurance_count, shoe.insurance_gain) for shoe in shoes])
    index, worth = _index_and_worth(rules.decks, insurance.T[0], insurance.T[1:], INSURE)
    indices = {INSURANCE: (index, worth / len(RANKS))}
    by_way = [
        [shoe.gains(way) for shoe in shoes] for way in (rules, rules.changed("most_hands", 2))
    ]
    splits = np.max([way[_SOLVED_COUNTS.index(0)][SPLIT] for way in by_way], axis=0) > 0
    for move in (STAND, *_RIVALS):
        ways = np.array([[each[move] for each in way] for way in by_way])
        gains = ways.max(axis=0) if move == SPLIT else ways.min(axis=0)
        stands = move == STAND
        counts = np.array([shoe.stand_counts if stands else shoe.opening_counts for shoe in shoes])
        chances = neutral.stand_chances if stands else neutral.rows.chances
        for row, up in np.argwhere((gains[0] > ILLEGAL) & (gains[0] < 0) & (gains[-1] > 0)):
            index, worth = _index_and_worth(
                rules.decks, counts[:, row, up], ways[..., row, up], move
            )
            play = (_hand_name(*ROWS[row]), RANKS[up], move)
            if move == DOUBLE and (ROWS[row] in _NO_DOUBLE_OF_THEIR_OWN or splits[row, up]):
                continue
            worth *= chances[row, up]
            if play in _ILLUSTRIOUS or play in _PAIR_SURRENDERS or worth > _LEAST_WORTH:
                indices[play] = index, worth
    return {play: (index, worth) for play, (index, worth) in indices.items() if index is not None}
