"""Whole games, played by the buttons and read off the panel."""

import pytest

from blackjack.game.profile import COACH_CORRECTS, COUNT_SHOWN
from blackjack.ui.gestures import H, S
from blackjack.ui.power import DIM_AFTER_MS, SLEEP_AFTER_MS
from host_sim.virtual.chips import DARK_PICTURE
from tests.conftest import reference
from tests.playing import Panel, new_game
from tests.scenes import SPLIT, TWELVE_CARDS, play_scene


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


def test_two_power_ons_with_no_save_deal_different_cards():
    assert new_game(seed=1).do("H").cards() != new_game(seed=2).do("H").cards()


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
    assert all(map(game.rail(S), ("STAND", "SPLIT")))
    assert game.do(SPLIT).round.moves == "P"


def test_an_all_in_pair_offers_neither_split_nor_double_and_the_hold_says_why():
    game = new_game("8S 6D 8H TC", mode=1, prepare=lambda p: setattr(p.casino, "idle_bankroll", 10))
    game.do("H H")
    assert not game.shows("DOUBLE")
    assert game.do("hold:H").shows("No double", "NOT ENOUGH MONEY")
    assert game.round.moves == ""
    assert not game.do("hold:S").shows("Split")


def test_more_never_opens_on_surrender():
    game = new_game("TS KD 6H 9C", mode=1, coach=0).do("H H hold:S")
    assert game.shows("Surrender")
    assert game.do("H").round.moves == ""


def test_four_hands_show_their_cards_and_results():
    game = play_scene("casino_four_results")
    assert game.cards() == ("6D TC 2H", "8S 3S KH 8C TD 8D 9S 8H 5C QD")
    assert game.shows("WIN", "PUSH", "LOSE", "BUST", "$1000", "EVEN")


def test_the_bet_is_remembered_and_one_tap_deals_again():
    game = new_game("TS 9D TH 9C 5S 9D 5H 9C", mode=1).do("H S S H S")
    assert game.shows("You win!", "WON 50", "$1050", "DEAL 50")
    assert game.do("H").shows("$1000", "BET 50")


def test_going_broke_has_a_screen_and_a_fresh_stake():
    game = play_scene("casino_broke")
    assert game.shows("You are broke")
    assert game.do("H").shows("$1000", "DEAL 10")


def test_seven_digits_fit():
    assert play_scene("casino_rich_bet").do("H").shows("$9999000")


def test_a_shuffle_is_announced_only_when_there_is_one():
    deal = "down:H wait:50 up:H wait:200"
    game = new_game("TS 9D TH 9C", mode=1).do(f"H {deal}")
    assert game.shows("Shuffling")
    assert not game.do("").do(f"S {deal}").shows("Shuffling")


def test_a_new_shoe_is_named_even_at_instant_speed():
    game = new_game("TS 9D TH 9C " * 2, mode=1, speed=3).do("H H")
    assert game.shows("NEW SHOE")
    assert not game.do("S H").shows("NEW SHOE")
    shoe = game.profile.casino.shoe
    shoe.copies[:], shoe.remaining, shoe.stacked = bytes(64), 0, [0]
    assert game.do("H").shows("RESHUFFLED")


def test_a_busted_split_hand_says_so_while_the_next_is_played():
    assert new_game("8S 6D 8H TC TS TD 3C", mode=1).do(f"H H {SPLIT} H").shows("BUST", "STAND")


def test_the_graph_starts_again_with_a_fresh_stake():
    game = play_scene("casino_broke").do("H")
    assert game.profile.statistics[1].trend(1000) == [1000]


def test_a_round_waits_through_the_other_mode_and_its_rules_cannot_change():
    game = new_game("TS 9D 6H 9C 2S 3S 4S 5S", mode=1).do("H H")
    picture = game.picture()
    game.do("hold:S S S S H S S S H H")
    assert game.shows("Finish the hand first")
    game.do("H hold:S S S S S S S H hold:S")
    assert game.cards() == ("3S", "2S 4S")
    game.do("S S S H hold:S")
    assert game.picture() == picture


def test_the_hint_follows_the_number_of_decks():
    game = new_game("6S 7D 6H TC 6S 7D 6H TC", mode=1).do("S S S S H H H H")
    assert game.profile.casino.rules.decks == 2
    assert game.do("hold:S hold:S H H hold:S S H").shows("THE COACH SAYS", "Split")
    game.do("S hold:S S S S H H hold:S hold:S")
    assert game.profile.casino.rules.decks == 6
    assert game.do("H hold:S S H").shows("THE COACH SAYS", "Hit")


def test_a_reset_needs_a_hold():
    game = new_game("TS 9D TH 9C").do("H S S S S S S S S S H H")
    assert game.profile.statistics[0].won == 1
    assert game.do("H hold:H").shows("H: PLAY")
    game.power_on()
    assert game.profile.statistics[0].won == 0


def test_statistics_count_hands_naturals_and_streaks():
    cards = "AS 5D KH 7C  TS 9D TH 9C  TS 9D 9H TC  8S 9D 8H TC 2S 3S  TS 9D 7H TC"
    game = new_game(cards, mode=1).do(f"H H H S H S H {SPLIT} S S H S")
    statistics = game.profile.statistics[1]
    assert (statistics.won, statistics.pushed, statistics.lost, statistics.naturals) == (2, 1, 3, 1)
    assert statistics.trend(game.profile.casino.bankroll) == [1000, 1015, 1025, 1025, 1005, 995]
    assert game.do("hold:S S S S S H S").shows("+2 / -2", "$1025")


@pytest.mark.parametrize(
    ("cards", "move", "bankroll"), [("AS 5D KH 7C", "", 1015), ("TS 2D TH 4C 6S KD", "H", 1010)]
)
def test_a_result_is_paid_once_at_whatever_frame_it_is_skipped(cards, move, bankroll):
    last = "S" if move else "H"
    expected = new_game(cards, mode=1).do(f"H {move} {last}").picture()
    for delay_ms in range(21, 1900, 56):
        game = new_game(cards, mode=1).do(f"H {move} down:{last} wait:50 up:{last} wait:{delay_ms}")
        game.tap(S)
        assert game.profile.casino.bankroll == bankroll
        assert game.picture() == expected


def overhear(game, script):
    """For each step: the time, what went on the wire, the piezo, and the panel afterwards."""
    steps, transfers = [], []
    game.wires.listener = transfers.append

    def note():
        steps.append((game.clock.microseconds, b"".join(transfers), game.tone_hz, game.picture()))
        transfers.clear()

    game.after_step = note
    game.do(script)
    return steps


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


def test_the_hole_card_changes_nothing_that_a_player_can_ask_for():
    def heard(hole):
        game = new_game(f"5S KD 4H {hole} 3D", mode=1, count=COUNT_SHOWN, coach=COACH_CORRECTS)
        # A correction, a hint, the odds and the statistics.
        return overhear(game, "H H S H hold:S H hold:S S H H hold:S S S H S S S S H S S")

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
        game = new_game("TS 2D TH 4C 6S KD").do(f"S S S S S S H {script} hold:S hold:S")
        tones, began_us = set(), game.clock.microseconds
        game.after_step = lambda: tones.add(game.tone_hz)
        game.do("H S")
        assert game.tone_hz == 0
        return game.clock.microseconds - began_us, game.chip.contrast, max(tones)

    usual, changed = measure(""), measure("H S H S H")
    assert changed[0] < usual[0] * 0.75
    assert changed[1] > usual[1]
    assert usual[2] > changed[2] == 0
