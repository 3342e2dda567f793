"""The count, and the judging of a move at each of the coach's levels."""

import itertools
import re

import numpy as np
import pytest

from blackjack.coach.advisor import CHART, HI_LO, THIS_SHOE, Advisor
from blackjack.coach.counting import TAGS_TEXT, Count, sound_true_counts, tag, true_count
from blackjack.coach.drill import index_play_cards
from blackjack.coach.indices import INSURANCE_ONLY
from blackjack.coach.strategy import Coach
from blackjack.core.cards import make_card
from blackjack.core.generator import Generator
from blackjack.core.round import Round
from blackjack.core.rules import CLASSIC, Rules
from blackjack.core.shoe import Shoe
from blackjack.core.table import Table
from blackjack.gfx.canvas import FONT
from host_sim.text.notation import parse_cards, parse_rules
from tests.conftest import reference
from tests.helpers.average_shoes import faults

LEVELS = (CHART, HI_LO, THIS_SHOE)
PLAIN = Rules(surrender=False)


def deal(cards, moves="", rules=PLAIN, gone=()):
    """`gone` has the ranks of which all the spades and hearts have been dealt before."""
    shoe = Shoe(rules.decks, itertools.count().__next__)
    for rank in gone:
        shoe.stacked += parse_cards(f"{rank}S {rank}H") * rules.decks
    while shoe.stacked:
        shoe.draw()
    shoe.stacked = parse_cards(cards)
    game_round = Round(rules, shoe.draw)
    for move in moves:
        game_round.play(move)
    return game_round, shoe


def advise(game_round, shoe, level, counting=True, count=None, **plays):
    advisor = Advisor(Coach(game_round.rules), game_round, shoe, level, counting, count, **plays)
    assert bool(list(advisor.work())) <= (level == THIS_SHOE)
    return advisor


def test_the_tags_that_are_taught_are_the_ones_that_are_counted():
    assert TAGS_TEXT.split() == ["2-6:", "+1", "7-9:", "0", "10-A:", "-1"]
    for card, expected in enumerate(np.repeat([-1, 1, 1, 1, 1, 1, 0, 0, 0, -1, -1, -1, -1], 4)):
        shoe = Shoe(1, int)
        shoe.stacked = [card]
        assert tag(shoe.draw()) == Count(shoe, []).running == expected


def test_the_count_is_of_cards_seen_and_is_floored():
    game_round, shoe = deal("2S 6D 3H KC", rules=Rules(1))
    count = Count(shoe, game_round.hidden)
    assert (count.running, count.unseen, count.true()) == (3, 49, 3)
    count.see(game_round.hidden[0])
    assert (count.running, count.unseen) == (2, 48)
    assert [true_count(*each) for each in ((-7, 104), (7, 104), (-1, 300), (3, 0))] == [
        -4,
        3,
        -1,
        156,
    ]


@pytest.mark.parametrize(
    ("running", "unseen", "sound"),
    [(-8, 83, (-6, -5)), (0, 100, (0, 0)), (10, 156, (2, 3)), (6, 260, (1, 1)), (4, 26, (7, 9))],
)
def test_a_sound_estimate_of_the_decks_is_right_and_a_wrong_count_is_wrong(running, unseen, sound):
    assert sound_true_counts(running, unseen) == sound


def test_the_exact_count_and_the_one_from_the_decks_shown_are_always_sound():
    for running, unseen in itertools.product(range(-20, 21), range(5, 417)):
        lowest, highest = sound_true_counts(running, unseen)
        tenths_of_a_deck = (unseen * 10 + 26) // 52
        assert lowest <= true_count(running, unseen) <= highest
        assert lowest <= 10 * running // tenths_of_a_deck <= highest


@pytest.mark.parametrize("cards", ["TD 3D 2C 9C", "TD KD 6C 9C"])
def test_a_right_index_play_is_no_mistake_where_the_count_is_in_use(cards):
    game_round, shoe = deal(cards, gone="45")
    assert Count(shoe, game_round.hidden).true() == 4
    assert advise(game_round, shoe, CHART, counting=False).cost("S") > 0
    chart, hi_lo = (advise(game_round, shoe, level) for level in (CHART, HI_LO))
    assert (chart.best, chart.cost("S"), chart.cost("H")) == ("H", 0, 0)
    assert (hi_lo.best, hi_lo.cost("S")) == ("S", 0)
    assert 0 < hi_lo.cost("H") < hi_lo.cost("D")
    assert hi_lo.reason("H").startswith("At +4, don't hit.\nStand from ")
    assert advise(*deal(cards, gone="J"), CHART).cost("S") > 0


@pytest.mark.parametrize(
    ("level", "counting", "gone", "mistakes"),
    [
        (CHART, False, "45", "Y"),
        (CHART, True, "45", ""),
        (CHART, True, "", "Y"),
        (HI_LO, False, "45", "N"),
        (HI_LO, True, "", "Y"),
        (THIS_SHOE, False, "789", "N"),  # the count is blind to these
        (THIS_SHOE, True, "2345JQ", "Y"),
    ],
)
def test_insurance_is_graded_by_what_the_level_knows(level, counting, gone, mistakes):
    advisor = advise(*deal("3D AD 6C 9C", gone=gone), level, counting)
    assert "".join(move for move in "YN" if advisor.cost(move)) == mistakes
    assert advisor.cost(advisor.best) == 0


@pytest.mark.parametrize(("others", "best"), [("4S", "Y"), ("4S 5S", "N"), ("4S 5S 6S", "N")])
def test_insurance_that_only_breaks_even_is_declined(others, best):
    game_round, shoe = deal("3D AD 6C 9C", rules=Rules(1))
    shoe.copies[:52] = bytes(card in parse_cards(f"TS KS 2S {others}") for card in range(52))
    shoe.remaining = sum(shoe.copies)
    advisor = advise(game_round, shoe, THIS_SHOE)
    assert (advisor.best, advisor.values["Y"] == 0) == (best, others == "4S 5S")


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize(("up", "moves"), [("A", ""), ("A", "N"), ("4", "")])
def test_nothing_depends_on_the_hole_card(level, up, moves):
    answers = set()
    for hole in "259" + "K" * (not moves):
        advisor = advise(*deal(f"TD {up}D 2C {hole}S", moves, Rules(1)), level)
        answers.add((advisor.best, advisor.reason(), *map(advisor.cost, advisor.legal)))
    assert len(answers) == 1


@pytest.mark.parametrize(
    ("cards", "left", "most"), [("2S 4S 5S 6S", "AS 5H", 5000), ("3S 6S 3H 6H", "AS AH AD", 10000)]
)
def test_a_hit_from_a_shoe_that_may_run_out_has_no_wild_value(cards, left, most):
    game_round, shoe = deal(cards, rules=Rules(1))
    shoe.copies[:52] = bytes(card in parse_cards(left) for card in range(52))
    shoe.remaining = sum(shoe.copies)
    assert abs(advise(game_round, shoe, THIS_SHOE).values["H"]) <= most


def test_a_drill_needs_no_shoe():
    game_round, _ = deal("TD 3D 2C 9C")
    assert [advise(game_round, None, level).best for level in LEVELS] == list("HHH")
    assert [advise(game_round, None, level, count=5).best for level in LEVELS] == list("HSS")
    reason = advise(game_round, None, HI_LO, count=-1).reason()
    assert reason == "The true count is -1.\nStand only from +2."
    with pytest.raises(ValueError, match="legal"):
        advise(game_round, None, CHART).cost("P")


@pytest.mark.parametrize(
    ("name", "count", "lengths", "index_set"),
    [
        ("6D_S17_LS", -7.5, (2, 3), 1),
        ("6D_S17_NDAS_D10", -7.5, (2,), 0),
        ("6D_H17_LS", -3, (2,), 2),
        ("8D_S17_ES10_ENHC", 0.5, (2, 3), 1),
        ("4D_H17_RSA", 4.5, (2,), 0),
        ("6D_H17_SP2_LS", 8, (2,), 2),
        ("2D_H17", -1, (2,), 1),
        ("1D_S17", 3, (2,), 2),
    ],
)
def test_the_best_move_is_never_stopped_and_a_clear_loser_always_is(
    name, count, lengths, index_set
):
    found = faults(parse_rules(name), count, lengths, index_set)
    assert found.pop("moves") > 1200
    assert not +found


def test_the_wide_margin_of_one_deck_at_a_high_count_lets_no_clear_loser_pass():
    found = faults(parse_rules("1D_S17"), 6, (2,), 0)
    assert (found["moves"] > 1200, found["best_stopped"], found["loser_passed"]) == (True, 0, 0)


def test_at_one_deck_the_best_move_for_the_very_cards_of_a_longer_hand_is_no_mistake():
    found = faults(parse_rules("1D_S17"), 7.5, (3, 4), 1)
    assert (found["moves"] > 1000, found["best_stopped"]) == (True, 0)


def question(rules, cards, moves="", level=HI_LO, gone="", **options):
    cards = " ".join(rank + "C" for rank in cards.split())
    game_round, shoe = deal(cards, moves, parse_rules(rules), gone)
    return advise(game_round, shoe, level, level == HI_LO, **options)


@pytest.mark.parametrize(
    ("rules", "cards", "count", "index_set", "right"),
    [
        ("6D_S17", "T 4 3 9", -5, 1, "HS"),  # the count's play, and the chart's
        ("6D_H17", "A 6 8 9", -3, 1, "SD"),
        ("6D_S17_LS", "T T 5 9", None, 1, "HR"),  # off the top, the count is just below 0
        ("6D_S17", "T 3 2 9", 5, 0, "HS"),
        ("6D_S17", "T 3 2 9", 5, 1, "S"),  # a taught index overrules the chart
        ("6D_S17", "A 5 8 9", 6, 1, "SD"),
        ("6D_S17", "A 5 8 9", 6, 2, "D"),
        ("6D_S17", "T 4 2 9", -4, 1, "H"),
    ],
)
def test_which_moves_are_right_at_a_count(rules, cards, count, index_set, right):
    advisor = question(rules, cards, count=count, index_set=index_set)
    assert "".join(move for move in advisor.legal if not advisor.cost(move)) == right


@pytest.mark.parametrize("index_set", range(3))
def test_none_of_92_published_plays_is_a_mistake_just_past_its_index(index_set):
    rows, generator = reference("all_indices")["rows"], Generator(b"92")
    for hand, up, move, index in rows:
        cards = [*index_play_cards(hand, up, generator), make_card("2")]
        game_round = Round(PLAIN, iter(cards).__next__)
        if "N" in game_round.legal and move != "Y":
            game_round.play("N")
        above, below = (
            advise(game_round, None, HI_LO, count=count, index_set=index_set)
            for count in (index + 1, index - 2)
        )
        assert not above.cost(move), (hand, up, move)
        others = [other for other in below.legal if other != move]
        assert not all(map(below.cost, others)), (hand, up, move)
    assert len(rows) == 92


def test_what_a_lesson_taught_is_never_wrong_and_is_all_that_overrules_the_chart():
    taught = [("12", "2", "S", 0), ("insurance", "A", "Y", 1)]
    advisor = question("4D_S17", "T 2 2 9", count=0, taught=taught)
    assert (advisor.best, advisor.cost("S"), advisor.cost("H")) == ("S", 0, 0)
    assert question("4D_S17", "T 2 2 9", count=0).cost("S")
    assert question("4D_S17", "T A 2 9", count=1, taught=taught).best == "Y"
    assert not question("4D_S17", "T 3 2 9", count=6, taught=taught).cost("H")


def test_a_stated_cost_grows_with_the_count():
    costs = [question("6D_S17", "T 3 2 9", count=count).cost("H") for count in (4, 6, 8)]
    assert costs == pytest.approx([420, 720, 1000], abs=60)


def test_the_printed_chart_is_no_mistake_where_one_deck_departs_from_it():
    advisor = question("1D_S17", "T 4 2 9", level=CHART)
    assert advisor.coach.mistake_cost(advisor.hand, advisor.up_card, advisor.legal, "S")
    assert (advisor.best, advisor.cost("S")) == ("H", 0)


@pytest.mark.parametrize(
    ("rules", "cards", "move", "options", "reason"),
    [
        ("6D_S17", "T 4 2 9", "", {}, "The chart says stand. With 10-2, hit."),
        ("6D_S17_LS", "8 T 7 9", "", {}, "The chart says surrender. With 8-7, hit."),
        ("6D_S17", "4 T 5 9 7", "", {"moves": "H"}, "The chart says hit. With 3 cards, stand."),
        ("6D_S17", "T 5 3 9", "H", {}, "A dealer's 5 often busts, so don't bust first."),
        ("6D_S17", "T 5 3 9", "D", {}, "Doubling may bust 13, and lose twice the bet."),
        ("6D_S17_LS", "T 5 3 9", "R", {}, "Playing on loses less than half of your bet."),
        ("6D_S17", "T 6 Q 9", "H", {}, "Most cards would bust your 20."),
        ("6D_S17", "T 6 Q 9", "P", {}, "Splitting 10s does worse than standing on 20."),
        ("6D_S17", "8 T 8 9", "H", {}, "Splitting 8s loses less than hitting 16."),
        ("6D_S17", "8 6 8 9", "S", {}, "Splitting 8s wins more than standing on 16."),
        ("6D_S17", "6 9 3 9", "S", {}, "No card can bust 9, so take another."),
        ("6D_S17", "6 T 3 9", "D", {}, "Doubled, this hand loses more often than it wins."),
        ("6D_S17", "6 7 3 9", "D", {}, "Doubling wins less here: it allows only one card."),
        ("6D_S17", "5 3 3 9", "D", {}, "Doubled, this hand loses more often than it wins."),
        ("6D_S17", "5 3 3 9", "D", {"level": HI_LO, "count": 6},
         "Doubling wins less here: it allows only one card."),
        ("6D_S17_LS", "T 9 9 9", "R", {}, "This hand wins on average: don't give half away."),
        ("6D_S17", "A 5 7 9", "S", {}, "Standing on 18 wins, but twice the bet wins more."),
        ("6D_S17_LS", "T T 6 9", "S", {}, "You lose over half a bet by standing on 16."),
        ("6D_S17_ENHC", "6 T 5", "D", {}, "A dealer blackjack would take both of your bets."),
        ("6D_S17_ENHC", "6 T 5", "S", {}, "No card can bust 11, so take another."),
        ("6D_S17", "T 3 2 9", "", {"level": THIS_SHOE, "gone": "456"},
         "Chart: hit. But the cards left: stand."),
        ("6D_S17", "T 4 3 9", "", {"level": HI_LO, "count": -8, "index_set": INSURANCE_ONLY},
         "The usual play. At -8, hit is right too."),
        ("6D_S17", "T 4 3 9", "D", {"level": HI_LO, "count": -8, "index_set": INSURANCE_ONLY},
         "Doubling may bust 13, and lose twice the bet."),
        ("6D_S17", "T 2 3 9", "S", {"level": HI_LO, "count": -8},
         "The true count is -8. Stand only from -1."),
        ("6D_S17", "6 T 4 9", "S", {"level": HI_LO, "count": 6},
         "Standing wastes a safe card and a good bet."),
    ],
)  # fmt: skip
def test_a_reason_answers_the_move_that_was_made(rules, cards, move, options, reason):
    advisor = question(rules, cards, **{"level": CHART} | options)
    assert advisor.reason(move).replace("\n", " ") == reason


def check_reasons(advisor):
    """Each fits, and names no move but the one that was made and the one that is better."""
    for move in ["", *filter(advisor.cost, advisor.legal)]:
        better, reason = advisor.better(move), advisor.reason(move)
        assert not advisor.cost(better)
        assert [FONT.width(line) <= 124 for line in reason.split("\n")] == [True, True], reason
        assert all(map(FONT.glyph, reason.replace("\n", "").encode()))
        words = {"H": r"\bhit", "S": "stand", "D": "doubl", "P": "split", "R": "surrender|half"}
        named = {each for each in words if re.search(words[each], reason.lower())}
        assert not move or named <= {move, better}, (move, reason)


@pytest.mark.parametrize(
    ("name", "count"),
    [("6D_S17_LS", None), ("1D_H17_ES10_ENHC", None), ("classic", None), ("6D_H17_LS", -12),
     ("2D_S17_LS", 5)],
)  # fmt: skip
def test_every_reason_against_every_wrong_move(name, count):
    rules = parse_rules(name)
    coach = Coach(rules)
    for up, low, high in itertools.product(range(0, 40, 4), repeat=3):
        game_round = Round(rules, itertools.cycle((low, up, high, 16)).__next__)
        while low <= high and game_round.legal and len(game_round.hand.cards) < 4:
            check_reasons(Advisor(coach, game_round, None, HI_LO, True, count, low % 3))
            game_round.play("N" if "N" in game_round.legal else "H")


def test_split_aces_are_not_said_to_depart_from_a_chart_that_would_hit_them():
    rules = parse_rules("1D_S17_RSA_ENHC")
    advisor = advise(*deal("AS AH AD AC", "NP", rules), CHART)
    assert advisor.legal == ("S", "P")
    assert "chart" not in advisor.reason()


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize(
    "rules", [CLASSIC, Rules(1, True), parse_rules("2D_S17_D10_RSA_ENHC_ES10")], ids=Rules.name
)
def test_every_question_has_a_best_move_and_a_reason_that_fits(rules, level):
    table = Table(rules, bytes)
    for _ in range(40):
        game_round = table.deal()
        while game_round.legal:
            advisor = advise(game_round, table.shoe, level)
            costs = [advisor.cost(move) for move in game_round.legal]
            assert advisor.cost(advisor.best) == min(costs) == 0
            check_reasons(advisor)
            game_round.play(advisor.best)
