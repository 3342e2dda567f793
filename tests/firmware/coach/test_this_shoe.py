"""The values for the unseen cards, against the solver and against Eric Farmer's."""

import json
import random
from collections import Counter

import pytest

from blackjack.coach.this_shoe import ShoeValues, unseen_counts
from blackjack.core.cards import VALUES
from blackjack.core.hand import Hand
from blackjack.core.round import PLAYING
from blackjack.core.rules import CLASSIC, Rules
from blackjack.core.table import Table
from host_sim.errors import UserError
from host_sim.solver.analysis import hand_values
from host_sim.text.notation import parse_cards, parse_rules
from tests.conftest import reference
from tests.helpers.brute_force import BruteForce


def computed(values):
    list(values.compute())
    return values


def shoe_values(rules, hand, up, shoe, legal):
    unseen = [0] + [copies - [*hand, up].count(value) for value, copies in enumerate(shoe, 1)]
    cards = Hand(4 * value - 4 for value in hand)
    return computed(ShoeValues(rules, cards, up, tuple(legal), unseen))


def check(rules, hand, up, shoe, exact, error):
    """Returns what the move that it picks gives up."""
    ours = shoe_values(rules, hand, up, shoe, exact)
    for move, value in exact.items():
        allowed = 10 * error if move == "P" else error
        assert ours.values[move] / 10000 == pytest.approx(value, abs=allowed), (
            hand,
            up,
            shoe,
            move,
        )
    loss = max(exact.values()) - exact[ours.best]
    assert loss < (0.03 if "P" in exact else 0.01), (hand, up, shoe)
    return loss


def test_it_plays_farmers_part_dealt_shoes(always_resplitting):
    losses = []
    for case in reference("part_dealt_shoes")["shoes"]:
        for cards, up_rank, *figures in case["rows"]:
            *hand, up = ("A23456789T".index(rank) + 1 for rank in cards + up_rank)
            exact = {
                m: value for m, value in zip("SHDP", figures, strict=True) if value is not None
            }
            losses.append(check(Rules(case["decks"]), hand, up, case["shoe"], exact, 0.005))
    assert len(losses) == 175
    assert sum(losses) / len(losses) < 0.0002


def random_cases(rules, fewest, most, seed):
    """Every third hand is a pair."""
    source, number = random.Random(seed), 0
    while True:
        deck = [min(10, card % 13 + 1) for card in range(52 * rules.decks)]
        cards = source.sample(deck, source.randint(fewest, most))
        up, *hand = cards[: source.choice((3, 3, 3, 4))]
        if number % 3 == 0:
            hand = [hand[0]] * 2
        shoe = tuple(cards.count(value) for value in range(1, 11))
        try:
            exact = hand_values(rules, hand, up, shoe)
        except UserError:
            continue
        if len(exact) > 1:
            number += 1
            yield hand, up, shoe, exact


@pytest.mark.parametrize(
    ("name", "fewest", "most", "error"),
    [
        ("classic", 40, 52, 0.001),
        ("1D_H17_LS", 16, 30, 0.012),
        ("1D_S17_NDAS_ENHC_ES10_RSA", 20, 52, 0.005),
        ("2D_H17_D10_SP2", 45, 104, 0.001),
        ("8D_S17_D9_RSA", 104, 416, 0.0006),
        ("6D_H17_ENHC", 80, 312, 0.0006),
    ],
)
def test_it_agrees_with_the_solver_on_random_shoes(name, fewest, most, error):
    rules = parse_rules(name)
    cases = random_cases(rules, fewest, most, name)
    losses = [check(rules, *next(cases), error) for _ in range(24)]
    assert sum(losses) / len(losses) < 0.0002


@pytest.mark.parametrize("name", ["6D_S17", "6D_S17_RSA", "6D_S17_SP2", "6D_S17_ENHC_RSA"])
@pytest.mark.parametrize("pair", [1, 8])
def test_a_split_follows_the_limits_on_resplitting(name, pair):
    rules, shoe = parse_rules(name), (24,) * 9 + (96,)
    check(rules, [pair, pair], 10, shoe, hand_values(rules, [pair, pair], 10, shoe), 0.0003)


def test_hands_already_split_leave_less_room_to_split_again():
    table = Table(Rules(), bytes)
    table.shoe.stacked = parse_cards("8S 6D 8H 9C 8D 8C")
    game_round = table.deal()
    game_round.play("P")
    game_round.play("P")
    unseen = unseen_counts(game_round, table.shoe)
    once = ShoeValues(Rules(most_hands=2), game_round.hand, 6, ("P",), unseen)
    ours = computed(ShoeValues.of_round(game_round, table.shoe))
    assert ours.values["P"] == computed(once).values["P"]


def questions(rules, rounds):
    table, source = Table(rules, bytes), random.Random(1)
    for _ in range(rounds):
        table.clear()
        table.idle_bankroll = 1000
        game_round = table.deal()
        while game_round.legal:
            if game_round.phase == PLAYING:
                yield game_round, table.shoe
            game_round.play("P" if "P" in game_round.legal else source.choice(game_round.legal))


@pytest.mark.parametrize("rules", [CLASSIC, Rules(2, True), Rules(8)], ids=Rules.name)
def test_the_chances_are_within_a_twentieth_of_a_percent(rules):
    for game_round, shoe in questions(rules, 15):
        ours = computed(ShoeValues.of_round(game_round, shoe))
        brute = BruteForce(rules, VALUES[game_round.dealer.cards[0]])
        hand = tuple(VALUES[card] for card in game_round.hand.cards)
        unseen = tuple(unseen_counts(game_round, shoe)[1:])
        assert sum(unseen) == shoe.remaining + 1
        outcomes = [ours.win, ours.push, ours.lose]
        assert outcomes == pytest.approx(brute.outcomes(hand, unseen), abs=0.0005)
        busts = brute.after_a_card(hand, unseen, lambda cards, _: sum(cards) > 21)
        assert ours.bust == pytest.approx(busts)


def test_with_no_hole_card_a_natural_beats_standing_on_anything():
    ours = shoe_values(
        Rules(hole_card=False, surrender=False), [10, 10], 1, (1,) + (0,) * 7 + (3, 3), "SH"
    )
    assert (ours.win, ours.push, ours.lose, ours.bust) == pytest.approx(
        (0, 0.75, 0.25, 1), abs=1e-6
    )


@pytest.mark.parametrize("name", ["1D_H17_RSA", "1D_S17_ENHC"])
def test_a_nearly_empty_shoe_gives_values_that_a_hand_could_have(name):
    fewest = 52
    for game_round, shoe in questions(parse_rules(name).changed("penetration", 83), 1500):
        if shoe.remaining < 6:
            fewest = min(fewest, shoe.remaining)
            ours = computed(ShoeValues.of_round(game_round, shoe))
            assert set(ours.values) == set(game_round.legal)
            for move, value in ours.values.items():
                assert abs(value) <= 10000 * {"D": 2, "P": 8}.get(move, 1)
            assert ours.win + ours.push + ours.lose == pytest.approx(1, abs=1e-5)
    assert fewest <= 1


@pytest.mark.parametrize("left", [0, 1])
def test_the_dealer_draws_from_the_discards_when_the_shoe_runs_out(left):
    table = Table(Rules(1), bytes)
    table.shoe.stacked = parse_cards("TS 2D 8H 2C")
    game_round = table.deal()

    def empty_the_shoe():
        table.shoe.copies[:52] = bytes(4) + bytes([left]) + bytes(47)  # at most the 2 of spades
        table.shoe.remaining, table.shoe.dealt = left, parse_cards("TS 2D 8H 2C")

    empty_the_shoe()
    ours = computed(ShoeValues.of_round(game_round, table.shoe))
    outcomes = Counter()
    for _ in range(2000):
        empty_the_shoe()
        dealer = Hand(game_round.dealer.cards)
        while dealer.total < 17:
            dealer.add(table.shoe.draw())
        outcomes[18 < dealer.total <= 21] += 1
    assert ours.lose == pytest.approx(outcomes[True] / 2000, abs=0.035)


def test_micropython_gives_the_same_values(micropython):
    unseen = [0, 3, 1, 4, 2, 3, 3, 2, 2, 2, 9]
    printed = micropython(f"""
import json
from blackjack.coach.this_shoe import ShoeValues
from blackjack.core.hand import Hand
from blackjack.core.rules import Rules
values = ShoeValues(Rules(1), Hand((4, 5)), 2, tuple("HSDPR"), {unseen})
list(values.compute())
print(json.dumps(values.values))""")
    ours = computed(ShoeValues(Rules(1), Hand((4, 5)), 2, tuple("HSDPR"), unseen))
    assert json.loads(printed) == ours.values


@pytest.mark.parametrize("name", ["1D_H17_LS_RSA", "1D_S17_NDAS_ENHC_ES10", "1D_S17_D10_SP2"])
def test_the_last_cards_are_valued_exactly(name):
    rules = parse_rules(name)
    cases = random_cases(rules, 8, 10, name)
    for _ in range(40):
        hand, up, shoe, exact = next(cases)
        ours = shoe_values(rules, hand, up, shoe, exact).values
        assert ours == pytest.approx({move: 10000 * exact[move] for move in exact}, abs=0.6)


@pytest.mark.parametrize(
    ("name", "pair", "up", "shoe"),
    [
        ("1D_H17_LS_1TO1", 6, 7, (1, 1, 2, 2, 0, 2, 3, 2, 1, 7)),
        ("1D_H17_6TO5_D9_RSA", 2, 1, (3, 2, 1, 1, 0, 0, 1, 0, 2, 2)),
    ],
)
def test_a_close_split_from_a_small_shoe(name, pair, up, shoe):
    rules = parse_rules(name)
    assert check(rules, [pair] * 2, up, shoe, hand_values(rules, [pair] * 2, up, shoe), 0.004) == 0


def test_a_split_is_not_chosen_by_an_estimate_that_is_too_rough_for_seven_cards():
    rules, shoe = parse_rules("1D_H17_NDAS_ES10_D9_SP2_ENHC"), (2, 1, 2, 0, 1, 2, 1, 1, 0, 0)
    ours = shoe_values(rules, [3, 3], 6, shoe, "HSPR")
    assert (ours.best, ours.values["H"], ours.values["P"]) == ("H", 222, -540)


def test_the_solver_plays_a_split_hand_by_rule_where_hitting_and_standing_are_level():
    rules, shoe = parse_rules("1D_S17_LS"), (0, 0, 0, 1, 1, 0, 0, 2, 1, 3)
    exact = hand_values(rules, [8, 8], 10, shoe)
    assert 10000 * exact["P"] == pytest.approx(
        shoe_values(rules, [8, 8], 10, shoe, "P").values["P"]
    )


def test_without_room_for_the_exact_method_it_gives_the_estimate(monkeypatch):
    def values():
        unseen = [0, 1, 2, 0, 1, 1, 0, 1, 1, 1, 1]
        return computed(ShoeValues(Rules(1, True), Hand([20, 20]), 6, ("H", "S"), unseen)).values

    def run_out(*_):
        raise MemoryError

    exact = values()
    monkeypatch.setattr("blackjack.coach.last_cards.LastCards._take", run_out)
    without_room = values()
    monkeypatch.setattr("blackjack.coach.this_shoe._LAST_CARDS", 0)
    assert exact != without_room == values()
