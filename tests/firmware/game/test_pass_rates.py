"""A sample of the study in bench/on_tour.py: each test passes the skill, and fails its lack."""

import pytest

from blackjack.core.rules import Rules
from blackjack.game.profile import CHECKOUT
from blackjack.game.road import ROAD
from host_sim.dev.bench.on_tour import TABLES
from tests.helpers.learners import (
    FLAWED,
    LACKING,
    SOUND,
    Expert,
    Learner,
    Slips,
    checkouts_until_ready,
    stars_in_tests,
)


def passes(number, player, tests):
    return sum(map(bool, stars_in_tests(number, player, tests)))


@pytest.mark.parametrize("number", ROAD)
def test_the_lessons_earn_three_stars_and_a_rare_slip_passes(number):
    assert stars_in_tests(number, Learner(), 10) == [3] * 10
    assert passes(number, Slips(), 10) >= 8


@pytest.mark.parametrize("number", ROAD)
def test_whoever_lacks_just_its_skill_fails(number):
    tests, lucky = (3, 0) if number == 13 else (15, 1)  # a check-out is slow
    counts = {name: passes(number, player, tests) for name, player in FLAWED[number].items()}
    assert max(counts.values()) <= lucky, counts


@pytest.mark.parametrize("index_set", [0, 2])
@pytest.mark.parametrize("number", [12, 13, CHECKOUT])
def test_every_index_set_can_earn_three_stars(number, index_set):
    assert stars_in_tests(number, Expert(), 3, index_set=index_set) == [3] * 3


@pytest.mark.parametrize(
    "rules", [*TABLES, Rules(1), Rules(8, surrender=2, hole_card=False)], ids=Rules.name
)
def test_a_faultless_player_is_ready_within_three_check_outs_but_never_after_one(rules):
    assert {checkouts_until_ready(Expert(), rules, seed, 3) for seed in range(5)} <= {2, 3}


@pytest.mark.parametrize("rules", TABLES, ids=Rules.name)
def test_a_sound_player_is_ready_within_six_and_one_who_lacks_a_skill_never_is(rules):
    for name, player in SOUND.items():
        assert all(checkouts_until_ready(player, rules, seed, 6) for seed in range(4)), name
    ready = [name for name, each in LACKING.items() if checkouts_until_ready(each, rules, 0, 10)]
    assert ready == ["never surrenders"] * (not rules.surrender)
