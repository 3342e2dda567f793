"""Twenty hands from a code: the same cards for everyone, par, a friend's turn and the bests."""

import json

import pytest

from blackjack.core.cards import card_name
from blackjack.game import trophies
from blackjack.game.challenge import Challenge
from blackjack.game.challenge_record import (
    FIRST_TRY,
    HANDS,
    PRACTICE,
    add_first_try,
    best_tries,
    was_played,
)
from blackjack.game.profile import Profile
from blackjack.game.session import Session
from blackjack.save import codec
from host_sim.text.notation import parse_cards
from tests.helpers.players import GESTURES
from tests.helpers.playing import CheckedGame, by_the_chart, new_game
from tests.helpers.scenes import CHALLENGE, challenged
from tests.portable.state import state_of

ENTER_42 = f"{CHALLENGE} choose:Enter_a_code H H S S S S H S S H"


def standing(seat):
    return seat.table.round.legal[1]


def hitting(seat):
    return seat.table.round.legal[0]


def played(code, player, bet=10, session=None):
    """The seat at the end, and the four cards that began each hand."""
    seat, openings = Challenge(session or Session(Profile(bytes), bytes)), []
    seat.sit_down(code)
    while not seat.due():
        seat.table.chosen_bet = bet
        game_round = seat.deal()
        openings.append(" ".join(map(card_name, seat.table.shoe.dealt[:4])))
        while game_round.legal:
            seat.attempt(player(seat))
    return seat, openings


def finish(game, player=by_the_chart):
    while game.route == "challenge_table":
        screen = game.app.screen
        game.do(GESTURES[player(screen.seat)] if screen.question() else "H")
    return game


def test_neither_play_nor_bet_changes_the_next_hands_cards():
    openings = played(42, by_the_chart)[1]
    assert len(set(openings)) == HANDS
    assert played(42, standing, 20)[1] == played(42, hitting)[1] == openings
    assert not set(played(43, by_the_chart)[1]) & set(openings)


@pytest.mark.parametrize("code", range(0, 10000, 1111))
def test_par_is_what_the_chart_makes_at_the_least_bet_whoever_plays(code):
    seat = played(code, by_the_chart)[0]
    assert (seat.score(), seat.record.mistakes()) == (seat.record.par, 0)
    reckless = played(code, hitting, 100)[0]
    assert (reckless.record.par, reckless.record.mistakes() > 5) == (seat.record.par, True)


def test_a_player_can_run_out_of_money():
    seat = played(42, hitting, 100)[0]
    assert (len(seat.record.hands()) < HANDS, seat.score(), seat.record.par) == (True, -1000, -60)
    assert new_game(save=codec.encode(seat.session.profile)).do("H").shows("Out of money")


def test_it_plays_by_the_buttons_in_about_two_minutes_and_leaves_the_casino_alone():
    game = new_game(kind=CheckedGame).do("S choose:Casino H S hold:S choose:Home hold:S")
    before = state_of((game.profile.casino, game.profile.statistics, game.profile.parts[12]))
    began_us = game.clock.microseconds
    finish(game.do(ENTER_42))
    assert game.clock.microseconds - began_us < 120e6
    assert game.shows("Level with par", "0042", "par: -60", "No mistakes")
    after = game.profile.casino, game.profile.statistics, game.profile.parts[12]
    assert state_of(after) == before


def test_the_slowest_code_is_entered_in_under_15_seconds():
    game = new_game().do(f"{CHALLENGE} choose:Enter_a_code")
    began_us = game.clock.microseconds
    game.do(("S wait:200 " * 7 + "H ") * 4)
    assert game.clock.microseconds - began_us < 15e6
    assert game.shows("CODE 7777")


def test_a_power_cut_at_any_press_changes_nothing():
    game = new_game(speed=3).do(ENTER_42)
    while game.route == "challenge_table":
        game.power_on()
        screen = game.do("").app.screen
        game.do(GESTURES[standing(screen.seat)] if screen.question() else "H")
    assert game.profile.parts[31] == played(42, standing)[0].session.profile.parts[31]
    assert game.shows("Beat par, by luck", "13 mistakes")


def test_a_repeated_code_is_practice_and_is_not_kept():
    session = played(42, hitting)[0].session
    bests = best_tries(session.profile)
    again = played(42, by_the_chart, session=session)[0]
    assert (again.record.kind, best_tries(session.profile), trophies.award(again)) == (
        PRACTICE,
        bests,
        [],
    )
    assert new_game(save=codec.encode(session.profile)).do("H").shows("PRACTICE")


def test_the_ten_best_first_tries_are_kept_and_the_others_are_still_known():
    session = Session(Profile(bytes), bytes)
    scores = {code: played(code, standing, session=session)[0].score() for code in range(14)}
    profile = codec.decode(codec.encode(session.profile), bytes)
    assert [score for _, score, _ in best_tries(profile)] == sorted(scores.values())[::-1][:10]
    assert all(scores[code] == score for code, score, _ in best_tries(profile))
    assert [was_played(profile, code) for code in range(15)] == [True] * 14 + [False]


def test_an_equal_score_does_not_push_an_earlier_one_off_the_list():
    profile = Profile(bytes)
    for code in range(11):
        add_first_try(profile, code, 50, 0)
    assert [code for code, _, _ in best_tries(profile)] == list(range(10))


def test_a_friend_takes_the_same_cards_and_does_not_enter_the_owners_bests():
    game = finish(new_game(speed=3, kind=CheckedGame).do(ENTER_42), hitting)
    bests = best_tries(game.profile)
    assert game.do("S H").shows("PLAYER 2: BEAT -1")
    assert finish(game).shows("Player 2 wins", "2:  -60", "No mistakes")
    assert best_tries(game.profile) == bests
    assert not trophies.is_won(game.profile, trophies.TWENTY_RIGHT)


def test_another_code_asks_before_it_erases_a_half_played_one(command, tmp_path):
    save = ("--save", tmp_path / "save")
    command("play", "--challenge", "42", *save, "--script", "H S H")
    half_played = (tmp_path / "save").read_bytes()
    command("play", "--challenge", "7", *save, "--script", "choose:Resume")
    command("play", "--challenge", "0042", *save, "--script", "")
    assert (tmp_path / "save").read_bytes() == half_played
    command("play", "--challenge", "7", *save, "--script", "choose:Give_up_and_play")
    assert new_game(save=(tmp_path / "save").read_bytes()).do("").shows("CODE 0007")


def test_giving_up_offers_a_new_code_and_keeps_no_score():
    game = new_game(kind=CheckedGame).do(f"{ENTER_42} H S hold:S choose:Challenge")
    assert game.shows("Resume", "0042", "1 OF 20 PLAYED")
    assert game.do("choose:Give_it_up H").shows("Resume")
    assert game.do("choose:Give_it_up hold:H").app.screen.names()[0] == "Play"
    assert best_tries(game.profile) == []
    assert state_of(codec.decode(game.store.data, bytes)) == state_of(game.profile)


@pytest.mark.parametrize("leave", [Challenge.give_up, lambda seat: seat.sit_down(7)])
@pytest.mark.parametrize(("deals", "kind"), [(0, FIRST_TRY), (1, PRACTICE)])
def test_a_code_whose_cards_were_seen_is_practice_however_it_was_left(leave, deals, kind):
    seat = Challenge(Session(Profile(bytes), bytes))
    seat.sit_down(42)
    for _ in range(deals):
        seat.deal()
    leave(seat)
    again = played(42, by_the_chart, session=seat.session)[0]
    assert again.record.kind == kind
    assert bool(trophies.award(again)) == bool(best_tries(seat.session.profile)) == (not deals)


@pytest.mark.parametrize(
    ("begin", "wins"),
    [
        (lambda seat: seat.sit_down(7), [trophies.BLACK_JACK]),
        (lambda seat: seat.sit_down(42), []),
        (Challenge.pass_to_a_friend, []),
    ],
)
def test_a_hand_wins_its_trophy_only_at_a_first_try(begin, wins):
    seat = played(42, standing)[0]
    begin(seat)
    seat.table.shoe.stacked = parse_cards("AS 9D JS 8C")
    seat.deal()
    assert trophies.award(seat) == wins


def test_a_finished_code_opens_on_its_result_with_the_choice_of_another_try():
    game = new_game(kind=CheckedGame, **challenged(1))
    game.open_challenge(42)
    assert game.do("").shows("Last result", "-50", "Try it again")
    game.do("choose:Enter_a_code H H S S S S H S S H")
    assert game.do("H").shows("Beat par, by luck", "0042")
    assert game.do("H choose:Try_it_again").shows("CODE 0042, PRACTICE")


def test_the_last_result_stays_while_another_is_played_or_given_up():
    game = new_game(kind=CheckedGame, **challenged(1)).do("H H H H S hold:S choose:Challenge")
    assert game.do("choose:Last_result").shows("0042", "13 mistakes")
    assert not game.shows("FRIEND'S TURN")  # which would erase the one in play
    game.do("H choose:Give_it_up hold:H").power_on()
    assert game.do(f"{CHALLENGE} choose:Last_result S H").shows("PLAYER 2: BEAT -50")


@pytest.mark.parametrize("taps", [1, 2, 3])
def test_a_tap_too_many_begins_no_friends_turn_and_a_match_keeps_both_scores(taps):
    game = new_game(**challenged(1)).do("H" + " S" * taps)
    assert game.do("S" * (taps % 2)).shows("Beat par, by luck")
    game = new_game(**challenged(2)).do("H H H hold:S choose:Challenge choose:Last_result")
    assert game.shows("1:  -50", "2:  -80")


def test_stats_lists_the_first_tries(command, tmp_path):
    (tmp_path / "save").write_bytes(codec.encode(played(42, standing)[0].session.profile))
    report = json.loads(command("stats", "--save", tmp_path / "save", "--json")[1])
    assert report["challenges"] == [{"code": 42, "score": -50, "par": -60}]


@pytest.mark.parametrize("code", ["12345", "", "4 2", "4.2", "x", "４２"])
def test_a_code_is_one_to_four_digits(refused, code):
    assert "one to four digits" in refused("play", "--challenge", code, "--script", "")


@pytest.mark.parametrize(
    ("code", "wins"),
    [(42, [trophies.TWENTY_RIGHT]), (1111, [trophies.TWENTY_RIGHT, trophies.BEAT_PAR])],
)
def test_a_faultless_first_try_wins_a_trophy_and_beating_par_another(code, wins):
    seat = played(code, by_the_chart, 20)[0]
    assert (seat.score() > seat.record.par) == (trophies.BEAT_PAR in wins)
    assert [each for each in trophies.award(seat) if each >= trophies.TWENTY_RIGHT] == wins


def test_matching_par_is_not_beating_it():
    assert trophies.BEAT_PAR not in trophies.award(played(1111, by_the_chart)[0])


def test_beating_par_by_bad_play_wins_nothing():
    seat = played(42, standing)[0]
    assert (seat.score() > seat.record.par, trophies.award(seat)) == (True, [])
