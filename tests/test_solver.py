"""The solver against Eric Farmer's figures, against brute force, and against the core."""

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from blackjack.core.rules import CLASSIC, Rules
from host_sim.errors import UserError
from host_sim.solver.analysis import fresh_analysis, full_shoe, game_value, hand_values
from host_sim.solver.dealer import ALL_UPS, Removals, distributions
from host_sim.solver.hands import counts_of
from host_sim.text.notation import parse_rules
from tests.brute_force import BruteForce
from tests.conftest import reference

FARMER = reference("farmer")


def value_of(rank):
    return "A23456789T".index(rank) + 1


@pytest.mark.parametrize("name", FARMER["dealer"])
def test_the_dealers_odds(name):
    rules = parse_rules(name)
    shoe, nothing = np.array(full_shoe(rules.decks), float), Removals(np.zeros((1, 10), np.int64))
    chances = distributions(shoe, nothing, rules.hits_soft_17, ALL_UPS)[:, 0]
    chances = np.vstack([chances, 1 - chances.sum(axis=0)])
    for up, expected in FARMER["dealer"][name].items():
        assert chances[:, value_of(up) - 1] == pytest.approx(expected, abs=1e-9)


@pytest.mark.parametrize("name", FARMER["hands"])
def test_two_card_hands(name):
    rules = parse_rules(name)
    for hand, up, *figures in FARMER["hands"][name]:
        expected = {
            move: figure for move, figure in zip("SHDP", figures, strict=True) if figure is not None
        }
        values = fresh_analysis(rules).move_values(
            rules, counts_of(*map(value_of, hand)), value_of(up)
        )
        assert values == pytest.approx({"S": 1.5} if hand == "AT" else expected, abs=1e-9)


@pytest.mark.parametrize("name", ["1D_H17", "6D_S17"])
def test_the_whole_game_with_and_without_surrender(name):
    for each in (name, name + "_LS"):
        assert game_value(parse_rules(each)) == pytest.approx(FARMER["game"][each], abs=1e-9)


def test_classic_and_its_own_best_play():
    assert game_value(CLASSIC) == pytest.approx(reference("classic")["best_play_ev"], abs=1e-9)
    values = hand_values(CLASSIC, [1, 7], 1)
    assert set(values) == {"H", "S"}
    assert values["H"] > values["S"]


@settings(max_examples=40)
@given(
    st.sampled_from([CLASSIC, Rules(), Rules(hits_soft_17=True)]),
    st.sampled_from([(10, 6), (1, 7), (9, 3), (5, 4, 3), (1, 2, 5), (10, 10, 1), (6, 5)]),
    st.integers(1, 10),
    st.tuples(*[st.integers(0, 3)] * 8, st.integers(3, 5), st.integers(5, 12)),
)
def test_other_shoes_agree_with_brute_force(rules, hand, up, unseen):
    shoe = tuple(map(sum, zip(unseen, counts_of(*hand, up), strict=True)))
    values = hand_values(rules, list(hand), up, shoe)
    brute = BruteForce(rules, up)
    expected = {
        "S": brute.stand(hand, unseen),
        "H": brute.after_a_card(hand, unseen, brute.best),
        "D": 2 * brute.after_a_card(hand, unseen, brute.stand),
        "R": -0.5,
    }
    assert values == pytest.approx({move: expected[move] for move in values}, abs=1e-9)


def test_splitting_by_arithmetic():
    # Only tens follow: each eight makes 18, against a dealer's 17.
    assert hand_values(Rules(), [8, 8], 7, (0, 0, 0, 0, 0, 0, 1, 2, 0, 30))["P"] == pytest.approx(2)
    # Only tens at all: four hands of 20, against a dealer's 19.
    assert hand_values(Rules(), [10, 10], 9, (0,) * 8 + (1, 30))["P"] == pytest.approx(4)


def test_no_double_after_split_costs_something():
    with_it, without = (
        hand_values(Rules(double_after_split=das), [4, 4], 6)["P"] for das in (True, False)
    )
    assert with_it > hand_values(Rules(), [4, 4], 6)["H"] > without


@pytest.mark.parametrize(
    ("shoe", "fault"),
    [
        ((0,) * 9 + (9,), "too few cards of value 6"),
        ((0, 1, 0, 0, 0, 1, 0, 0, 0, 2), "run out"),
        ((0, 0, 0, 0, 0, 1, 0, 0, 0, 2), "no card left"),
        ((5, 0, 0, 0, 0, 1, 0, 0, 0, 2), "always has a natural"),
    ],
)
def test_a_shoe_that_cannot_be_played_is_refused(shoe, fault):
    with pytest.raises(UserError, match=fault):
        hand_values(Rules(), [10, 6], 10, shoe)
