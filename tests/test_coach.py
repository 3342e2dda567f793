"""The board's advice, its live odds and its drills."""

import pytest

from blackjack.coach import drill
from blackjack.coach.counting import choices
from blackjack.core.cards import VALUES
from blackjack.core.generator import Generator
from blackjack.core.hand import Hand
from blackjack.game.profile import AT_COUNT_DRILL, AT_STRATEGY_DRILL, COACH_CORRECTS, COACH_OFF
from blackjack.gfx.widgets import signed
from tests.playing import new_game
from tests.scenes import SPLIT, play_scene


@pytest.mark.parametrize(("answer", "moves"), [("hold:S S S H", "R"), ("S", "S"), ("H", "H")])
def test_a_correction_comes_first_and_the_player_keeps_or_changes(answer, moves):
    game = play_scene("correction")
    assert game.shows("BETTER: HOLD S", "Surrender", "YOURS COSTS 0.04 BET")
    assert game.round.moves == ""
    assert game.do(answer).round.moves == moves
    assert (game.profile.statistics[1].decisions, game.profile.statistics[1].good_decisions) == (
        1,
        0,
    )


def test_a_right_move_is_not_interrupted_and_a_hinted_one_is_not_scored():
    game = new_game("2S 9D 3H 8C 4D 2C", mode=1, coach=COACH_CORRECTS).do("H H H hold:S H H")
    assert game.round.moves == "HH"
    assert (game.profile.statistics[1].decisions, game.profile.statistics[1].good_decisions) == (
        1,
        1,
    )


def test_a_hint_is_remembered_through_the_menu():
    game = new_game("2S 9D 3H 8C 4D").do("H hold:S H hold:S S S H hold:S H")
    assert (game.round.moves, game.profile.statistics[0].decisions) == ("H", 0)


def test_insurance_is_corrected_and_an_absent_coach_is_silent():
    assert play_scene("casino_insurance_pays", coach=COACH_CORRECTS).shows(
        "BETTER: TAP S", "Decline"
    )
    assert not play_scene("casino_more", coach=COACH_OFF).shows("Hint")


def test_the_odds_screen_shows_them():
    assert play_scene("odds").shows("16 vs 10", "61.1%", "23.0%", "77.0%")


def test_the_drill_asks_every_cell_and_each_is_what_the_map_says():
    flash_cards = drill.Drill(drill.Progress(), Generator(b"all"))
    rows = [(name, row) for name, section in drill.SECTIONS for row in section]
    seen = set()
    for _ in range(3000):
        first, up, second = flash_cards.next_cards()
        hand, cell = Hand((first, second)), flash_cards.cell
        kind = "Pairs" if hand.is_pair() else "Soft" if hand.soft else "Hard"
        assert rows[cell // 10] == (kind, VALUES[first] if hand.is_pair() else hand.total)
        assert VALUES[up] == drill.UP_VALUES[cell % 10]
        seen.add(cell)
    assert len(seen) == drill.CELL_COUNT


def test_what_was_missed_comes_back_soon_and_more_often():
    progress = drill.Progress()
    flash_cards = drill.Drill(progress, Generator(b"miss"))
    flash_cards.next_cards()
    missed = flash_cards.cell
    flash_cards.record(False)
    cells = [flash_cards.next_cards() and flash_cards.cell for _ in range(4000)]
    assert cells[2] == missed
    assert cells.count(missed) > 2.5 * 4000 / drill.CELL_COUNT
    levels = [progress.record(missed, True) or progress.level(missed) for _ in range(2)]
    assert levels == [drill.LEARNING, drill.MASTERED]


def test_the_drill_is_answered_with_the_tables_gestures_and_is_saved():
    game = new_game(place=AT_STRATEGY_DRILL, speed=3).do("")
    answers = {"H": "H", "S": "S", "D": "hold:H", "P": SPLIT, "R": "hold:S S H"}
    used = set()
    for _ in range(60):
        screen = game.app.screens[-1]
        move = screen.best_move(screen.round)
        used.add(move)
        game.do("hold:S S S H" if move == "R" and "P" in screen.round.legal else answers[move])
    assert game.shows("RIGHT 60/60")
    assert used >= set("HSDP")
    game.power_on()
    assert game.do("").shows("DRILL")
    assert sum(game.profile.drill.level(cell) >= drill.LEARNING for cell in range(280)) > 45


def test_the_table_shows_the_count():
    assert play_scene("casino_count").shows("RC+4")


def test_the_answer_may_stand_anywhere_in_the_list():
    generator = Generator(b"list")
    assert {choices(5, generator).index(5) for _ in range(50)} == {0, 1, 2, 3}


def pick(game, count):
    labels = [item.label for item in game.app.screens[-1].items]
    assert game.do("H").shows("NONE YET")
    return game.do("S " * (labels.index(signed(count)) + 1) + "H")


def test_casino_asks_for_the_count_now_and_then():
    game = play_scene("count_question")
    assert pick(game, -10).shows("Right!", "The running count is -10.")
    assert pick(game.do("H"), -1).shows("Right!", "The true count is -1.")
    assert game.do("H").shows("Your bet")


def test_asking_again_offers_the_same_answers():
    game = play_scene("count_question")
    assert len({game.do("hold:S H").picture() for _ in range(6)}) == 1


def test_a_tap_that_races_the_timer_does_not_hide_a_card():
    game = new_game(place=AT_COUNT_DRILL, count_pace=3).do("H wait:150 down:H wait:80 up:H wait:60")
    assert game.shows("2/26")


def test_the_drill_says_right_even_at_instant_speed():
    game = new_game(place=AT_STRATEGY_DRILL, speed=3).do("")
    screen = game.app.screens[-1]
    screen.choose(screen.best_move(screen.round))
    game.due_us = 0
    game.run(200)
    assert game.shows("Right!")


def test_the_counting_drill_is_timed_and_keeps_the_best_time():
    game = new_game(place=AT_COUNT_DRILL, count_pace=0).do("")

    def run(wait_ms, right):
        game.do("H")
        count = 0
        for _ in range(26):
            rank = "".join(game.cards())[0]
            count += (rank in "23456") - (rank in "TJQKA")
            game.do(f"wait:{wait_ms} H")
        wrong = next(
            int(item.label) for item in game.app.screens[-1].items if int(item.label) != count
        )
        assert pick(game, count if right else wrong).shows("Right!" if right else "Not quite")
        game.do("H")
        return game.profile.best_count_times_ms[0]

    first = run(500, True)
    assert 13000 < first < 18000
    assert run(0, False) == run(900, True) == first
    best = run(100, True)
    game.power_on()
    assert game.profile.best_count_times_ms[0] == best < first
