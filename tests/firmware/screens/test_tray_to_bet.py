"""The drill from tray to bet, taken by players who have its skills and by some who lack one."""

import math
import re

import pytest

from blackjack.coach.ramp import ramp_of
from blackjack.core.rules import Rules
from blackjack.game.training import Training
from host_sim.sim.pictures import pixels
from tests.helpers.players import dial
from tests.helpers.playing import CheckedGame, new_game
from tests.helpers.scenes import DRILLS

START = f"{DRILLS} choose:Tray_to_bet choose:Start"
RAMP = (10, 20, 40, 80, 120)  # from a true count of 0


def figures(question):
    return [float(each) for each in re.findall(r"[-+]?[\d.]+", question.given)]


def decks_by_eye(game, decks):
    """From the panel: the pile's height against the tray's."""
    screen = pixels(game.picture())[15:55]
    return decks * (1 - screen[:, 115].sum() / screen[:, 108].sum())


def answer(game, judging=decks_by_eye, rounding=math.floor, ramp=RAMP):
    """Where this player turns the dial."""
    question = game.app.screen.question
    given = figures(question)
    if question.tray:
        return round(2 * judging(game, given[0]))
    if question.choices:
        return question.choices.index(str(ramp[max(0, min(int(given[0]), 4))]))
    return rounding(given[0] / given[1])


def take_a_run(game, pause_ms=0, reading_ms=0, **flaws):
    for _ in range(12):
        dial(game.do(f"wait:{pause_ms}"), answer(game, **flaws))
        game.do(f"wait:{reading_ms} H")
    return game


def best_ms(game):
    return Training(game.app.session).best_tray_time(game.profile.drill_step).ms()


def test_each_step_hands_its_answer_to_the_next():
    game = new_game(kind=CheckedGame).do(START)
    for _ in range(4):
        assert game.shows("Decks left?")
        dial(game, halves := answer(game))
        assert game.do("H").shows("True count?", f" {halves / 2:g} deck")
        dial(game, count := answer(game))
        assert game.do("H").shows("Your bet?")
        assert figures(game.app.screen.question) == [count]
        dial(game, answer(game))
        assert game.shows("Right!")
        game.do("H")
    assert game.shows("12 right of 12", "A new best time!")
    assert game.do("H").route == "tray_drill"


@pytest.mark.parametrize("side", ["lowest", "highest"])
def test_where_two_guesses_at_the_decks_are_right_the_players_own_goes_on(side):
    game = new_game().do(START)
    while game.app.screen.question.lowest == game.app.screen.question.highest:
        game.do("hold:S H")
    dial(game, halves := getattr(game.app.screen.question, side))
    assert game.do("H").shows(f", {halves / 2:g} deck")


def test_a_wrong_guess_at_the_decks_is_not_carried_on():
    game = new_game(kind=CheckedGame).do(START)
    halves = answer(game)
    dial(game, halves - 3)
    assert game.shows("Not quite", "0 of 1 right")
    assert abs(figures(game.do("H").app.screen.question)[1] - halves / 2) <= 0.5


@pytest.mark.parametrize(
    ("step", "title"), [(1, "Decks left?"), (2, "True count?"), (3, "Your bet?")]
)
def test_it_can_be_kept_to_one_step(step, title):
    game = new_game().do(f"{DRILLS} choose:Tray_to_bet {'choose:Steps ' * step} choose:Start")
    for _ in range(3):
        assert game.shows(title)
        game.do("hold:H H")
    assert game.do("hold:S").route == "tray_drill"


def scores(step, decks=6, runs=25, fixed=None, **flaws):
    """Of each run. It goes past the buttons, for speed."""
    game = new_game(drill_step=step, prepare=lambda each: each.casino.change_rules(Rules(decks)))
    screen = game.do(START).app.screen
    for _ in range(runs):
        right = 0
        for screen._asked in range(12):
            screen.pose(screen._new_question())
            if step == 1 and fixed is None:
                game.due_us = 0
                game.run(60)
            right += screen.question.judge(answer(game, **flaws) if fixed is None else fixed)[0]
        yield right


@pytest.mark.parametrize(
    ("step", "decks"), [(1, 1), (1, 4), (1, 6), (1, 8), (2, 1), (2, 8), (3, 6)]
)
def test_a_player_who_reads_the_screen_and_does_the_sum_is_always_right(step, decks):
    assert set(scores(step, decks, runs=6)) == {12}


@pytest.mark.parametrize(
    ("step", "flaws"),
    [
        (1, {"judging": lambda game, decks: decks - decks_by_eye(game, decks), "runs": 5}),
        (2, {"rounding": round}),
        (2, {"rounding": math.ceil}),
        (3, {"ramp": (10, 10, 20, 40, 80)}),
        *[(step, {"fixed": fixed}) for step in (1, 2, 3) for fixed in (0, 2, 4)],
    ],
)
def test_a_player_who_lacks_a_skill_has_no_clean_run(step, flaws):
    assert max(scores(step, **flaws)) < 12


def test_the_bets_are_the_players_own_ramp():
    game = new_game(drill_step=3).do("")
    game.app.session.change_ramp(ramp_of((10, 10, 25, 50, 75, 100)))
    assert take_a_run(game.do(START), ramp=(10, 25, 50, 75, 100)).shows("12 right of 12")


def test_only_a_clean_run_sets_the_best_time_and_reading_a_verdict_is_not_timed():
    game = take_a_run(new_game(drill_step=3).do(START), pause_ms=1000)
    first = best_ms(game)
    assert 12000 < first < 36000
    take_a_run(game.do("H H"), ramp=(10,) * 5)
    assert (game.shows("Only a run with no slip"), best_ms(game)) == (True, first)
    take_a_run(game.do("H H"), reading_ms=5000)
    game.power_on()
    assert 0 < best_ms(game) < first - 8000
    assert game.do("").shows(f"BEST TIME {best_ms(game) // 100 / 10} S")
