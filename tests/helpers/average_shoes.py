"""Sets the Hi-Lo coach against the exact solver, on the shoes that are average for each count.

`python -m tests.helpers.average_shoes` makes the whole study, of which the tests take a sample.
"""

from collections import Counter
from functools import lru_cache
from types import SimpleNamespace

import numpy as np

from blackjack.coach.advisor import HI_LO, Advisor
from blackjack.coach.chart import printed_move
from blackjack.coach.counting import tag
from blackjack.coach.strategy import Coach
from blackjack.core.hand import Hand
from blackjack.core.rules import Rules
from host_sim.solver.analysis import ILLEGAL, Analysis, full_shoe
from host_sim.text.notation import parse_rules

TABLES = ("8D_S17_ES10_ENHC", "6D_S17_LS", "6D_H17_NDAS", "4D_H17_LS_D10", "2D_H17", "1D_S17")
TAGS = np.array([tag(4 * value) for value in range(10)])


@lru_cache(maxsize=1)
def solved(decks, hits_soft_17, count):
    shoe = np.array(full_shoe(decks)) * (1 - TAGS * count / 40)
    return shoe, Analysis(Rules(decks, hits_soft_17), shoe.tolist())


def questions(rules, count, lengths):
    """Each hand of those lengths against each up-card: a round, its shoe, and the exact values."""
    shoe, analysis = solved(rules.decks, rules.hits_soft_17, count)
    hands = analysis.hands
    which = np.flatnonzero(np.isin(hands.length, lengths) & (hands.total < 21))
    table = analysis.table(rules, which)
    for up in range(10):
        for row, held in enumerate(hands.counts[which]):
            left = shoe - held - np.eye(10)[up]
            if left.min() < 0:
                continue
            exact = {
                move: each[row, up] for move, each in table.items() if each[row, up] != ILLEGAL
            }
            hand = Hand([4 * value for value in range(10) for _ in range(held[value])])
            game_round = SimpleNamespace(
                rules=rules, hand=hand, dealer=Hand([4 * up]), legal=tuple(exact), hidden=[]
            )
            copies = np.repeat(left, 4) / 4
            unseen = SimpleNamespace(
                copies=[*copies[:36], left[9]], remaining=left.sum(), discards=lambda: bytes(52)
            )
            yield game_round, unseen, exact


def verdicts(rules, count, lengths, index_set):
    """For each move: what it loses to the best, the coach's cost, and whether it may be excused."""
    coach = Coach(rules)
    for game_round, shoe, exact in questions(rules, count, lengths):
        advisor = Advisor(coach, game_round, shoe, HI_LO, True, index_set=index_set)
        if -8 <= advisor.true_count <= 8:
            chart = printed_move(coach, advisor.hand, advisor.up_card, advisor.legal)
            for move, value in exact.items():
                cost = advisor.cost(move) / 10000
                error = cost and abs(cost - (exact[advisor.better(move)] - value))
                is_taught = move in (chart, advisor.best)
                yield max(exact.values()) - value, cost, error, is_taught


def faults(rules, count, lengths, index_set):
    found = Counter(moves=0, best_stopped=0, loser_passed=0, cost_out_by_3_percent=0)
    for loss, cost, error, is_taught in verdicts(rules, count, lengths, index_set):
        found["moves"] += 1
        found["best_stopped"] += bool(cost and not loss)
        found["loser_passed"] += bool(loss > 0.05 and not cost and not is_taught)
        found["cost_out_by_3_percent"] += bool(error > 0.03)
    return found


if __name__ == "__main__":
    for name in TABLES:
        totals = {(2,): Counter(), (3, 4): Counter()}
        for count in range(-8, 9):
            for lengths, total in totals.items():
                total.update(faults(parse_rules(name), count + 0.5, lengths, count % 3))
        for lengths, total in totals.items():
            print(name, "cards:", lengths, dict(total), flush=True)
