"""The board's advice, its live odds and its drills."""

from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from blackjack.coach import drill
from blackjack.coach.counting import Count, choices
from blackjack.coach.odds import LiveOdds, unseen_counts
from blackjack.core.cards import VALUES
from blackjack.core.generator import Generator
from blackjack.core.hand import Hand
from blackjack.core.rules import CLASSIC, Rules
from blackjack.core.table import Table
from blackjack.save.profile import AT_COUNT_DRILL, AT_STRATEGY_DRILL, COACH_CORRECTS, COACH_OFF
from blackjack.ui.screen import signed
from host_sim.text.notation import parse_cards
from tests.brute_force import BruteForce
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


@settings(max_examples=40)
@given(
    st.sampled_from([CLASSIC, Rules(1), Rules(2, True), Rules(8)]),
    st.binary(min_size=1, max_size=3),
    st.integers(0, 5),
)
def test_live_odds_are_exact(rules, seed, earlier_rounds):
    table = Table(rules, lambda: seed)
    while earlier_rounds >= 0:
        game_round = table.deal()
        while game_round.legal and (earlier_rounds or "N" in game_round.legal):
            game_round.play(game_round.legal[1])
        earlier_rounds -= bool(earlier_rounds or game_round.legal)
    odds = LiveOdds(game_round, table.shoe)
    list(odds.compute())
    brute = BruteForce(rules, VALUES[game_round.dealer.cards[0]])
    hand = tuple(VALUES[each] for each in game_round.hand.cards)
    unseen = tuple(unseen_counts(game_round, table.shoe)[1:])
    assert sum(unseen) == table.shoe.remaining + 1
    assert [odds.win, odds.push, odds.lose] == pytest.approx(brute.outcomes(hand, unseen), abs=1e-9)
    assert odds.bust == pytest.approx(
        brute.after_a_card(hand, unseen, lambda cards, _: sum(cards) > 21)
    )


@pytest.mark.parametrize("left", [0, 1])
def test_live_odds_follow_the_discards_when_the_shoe_is_about_to_run_out(left):
    table = Table(Rules(1), bytes)
    table.shoe.stacked = parse_cards("TS 2D 8H 2C")
    game_round = table.deal()
    table.shoe.copies[:52] = bytes(4) + bytes([left]) + bytes(47)  # at most the 2 of spades
    table.shoe.remaining = left
    odds = LiveOdds(game_round, table.shoe)
    list(odds.compute())
    outcomes = Counter()
    for seed in range(2000):
        table.generator.stir(b"%d" % seed)
        table.shoe.copies[:52] = bytes(4) + bytes([left]) + bytes(47)
        table.shoe.remaining, table.shoe.dealt = left, parse_cards("TS 2D 8H 2C")
        dealer = Hand(game_round.dealer.cards)
        while dealer.total < 17:
            dealer.add(table.shoe.draw())
        outcomes[18 < dealer.total <= 21] += 1
    assert odds.lose == pytest.approx(outcomes[True] / 2000, abs=0.035)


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


def test_the_count_is_of_cards_seen():
    table = Table(Rules(1), bytes)
    table.shoe.stacked = parse_cards("2S 6D 3H KC")
    game_round = table.deal()
    count = Count(table.shoe, game_round.dealer.cards[1:])
    assert (count.running, count.unseen, count.true()) == (3, 49, 3)
    count.running, count.unseen = -7, 104
    assert count.true() == -3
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
