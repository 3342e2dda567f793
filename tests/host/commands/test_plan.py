"""`plan`, as a beginner runs it, and a sample of the bench's study of its accuracy."""

import json
import math
import re
import shlex
import shutil
from dataclasses import replace

import numpy as np
import pytest

from blackjack.coach.ramp import ramp_of, ramp_row
from blackjack.game.profile import AT_TABLE, CASINO_MODE
from blackjack.save import codec
from host_sim.dev.bench import on_plan
from host_sim.planning.trip import trip_chances
from host_sim.solver.simulation.autoplay import Plan, play_rounds
from host_sim.text.words import dollars
from tests.conftest import ROOT
from tests.helpers.playing import new_game
from tests.portable.state import state_of

TABLE = "--rules '6D H17' --min-bet 15"


@pytest.fixture
def plan(command):
    def run(words, *more):
        status, output, error = command("plan", *shlex.split(words), *more)
        assert status == 0, error
        return json.loads(output) if "--json" in words else " ".join(output.split())

    return run


def bets_of(answer):
    return {row["true_count"]: row["bet"] for row in answer["bets"]}


def test_the_fields_agree_with_each_other_and_with_the_chart(plan, command):
    answer = plan(f"{TABLE} --bankroll $10,000 --sit-out --rounds-per-hour 60 --hours 1,000 --json")
    bets = list(bets_of(answer).values())
    assert (bets[:2], bets[-1], bets) == ([0, 15], 180, sorted(bets))
    win, swing = answer["win_per_hour"], answer["sd_per_hour"]
    assert (answer["verdict"], answer["rounds_per_hour"], round(win)) == ("wins", 60, 12)
    assert answer["n0"] == pytest.approx(60 * (swing / win) ** 2)
    assert answer["risk_of_ruin"] == pytest.approx(math.exp(-20000 * win / swing**2))
    assert 0.02 < answer["trip_risk"] < answer["risk_of_ruin"] <= 0.05
    chart = command("chart", "--rules", "6D H17", "--index-set", "i18", "--json")[1]
    assert answer["indices"] == json.loads(chart)["indices"]


def test_the_limits_and_the_risk_are_kept(plan):
    bold, wary = (plan(f"--bankroll 20k --max-bet 100 --risk {r} --json") for r in ("10%", 0.5))
    assert max(bets_of(bold).values()) == 100
    assert wary["risk_of_ruin"] <= 0.005 < bold["risk_of_ruin"]


@pytest.mark.parametrize("words", ["--players 6", "--index-set insurance", "--penetration 72"])
def test_a_crowd_fewer_plays_and_a_shallower_cut_each_win_less(plan, words):
    usual, worse = (plan(f"--bankroll 10k --bets 10,40,120 --json {each}") for each in ("", words))
    assert worse["win_per_hour"] < usual["win_per_hour"]


def test_your_own_bets_are_judged_as_given(plan):
    answer = plan("--bankroll 1000 --bets 10,20,40,80,120,120,200 --sit-out -2 --json")
    assert bets_of(answer) == {-2: 0, -1: 10, 0: 10, 1: 20, 2: 40, 3: 80, 4: 120, 5: 120, 6: 200}
    assert answer["verdict"] == "too_risky"
    assert plan("--bankroll 10k --bets 15").startswith("These bets lose about $3.9")


def test_it_finds_a_safe_ramp_that_goes_on_rising_beyond_a_count_of_five(plan):
    table = "--rules '8D S17' --penetration 85 --bankroll 10000 --min-bet 10 --json"
    found, given = plan(table), plan(f"{table} --bets 10,10,25,40,55,70,85,100,120")
    assert (found["verdict"], given["verdict"]) == ("wins", "wins")
    assert found["win_per_hour"] >= given["win_per_hour"]


@pytest.mark.parametrize(
    ("table", "start", "cures"),
    [
        ("6D_H17 --bankroll 5000", "Your bankroll", ["--sit-out 0", "--bankroll 24000"]),
        ("6D_H17", "Your bankroll of $10,000 is too small", ["--sit-out -", "--min-bet 5"]),
        ("6D_H17_6TO5", "No plan wins", ["--rules 6D_H17 --penetration 75"]),
        ("8D_S17_CSM", "No plan wins", ["--rules 8D_S17 --penetration 75"]),
        ("6D_H17 --max-bet 50", "No plan clearly", ["--sit-out", "--max-bet 180"]),
        ("6D_H17 --bets 15,30,60,120,180", "Your bankroll", ["--bankroll 26000"]),
    ],
)
def test_bad_news_comes_first_and_each_way_out_works_as_it_is_typed(plan, table, start, cures):
    asked = f"--min-bet 15 --bankroll 10000 --rules {table}"
    said, answer = plan(asked).split("True count")[0], plan(f"{asked} --json")
    assert said.startswith(start)
    assert [cure for cure in cures if cure not in said] == []
    for way in answer["ways_out"]:
        assert way["options"] in said
        taken = plan(f"{asked} {way['options']} --json")
        assert (taken["verdict"], taken["win_per_hour"]) == ("wins", way["win_per_hour"])
        assert f"win {dollars(way['win_per_hour'])} an hour" in said


def test_nobody_is_told_to_sit_out_where_that_is_banned(plan):
    assert "--sit-out" not in plan("--rules '6D H17 NMS' --bankroll 5000 --min-bet 15")


def test_a_large_bankroll_is_told_of_a_dearer_table(plan):
    assert "could bear more: Play at a $50 table" in plan("--bankroll 60k")
    assert "could bear" not in plan("--bankroll 10k")


@pytest.mark.parametrize(
    ("written", "meant"),
    [
        ("--bankroll '400 units' --min-bet 25", "--bankroll 10000 --min-bet 25"),
        ("--bankroll '400 units' --bets 25,100", "--bankroll 10000 --bets 25,100"),
        ("--max-bet '8 units' --min-bet 15", "--max-bet 120 --min-bet 15"),
        ("--bets '1,2,4 units' --min-bet 15", "--bets 15,30,60"),
        ("--spread 1,2,4 --min-bet 15", "--bets 15,30,60"),
        ("--spread 1-12", ""),
        ("--bets 1-12 --min-bet 15", "--min-bet 15"),
        ("--bets $10-$120", ""),
        ("--bets '25 to 200'", "--min-bet 25 --max-bet 200"),
        ("--penetration 4.5/6", ""),
        ("--penetration '1 deck cut'", "--penetration 83.33%"),
        ("--rules '8D S17, 1 deck cut'", "--rules 8D_S17 --penetration 87.5"),
        ("--hours '8 hours' --risk '1 percent'", "--hours 8 --risk 1"),
    ],
)
def test_a_players_words_give_the_plan_that_they_mean(plan, written, meant):
    read, expected = (plan(f"--bankroll 20k {each} --json") for each in (written, meant))
    advice = {"summary": "", "ways_out": []}  # which goes by what was typed
    assert read | advice == expected | advice


def test_a_spread_may_be_wider_than_the_usual_one_and_begin_above_the_tables_least(plan):
    bets = bets_of(plan("--bankroll 1m --min-bet 10 --spread 2-40 --json")).values()
    assert (min(bets), max(bets)) == (20, 400)


def test_another_currency_is_answered_in_kind(plan):
    said = plan("--bankroll €5000 --min-bet 5")
    assert ("€5,000" in said, "$" in said) == (True, False)


def test_a_full_table_deals_fewer_rounds_an_hour(plan):
    answers = [plan(f"--bankroll 10k --players {players} --json") for players in range(1, 7)]
    assert [answer["rounds_per_hour"] for answer in answers] == [100, 100, 100, 84, 70, 60]


def test_it_says_what_it_assumes_and_how_exact_it_is(plan):
    said = plan(f"{TABLE} --bankroll 10k")
    assert all(each in said for each in ("faultless", "good to $1.50 an hour", "Assumed: double"))
    for words in ("--rules 1D_H17", "--penetration 90", "--bets 10,500"):
        assert "is rough" in plan(f"--bankroll 10k {words}")
    assert "Trip's win" in said
    assert "Trip's win" not in plan("--bankroll 500")


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("--bankroll 0", "--bankroll: '0'"),
        ("--min-bet 50 --max-bet 25", "$50, is above the greatest, $25"),
        ("--risk 100", "--risk"),
        ("--risk 0,500", "--risk"),
        ("--hours nan", "--hours"),
        ("--players 7", "1 to 6"),
        ("--rules classic", "no bets"),
        ("--bets 1,2,4,8,12 --min-bet 15", "in dollars"),
        ("--bets 10,200 --max-bet 100", "above the greatest"),
        ("--bets " + "10," * 11 + "20", "+10"),
        ("--penetration 10 --sit-out 4", "hardly ever"),
        ("-o plan.png --save game.sav", ".pdf"),
        ("--min-bet 20 --save game.sav", "5, 10, 15, 25, 50, 100"),
        ("--bets 10,33 --save game.sav", "can hold"),
        ("--bets 25,50,2x50", "two hands"),
        ("--bets 120-10", "least bet first"),
        ("--spread $10,$20", "in units"),
        ("--min-bet 2units", "cannot be in units"),
        ("--min-bet €10 --max-bet $100", "mixes"),
        ("--hours 20%", "--hours"),
        ("--penetration 4.5/8", "the shoe has 6"),
        ("--rules 6D_H17_NMS --sit-out", "no mid-shoe entry"),
        ("--rules 6D_H17_no_insurance", "no insurance"),
    ],
)
def test_bad_input_is_named_and_nothing_is_written(refused, tmp_path, monkeypatch, words, cause):
    monkeypatch.chdir(tmp_path)
    assert cause in refused("plan", "--bankroll", "10000", *words.split())
    assert not list(tmp_path.iterdir())


def test_the_page_holds_the_chart_the_plays_and_the_bets(plan, tmp_path):
    plan(f"{TABLE} --bankroll 10k --sit-out -o", tmp_path / "plan.pdf")
    pdf = (tmp_path / "plan.pdf").read_text("latin-1")
    assert len(re.findall(r"/Type /Page\b", pdf)) == 1
    text = " ".join(re.findall(r"\((.*)\) Tj", pdf))
    for words in (
        "A,7 Ds Ds Ds Ds Ds S S H H H",
        "12 v 2 +3 Stand Hit",
        "10,10 v 5 +5 Split Stand",
        "0 $15",
        "faultless",
    ):
        assert words in text


def test_a_new_save_opens_at_that_table_with_those_bets(plan, tmp_path):
    path = tmp_path / "new" / "game.sav"
    answer = plan(
        f"{TABLE} --bankroll 10k --sit-out --players 6 --index-set all --json --save", path
    )
    game = new_game(save=path.read_bytes())
    table = game.profile.casino
    assert (game.route, game.profile.table, game.profile.index_set) == ("table", table, 2)
    assert (table.rules.name(), table.least_bet, table.others) == ("6D_H17", 15, 5)
    assert (table.bankroll, game.profile.ramp) == (10000, ramp_of([*bets_of(answer).values()]))


@pytest.mark.parametrize("name", ["drills", "tour_test"])
def test_an_old_save_loses_nothing_else(plan, tmp_path, name):
    path = tmp_path / "game.sav"
    old = codec.decode((ROOT / f"tests/fixtures/version2/{name}.sav").read_bytes(), bytes)
    old.statistics[CASINO_MODE].rounds += 1
    old.casino.clear()
    old.casino.idle_bankroll, old.index_set = 1234, 0
    path.write_bytes(codec.encode(old))
    assert "keeps its own bankroll of $1,234" in plan(f"{TABLE} --bankroll 30k --save", path)
    new = codec.decode(path.read_bytes(), bytes)
    assert (new.place, new.casino.bankroll, new.casino.rules.name()) == (AT_TABLE, 1234, "6D_H17")
    before, after = state_of(old), state_of(new)
    del before["tables"][CASINO_MODE], after["tables"][CASINO_MODE]
    before, after = (state.pop("parts") | state for state in (before, after))
    changed = {name for name in before if before[name] != after[name]}
    assert changed <= {"place", "mode", "stakes", "ramp_record", 12, 28}  # the shoe, and the ramp


@pytest.mark.parametrize(
    ("source", "cause"),
    [("tests/fixtures/version2/salon_mid_split.sav", "hand in play"), ("README.md", "left alone")],
)
def test_a_hand_in_play_or_another_file_is_left_alone(refused, tmp_path, source, cause):
    path = shutil.copyfile(ROOT / source, tmp_path / "game.sav")
    assert cause in refused("plan", "--bankroll", "10k", "--save", path)
    assert path.read_bytes() == (ROOT / source).read_bytes()


def test_a_page_that_cannot_be_written_leaves_the_save_as_it_was(refused, tmp_path, monkeypatch):
    def refuse(path, _data):
        raise PermissionError(13, "Permission denied", str(path))

    monkeypatch.setattr("host_sim.commands.plan.write_whole", refuse)
    source = ROOT / "tests/fixtures/version2/drills.sav"
    path = shutil.copyfile(source, tmp_path / "game.sav")
    assert "denied" in refused(
        "plan", "--bankroll", "10k", "--save", path, "-o", tmp_path / "a.pdf"
    )
    assert path.read_bytes() == source.read_bytes()


def test_a_table_that_the_bankroll_cannot_pay_is_not_saved(refused, tmp_path):
    assert "could not pay" in refused("plan", "--bankroll", "9", "--save", tmp_path / "game.sav")
    assert not (tmp_path / "game.sav").exists()


@pytest.mark.parametrize("table", [on_plan.WITH_OTHERS[0][:-1], on_plan.WITH_OTHERS[3][:-1]])
def test_a_sample_of_the_study_against_simulate(table):
    misses = on_plan.misses(on_plan.study_trip(*table), 25_000, seed=1)
    assert abs(misses.win) < 3 * misses.noise
    assert abs(misses.win_at_same_counts) < 1
    assert abs(misses.deviation) < 0.06


def test_the_model_has_the_counts_of_one_deck_played_with_five_others():
    trip = on_plan.study_trip("1D H17 83%", "i18", 10, 2700, None, 6)
    played = play_rounds(trip.table.rules, Plan(others=5), "full table", 5000).counts
    shares = np.bincount(list(map(ramp_row, played)), minlength=len(trip.ramp)) / len(played)
    assert shares == pytest.approx([row[0] for row in trip.model.rows], abs=0.012)


def test_a_trips_chances_are_those_of_trips_that_are_played():
    trip = on_plan.study_trip("6D H17", "i18", 10, 150, None)
    trip = replace(trip, hours=0.5, own_bets=(10, 20, 40, 60))
    lost, ahead = next(on_plan.played_chances([trip], 60_000))
    assert trip.chances == (pytest.approx(lost, abs=0.045), pytest.approx(ahead, abs=0.06))


def test_a_very_long_trip_runs_the_risk_of_ruin():
    assert trip_chances(1e6, 1e9, 1000) == pytest.approx((math.exp(-2), 1 - math.exp(-2)))
    assert trip_chances(-1e6, 1e9, 1e5) == pytest.approx((1, 0))
