"""Whole games, played by the buttons and read off the panel."""

import pytest

from blackjack.core.rules import Rules
from blackjack.game.profile import COACH_CORRECTS, COUNT_SHOWN
from blackjack.screens.home.statistics import trend
from blackjack.ui import sounds
from blackjack.ui.gestures import H, S
from blackjack.ui.power import DIM_AFTER_MS, SLEEP_AFTER_MS
from host_sim.sim.pictures import pixels
from host_sim.virtual.chips import DARK_PICTURE
from tests.conftest import reference
from tests.helpers.playing import CheckedGame, Panel, new_game, overhear
from tests.helpers.scenes import (
    HINT,
    MENU,
    SCENES,
    SET_UP,
    SPLIT,
    TWELVE_CARDS,
    bankroll,
    collector,
    crowd_of,
    play_scene,
    table_of,
)


@pytest.mark.parametrize(
    ("cards", "moves", "message", "you", "dealer"), reference("classic")["cases"]
)
def test_classic(cards, moves, message, you, dealer):
    game = new_game(cards).do(f"H {moves}")
    assert game.shows(message)
    assert game.totals() == (dealer, you)
    assert game.cards()[0].split()[:2] == cards.split()[1:4:2]


def test_taps_of_h_alone_play_on_from_a_new_device():
    game = new_game().do("")
    assert game.shows("H: PLAY")
    game.do("H " * 40)
    assert game.profile.statistics[0].lost >= 5


def test_all_52_faces_differ_and_can_be_read():
    for suit in "SHDC":
        for first, up, second in zip("A4789", "25TJK", "36QAA", strict=True):
            game = new_game(f"{first}{suit} {up}{suit} {second}{suit} 2S", speed=3).do("H")
            assert game.cards() == (up + suit, f"{first}{suit} {second}{suit}")


def test_every_card_of_twelve_can_be_read():
    cards = TWELVE_CARDS.split()
    assert play_scene("classic_twelve_cards").cards()[1].split() == [cards[0], cards[2], *cards[4:]]


def test_the_longest_hand_keeps_its_total_and_its_latest_cards():
    game = play_scene("casino_longest_hand")
    assert len(game.round.hand.cards) == 20
    assert game.totals() == (17, 25)
    assert game.cards()[1].endswith("AD AC AS AH 5C")


def test_a_soft_total_is_marked_until_it_hardens():
    game = new_game("AS 9D 5H 8C KD").do("H")
    assert game.totals() == (9, 16)
    assert game.shows("SOFT")
    assert not game.do("H").shows("SOFT")


def test_nine_nine_labels_both_split_and_double():
    game = play_scene("casino_turn")
    assert all(map(game.rail(H), ("HIT", "DOUBLE")))
    assert all(map(game.rail(S), ("STAND", "MORE")))
    assert game.shows("Split: hold both")
    assert play_scene("casino_turn").do("hold:S choose:Split").round.moves == "P"
    assert game.do(SPLIT).round.moves == "P"


def test_an_all_in_pair_offers_neither_split_nor_double_and_the_hold_says_why():
    game = new_game("8S 6D 8H TC", mode=1, prepare=bankroll(10))
    game.do("H H")
    assert not game.shows("DOUBLE")
    assert game.do("hold:H").shows("No double", "Not enough money")
    assert game.do(SPLIT).shows("No split", "Not enough money")
    assert game.round.moves == ""
    assert not game.do("hold:S").shows("Split")


def test_more_never_opens_on_surrender():
    game = new_game("TS KD 6H 9C", mode=1, coach=0).do("H H hold:S")
    assert game.shows("Surrender")
    assert game.do("H").round.moves == ""


def test_four_hands_show_their_cards_and_results():
    game = play_scene("casino_four_results")
    assert game.cards() == ("6D TC 2H", "8S 3S KH 8C TD 8D 9S 8H 5C QD")
    assert game.shows("WIN", "PUSH", "LOSE", "BUST", "$1000", "Even")


def test_the_bet_is_remembered_and_one_tap_deals_again():
    game = new_game("TS 9D TH 9C 5S 9D 5H 9C", mode=1).do("H S S H S")
    assert game.shows("You win!", "Won $50", "$1050", "DEAL 50")
    assert game.do("H").shows("$1000", "50")


def test_going_broke_has_a_screen_and_a_fresh_stake():
    game = play_scene("broke")
    assert game.shows("Cleaned out")
    assert game.do("H").shows("$1000", "DEAL 10")


def test_seven_digits_fit():
    assert play_scene("casino_rich_bet").do("H").shows("$9999000")


def test_a_shuffle_is_announced_only_when_there_is_one():
    deal = "down:H wait:50 up:H wait:200"
    game = new_game("TS 9D TH 9C", mode=1).do(f"H {deal}")
    assert game.shows("Shuffling")
    assert not game.do("").do(f"S {deal}").shows("Shuffling")


def test_a_new_shoe_is_named_before_it_is_dealt_and_an_ordinary_hand_has_no_notes():
    game = new_game("TS 9D 5H 9C", mode=1, speed=3).do("H")
    assert game.shows("NEW SHOE")
    assert not pixels(game.do("H").picture())[28:42, 62:].any()
    shoe = game.profile.casino.shoe
    shoe.copies[:], shoe.remaining, shoe.stacked = bytes(64), 0, []
    shoe.draw()
    assert game.do("hold:S hold:S").shows("RESHUFFLED")


def test_a_busted_split_hand_says_so_while_the_next_is_played():
    assert new_game("8S 6D 8H TC TS TD 3C", mode=1).do(f"H H {SPLIT} H").shows("BUST", "STAND")


def test_the_graph_starts_again_with_a_fresh_stake():
    game = play_scene("broke").do("H")
    assert game.do("hold:S choose:Statistics S S").shows("A new stake has begun")
    game.profile.casino.shoe.stacked = [36, 32, 37, 33]
    assert game.do("H hold:S H S hold:S choose:Statistics S S").shows("1 ROUND", "NEW STAKE")
    assert not game.shows("ROUNDS")


def test_a_round_waits_through_the_other_mode_and_its_table_cannot_change():
    game = new_game("TS 9D 6H 9C 2S 3S 4S 5S", mode=1, holds_made=1).do("H H")
    picture = game.picture()
    game.do("hold:S choose:Menu")
    for way in ("choose:Living_room", "H choose:Least_bet", "H choose:Rules choose:Decks"):
        assert game.do(f"choose:Places {way}").shows("Finish the hand first")
        game.do("H hold:S" + " hold:S" * ("Rules" in way))
    assert game.do("choose:Home choose:Classic").cards() == ("3S", "2S 4S")
    assert game.do("S S choose:Home choose:Casino").picture() == picture


def test_the_hint_follows_the_rules():
    game = new_game("6S KD 5H TC 2S 6S KD 5H", mode=1).do(f"H H {HINT}")
    assert game.shows("The coach says", "Double", "HOLD H")
    game.do("hold:H hold:S choose:Places H H choose:Hole_card H hold:S hold:S hold:S H")
    assert game.profile.casino.rules.name() == "6D_S17_ENHC"
    assert game.cards() == ("KD", "6S 5H")
    assert game.do(HINT).shows("Hit", "TAP H", "dealer blackjack")


def test_the_rules_page_shows_the_edge_as_it_changes_and_every_choice_is_saved():
    game = new_game(mode=1).do(f"{SET_UP} choose:Rules")
    assert game.shows("HOUSE EDGE 0.35%")
    assert game.do("choose:Blackjack_pays").shows("6:5", "HOUSE EDGE 1.71%")
    assert game.do("H H choose:Hole_card").shows("A rule gave way", "Surrender: No")
    assert game.do("H choose:Double_on").shows("HOUSE EDGE 0.63%")
    assert game.do("choose:Surrender").shows("Early")
    game.power_on()
    assert game.profile.casino.rules.name() == "6D_S17_ES10_D9_ENHC"


def test_help_states_the_tables_rules():
    def pages(options):
        game = new_game(**options).do(f"{MENU} choose:Help")
        return [Panel(game.do("S").picture()) for _ in range(11)]

    usual, mean = pages({"mode": 1}), pages(table_of(6, True, True, double_from=10))
    for panels, texts in (
        (usual, ("stands on every 17", "pays 3:2", "any two cards")),
        (mean, ("hits a soft 17", "pays 6:5", "hard 10-11")),
    ):
        assert all(any(panel.shows(text) for panel in panels) for text in texts)
    assert not any(panel.shows("pays 3:2") or panel.shows("every 17") for panel in mean)


def test_without_a_hole_card_the_dealers_second_card_comes_last():
    game = play_scene("casino_late_natural")
    assert game.cards() == ("KD AS", "6S 5H TC")
    assert game.shows("Dealer wins", "Lost $20")


def test_a_split_ace_may_split_again_but_never_hits():
    game = play_scene("casino_split_aces")
    assert game.shows("NO HIT", "1 card to an ace")
    assert game.do(SPLIT).round.moves.startswith("PP")


def test_a_reset_needs_a_hold():
    game = new_game("TS 9D TH 9C").do("H S S choose:Home choose:Settings choose:Reset H")
    assert game.profile.statistics[0].won == 1
    assert game.do("H hold:H").shows("H: PLAY")
    game.power_on()
    assert game.profile.statistics[0].won == 0


def test_three_taps_reach_the_casino_which_is_named_on_the_way():
    game = new_game().do("S S")
    assert game.shows("CASINO")
    assert game.do("H").shows("Your bet")


def test_one_gesture_lowers_the_bet_or_goes_up_a_row():
    game = new_game(mode=1).do("H S S hold:H")
    assert game.shows("DEAL 20")
    assert game.do("hold:H hold:H").shows("DEAL 10")
    assert game.do("hold:S S S hold:H H").route == "places"


@pytest.mark.parametrize("cards", ["8S 6D 8H TC", "TS KD 6H 9C", "TS AD 9H 5C", "AS AD AH 5C"])
def test_a_hint_is_the_same_gestures_in_every_hand(cards):
    game = new_game(cards, mode=1).do(f"H H {HINT}")
    assert game.shows("The coach says")
    assert game.round.moves == ""


def test_each_bet_has_its_own_chips():
    games = [new_game("TS 9D 6H 9C", mode=1).do(f"H {'S ' * rung} H") for rung in range(6)]
    assert len({pixels(game.picture())[36:56, 113:].tobytes() for game in games}) == 6


def test_a_natural_is_not_soft_nor_is_a_lone_ace_and_insurance_has_one_verdict():
    assert not play_scene("casino_natural").shows("SOFT")
    assert not play_scene("casino_insurance").shows("SOFT")
    game = play_scene("casino_insurance_pays")
    assert game.shows("Insured", "Nothing lost")
    assert not game.shows("Dealer wins")


@pytest.mark.parametrize(
    ("cards", "bet", "tune"),
    [
        ("TS 9D TH 9C", "", sounds.WIN),
        ("TS 9D 7H 9C", "", sounds.LOSE),
        ("TS 9D 8H 9C", "", sounds.PUSH),
        ("TS 9D TH 9C", "S S S", sounds.BIG_WIN),
    ],
)
def test_each_result_has_its_tune(cards, bet, tune):
    game = new_game(cards, mode=1).do(f"H {bet} H")
    heard = {step[2] for step in overhear(game, "S wait:1500")}
    assert heard - {0, sounds.CARD[0]} == set(tune[::2]) - {0}
    assert sounds.WIN[0] < sounds.WIN[-2] > sounds.LOSE[0] > sounds.LOSE[-2]


@pytest.mark.parametrize(
    ("cards", "mode", "words"), [("TS AD 9H 5C", 1, "yes or no"), ("5S 9D 6H 9C", 0, "this table")]
)
def test_a_hold_of_h_never_insures_or_hits(cards, mode, words):
    game = new_game(cards, mode=mode).do("H " * (1 + mode) + "hold:H")
    assert game.shows("No double", words)
    assert game.round.moves == ""


@pytest.mark.parametrize("dealer_draws", ["", "2C 2D 2H 2S"])
def test_a_long_hand_and_its_result_leave_the_money_in_view(dealer_draws):
    hole = "2C" if dealer_draws else "TC"
    game = new_game(f"2S 7D 2H {hole} 3S 3H 4S 6S {dealer_draws}", mode=1).do("H H H H H H S")
    assert game.shows("$1010", "WIN")


def test_a_rare_21_is_named_and_a_split_ace_shows_how_to_split():
    assert play_scene("seven_cards", prepare=collector).shows("7-CARD 21!", "Won $10", "$1010")
    assert play_scene("three_sevens").shows("7-7-7!")
    assert new_game("7S 9D 7H 8C 7D").do("H H S").shows("You win!", "7-7-7!")
    assert play_scene("casino_split_aces").shows("BOTH: SPLIT")


def test_holding_is_taught_until_one_hold_has_been_made():
    game = new_game("5S 9D 6H 9C 2S").do("H H")
    assert game.shows("means", "hold down")
    assert not game.do("hold:S hold:S").shows("hold down")
    game.power_on()
    assert not game.do("").shows("hold down")


def test_a_shoes_result_is_given_to_the_half_dollar():
    settings = crowd_of(0, 15, Rules(1, penetration=50), speed=3)
    game = new_game(SCENES["shoe_report"][1], **settings)
    game.do("H H hold:S choose:Surrender" + " H S" * 6 + " H")
    assert game.shows("Your result", "+$52.50")
    assert game.profile.casino.halves == 2 * 1052.5


def test_a_correction_in_the_casino_names_the_move_that_was_stopped():
    game = new_game("TS 6D TH 9C", mode=1, coach=COACH_CORRECTS, kind=CheckedGame)
    game.do("H H hold:S choose:Surrender")
    assert game.shows("Surrender costs", "OF A BET", "REPEAT IT")


def test_help_from_home_says_whose_rules_it_gives():
    assert new_game().do("S choose:Help S S S").shows("CASINO 4/")


def test_percentages_are_rounded():
    assert play_scene("statistics_records").shows("98%")


def test_statistics_count_hands_naturals_and_streaks():
    cards = "AS 5D KH 7C  TS 9D TH 9C  TS 9D 9H TC  8S 9D 8H TC 2S 3S  TS 9D 7H TC"
    game = new_game(cards, mode=1).do(f"H H H S H S H {SPLIT} S S H S")
    statistics = game.profile.statistics[1]
    assert (statistics.won, statistics.pushed, statistics.lost, statistics.naturals) == (2, 1, 3, 1)
    assert trend(statistics, game.profile.casino.bankroll) == [1000, 1015, 1025, 1025, 1005, 995]
    assert game.do("hold:S choose:Statistics S").shows("+2 / -2", "$1025")


@pytest.mark.parametrize(
    ("cards", "move", "paid"), [("AS 5D KH 7C", "", 1015), ("TS 2D TH 4C 6S KD", "H", 1010)]
)
def test_a_result_is_paid_once_at_whatever_frame_it_is_skipped(cards, move, paid):
    last = "S" if move else "H"
    expected = new_game(cards, mode=1).do(f"H {move} {last}").picture()
    for delay_ms in range(21, 5000, 56):
        game = new_game(cards, mode=1).do(f"H {move} down:{last} wait:50 up:{last} wait:{delay_ms}")
        if not game.app.ui.animator.script:
            break
        game.tap(S)
        assert game.profile.casino.bankroll == paid
        assert game.picture() == expected
    assert delay_ms > 1500


@pytest.mark.parametrize(
    ("mode", "seen", "endings", "script"),
    [
        (0, "TS KD 9H", ("AC", "5C 6S"), "H S"),
        (0, "TS 5D 6H 9C", ("KS", "5S"), "H H"),
        (1, "AS 9D KH", ("KC", "2C"), "H H"),
        (1, "AS AD KH", ("KC", "2C"), "H H H"),
        (1, "TS 6D 9H TC", ("5S", "KS"), "H H S"),
        (1, "6S 6D 5H TC", ("KS KD", "2S 5D"), "H H hold:H"),
        (1, "AS 6D AH TC KS", ("KD KH", "2S 5D"), f"H H {SPLIT}"),
    ],
)
def test_two_shoes_look_and_sound_alike_until_a_card_that_differs_lands(
    mode, seen, endings, script
):
    games = [new_game(f"{seen} {ending}", mode=mode, count=COUNT_SHOWN) for ending in endings]
    logs = [overhear(game, script) for game in games]
    parting = next(n for n, (a, b) in enumerate(zip(*logs, strict=False)) if a != b)
    for log, ending in zip(logs, endings, strict=True):
        # One picture can take a few steps to send, all within one frame's time.
        sent = [step for step in log[parting:] if step[0] < log[parting][0] + 14000][-1]
        assert ending[:2] in " ".join(Panel(sent[3]).cards())


def test_a_natural_in_the_hole_shows_nothing_until_the_peek_is_over():
    logs = [overhear(new_game(f"TS KD 9H {hole}", mode=1), "H H") for hole in ("AC", "5C")]
    parting = next(n for n, (a, b) in enumerate(zip(*logs, strict=False)) if a != b)
    assert Panel(logs[0][parting - 1][3]).shows("Dealer peeks", "$990")


@pytest.mark.parametrize("level", range(3))
def test_the_hole_card_changes_nothing_that_a_player_can_ask_for(level):
    def heard(hole):
        coach = {"count": COUNT_SHOWN, "coach": COACH_CORRECTS, "coach_level": level}
        game = new_game(f"5S KD 4H {hole} 3D", mode=1, **coach)
        # A correction, a hint, the odds and the statistics.
        return overhear(
            game, f"H H S H {HINT} hold:S choose:Odds H hold:S choose:Menu choose:Statistics S S"
        )

    assert heard("2C") == heard("TC") == heard("7C")
    assert Panel(heard("2C")[-1][3]).shows("Casino bankroll")


def test_left_overnight_it_dims_goes_dark_and_the_waking_press_deals_nothing():
    game = play_scene("classic_win")
    picture, contrast, finished = game.picture(), game.chip.contrast, game.round
    game.run(DIM_AFTER_MS + 1000)
    assert game.picture() == picture
    assert game.chip.contrast < contrast
    game.run(SLEEP_AFTER_MS)
    assert game.picture() == DARK_PICTURE
    game.clock.microseconds += 4 * 86400 * 10**6  # more than half the ticks' period
    game.run(2000)
    assert game.picture() == DARK_PICTURE
    game.tap(H)
    assert (game.picture(), game.chip.contrast, game.round) == (picture, contrast, finished)


def test_brightness_speed_and_mute_take_effect():
    def measure(script):
        game = new_game("TS 2D TH 4C 6S KD").do(f"S choose:Settings {script} hold:S hold:S")
        tones, began_us = set(), game.clock.microseconds
        game.after_step = lambda: tones.add(game.tone_hz)
        game.do("H S")
        assert game.tone_hz == 0
        return game.clock.microseconds - began_us, game.chip.contrast, max(tones)

    usual, changed = measure(""), measure("choose:Speed choose:Brightness choose:Sound")
    assert changed[0] < usual[0] * 0.75
    assert changed[1] > usual[1]
    assert usual[2] > changed[2] == 0
