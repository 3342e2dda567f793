"""One game of the plan's tables, made afresh. If these fail, run `make generate`."""

import numpy as np
import pytest

from blackjack.coach.indices import ILLUSTRIOUS
from blackjack.coach.tables import load
from host_sim.solver import plan_tables
from host_sim.solver.counter import CountedShoes

ONE_DECK = plan_tables.GAMES[0]


def test_the_counts_and_the_cut_cards_cost_are_fresh():
    assert plan_tables.count_table(ONE_DECK.decks, 0) == load("counts1_0")[0]
    assert plan_tables.cut_card_costs(ONE_DECK) == load("cut_card")[0]


def test_the_curves_are_fresh():
    shoes = CountedShoes(ONE_DECK.decks, ONE_DECK.hits_soft_17)
    curve = plan_tables.curve(shoes, ONE_DECK, ILLUSTRIOUS)
    stored = np.frombuffer(load(f"curves{ILLUSTRIOUS}")[0], "<i2")
    assert curve == pytest.approx(stored, abs=1)
