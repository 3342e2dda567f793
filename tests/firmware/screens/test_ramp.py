"""The ramp's screen, by the buttons."""

import json

import pytest

from blackjack.coach.ramp import bet_at, default_ramp, ramp_of
from blackjack.core.rules import Rules
from blackjack.game.places import sit_at, sit_at_own_table
from blackjack.game.session import Session
from tests.helpers.playing import CheckedGame, new_game, seat_of
from tests.helpers.scenes import CASINO, SET_UP

OPEN = f"{SET_UP} choose:Ramp"


def at_the_ramp(bankroll=20000, others=0, ramp=None, index_set=1, **rules):
    def sit(profile):
        sit_at_own_table(
            Session(profile, bytes), Rules(**rules), 15, others, bankroll, ramp and ramp_of(ramp)
        )

    return new_game(prepare=sit, index_set=index_set, kind=CheckedGame, **CASINO).do(OPEN)


def test_the_default_ramp_says_that_the_default_bankroll_is_too_small():
    game = new_game(**CASINO).do(OPEN)
    assert game.shows("+$21/hour", "Ruin 75%", "Too risky")
    assert game.do("H").shows("Bankroll too small", "need $11000")


def shows_the_plan(game, planned):
    win, risk = planned["win_per_hour"], planned["risk_of_ruin"]
    return game.shows(f"+${win:.{2 if win < 10 else 0}f}/hour", f"Ruin {risk:.1%}")


def ramp_in(planned):
    return ramp_of([row["bet"] for row in planned["bets"]], planned["bets"][0]["true_count"])


def test_the_best_bets_are_those_of_plan_and_are_saved(command):
    words = "plan --bankroll 20000 --min-bet 15 --players 6 --index-set insurance --json"
    planned = json.loads(command(*words.split())[1])
    game = at_the_ramp(others=5, index_set=0).do("S H")
    assert game.shows("A sound plan")
    assert shows_the_plan(game, planned)
    assert new_game(store=game.store).profile.ramp == ramp_in(planned)


@pytest.mark.parametrize(
    "words",
    [
        "--rules 6D_H17 --bankroll 5000 --min-bet 15 --sit-out 0",
        "--rules 8D_S17 --penetration 83 --bankroll 10000 --sit-out -3 --players 5",
        "--rules 1D_H17 --bankroll 4000 --players 6 --penetration 83",
        "--bankroll 150k --min-bet 100 --bets 100,100,200,300,400,500,600,700,800,1000,1200",
    ],
)
def test_a_saved_plan_has_the_same_figures_and_is_dealt_and_graded(command, tmp_path, words):
    planned = json.loads(command("plan", *words.split(), "--json", "--save", tmp_path / "a")[1])
    game = new_game(save=(tmp_path / "a").read_bytes(), kind=CheckedGame).do("")
    seat = seat_of(game.profile)
    assert seat.ramp == ramp_in(planned)
    assert set(seat.ramp) <= set(seat.table.offered_bets())
    for _ in seat.table.offered_bets():
        bet = game.do("S").profile.casino.bet
        assert game.shows(f"DEAL {bet}" if bet else "WATCH")
    game.do("hold:S choose:Places H choose:Ramp")
    assert shows_the_plan(game, planned)
    assert game.shows("rough") == planned["rough"]
    game.do("S S S")
    for count in range(11):
        bet = bet_at(seat.ramp, count)
        assert game.do("S").shows(f"${bet}" if bet else "sit out")


def test_any_bet_can_be_set_and_the_figures_follow():
    game = at_the_ramp(5000).do("S S S S")
    assert game.shows("+$32/hour", "At 0 or less", "$15")
    assert game.do("H S S S").shows("+$23/hour", "$30")
    assert game.profile.ramp[:8] == (30,) * 8
    assert game.do("hold:H " * 10).shows("These bets lose", "Ruin 100%", "$280")
    assert game.do("hold:H H").shows("+$32/hour", "$15")
    game.do("hold:S S S S S S H S")
    assert game.profile.ramp == ramp_of((15, 30, 60, 120, 180, 185), 0)


def test_sitting_out_needs_company_and_the_best_bets_keep_to_it():
    game = at_the_ramp(others=2).do("S S S H H")
    assert game.shows("at 0 or less")
    assert [bool(bet) for bet in game.do("hold:H hold:H H").profile.ramp].index(True) == 7
    ramps = {game.do("S S").profile.ramp} | {game.do("H").profile.ramp for _ in range(10)}
    assert {ramp.count(0) for ramp in ramps} == {0, *range(2, 12)}
    alone = at_the_ramp(ramp=(0, 15, 30, 60, 120, 180, 180))
    assert alone.shows("+$32/hour")
    assert alone.do("S S S H").shows("Nobody to watch")


@pytest.mark.parametrize("level", [0, 1])
def test_a_ramp_can_be_switched_off_and_keeps_its_bets(level):
    game = at_the_ramp().do("S H S")
    game.profile.coach_level, ramp = level, game.profile.ramp
    assert game.do("H").shows("Chips on the table", "usual")
    seat = seat_of(new_game(store=game.store).profile)
    assert (seat.table.ladder, seat.grades_bets) == ((15, 30, 75, 150, 300, 750), False)
    assert game.do("H hold:S hold:S hold:S").profile.casino.ladder == tuple(sorted(set(ramp)))


def test_the_best_bets_can_be_undone():
    game = at_the_ramp().do("S H")
    assert game.shows("Undo best bets")
    assert game.profile.ramp != default_ramp(15)
    assert not any(game.do("H").profile.ramp_record)


def test_another_place_asks_before_it_changes_my_casinos_ramp():
    game = new_game(prepare=lambda profile: sit_at(Session(profile, bytes), 6), **CASINO).do(OPEN)
    assert game.do("S H").shows("Change your ramp?")
    assert not any(game.do("S").profile.ramp_record)
    assert any(game.do("H H").profile.ramp_record)


@pytest.mark.parametrize(("decks", "why"), [(1, "beyond 1-6"), (6, "the risk of losing")])
def test_best_bets_that_win_less_say_why(decks, why):
    assert at_the_ramp(12000, decks=decks).do("S H").shows("These bets win less", why)


def test_a_lower_bet_never_goes_round_to_the_greatest():
    game = at_the_ramp(ramp=(15, 15, 30, 180)).do("hold:S hold:S hold:S")
    assert game.do("hold:H hold:H").shows("DEAL 15")


@pytest.mark.parametrize(
    ("rules", "words"),
    [({"natural_tenths": 12}, "No spread up to 1-12"), ({"penetration": 0}, "count is always 0")],
)
def test_where_nothing_wins_it_says_why_and_leaves_the_bets(rules, words):
    game = at_the_ramp(**rules)
    ramp = game.profile.ramp
    assert game.shows("These bets lose", "Ruin 100%")
    assert game.do("H").shows(words)
    assert game.do("H S H").shows(words)
    assert game.profile.ramp == ramp


def test_the_best_bets_are_suggested_only_where_they_win():
    assert at_the_ramp(ramp=(15,) * 7).do("H").shows("Try the best bets")
