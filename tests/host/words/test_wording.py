"""What is said of cards, lists and pictures."""

import re

import pytest

from blackjack.gfx.widgets import draw_heading, draw_lines
from blackjack.ui.dialog import Dialog
from blackjack.ui.navigation import push
from host_sim.words.phrases import spoken
from tests.helpers.listening import HeardGame
from tests.helpers.playing import new_game
from tests.helpers.scenes import CASINO, CROWD, crowd_of, play_scene


def heard(cards="", **settings):
    return new_game(cards, kind=HeardGame, **settings)


def words_of(scene):
    return play_scene(scene, kind=HeardGame).words()


def test_cards_are_named_as_they_come_and_the_result_comes_last():
    game = heard("KS 5D 2H TC 6D 9C", **CASINO)
    assert "You get a king. Dealer gets a five. You get a two. Dealer shows" in game.hear("H H")
    assert game.hear("H").startswith("You get a six. Dealer shows a five. You have a king, a two")
    assert game.hear("S").startswith(
        "Dealer turns over a ten. Dealer gets a nine. Dealer has a five, a ten and a nine: 24, "
        "bust. You have a king, a two and a six: 18. You win! Won $10."
    )


@pytest.mark.parametrize(
    ("speed", "deal"), [(1, "H"), (3, "H"), (1, "down:H wait:50 up:H wait:3000 S")]
)
def test_each_card_of_the_other_players_is_told_once_even_if_it_is_skipped(speed, deal):
    game = heard(CROWD, **crowd_of(5, speed=speed))
    game.hear("H")
    game.do(deal)
    news = game.hear("")
    others = " ".join(re.findall(r"Player \d (?:gets|has) [^.]*", news))
    dealt = [what for *_, what in game.round.events if isinstance(what, int)]
    assert len(re.findall(r"\ban? \w+", others)) == len(dealt) > 10
    assert re.search(r"Player 1 (splits|has [^.]*; and)", news)
    assert re.search(r"Player 2 (doubles|has [^.]*doubled)", news)


def test_totals_that_are_hidden_are_not_said():
    assert "You have a ten and a six." in heard("TS KD 6H 7C", **CASINO, totals=0).hear("H H")


@pytest.mark.parametrize(("bankroll", "is_offered"), [(1000, True), (10, False)])
def test_a_split_is_offered_only_if_it_can_be_made(bankroll, is_offered):
    game = heard("8S 9D 8H 7C", **CASINO)
    game.profile.casino.idle_bankroll = bankroll
    assert ("Hold both: split" in game.hear("H H")) == is_offered


def test_moving_in_a_list_says_only_the_new_choice():
    game = heard()
    assert "Choices: Speed; Brightness" in game.hear("S choose:Settings")
    assert re.fullmatch(r"Selected: Brightness, \w+\. Choice 2 of \d\.", game.hear("S"))


def test_a_new_screen_needs_no_words_of_its_own(monkeypatch):
    class HelloScreen(Dialog):
        def draw(self, canvas):
            draw_heading(canvas, "Hello", "TC +2")
            draw_lines(canvas, "One sentence on\ntwo lines.\nPairs\t3/4")

    game = heard()
    monkeypatch.setattr(game.app.navigator, "load", lambda _route: HelloScreen)
    game.app.navigator.go(push("hello"))
    assert game.hear("") == (
        "Hello, true count plus 2. One sentence on two lines. Pairs, 3 of 4. Tap H or S: OK."
    )


def test_a_sleeping_screen_says_so_and_is_read_again_on_waking():
    game = heard()
    title = game.hear("")
    assert "asleep" in game.do("wait:100000").words()
    assert game.hear("H") == title


def test_the_tray_is_enough_for_the_answer_but_is_not_the_answer():
    game = play_scene("decks_drill", kind=HeardGame)
    question = game.app.screen.question
    decks, percent = map(int, re.search(r"for (\d) decks, is (\d+)% full", game.words()).groups())
    assert question.judge(round(2 * decks * (100 - percent) / 100))[0]
    assert question.choices[question.lowest] not in re.findall(r"\d+(?:\.5)?", game.words())


@pytest.mark.parametrize(
    ("scene", "pattern"),
    [
        ("chart", r"Ace and 6: hit against 2; double against 3 to 6; hit against 7 to ace\."),
        ("progress", r"8: not asked against 2; known against 3 to 4; right once against 5; missed"),
        ("challenge_result", r"won hands 4, 6, 7, 9, 12, 18 and 20\..* misplayed hands 2, 3, 4,"),
        ("challenge_code", r"Digit 2 is 2\. The code is 4 2 0 0\."),
        ("tour", r"Riverboat.* 3 of 3 stars"),
        ("tour_result", r"0 of 3 stars"),
        ("skills", r"Pairs, \d+%.* the latest first: 0, \d, 0, \d\."),
        ("statistics_graph", r"A graph, which runs between \d+ and \d+"),
        ("trophy_shelf", r"Three sevens"),
        ("count_rounds", r"Dealer, an? \w+.*\. You, an? \w+"),
    ],
)
def test_a_picture_that_means_something_is_described(scene, pattern):
    assert re.search(pattern, words_of(scene))


@pytest.mark.parametrize(
    ("drawn", "said"),
    [
        ("RC -3  TC +1", "running count minus 3, true count plus 1"),
        ("16 vs A", "16 against an ace"),
        ("** NEEDS 90%", "2 stars needs 90%"),
        ("6D S17 LS", "6D S17 LS"),
        ("-$21/hour", "minus $21/hour"),
    ],
)
def test_short_forms_are_spelled_out(drawn, said):
    assert spoken(drawn) == said
