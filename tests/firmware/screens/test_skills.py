"""The one record of skill, the one kind of mistake, and what they make next up."""

import pytest

from blackjack.game import skills
from blackjack.game.mistakes import Mistakes
from blackjack.game.profile import COACH_CORRECTS, COUNT_ASKED
from blackjack.game.skills import SKILL_COUNT, SkillRecord
from tests.helpers.learners import Expert, Learner, checked_out
from tests.helpers.players import GESTURES, dial, play_visit
from tests.helpers.playing import CheckedGame, new_game
from tests.helpers.scenes import DRILLS, HINT, TOUR, TRAINER, table_of

TO_MY_MISTAKES = "choose:Home choose:Trainer choose:Drills choose:My_mistakes"


def tallies(game):
    found = {skill: SkillRecord(game.profile).tally(skill) for skill in range(SKILL_COUNT)}
    return {skill: tally for skill, tally in found.items() if tally[0]}


def with_answers(stars, **answers):
    def prepare(profile):
        profile.stars[: len(stars)] = bytes(stars)
        for name, marks in answers.items():
            for mark in marks:
                SkillRecord(profile).add(getattr(skills, name), mark == "y")

    return {"prepare": prepare, "speed": 3, "kind": CheckedGame}


@pytest.mark.parametrize(
    ("cards", "script", "expected"),
    [
        ("TS 5D 4H TC", "S", {skills.HARD_HANDS: (1, 1)}),
        ("6S 6D 5H TC TD", "H", {skills.DOUBLING: (1, 0)}),
        ("AS TD 7H TC", "S", {skills.SOFT_HANDS: (1, 0)}),
        ("8S 6D 8H TC", "S", {skills.PAIR_HANDS: (1, 0)}),
        ("TS TD 6H TC", "S", {skills.SURRENDERING: (1, 0)}),
        ("TS AD 9H 5C", "S", {skills.INSURING: (1, 1)}),
        ("TS 5D 4H TC", f"{HINT} S", {}),
    ],
)
def test_the_casino_writes_each_unaided_move_to_its_skill(cards, script, expected):
    assert tallies(new_game(cards, mode=1, speed=3).do(f"H H {script}")) == expected


def test_nothing_is_written_with_the_coach_off():
    assert not tallies(new_game("TS 5D 4H TC", mode=1, speed=3, coach=0).do("H H H"))


def test_only_the_latest_answers_are_kept():
    game = new_game(**with_answers([], BETS="n" * 30 + "y" * 20))
    assert tallies(game) == {skills.BETS: (24, 20)}


def test_drills_and_tests_write_to_the_same_record():
    game = new_game(speed=3, drill_step=3).do(f"{DRILLS} choose:Tray_to_bet H hold:H")
    assert tallies(game)[skills.BETS][0] == 1
    play_visit(
        game.do("H hold:S hold:S hold:S hold:S choose:Tour choose:Night_train choose:Test"),
        Learner(),
    )
    assert tallies(game)[skills.RUNNING_COUNT] >= (7, 7)


def test_stopped_insurance_is_drilled():
    game = new_game("TS AD 9H 5C", mode=1, speed=3, coach=COACH_CORRECTS).do("H H H")
    assert game.do(f"hold:S choose:Menu {TO_MY_MISTAKES}").shows("Insurance?")
    assert game.do("S S").shows("No mistakes left")


def test_a_missed_index_play_is_drilled_at_its_count():
    cards = "2S 6D 3H 5C 4D 6C " * 2 + "TS 3D 2H 9C"
    game = new_game(cards, speed=3, coach_level=1, **table_of(4)).do("H H S H S H H")
    assert tallies(game)[skills.INDEX_PLAYS] == (1, 0)
    game.do("hold:S choose:Menu" if game.round.legal else "hold:S")
    assert (game.do(TO_MY_MISTAKES).totals(), game.shows("TC +3")) == ((3, 12), True)


def test_a_missed_count_is_drilled_until_it_is_right_twice():
    game = new_game("TS 9D TH 9C " * 5, mode=1, speed=3, count=COUNT_ASKED, count_pace=0)
    dial(game.do("H" + " H S" * 5 + " H"), 3)
    dial(game.do("H"), -2)
    assert [each.skill for each in Mistakes(game.profile).listed()] == [skills.RUNNING_COUNT]
    game.do(f"H hold:S {TO_MY_MISTAKES} H")
    for left in (1, 0):
        game.do("H " * 26)
        dial(game, game.app.screen.question.lowest)
        assert len(Mistakes(game.do("H").profile).listed()) == left


def test_a_missed_bet_is_drilled_at_its_count():
    game = new_game(mode=1, speed=3, coach=COACH_CORRECTS, coach_level=1).do("H S S H H")
    assert tallies(game) == {skills.BETS: (1, 0)}
    game.do(f"hold:S {TO_MY_MISTAKES} H")
    while game.route == "quiz_drill":
        dial(game, game.app.screen.question.lowest)
        game.do("H")
    assert not Mistakes(game.profile).listed()


def test_a_beginner_is_sent_to_the_tours_next_stop_whatever_they_got_wrong():
    game = new_game(**with_answers([1, 1], PAIR_HANDS="nnnn", HARD_HANDS="y" * 10)).do(TRAINER)
    assert game.shows("Next up", "the Tour")
    assert game.do("H").shows("Highway diner")


@pytest.mark.parametrize(("slips", "is_weak"), [(1, False), (2, True)])
def test_nine_right_in_ten_is_no_weak_skill(slips, is_weak):
    game = new_game(**with_answers([1, 1], HARD_HANDS="n" * slips + "y" * (10 - slips)))
    assert game.do(TRAINER).shows("the Tour") != is_weak


def test_a_weak_skill_is_practised_with_only_the_moves_that_were_taught():
    game = new_game(**with_answers([1, 1], HARD_HANDS="ynyn")).do(TRAINER)
    assert game.shows("Hard hands", "WEAKEST: 50% RIGHT")
    screen, moves = game.do("H").app.screen, set()
    while screen.round:
        moves |= set(screen.round.legal)
        game.do(GESTURES[screen.advisor.best])
    assert (moves, game.shows("30 of 30 right")) == ({"H", "S"}, True)
    assert game.do("H").shows("Next up", "the Tour")


@pytest.mark.parametrize("skill", range(SKILL_COUNT))
def test_the_longest_unpractised_skill_comes_next_and_practising_it_moves_on(skill):
    def prepare(profile):
        profile.stars[:15] = bytes([1] * 15)
        for each in [skill, *(other for other in range(SKILL_COUNT) if other != skill)]:
            SkillRecord(profile).add(each, True)

    game = new_game(prepare=prepare, speed=3, count_pace=0, kind=CheckedGame).do(TRAINER)
    assert game.shows("LONGEST UNPRACTISED")
    game.do("H")
    while game.route != "trainer":
        screen = game.app.screen
        if game.route == "practice" and screen.round:
            game.do(GESTURES[screen.advisor.best])
        elif screen.labels()[1] == "ANSWER":
            dial(game, screen.question.lowest)
        else:
            game.do("H")
    asked, right = tallies(game)[skill]
    assert asked == right >= (4 if skill == skills.RUNNING_COUNT else 12)
    assert SkillRecord(game.profile).staleness(skill) < SKILL_COUNT - 1


def test_the_page_of_skills_has_each_one_and_the_check_outs():
    game = new_game(prepare=checked_out(Expert(without="P")), kind=CheckedGame).do(
        "H hold:S hold:S"
    )
    assert game.do("choose:Trainer choose:My_skills").shows(
        "PAIRS", "INDICES", "100%", "CHECK-OUTS"
    )
    assert game.do("hold:H").shows("Failed")


@pytest.mark.parametrize(
    ("script", "route"),
    [
        (f"{DRILLS} choose:Counting hold:S hold:S", "trainer"),
        (f"{DRILLS} choose:Counting hold:S", "drills"),
        (f"{DRILLS} choose:Counting hold:S choose:Index_plays H", "index_drill"),
        (f"{DRILLS} choose:Counting hold:S choose:Tray_to_bet H", "tray_drill"),
        (f"{DRILLS} choose:Counting hold:S hold:S hold:S", "title"),
        (f"{TOUR} hold:S", "title"),
    ],
)
def test_a_restart_returns_to_where_the_player_was(script, route):
    game = new_game(speed=3).do(script)
    game.power_on()
    assert game.route == route
