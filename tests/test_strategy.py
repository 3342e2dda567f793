"""The coach's tables, and the advice that comes from them."""

import importlib
import sys

import numpy as np
import pytest

from blackjack.coach import strategy
from blackjack.coach.strategy import Coach
from blackjack.core.hand import Hand
from blackjack.core.rules import Rules
from host_sim.solver.analysis import TWO_CARD_HANDS, fresh_analysis
from host_sim.solver.chart import build_chart
from host_sim.solver.hands import counts_of
from host_sim.solver.tables import TABLE_RULES, inputs_hash, solve_column
from host_sim.text.notation import parse_cards, parse_rules
from tests.conftest import reference

PRINTED = reference("printed_chart")


def card(value):
    return (value - 1) * 4


@pytest.mark.parametrize(
    ("number", "rules"),
    list(enumerate(TABLE_RULES)),
    ids=list(map(strategy.table_name, TABLE_RULES)),
)
def test_each_table_is_fresh_and_its_advice_is_proved_on_a_sample(number, rules):
    module = importlib.import_module(f"blackjack.coach.tables.{strategy.table_name(rules)}")
    assert inputs_hash() == module.INPUTS_HASH, "run `make generate`"
    up = (1, 10, 2, 1, 9, 4, 1, 10, 6)[number]
    stored = np.frombuffer(module.TABLE[up - 1], "<u2")
    assert stored.tolist() == solve_column(rules, up)
    options = (
        [(das, ls) for das in (False, True) for ls in (False, True)] if rules.casino else [(0, 0)]
    )
    for das, surrender in options:
        check_advice(rules.changed("double_after_split", das).changed("surrender", surrender), up)


def check_advice(rules, up):
    coach = Coach(rules)
    for low, high in TWO_CARD_HANDS:
        exact = fresh_analysis(rules, up).move_values(rules, counts_of(low, high))
        if len(exact) == 1:
            continue
        hand = Hand((card(low), card(high)))
        # With every move, and with those that cost more money ruled out.
        for legal in (tuple(exact), tuple(set(exact) - {"D", "P"})):
            best = max(exact[move] for move in legal)
            assert best - exact[coach.advise(hand, card(up), legal)] < 0.0002
            for move in legal:
                cost = coach.mistake_cost(hand, card(up), legal, move) / strategy.UNITS_PER_BET
                true_cost = best - exact[move]
                assert (
                    cost == 0
                    if true_cost < 0.005
                    else true_cost < 0.0052 or abs(cost - true_cost) < 0.0002
                )


@pytest.mark.parametrize("name", ["6D_S17", "8D_S17_LS", "6D_H17_LS", "8D_H17"])
def test_the_chart_is_the_printed_one(name):
    rules = parse_rules(name)
    chart, printed = build_chart(rules), PRINTED[name[3:]]
    for total in range(5, 18):
        assert chart["Hard"][str(total)] == printed["hard"][str(total)].split()
    for other in range(2, 10):
        assert chart["Soft"][f"A,{other}"] == printed["soft"][str(other + 11)].split()
    assert list(chart["Pairs"].values()) == [
        printed["pairs"][rank].split() for rank in "23456789TA"
    ]


@pytest.mark.parametrize(
    ("cards", "up", "best", "printed"),
    [("T 2", "4", "H", "S"), ("8 7", "T", "H", "R"), ("4 5 7", "T", "S", "H")],
)
def test_where_best_play_beats_the_chart_the_chart_is_not_marked_wrong(cards, up, best, printed):
    coach, hand, [up_card] = Coach(Rules()), Hand(parse_cards(cards)), parse_cards(up)
    legal = ("H", "S", "D", "R") if len(hand.cards) == 2 else ("H", "S")
    assert coach.advise(hand, up_card, legal) == best
    assert coach.mistake_cost(hand, up_card, legal, printed) == 0


def test_no_table_stays_loaded():
    Coach(Rules(2))
    assert "blackjack.coach.tables.decks2_s17" not in sys.modules
    assert not hasattr(sys.modules["blackjack.coach.tables"], "decks2_s17")
