"""The Trainer's flash cards, and its counting drill."""

import itertools
import random

import pytest

from blackjack.coach import drill
from blackjack.coach.cells import FIRST_CELLS, cell_of, describe_cell
from blackjack.coach.chart import entry
from blackjack.coach.indices import ALL_PLAYS, INSURANCE_ONLY, index_plays
from blackjack.coach.strategy import Coach
from blackjack.core.cards import card_name
from blackjack.core.generator import Generator
from blackjack.core.hand import Hand
from blackjack.core.round import Round
from blackjack.core.rules import Rules
from blackjack.game.mistakes import MOST_MISTAKES, Mistake, Mistakes
from blackjack.game.profile import AT_COUNT_DRILL, AT_STRATEGY_DRILL, Profile
from blackjack.game.session import Session
from blackjack.game.training import FULL_DECK, MY_MISTAKES, Training
from blackjack.ui import sounds
from host_sim.text.notation import parse_rules
from tests.conftest import ROOT
from tests.helpers.players import GESTURES, dial
from tests.helpers.playing import CheckedGame, new_game, seat_of
from tests.helpers.scenes import DRILLS, EUROPE, play_scene


def answer_well(game, count):
    """Returns each question's cell and best move."""
    asked = []
    for _ in range(count):
        screen = game.app.screen
        asked.append((cell_of(screen.round), screen.advisor.best))
        game.do(GESTURES[asked[-1][1]])
    return asked


def test_the_drill_asks_every_cell_and_deals_what_the_cell_says():
    flash_cards = drill.Drill(lambda _cell: drill.UNSEEN, Generator(b"all"))
    seen = set()
    for _ in range(3000):
        game_round = Round(Rules(), iter([*flash_cards.next_cards(range(280)), 4]).__next__)
        if "N" in game_round.legal:
            game_round.play("N")
        assert cell_of(game_round) == flash_cards.cell
        seen.add(flash_cards.cell)
    assert len(seen) == 280


def test_what_was_missed_comes_back_soon_and_more_often():
    flash_cards = drill.Drill(lambda cell: drill.WEAK * (cell == missed), Generator(b"miss"))
    missed = -1
    flash_cards.next_cards(range(280))
    missed = flash_cards.cell
    flash_cards.missed()
    cells = [flash_cards.next_cards(range(280)) and flash_cards.cell for _ in range(4000)]
    assert cells[2] == missed
    assert cells.count(missed) > 2.5 * 4000 / 280


def test_the_drill_is_answered_with_the_tables_gestures_and_is_saved():
    game = new_game(place=AT_STRATEGY_DRILL, speed=3).do("")
    assert {move for _, move in answer_well(game, 60)} >= set("HSDP")
    assert game.shows("60/60")
    game.power_on()
    assert game.do("").route == "strategy_drill"
    assert sum(Training(game.app.session).level(cell) >= drill.LEARNING for cell in range(280)) > 45


@pytest.mark.parametrize("section", range(3))
def test_it_can_keep_to_one_section(section):
    game = new_game(speed=3).do(
        f"{DRILLS} choose:Strategy {'choose:Drill_on ' * (section + 1)} choose:Start"
    )
    cells = {cell for cell, _ in answer_well(game, 12)}
    assert cells <= set(range(*FIRST_CELLS[section : section + 2]))


def to_my_mistakes(game):
    return game.do("hold:S choose:Home choose:Trainer choose:Drills choose:My_mistakes")


def test_it_drills_my_own_mistakes_under_my_tables_rules_until_they_are_known():
    game = new_game("6S KD 5H TC 7S", speed=3, drill_focus=MY_MISTAKES, **EUROPE)
    assert game.do(f"{DRILLS} choose:My_mistakes").shows("No mistakes")
    to_my_mistakes(game.do("H hold:S hold:S choose:Casino H hold:H"))
    assert game.totals() == (10, 11)
    answer_well(game, 1)
    assert game.do("hold:H").shows("BETTER:", "Hit")
    assert not game.shows("TAP H")  # which now means next
    assert [move for _, move in answer_well(game.do("H"), 1)] == ["H"]
    game.power_on()
    answer_well(game.do(""), 1)
    assert game.shows("No mistakes left")
    assert not any(game.profile.parts[38])


def test_a_missed_hand_of_three_cards_comes_back_as_it_was():
    game = new_game("TS AD 2H 9C 4S", mode=1, speed=3, drill_focus=MY_MISTAKES).do("H H S H S")
    assert not any(game.profile.parts[2])
    screen = to_my_mistakes(game).app.screen
    assert len(game.cards()[1].split()) == 3
    assert (game.totals(), screen.round.legal) == ((11, 16), ("H", "S"))
    assert game.do("H").shows("1/1")


def test_a_hand_that_was_missed_after_a_split_is_not_asked_to_surrender():
    game = new_game("8S TD 8H 9C 7S TS", mode=1, speed=3, drill_focus=MY_MISTAKES)
    to_my_mistakes(game.do("H H hold:both S S"))
    assert (game.totals(), game.shows("No surrender")) == ((10, 15), True)
    assert game.do("H").shows("1/1")


def test_a_mistake_at_the_table_shows_on_the_map_and_none_is_lost_from_a_full_list():
    profile, cells = Profile(bytes), []
    profile.drill_focus, profile.mode = MY_MISTAKES, 1
    for low, up in itertools.product((4, 8, 12, 16, 20), range(4, 36, 4)):
        seat = seat_of(profile)
        seat.table.shoe.stacked = [36, up, low, 4]
        cells.append(cell_of(seat.deal()))
        seat.attempt("D")
    assert len(Mistakes(profile).listed()) == MOST_MISTAKES < len(cells)
    assert Training(Session(profile, bytes)).cells() == sorted(cells)


def test_a_long_hand_is_kept_with_its_total_and_its_softness():
    for length in (3, 5):
        for values in itertools.combinations_with_replacement(range(1, 11), length):
            hand, mistake = Hand([4 * value - 4 for value in values]), Mistake()
            if hand.total < 21:
                mistake.set_hand(hand, 10, "HS")
                kept = Hand([4 * value - 4 for value in mistake.values()])
                assert (kept.total, kept.soft, mistake.is_sound()) == (hand.total, hand.soft, True)


@pytest.mark.parametrize("seed", range(12))
def test_whatever_a_save_holds_as_its_mistakes_is_drilled_or_passed_over(seed):
    record = bytearray(random.Random(seed).randbytes(Mistakes.LENGTH))
    game = new_game(
        place=AT_STRATEGY_DRILL,
        drill_focus=MY_MISTAKES,
        prepare=lambda profile: profile.parts.update({38: record}),
        speed=3,
    )
    game.do("")
    while game.app.screen.round:
        answer_well(game, 1)
    assert game.shows("mistakes")


def test_the_drill_records_of_an_earlier_release_are_still_shown_and_drilled():
    game = new_game(save=(ROOT / "tests/fixtures/version2/drills.sav").read_bytes()).do("")
    levels = bytes(game.profile.parts[2])
    assert game.shows("Full deck", "BEST TIME 23.3 S")
    for best in (None, "20.0", "21.1", "22.2"):
        assert game.do("choose:Cards").shows(f"BEST TIME {best} S" if best else "2-6: +1")
    game.do("hold:S choose:Trainer choose:Drills choose:My_mistakes")
    assert (game.totals(), game.profile.parts[2]) == ((9, 16), levels)
    while game.app.screen.round:
        answer_well(game, 1)
    assert game.shows("No mistakes left")


@pytest.mark.parametrize("gesture", ["H", "S"])
def test_a_player_with_one_answer_knows_only_the_cells_where_it_is_right(gesture):
    game = new_game(place=AT_STRATEGY_DRILL, drill_focus=1, speed=3).do("")
    for _ in range(40):
        game.do(gesture)
        game.do("H" * bool(game.app.screen.view.advice))
    training, coach = Training(game.app.session), Coach(Rules())
    moves = {level: set() for level in range(4)}
    for cell in range(280):
        moves[training.level(cell)].add(entry(coach, *describe_cell(cell)))
    assert moves[drill.LEARNING] | moves[drill.MASTERED] <= {gesture}
    assert moves[drill.WEAK] - {gesture}
    assert any(game.shows(f"{right}/40") for right in range(10))


def test_a_hint_counts_as_not_knowing():
    game = new_game(place=AT_STRATEGY_DRILL).do("")
    cell = cell_of(game.app.screen.round)
    assert game.do("hold:S H H").shows("0/1")
    assert Training(game.app.session).level(cell) == drill.WEAK


def test_the_progress_map_shows_the_right_moves_and_what_is_known():
    fresh, known = play_scene("progress", prepare=None, speed=1), play_scene("progress")
    assert len(fresh.find("D")) >= 4 + 8 + 9
    assert fresh.picture() != known.picture()


def test_the_drill_says_right_even_at_instant_speed():
    game = new_game(place=AT_STRATEGY_DRILL, speed=3).do("")
    game.app.screen.choose(game.app.screen.advisor.best)
    game.due_us = 0
    game.run(200)
    assert game.shows("Right!")


def test_index_plays_are_asked_on_both_sides_of_the_index():
    game = new_game(speed=3, kind=CheckedGame).do(f"{DRILLS} choose:Index_plays H")
    departures = []
    for _ in range(40):
        advisor = game.app.screen.advisor
        assert game.shows(f"TC {advisor.true_count:+d}".replace("+0", "0"))
        departures.append(
            advisor.best != advisor.coach.advise(advisor.hand, advisor.up_card, advisor.legal)
        )
        answer_well(game, 1)
    assert game.shows("40/40")
    assert 8 < sum(departures) < 32


@pytest.mark.parametrize("name", ["6D_S17_LS", "2D_H17_NDAS", "8D_S17_ES10_D9_ENHC"])
def test_each_index_card_turns_on_the_play_that_it_was_dealt_for(name):
    rules = parse_rules(name)
    game = new_game(index_set=ALL_PLAYS, prepare=lambda each: each.casino.change_rules(rules))
    screen = game.do(f"{DRILLS} choose:Index_plays H").app.screen
    for play in index_plays(rules):
        screen._plays = [play]
        for _ in range(12):
            screen._next_card()
            advisor = screen.advisor
            assert (advisor.best == play[2]) == (advisor.true_count >= play[3]), play


def test_a_player_who_knows_only_the_chart_does_badly_at_index_plays_and_is_never_told_right():
    game = new_game(speed=3).do(f"{DRILLS} choose:Index_plays H")
    right = wrong = 0
    for _ in range(40):
        advisor = game.app.screen.advisor
        move = advisor.coach.advise(advisor.hand, advisor.up_card, advisor.legal)
        game.do(GESTURES[move])
        if move == advisor.best:
            right += 1
        else:
            assert game.shows("BETTER:") != game.shows("THE LIST SAYS:")
            wrong += 1
            game.do("H")
    assert game.shows(f"{right}/40")  # every card is scored
    assert wrong > 7


def test_with_no_index_but_insurance_nothing_else_is_drilled_or_listed():
    game = new_game(index_set=INSURANCE_ONLY, speed=3).do(
        f"{DRILLS} choose:Index_plays choose:Index_list"
    )
    assert game.shows("Insure", "+3", "1/1")
    assert not game.shows("Stand")
    assert {move for _, move in answer_well(game.do("H choose:Start"), 10)} == {"Y", "N"}


def test_the_index_list_begins_with_what_earns_most_and_tells_pairs_from_totals():
    game = play_scene("index_list", index_set=ALL_PLAYS, kind=CheckedGame)
    assert game.find("Insure")[0][1] < game.find("16 v 10")[0][1]
    wanted = {"11 v A", "7-7 v 10", "10-10 v 5", "A-8 v 6"}
    for _ in range(game.app.screen.page_count):
        wanted -= set(filter(game.shows, wanted))
        game.do("S")
    assert not wanted


def count_a_run(game, wait_ms=0, by_eye=False):
    """Returns the count of the cards, and how many there were. Reading the panel is slow."""
    ranks = []
    game.do("choose:Start")
    while not game.shows("Running count?"):
        rows = game.app.screen._rows
        names = " ".join(game.cards()).split() if by_eye else map(card_name, itertools.chain(*rows))
        ranks += [name[0] for name in names]
        game.do(f"wait:{wait_ms} H")
    return sum((rank in "23456") - (rank in "TJQKA") for rank in ranks), len(ranks)


@pytest.mark.parametrize(("style", "cards"), [(0, 26), (1, 26), (2, 26), (3, 48), (4, 286)])
def test_every_style_of_counting_shows_the_cards_that_it_asks_about(style, cards):
    game = new_game(place=AT_COUNT_DRILL, count_pace=0, count_style=style, kind=CheckedGame)
    count, seen = count_a_run(game, by_eye=style < FULL_DECK)
    assert cards <= seen < cards + 10
    assert 0 < game.app.screen._shoe.remaining <= 26
    dial(game, count)
    assert game.shows("Right!", "A new best time!")


def test_the_counting_drill_keeps_the_best_time_of_a_right_answer():
    game = new_game(place=AT_COUNT_DRILL, count_pace=0, count_style=1)

    def run(wait_ms, error):
        dial(game, count_a_run(game, wait_ms)[0] + error)
        assert game.shows("Not quite" if error else "Right!")
        return Training(game.do("H").app.session).best_count_time().ms()

    first = run(1000, 0)
    assert 13000 < first < 19000
    assert run(0, 1) == run(1600, 0) == first
    best = run(100, 0)
    game.power_on()
    assert Training(game.app.session).best_count_time().ms() == best < first


def test_each_way_of_drilling_has_a_best_time_of_its_own():
    session = Session(Profile(bytes), bytes)
    profile, training = session.profile, Training(session)

    def best_times():
        for profile.count_style in range(5):
            for pace in range(4) if profile.count_style < FULL_DECK else [2]:
                profile.count_pace = pace
                yield training.best_count_time()
        for profile.drill_step in range(4):
            yield training.best_tray_time(session.profile.drill_step)

    assert all(best.offer(1000 + number) for number, best in enumerate(best_times()))
    assert [best.ms() for best in best_times()] == list(range(1000, 1018))
    assert not any(map(training.level, range(280)))


def test_a_drill_left_for_a_week_sets_no_record():
    game = new_game(place=AT_COUNT_DRILL, count_pace=0, count_style=1)
    count = count_a_run(game)[0]
    game.run(100_000)
    game.clock.microseconds += ((1 << 29) - 100_000) * 1000  # the ticks come round again
    dial(game.do("H"), count)
    assert game.shows("Right!", "Too long a pause")
    assert not Training(game.app.session).best_count_time().ms()


def test_a_tap_that_races_the_timer_does_not_hide_a_card():
    game = new_game(place=AT_COUNT_DRILL, count_pace=3).do("H wait:150 down:H wait:80 up:H wait:60")
    assert game.shows("2/26")


def test_a_right_answer_and_a_wrong_one_sound_as_a_win_and_a_loss_do():
    assert (sounds.for_answer(True), sounds.for_answer(False)) == (sounds.WIN, sounds.LOSE)
