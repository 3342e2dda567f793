"""Each verdict on a counter's answer agrees with the sum beneath it."""

import itertools
import math
import re
from fractions import Fraction

import pytest

from blackjack.coach.counting import sound_true_counts
from blackjack.coach.questions import bet_question, decks_question, true_question
from blackjack.gfx.canvas import FONT


def result_of(words):
    """Does the sum that is shown, and checks it. Returns its answer and its decks."""
    running, decks, answer = re.match(
        r"(\S+) over (\S+) decks? left,\n.* is (\S+)\.", words
    ).groups()
    assert math.floor(int(running) / Fraction(decks)) == int(answer), words
    assert max(map(FONT.width, words.split("\n"))) <= 124, words
    return int(answer), Fraction(decks)


def test_where_the_decks_are_given_one_answer_is_right():
    question = true_question(8, 104, 6, shows_tray=False)
    assert question.given == "RC +8, 2 decks left"
    assert [answer for answer in range(-9, 10) if question.judge(answer)[0]] == [4]
    for running, halves in itertools.product(range(-20, 21), range(1, 17)):
        question = true_question(running, 26 * halves, 8, shows_tray=False)
        assert result_of(question.explanation) == (question.lowest, halves / 2)
        assert question.lowest == question.highest


def test_where_they_are_judged_by_eye_the_sum_shown_gives_the_answer_that_was_called_right():
    for running, unseen in itertools.product(range(-13, 14, 2), range(9, 416, 11)):
        question = true_question(running, unseen, 8)
        lowest, highest = sound_true_counts(running, unseen)
        for answer in range(lowest - 1, highest + 2):
            right, words = question.judge(answer)
            shown, decks = result_of(words)
            assert right == (shown == answer)
            assert abs(52 * decks - unseen) <= max(26, unseen / 8)
            if unseen >= 26:  # with fewer, one card more or less can skip a count
                assert right == (lowest <= answer <= highest), (running, unseen, answer)


@pytest.mark.parametrize(
    ("unseen", "right", "words"),
    [
        (208, ["4"], "2 gone, of 6, leaves 4 decks. Call it 4."),
        (221, ["4", "4.5"], "1.7 gone, of 6, leaves 4.3 decks. Call it 4 or 4.5."),
        (229, ["4.5"], "1.6 gone, of 6, leaves 4.4 decks. Call it 4.5."),
    ],
)
def test_the_decks_are_judged_to_the_half(unseen, right, words):
    question = decks_question(unseen, 6)
    assert [name for at, name in enumerate(question.choices) if question.judge(at)[0]] == right
    assert question.explanation.replace("\n", " ") == words


@pytest.mark.parametrize(("count", "bet"), [(-4, "0"), (0, "15"), (2, "40"), (9, "150")])
def test_the_right_bet_is_the_ramps(count, bet):
    question = bet_question(count, (0,) * 6 + (15, 15, 40, 75, 100) + (150,) * 6)
    assert [name for at, name in enumerate(question.choices) if question.judge(at)[0]] == [bet]
    assert question.explanation.endswith("sits out." if bet == "0" else f"bets ${bet}.")
