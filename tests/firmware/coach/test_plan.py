"""The model of what a ramp earns, and the house edge with a cut card."""

import json
import math
import random

import numpy as np
import pytest

from blackjack.coach import plan
from blackjack.coach.best_ramp import best_ramp
from blackjack.coach.edge import fresh_edge, house_edge
from blackjack.coach.indices import ILLUSTRIOUS
from blackjack.coach.ramp import default_ramp, is_ramp, ramp_bytes, ramp_of, read_ramp
from blackjack.core.rules import Rules
from host_sim.text.rule_sets import parse_rules
from tests.conftest import reference

SIX_DECKS = plan.Model(Rules(surrender=False), ILLUSTRIOUS)


@pytest.mark.parametrize(("name", "wizard", "hoppe"), reference("cut_card")["rows"])
def test_the_house_edge_includes_the_cut_card(name, wizard, hoppe):
    percent = house_edge(parse_rules(name)) / 1000
    assert min(abs(percent - wizard), abs(percent - hoppe)) < 0.03


def test_a_shuffle_every_round_has_no_cut_card_and_no_other_count():
    rules = parse_rules("1D S17 CSM")
    assert house_edge(rules) == fresh_edge(rules) < -150
    shares = [share for share, _, _ in plan.Model(rules, ILLUSTRIOUS).rows]
    assert shares == [count == 0 for count in plan.COUNTS]


def test_the_shares_and_edges_are_the_published_ones():
    rows = dict(zip(plan.COUNTS[1:], SIX_DECKS.rows[1:], strict=True))
    published = [row for row in reference("true_counts")["rows"] if row[0] in rows]
    assert len(published) == 13
    for count, share, edge in published:
        assert rows[count][:2] == pytest.approx((share, edge), abs=0.002)


def test_the_default_ramp_earns_what_another_engine_found():
    theirs = reference("counter")["hilo"]
    win, variance = SIX_DECKS.figures(default_ramp(1))
    assert win == pytest.approx(theirs["ev"], abs=2 * theirs["stderr"])
    assert variance**0.5 == pytest.approx(theirs["sd"], rel=0.03)


def test_a_shallow_cut_costs_something():
    def win(others, penetration):
        model = plan.Model(Rules(2), ILLUSTRIOUS, others, penetration)
        assert sum(share for share, _, _ in model.rows) == pytest.approx(1, abs=0.001)
        return model.figures(default_ramp(1))[0]

    assert win(0, 58) < win(0, 60) < win(0, 64) < win(0, 67)
    assert win(5, 50) < win(5, 67) < win(5, 75)


def test_one_deck_with_five_others_is_dealt_two_rounds_however_deep_the_cut():
    rules = parse_rules("1D H17")
    at_67, at_83 = (plan.Model(rules, ILLUSTRIOUS, 5, cut) for cut in (67, 83))
    assert at_67.rows == at_83.rows
    assert 0.5 < at_83.rows[plan.COUNTS.index(0)][0] < 0.6  # the first of the two, and a few more
    win, variance = at_83.figures(ramp_of((10, 20, 40, 60), 0))
    assert (100 * win, at_83.rounds_an_hour) == (pytest.approx(40, abs=3), 60)
    assert plan.risk_of_ruin(win, variance, 2700) > plan.USUAL_RISK


def every_ramp(model, least, greatest, sit_out):
    """The win and the variance of each rising ramp in $5 chips that no other beats in both.

    It goes up the counts, and keeps what is unbeaten for each bet at the last of them.
    """
    rows = [
        (max(0, count), share * edge, share * square)
        for count, (share, edge, square) in zip(plan.COUNTS, model.rows, strict=True)
        if sit_out is None or count > sit_out
    ]
    bets = range(least, greatest + 1, 5)
    fronts = dict.fromkeys(bets, np.zeros((1, 2)))
    for count in sorted({row[0] for row in rows}):
        gain, square = np.sum([row[1:] for row in rows if row[0] == count], axis=0)
        front = np.zeros((0, 2))
        for bet in bets:
            front = np.vstack([front, fronts[bet] + (gain * bet, square * bet * bet)])
            front = front[np.lexsort((-front[:, 0], front[:, 1]))]
            front = front[front[:, 0] >= np.maximum.accumulate(front[:, 0])]
            # Of those that win within a 2,000th of a least bet's edge, the safest stands for all.
            fronts[bet] = front = front[np.unique(front[:, 0] // (least * 5e-6), True)[1]]
    wins, squares = fronts[bets[-1]].T
    return wins, squares - wins**2


def seeded_table(seed):
    pick = random.Random(seed).choice
    rules = Rules(pick((1, 2, 4, 6, 8)), pick((False, True)), surrender=pick((0, 1)))
    model = plan.Model(rules, pick(range(3)), pick(range(6)), pick((50, 65, 75, 85, 90)))
    least = pick((5, 10, 15, 25, 50))
    greatest = least * pick((4, *[plan.widest_spread(rules.decks)] * 3))
    return model, least, greatest, pick((None, None, None, -3, -1, 0, 2)), pick((0.01, 0.05, 0.135))


@pytest.mark.parametrize("seed", range(24))
def test_no_rising_ramp_is_safe_where_the_best_is_not_or_wins_over_2_percent_more(seed):
    model, least, greatest, sit_out, risk = seeded_table(seed)
    wins, variances = every_ramp(model, least, greatest, sit_out)
    if wins.max() <= 0:
        assert set(best_ramp(model, least, greatest, 10**6, sit_out)) <= {0, least}
        return
    needs = -math.log(risk) * variances[wins > 0] / (2 * wins[wins > 0])
    # The hard cases lie just above the least bankroll that will do.
    for share in (0.5, 0.999, 1.001, 1.01, 1.03, 1.1, 1.2, 1.5, 2, 4):
        bankroll = round(share * needs.min())
        ramp = best_ramp(model, least, greatest, bankroll, sit_out, risk)
        assert list(ramp) == sorted(ramp)
        assert is_ramp(ramp, least, greatest)
        win, variance = model.figures(ramp)
        safe_wins = wins[wins > 0][needs <= bankroll]
        if len(safe_wins):
            assert plan.risk_of_ruin(win, variance, bankroll) <= risk, share
            assert 1.02 * win >= safe_wins.max(), share


def test_the_best_ramp_keeps_to_the_limits_and_is_flat_where_nothing_wins():
    assert best_ramp(SIX_DECKS, 15, 103, 10**6) == ramp_of((15, 100), 0)
    assert is_ramp(best_ramp(SIX_DECKS, 5, 60, 0), 5, 60)
    assert set(best_ramp(plan.Model(parse_rules("6D H17 6:5"), 1), 10, 120, 10**6)) == {10}


def test_a_dear_table_gets_bets_in_large_chips():
    assert {bet % 25 for bet in best_ramp(SIX_DECKS, 100, 1200, 120_000)} == {0}


def test_a_ramp_is_stored_whole_and_an_old_one_keeps_its_bets():
    for sit_out in (None, *range(-5, 5)):
        ramp = ramp_of((15, 15, 25, 40, 55, 70, 85, 85, 120, 150, 750), 0, sit_out)
        assert read_ramp(ramp_bytes(ramp, 15), 15) == ramp
    old = np.array([0, 300, 600, 1200, 2400, 3000, 3600], "<u2").tobytes()
    assert read_ramp(old.ljust(25, b"\0"), 10) == ramp_of((0, 10, 20, 40, 80, 100, 120))


def test_the_bankroll_needed_is_enough_and_little_more():
    for win in (0.01, 0.2, 3):
        needed = plan.bankroll_needed(win, 1500)
        assert plan.risk_of_ruin(win, 1500, needed) <= 0.05
        assert plan.risk_of_ruin(win, 1500, 0.9 * needed) > 0.05


def test_micropython_makes_the_same_plan(micropython):
    code = """
from blackjack.coach.best_ramp import best_ramp
from blackjack.coach.plan import Model
from blackjack.core.rules import Rules
model = Model(Rules(surrender=False), 1)
bets = best_ramp(model, 15, 180, 20000)
print(list(bets + model.figures(bets)))
"""
    bets = best_ramp(SIX_DECKS, 15, 180, 20000)
    assert json.loads(micropython(code)) == pytest.approx([*bets, *SIX_DECKS.figures(bets)])
