"""`simulate`: its estimates, their errors, and the command."""

import contextlib
import json
import math
import os
import signal
import statistics
import subprocess
import sys
import time
from functools import partial

import numpy as np
import psutil
import pytest

from blackjack.coach.advisor import CHART, HI_LO
from blackjack.coach.ramp import DEFAULT_UNITS
from blackjack.core.round import Round
from blackjack.core.rules import Rules
from blackjack.core.shoe import Shoe
from blackjack.core.table import Table
from host_sim.solver.analysis import game_value
from host_sim.solver.simulation import autoplay
from host_sim.solver.simulation.autoplay import Plan, simulate
from host_sim.solver.simulation.luck import Luck
from host_sim.solver.simulation.workers import in_order
from host_sim.text.notation import parse_rules
from tests.conftest import ROOT, reference

RECORDED = json.loads((ROOT / "tests/fixtures/interface1.json").read_text())["commands"]


@pytest.fixture
def figures(command):
    def run(words):
        status, output, error = command("simulate", *words.split(), "--json")
        assert (status, error) == (0, "")
        return json.loads(output)

    return run


@pytest.mark.parametrize(("words", "then"), [each for each in RECORDED if each[0][0] == "simulate"])
def test_a_seed_gives_the_plain_figures_that_it_always_gave(figures, words, then):
    now = figures(" ".join(words[1:]))
    assert {name: now[name] for name in then} == then
    assert now["estimate"] == "plain"
    assert sum(row["rounds"] for row in now["by_true_count"]) == then["rounds"]


@pytest.mark.parametrize(
    "name", ["classic", "2D_H17_LS_6TO5", "6D_S17_RSA_ENHC_ES10", "4D_H17_1TO1_D10_SP2"]
)
def test_a_fresh_shoe_lands_on_the_exact_value(figures, name):
    result = figures(f"--rules {name} --rounds 10000 --seed 1 --fresh-shoe --coach chart")
    assert result["stderr"] < 0.0007
    assert abs(result["ev"] - game_value(parse_rules(name))) < 3 * result["stderr"]


@pytest.mark.parametrize("name", ["classic", "1D_H17_LS_RSA", "1D_S17_ENHC_ES10"])
@pytest.mark.parametrize("values", [(1, 1, 8, 8, 10, 10, 10, 6), (1, 5, 6, 10, 10)])
def test_luck_averages_exactly_zero_over_every_way_to_deal_a_small_shoe(name, values):
    rules, cards = parse_rules(name), [4 * value - 4 for value in values]
    luck, chances = Luck(rules), []
    left = np.bincount(values, minlength=11)
    cards_left = luck._cards_left
    luck._cards_left = lambda *notes: cards_left(*notes) - np.array([0] + [4] * 9 + [16]) + left

    orders = [((), 1.0)]
    while orders:
        order, chance = orders.pop()
        shoe = Shoe(1, int)
        # Tens come back from the discards.
        shoe.stacked = [*order, *[36] * 30]
        game_round = Round(rules, shoe.draw)
        luck.watch(game_round)
        while legal := game_round.legal:
            total = game_round.hand.total
            wanted = "YP" + ("D" if total == 11 else "R" if total == 15 else "H" * (total < 17))
            game_round.play(next(move for move in wanted + "HS"[total >= 17 :] if move in legal))
        rest = list(cards)
        for card in order:
            rest.remove(card)
        if len(shoe.dealt) > len(order) and rest:
            luck._draws.clear()
            orders += [((*order, c), chance * rest.count(c) / len(rest)) for c in set(rest)]
        else:
            luck.note(game_round, shoe)
            chances.append(chance)
    lucks = luck.measure(np.arange(len(chances)))
    assert sum(chances) == pytest.approx(1)
    assert lucks @ chances == pytest.approx(0, abs=1e-9)
    assert lucks.std() > 0.3


def test_the_error_is_honest_over_many_seeds():
    plan = Plan(CHART, DEFAULT_UNITS[1:], subtracts_luck=True)
    tallies = [simulate(Rules(2), 1000, seed, plan=plan) for seed in range(40)]
    claimed = math.sqrt(statistics.fmean(tally.stderr**2 for tally in tallies))
    assert statistics.stdev(tally.ev for tally in tallies) == pytest.approx(claimed, rel=0.3)
    assert claimed < tallies[0].whole.results.stderr / 3


def test_a_counter_earns_what_another_engine_found(figures):
    ours = figures("--rules 6D_S17 --rounds 50000 --seed 1 --coach hilo --spread 1,2,4,8,12")
    theirs = reference("counter")["hilo"]
    assert (ours["estimate"], ours["too_short"]) == ("luck_adjusted", False)
    assert abs(ours["ev"] - theirs["ev"]) < 3 * math.hypot(ours["stderr"], theirs["stderr"])
    assert ours["sd"] == pytest.approx(theirs["sd"], rel=0.06)
    assert ours["n0"] == pytest.approx((ours["sd"] / ours["ev"]) ** 2)
    assert ours["risk_of_ruin"] == pytest.approx(math.exp(-2000 * ours["ev"] / ours["sd"] ** 2))
    for row, (count, frequency, ev, stderr) in zip(
        ours["by_true_count"], theirs["by_true_count"], strict=True
    ):
        assert row["true_count"] == count
        assert row["frequency"] == pytest.approx(frequency, abs=0.015)
        assert abs(row["ev"] - ev) < 4 * math.hypot(row["stderr"], stderr)


def test_the_hi_lo_coach_gains_on_the_chart_in_a_deep_shoe():
    chart, hi_lo = (
        simulate(Rules(1), 8000, 1, plan=Plan(level, (1,), True, 83)) for level in (CHART, HI_LO)
    )
    assert hi_lo.ev - chart.ev > 0.003


def test_a_simulation_depends_only_on_its_seed(monkeypatch):
    plan = Plan(HI_LO, DEFAULT_UNITS[1:], subtracts_luck=True)
    # Short runs for batches, of which one process plays two and the other one.
    job = partial(autoplay.play_batch, Rules(1), plan, 7, 300)
    alone, shared = (list(in_order(job, range(0, 300, 100), jobs)) for jobs in (1, 2))
    assert alone == shared
    monkeypatch.setattr(autoplay, "BATCH_ROUNDS", 200)
    assert simulate(Rules(), 500, seed=7).rounds == 500
    assert simulate(Rules(), 500, seed=7) != simulate(Rules(), 500, seed=8)


def test_a_short_run_says_so_and_a_losing_game_is_certain_ruin(command):
    def output(words):
        return command("simulate", "--seed", "1", *words.split())[1]

    for rounds in (1, 300):
        assert "too short to tell" in output(f"--rounds {rounds} --spread 1,2,4,8,12")
    assert "plain average" in output("--rounds 300 --penetration 60%")
    losing = output("--rounds 3000 --rules 6D_S17_1TO1 --coach Hi-Lo")
    assert "luck-adjusted" in losing
    assert "Risk of ruin: 100%" in losing


def test_a_lucky_short_run_of_a_losing_game_gets_no_verdict(figures):
    lucky = figures("--rules 2D_H17 --rounds 1000 --seed 56")
    assert lucky["ev"] > 2 * lucky["stderr"]
    assert (lucky["too_short"], lucky["risk_of_ruin"], lucky["n0"]) == (True, None, None)
    assert all(row["stderr"] > 0.5 for row in lucky["by_true_count"] if row["rounds"] < 4)


def test_rare_bets_get_an_honest_error_over_many_seeds():
    rows = reference("counter")["hilo"]["by_true_count"]
    truth = sum(frequency * ev for count, frequency, ev, _ in rows if count >= 6)
    plan = Plan(HI_LO, (0, 0, 0, 0, 0, 0, 1), subtracts_luck=True)
    tallies = [simulate(Rules(surrender=False), 500, seed, plan=plan) for seed in range(40)]
    assert sum(abs(tally.ev - truth) > 2 * tally.stderr for tally in tallies) <= 3
    assert all(tally.too_short for tally in tallies)


def test_bets_in_dollars_are_a_spread_times_the_least_bet(figures):
    run = "--rounds 500 --seed 1 --index-set i18"
    units = figures(f"{run} --spread 1,2,8")
    for bets in ("--bets $15,$30,$120", "--spread 1,2,8 --min-bet 15"):
        dollars = figures(f"{run} {bets}")
        assert (dollars["ev"], dollars["bankroll"]) == (pytest.approx(15 * units["ev"]), 15000)
    assert figures(f"{run} --spread 1,2,8 --index-set insurance")["ev"] != units["ev"]


@pytest.mark.parametrize(("words", "lowest_played"), [("--sit-out", 0), ("--sit-out -2", -1)])
def test_rounds_that_are_sat_out_count_and_win_nothing(figures, words, lowest_played):
    result = figures(f"--rounds 500 --seed 1 {words}")
    played = [row for row in result["by_true_count"] if row["true_count"] >= lowest_played]
    assert result["ev"] == pytest.approx(sum(row["frequency"] * row["ev"] for row in played))
    assert sum(row["rounds"] for row in played) < result["rounds"] == 500


def test_a_range_of_bets_plays_the_plans_ramp(figures, command):
    table = "--bets 10-80 --bankroll 20000 --index-set i18 --players 2"
    planned = json.loads(command("plan", *table.split(), "--json")[1])["bets"]
    played = figures(f"--rounds 50 {table}")["bets"]
    assert played[: len(planned) - 1] == [row["bet"] for row in planned[1:]]


@pytest.mark.parametrize("name", ["2D_H17_LS", "6D_S17_ENHC_ES10"])
def test_other_players_leave_the_value_of_a_fresh_shoe_as_it_is(figures, name):
    result = figures(
        f"--rules {name} --rounds 4000 --seed 1 --fresh-shoe --coach chart --players 4"
    )
    assert result["stderr"] < 0.003
    assert abs(result["ev"] - game_value(parse_rules(name))) < 3 * result["stderr"]


@pytest.mark.parametrize("others", range(1, 6))
def test_a_full_table_is_shuffled_when_the_games_own_is(others):
    table = Table(Rules(1, penetration=83), bytes)
    table.others, shuffles = others, []
    for table.shoe.remaining in (autoplay.fewest_cards(others) - 1, autoplay.fewest_cards(others)):
        shuffles.append(table.needs_shuffle())
    assert shuffles == [True, False]


def test_a_deeper_cut_gives_more_extreme_counts(figures):
    shallow, deep = (figures(f"--rounds 2000 --seed 1 --penetration {cut}") for cut in (10, 90))
    assert len(shallow["by_true_count"]) < 10 < len(deep["by_true_count"])


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("--spread 1,x", "1,2,4,8,12"),
        ("--bankroll $5000", "what a unit is worth"),
        ("--players 2 --rules classic", "alone"),
        ("--fresh-shoe --rules 6D_H17_80%", "--fresh-shoe shuffles"),
        ("--spread 0,0", "more than 0"),
        ("--spread 0,2 --fresh-shoe", "bets nothing"),
        ("--spread 100,500,1,000", "one bet or two"),
        ("--bets 10,50 --min-bet 15", "below the least bet"),
        ("--bets 10,50 --spread 1,5", "once"),
        ("--sit-out 0 --fresh-shoe", "bets nothing"),
        ("--index-set i18 --coach chart", "needs --coach hilo"),
        ("--penetration 60 --rules 6D_H17_75%", "the rules say 75%"),
        ("--coach zen", "hilo"),
        ("--penetration 100", "10% to 95%"),
        ("--penetration 75 --fresh-shoe", "--fresh-shoe shuffles"),
        ("--penetration 75 --rules classic", "classic shuffles"),
        ("--bankroll 0", "whole number"),
    ],
)
def test_bad_options_are_named(refused, words, cause):
    assert cause in refused("simulate", "--rounds", "10", *words.split())


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no SIGTERM to catch")
def test_sigterm_ends_it_and_its_workers_quietly():
    words = [sys.executable, "-m", "host_sim", "simulate", "--rounds", "100000000", "--jobs", "2"]
    environment = {**os.environ, "PYTHONPATH": f"{ROOT}{os.pathsep}{ROOT / 'firmware'}"}
    with psutil.Popen(words, env=environment, stderr=subprocess.PIPE) as process:
        try:
            deadline = time.monotonic() + 60
            while len(children := process.children()) < 4 and time.monotonic() < deadline:
                time.sleep(0.001)  # until there are two workers, and two resource trackers
            process.send_signal(signal.SIGTERM)
            # Every child holds this pipe open for as long as it lives.
            assert process.communicate(timeout=60)[1] == b""
            assert (process.returncode, len(children)) == (143, 4)
        finally:
            with contextlib.suppress(psutil.NoSuchProcess):
                process.kill()


def test_a_bare_spread_is_the_games_own_default_ramp(figures):
    bare, given = (figures(f"--rounds 300 --seed 1 --spread {each}") for each in ("", "1,2,4,8,12"))
    assert bare["ev"] == given["ev"] != figures("--rounds 300 --seed 1 --spread 1")["ev"]
