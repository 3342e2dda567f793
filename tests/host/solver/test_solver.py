"""The solver against Eric Farmer's figures, against brute force, and against the core."""

import itertools
from functools import cache

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from blackjack.coach.strategy import Coach
from blackjack.coach.this_shoe import ShoeValues
from blackjack.core.cards import VALUES
from blackjack.core.hand import Hand
from blackjack.core.round import Round
from blackjack.core.rules import CLASSIC, Rules
from host_sim.errors import UserError
from host_sim.solver.analysis import (
    WORTH_SPLITTING,
    Analysis,
    fresh_analysis,
    full_shoe,
    game_value,
    hand_values,
)
from host_sim.solver.dealer import ALL_UPS, Removals, distributions
from host_sim.solver.hands import counts_of
from host_sim.solver.split import Split
from host_sim.text.notation import parse_rules
from tests.conftest import reference
from tests.helpers.brute_force import BruteForce, draws

FARMER = reference("farmer")
MORE = reference("more_rules")


def card(value):
    return (value - 1) * 4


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
def test_two_card_hands(name, always_resplitting):
    rules = parse_rules(name)
    for hand, up, *figures in FARMER["hands"][name]:
        expected = {
            move: figure for move, figure in zip("SHDP", figures, strict=True) if figure is not None
        }
        values = fresh_analysis(rules).move_values(
            rules, counts_of(*map(value_of, hand)), value_of(up)
        )
        assert values == pytest.approx({"S": 1.5} if hand == "AT" else expected, abs=1e-9)


def test_the_whole_game(always_resplitting):
    games = FARMER["game"] | MORE["game"]
    assert {name: game_value(parse_rules(name)) for name in games} == pytest.approx(games, abs=1e-9)


@pytest.mark.parametrize(("name", "shoe", "rows"), MORE["hands"])
def test_hands_with_no_hole_card_and_on_part_dealt_shoes(name, shoe, rows, always_resplitting):
    for hand, up, *figures in rows:
        values = hand_values(
            parse_rules(name), list(map(value_of, hand)), value_of(up), tuple(shoe)
        )
        assert [values.get(move) for move in "SHDP"] == pytest.approx(figures, abs=1e-9)


def test_classic_and_its_own_best_play():
    assert game_value(CLASSIC) == pytest.approx(reference("classic")["best_play_ev"], abs=1e-9)
    values = hand_values(CLASSIC, [1, 7], 1)
    assert set(values) == {"H", "S"}
    assert values["H"] > values["S"]


@settings(max_examples=30)
@given(
    st.sampled_from([CLASSIC, *map(parse_rules, ("6D_S17_LS", "6D_H17_D10", "6D_H17_ES10_ENHC"))]),
    st.sampled_from([(10, 6), (1, 7), (9, 3), (5, 4, 3), (1, 2, 5), (10, 10, 1), (6, 5)]),
    st.sampled_from([1, 10]) | st.integers(1, 10),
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
    cards = iter([card(each) for each in (hand[0], up, hand[1], *[5] * rules.hole_card, *hand[2:])])
    game_round = Round(rules, lambda: next(cards, 36))
    for move in "N" * ("N" in game_round.legal) + "H" * (len(hand) - 2):
        game_round.play(move)
    legal = game_round.legal or "S"
    assert values == pytest.approx({move: expected[move] for move in legal}, abs=1e-9)


def split_on_the_core(rules, value, up, shoe, most_hands):
    """Deals every order of the shoe to a real Round, which splits up to so many hands."""

    @cache
    def unsplit(values):
        return hand_values(rules, list(values), up, shoe)

    def worth(dealt, unseen):
        cards = iter(map(card, dealt))
        try:
            game_round = Round(rules, cards.__next__)
            while legal := game_round.legal:
                if "N" in legal or ("P" in legal and len(game_round.hands) < most_hands):
                    game_round.play("N" if "N" in legal else "P")
                else:
                    values = unsplit(tuple(sorted(VALUES[each] for each in game_round.hand.cards)))
                    game_round.play(max((m for m in legal if m != "P"), key=values.get))
        except StopIteration:
            return sum(
                chance * worth((*dealt, drawn), rest) for drawn, chance, rest in draws(unseen)
            )
        return game_round.net / 10

    unseen = tuple(np.subtract(shoe, counts_of(value, value, up)).tolist())
    if not rules.hole_card:
        return worth((value, up, value), unseen)
    holes = BruteForce(rules, up).holes(unseen)
    return sum(chance * worth((value, up, value, hole), rest) for hole, chance, rest in holes)


@pytest.mark.parametrize(
    ("name", "value", "up"),
    [
        ("6D_S17_RSA", 1, 10),
        ("6D_H17_RSA_ENHC", 1, 1),
        ("6D_S17_ES10_ENHC", 9, 10),
        ("6D_S17_D10_SP2_ENHC", 9, 1),
        ("6D_H17_SP2", 9, 6),
        ("6D_H17_D9_SP2", 9, 6),
    ],
)
def test_a_split_is_worth_what_the_core_pays(name, value, up):
    rules = parse_rules(name)
    shoe = counts_of(value, value, up, 2, *[value] * 3, 1, *[10] * 14)
    limits = range(2, rules.most_hands + 1)
    paid = [split_on_the_core(rules, value, up, shoe, most_hands) for most_hands in limits]
    assert hand_values(rules, [value] * 2, up, shoe)["P"] == pytest.approx(max(paid), abs=1e-9)
    analysis = Analysis(rules, shoe, (up,), counts_of(value))
    played_out = analysis.values.played_out(rules, analysis.hands.find([counts_of(value, value)]))
    each = Split(analysis.values, value, (up,)).by_resplits(rules).ravel() / played_out.item()
    assert each == pytest.approx(paid, abs=1e-9)


def test_a_split_is_worth_the_better_of_nairns_two_ways():
    rules = parse_rules("6D_S17")
    for pair, up, *ways in reference("splits")["rows"]:
        ours = fresh_analysis(rules).move_values(rules, counts_of(pair, pair), up)["P"]
        assert ours == pytest.approx(max(ways), abs=0.002), (pair, up)
        hand = Hand([card(pair)] * 2)
        assert Coach(rules).value(hand, card(up), "P") / 10000 == pytest.approx(ours, abs=0.001)


@pytest.mark.parametrize(("name", "up", "cost"), [("6D_S17", 10, 0.51), ("6D_H17", 6, 0.12)])
def test_splitting_tens_costs_only_what_one_split_does(name, up, cost):
    rules = parse_rules(name)
    exact = hand_values(rules, [10, 10], up)
    unseen = [0, *np.subtract(full_shoe(6), counts_of(10, 10, up)).tolist()]
    this_shoe = ShoeValues(rules, Hand([36, 36]), up, ("S", "P"), unseen)
    list(this_shoe.compute())
    costs = (
        exact["S"] - exact["P"],
        (this_shoe.values["S"] - this_shoe.values["P"]) / 10000,
        Coach(rules).mistake_cost(Hand([36, 36]), card(up), ("S", "P"), "P") / 10000,
    )
    assert costs == pytest.approx([cost] * 3, abs=0.01)


def test_the_right_to_split_again_never_lowers_a_value():
    analysis = fresh_analysis(Rules(1))
    pairs = analysis.hands.find([counts_of(value, value) for value in range(1, 11)])
    rights = ({"most_hands": 2}, {}, {"resplit_aces": True})
    values = [analysis.table(Rules(1, **right), pairs)["P"] for right in rights]
    assert (np.diff(values, axis=0) >= 0).all()


def test_early_surrender_saves_half_the_bet_from_a_natural_too():
    early, none = parse_rules("1D_S17_ES10_ENHC"), parse_rules("1D_S17_ENHC")
    saved = 0
    for first, chance, rest in draws(full_shoe(1)):
        for second, more, left in draws(rest):
            for up, most, _ in draws(left):
                if up >= 7:  # nothing is worse than -0.5 against the others
                    hand = counts_of(first, second)
                    best = max(fresh_analysis(none).move_values(none, hand, up).values())
                    saved += chance * more * most * max(0, -0.5 - best)
    assert game_value(early) - game_value(none) == pytest.approx(saved, abs=1e-12)


@pytest.mark.parametrize("rules", [Rules(1), Rules(1, True), Rules(8, True)])
def test_the_splits_that_the_whole_game_leaves_out_are_never_best(rules):
    for value, up in itertools.product(range(1, 11), repeat=2):
        if up not in WORTH_SPLITTING.get(value, ()):
            values = fresh_analysis(rules).move_values(rules, counts_of(value, value), up)
            assert values["P"] < max(values.values()) - 0.005, (value, up)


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
