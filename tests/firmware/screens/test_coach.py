"""The coach at the table, by the buttons: hints, corrections, scoring, the count and the report."""

import pytest

from blackjack.coach.counting import Count
from blackjack.core.cards import make_card
from blackjack.core.rules import Rules
from blackjack.game.profile import COACH_CORRECTS, COACH_HINTS, COACH_OFF, COUNT_ASKED, COUNT_SHOWN
from host_sim.sim.pictures import pixels
from tests.helpers.players import dial
from tests.helpers.playing import CheckedGame, new_game
from tests.helpers.scenes import HINT, SCENES, play_scene, table_of

HI_LO, THIS_SHOE = {"coach_level": 1}, {"coach_level": 2}


def is_ranked_first(game, move):
    return any(y <= 17 for _, y in game.find(move))


def score(game):
    statistics = game.profile.statistics[game.profile.mode]
    return statistics.decisions, statistics.good_decisions


def with_cards_gone(ranks, copies, cards, **settings):
    """In a hand at the Casino, after so many copies of each suit of these ranks have gone."""

    def prepare(profile):
        profile.casino.change_rules(profile.casino.rules.changed("surrender", False))
        shoe = profile.casino.shoe
        for card in range(52):
            shoe.copies[card] -= copies * ("A23456789TJQK"[card // 4] in ranks)
        shoe.remaining = sum(shoe.copies)

    game = new_game(cards, mode=1, prepare=prepare, coach=COACH_CORRECTS, **settings).do("H H")
    return game if game.round else game.do("H H")  # the least bet was off the ramp


@pytest.mark.parametrize(("answer", "moves"), [("hold:S choose:Surrender", "R"), ("S", "S")])
def test_a_correction_comes_first_and_the_player_keeps_or_changes(answer, moves):
    game = play_scene("correction")
    assert game.shows("REPEAT IT", "Surrender", "Stand costs 4%", "by standing on 16.")
    assert (game.round.moves, game.cards()) == ("", ("KD", "TS 6H"))
    assert game.do(answer).round.moves == moves
    assert score(game) == (1, 0)


def test_a_correction_answers_the_move_that_was_made_and_says_that_repeating_plays_it():
    game = new_game("TS 6D QH 9C", mode=1, coach=COACH_CORRECTS, kind=CheckedGame).do("H H H")
    assert game.shows("Most cards would bust", "your 20.", "REPEAT IT", "Stand")
    assert game.do("hold:both").shows("Splitting 10s does worse")


@pytest.mark.parametrize("coach", [COACH_HINTS, COACH_OFF])
def test_a_gesture_is_taught_alike_whether_or_not_its_move_is_good(coach):
    def words_beside(cards):
        """All of the panel that is to the right of the cards, and the rail."""
        screen = pixels(new_game(cards, mode=1, coach=coach).do("H H").picture())
        return screen[:, 62:].tolist(), screen[56:].tolist()

    assert words_beside("TS 6D TH 9C") == words_beside("8S 6D 8H 9C")
    assert words_beside("TS 6D 5H 9C") == words_beside("6S 6D 5H 9C")


def test_the_best_play_off_the_top_is_no_mistake_at_the_hi_lo_level():
    game = new_game("TS TD 5H 9C", mode=1, coach=COACH_CORRECTS, **HI_LO).do("H H")
    assert game.do("hold:S choose:Surrender").round.moves == "R"
    assert score(game) == (1, 1)


@pytest.mark.parametrize(("index_set", "played"), [(0, "H"), (1, ""), (2, "")])
def test_the_table_grades_only_the_chosen_set_of_index_plays(index_set, played):
    game = with_cards_gone("456", 2, "TS 3D 2H 8C 2S", index_set=index_set, **HI_LO)
    assert game.do("H").round.moves == played


def test_the_counts_own_play_is_right_though_it_is_not_taught():
    game = with_cards_gone("TJQ", 2, "TS 4D 3H 8C 2S", count=COUNT_SHOWN, **HI_LO)
    assert game.shows("TC -5")
    assert (game.do("H").round.moves, score(game)) == ("H", (1, 1))


def test_the_odds_do_not_favour_insurance_that_only_breaks_even():
    def one_third_tens(profile):
        profile.casino.change_rules(Rules(1))
        profile.casino.shoe.copies[make_card("2")] = 0
        profile.casino.shoe.remaining = 51

    game = new_game("3S AD 6H 9C", mode=1, prepare=one_third_tens).do("H H hold:S choose:Odds")
    assert game.shows("33%")
    assert is_ranked_first(game, "Decline")
    assert len(game.find("0.00")) == 2


def test_each_new_mistake_is_stopped_and_only_the_same_move_again_is_kept():
    game = new_game("TS 9D TH 8C 2D", mode=1, coach=COACH_CORRECTS).do("H H H")
    assert game.do("hold:H").round.moves == game.do("H").round.moves == ""
    assert game.do("H").round.moves == "H"
    assert score(game) == (1, 0)


@pytest.mark.parametrize(
    ("help_given", "expected"), [(HINT, (0, 0)), ("H", (1, 0)), ("hold:S choose:Odds H", (0, 0))]
)
@pytest.mark.parametrize("cut", [False, True])
def test_a_move_after_help_is_scored_alike_with_a_power_cut_or_without(help_given, expected, cut):
    game = new_game("TS 9D TH 8C", mode=1, coach=COACH_CORRECTS).do(f"H H {help_given}")
    if cut:
        game.power_on()
    assert game.do("S").round.moves == "S"
    assert score(game) == expected


def test_a_right_move_is_not_interrupted_and_a_hint_lasts_one_move():
    game = new_game("2S 9D 3H 8C 2D 2C", mode=1, coach=COACH_CORRECTS).do(f"H H {HINT} H H")
    assert (game.round.moves, score(game)) == ("HH", (1, 1))


def test_insurance_is_corrected_and_an_absent_coach_is_silent():
    assert play_scene("casino_insurance_pays", coach=COACH_CORRECTS).shows("Decline", "TAP S")
    assert not play_scene("casino_more", coach=COACH_OFF).shows("Hint")


@pytest.mark.parametrize("cards", ["TS 3D 2H 8C", "TS KD 6H 8C"])
def test_an_index_play_is_no_mistake_where_the_count_is_in_use(cards):
    game = with_cards_gone("456", 2, cards, count=COUNT_SHOWN)
    assert game.shows("TC +4")
    assert (game.do("S").round.moves, score(game)) == ("S", (1, 1))


def test_it_is_one_where_the_count_is_not():
    assert with_cards_gone("456", 2, "TS 3D 2H 8C").do("S").shows("Stand costs", "Hit")


def test_insurance_is_graded_by_the_count():
    game = with_cards_gone("456", 2, "9S AD 8H 8C", **HI_LO)
    assert game.do("S").shows("Decline costs", "Insure")
    assert (game.do("H").round.moves, score(game)) == ("Y", (1, 0))
    assert with_cards_gone("456", 2, "9S AD 8H 8C", count=COUNT_SHOWN).do("H").round.moves == "Y"
    assert with_cards_gone("TJ", 2, "9S AD 8H 8C", **HI_LO).do("H").shows("Decline")


def test_this_shoe_knows_what_the_count_cannot():
    # With the sevens, eights and nines gone, the count has not moved, but 12 seldom improves.
    assert with_cards_gone("789", 6, "TS 3D 2H 4C", **HI_LO).do(HINT).shows("Hit")
    assert (
        with_cards_gone("789", 6, "TS 3D 2H 4C", **THIS_SHOE).do(HINT).shows("Stand", "cards left")
    )


def test_a_move_made_while_the_coach_thinks_is_played_when_it_has_finished():
    game = with_cards_gone("7", 1, "TS 2D TH 9C", **THIS_SHOE)
    game.power_on()
    game.app.screen.choose("S")
    assert game.round.moves == ""
    assert (game.do("").round.moves, score(game)) == ("S", (1, 1))


def test_the_move_that_the_odds_favour_is_no_mistake_and_a_sure_bust_fits():
    game = with_cards_gone("456", 2, "TS 3D 2H 8C", kind=CheckedGame).do("hold:S choose:Odds")
    assert is_ranked_first(game, "Stand")
    assert game.do("H S").round.moves == "S"
    assert new_game("TS 9D 6H 9C 5S", kind=CheckedGame).do("H H hold:S choose:Odds").shows("100%")


def test_a_missed_index_play_is_not_filed_as_a_mistake_of_the_chart():
    game = with_cards_gone("456", 2, "TS 3D 2H 8C", **HI_LO).do("H")
    assert (score(game), any(game.profile.parts[2])) == ((1, 0), False)


def test_the_odds_screen_ranks_every_legal_move_and_calls_them_estimates():
    game = play_scene("odds")
    assert game.shows("16 vs 10", "EST.", "-0.47", "Surrender", "-1.07", "61%", "77%")
    assert is_ranked_first(game, "Split")
    game = play_scene("casino_insurance").do("hold:S choose:Odds")
    assert game.shows("-0.04", "31%")
    assert is_ranked_first(game, "Decline")


def test_the_count_on_the_table_is_of_cards_seen_and_the_ramp_follows_it():
    assert new_game("2S 6D 3H KC", mode=1, count=COUNT_SHOWN).do("H H").shows("RC +3", "TC 0")
    assert new_game("KS TD QH 2C", mode=1, count=COUNT_SHOWN).do("H H").shows("RC -3", "TC -1")
    assert play_scene("casino_ramp").shows("TC +4", "RAMP:", "120")


@pytest.mark.parametrize(
    ("answer", "verdict"), [(-7, "Right!"), (-5, "Not quite"), (7, "Not quite")]
)
def test_casino_asks_for_both_counts_now_and_then(answer, verdict):
    game = new_game(
        "TS 9D TH 9C JS 8S JH 9H QS 9D QH 9C KS 9S KH 9H TD 8D TC 9S",
        count=COUNT_ASKED,
        speed=3,
        **table_of(2),
    )
    game.do("H" + " H S" * 5 + " H")
    assert Count(game.profile.casino.shoe, []).true() == -7
    assert dial(game, -10) <= 5
    assert game.shows("Right!", "is -10.")
    dial(game.do("H"), answer)
    assert game.shows(verdict, "-10 over 1.6 decks", "is -7.")
    assert game.do("H").shows("Your bet")


def test_a_run_of_taps_gives_no_answer():
    assert play_scene("count_question").do("H " * 9).shows("Running count?")


def test_the_tray_fills_as_the_shoe_is_played():
    game = new_game(speed=3, **table_of(2)).do("H")
    heights = [
        sum(game.do("H S").picture()[page * 128 + 120].bit_count() for page in (1, 2, 3))
        for _ in range(12)
    ]
    assert heights[-1] > heights[0] + 6


def test_after_a_shoe_a_report_parts_skill_from_luck():
    # Two stands on a stiff hand against a nine, which cost 0.04 and 0.03 of a bet on average.
    game = play_scene("shoe_report")
    assert game.shows("End of the shoe", "7 ROUNDS", "mistakes cost", "The cards gave")
    result = game.profile.casino.bankroll - 1000
    assert game.shows(f"+${result}", f"+${result + 1}", "-$1")
    assert game.do("H").shows("Your bet", "NEW SHOE")


def test_the_report_gives_no_verdict_on_moves_that_were_not_checked():
    script, cards, options = SCENES["shoe_report"]
    game = new_game(cards, coach=COACH_OFF, **options).do(script[:-2])
    game.do("hold:S choose:Coach choose:Coach hold:S hold:S H")
    assert game.shows("End of the shoe", "Moves not checked")
    assert not game.shows("No mis")
    assert not game.shows("cards gave")
