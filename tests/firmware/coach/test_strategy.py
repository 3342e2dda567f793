"""The board's tables against the solver: the coach's values, the chart and the house edge."""

import copy
import json
import sys

import numpy as np
import pytest

from blackjack.coach import chart, strategy
from blackjack.coach.edge import edge_text, fresh_edge, house_edge
from blackjack.coach.indices import index_plays
from blackjack.coach.strategy import Coach
from blackjack.coach.tables import SOLVED
from blackjack.core.hand import Hand
from blackjack.core.rules import CLASSIC, DECK_CHOICES, RULES, Rules
from host_sim.resources import PACKAGE_FOLDER
from host_sim.solver.analysis import (
    ILLEGAL,
    TWO_CARD_COUNTS,
    TWO_CARD_HANDS,
    fresh_analysis,
    game_value,
)
from host_sim.solver.chart import build_chart
from host_sim.solver.tables import inputs_hash, refuse_untaught_rules, solved_rules
from host_sim.solver.totals import ROWS, Rows
from host_sim.text.notation import parse_cards, parse_rules
from tests.conftest import reference

PRINTED = reference("printed_chart")
GAMES = [(decks, hits) for decks in DECK_CHOICES for hits in (False, True)]


def card(value):
    return (value - 1) * 4


def sample(decks, hits_soft_17, step):
    """Each game starts elsewhere in the list, so that together they try many combinations."""
    start = GAMES.index((decks, hits_soft_17)) * 5 % step
    return solved_rules(decks=decks, hits_soft_17=hits_soft_17)[start::step]


def test_the_tables_are_fresh():
    source = (PACKAGE_FOLDER / "coach/tables/edge.py").read_text()
    assert inputs_hash() in source, "run `make generate`"


def test_every_choice_in_the_menu_is_solved():
    offered = {option: {choice[0] for choice in choices} for option, _, _, choices in RULES}
    del offered["penetration"]
    assert offered == {option: set(choices) for option, choices in SOLVED}


def check_values(rules):
    coach, analysis = Coach(rules), fresh_analysis(rules)
    table = analysis.table(rules, analysis.hands.find(TWO_CARD_COUNTS))
    hands = [Hand(map(card, values)) for values in TWO_CARD_HANDS]
    for up in range(1, 11):
        for row, hand in enumerate(hands):
            exact = {move: values[row, up - 1] for move, values in table.items()}
            legal = tuple(move for move in exact if exact[move] != ILLEGAL)
            for move in legal:
                assert abs(coach.value(hand, card(up), move) / 10000 - exact[move]) < 0.001
            assert max(exact.values()) - exact[coach.advise(hand, card(up), legal)] < 0.0002


@pytest.mark.parametrize("game", GAMES)
def test_the_coach_the_chart_and_the_edge_are_the_solvers(game):
    for rules in sample(*game, 59):
        check_values(rules)
    rows = Rows(fresh_analysis(Rules(*game)))
    for rules in sample(*game, 13):
        coach = Coach(rules)
        entries = [chart.entry(coach, *row, up) for row in ROWS for up in range(1, 11)]
        assert entries == rows.chart(rules), rules.name()
        assert fresh_edge(rules) / 1000 == pytest.approx(-100 * game_value(rules), abs=0.005)


def test_classic():
    check_values(CLASSIC)
    assert house_edge(CLASSIC) == round(-100_000 * reference("classic")["best_play_ev"])
    assert {each for row in build_chart(CLASSIC)["Hard"].values() for each in row} == {"H", "S"}


def test_a_mistake_costs_what_it_gives_up():
    coach, hand = Coach(Rules()), Hand(parse_cards("T 6"))
    costs = [coach.mistake_cost(hand, card(10), tuple("HSDR"), move) for move in "HSDR"]
    assert np.allclose(costs, [347, 410, 5694, 0], atol=2)


@pytest.mark.parametrize("name", ["6D_S17", "8D_S17_LS", "6D_H17_LS", "8D_H17"])
def test_the_chart_is_the_printed_one(name):
    ours, printed = build_chart(parse_rules(name)), PRINTED[name[3:]]
    for total in range(5, 18):
        assert ours["Hard"][str(total)] == printed["hard"][str(total)].split()
    for other in range(2, 10):
        assert ours["Soft"][f"A,{other}"] == printed["soft"][str(other + 11)].split()
    assert list(ours["Pairs"].values()) == [printed["pairs"][rank].split() for rank in "23456789TA"]


@pytest.mark.parametrize(
    ("cards", "up", "best", "printed"),
    [("T 2", "4", "H", "S"), ("8 7", "T", "H", "R"), ("4 5 7", "T", "S", "H")],
)
def test_where_best_play_beats_the_chart_the_chart_is_not_marked_wrong(cards, up, best, printed):
    coach, hand, [up_card] = Coach(Rules()), Hand(parse_cards(cards)), parse_cards(up)
    legal = ("H", "S", "D", "R") if len(hand.cards) == 2 else ("H", "S")
    assert coach.advise(hand, up_card, legal) == best
    assert coach.mistake_cost(hand, up_card, legal, printed) == 0


@pytest.mark.parametrize(
    ("name", "cards", "up", "legal", "move"),
    [
        ("6D_S17_ENHC", "6 5", "T", "HSD", "H"),
        ("6D_S17_ENHC", "8 8", "T", "HSDP", "H"),
        ("6D_S17_ENHC", "8 8", "A", "HSDP", "H"),
        ("6D_S17_ENHC", "A A", "A", "HSDP", "H"),
        ("6D_S17_ENHC", "A A", "T", "HSDP", "P"),
        ("6D_S17_ENHC_ES10", "T 4", "T", "HSDR", "R"),
        ("6D_S17_ENHC_RSA", "A A", "A", "SP", "P"),
        ("6D_S17_D9", "A 7", "6", "HS", "S"),
        ("6D_S17", "T 9", "A", "YN", "N"),
        ("1D_S17", "5 4", "A", "YN", "N"),
    ],
)
def test_advice(name, cards, up, legal, move):
    coach = Coach(parse_rules(name))
    assert coach.advise(Hand(parse_cards(cards)), parse_cards(up)[0], tuple(legal)) == move


@pytest.mark.parametrize(("cards", "move"), [("T 9", "X"), ("T 9", "P"), ("2 3 4", "D")])
def test_a_move_that_the_hand_cannot_have_raises(cards, move):
    with pytest.raises(ValueError, match="not a move"):
        Coach(Rules()).advise(Hand(parse_cards(cards)), card(6), ("H", move))


@pytest.mark.parametrize("ask", [Coach, house_edge, index_plays])
def test_rules_that_were_not_solved_raise(ask):
    three_decks = copy.copy(Rules())
    three_decks.decks = 3
    for rules in (three_decks, Rules(6, casino=False), Rules(1, True, casino=False)):
        with pytest.raises(ValueError, match="solved"):
            ask(rules)


@pytest.fixture
def charlie(monkeypatch):
    """A row for a rule that the solver has never heard of."""
    row = ("charlie", "Charlie", len(RULES), ((0, "No", ""), (5, "5 cards", "CHARLIE")))
    monkeypatch.setattr("blackjack.coach.tables.RULES", (*RULES, row))
    monkeypatch.setattr("host_sim.text.rule_words.RULES", (*RULES, row))
    return lambda cards: monkeypatch.setattr(Rules, "charlie", cards, raising=False)


@pytest.mark.parametrize(
    "words", ["edge", "chart", "odds --hand 16 --up T", "plan --bankroll 9k", "simulate --rounds 9"]
)
def test_a_new_rule_is_refused_by_name_while_it_is_on(charlie, command, refused, words):
    charlie(5)
    assert "'Charlie' has not been solved" in refused(*words.split())
    with pytest.raises(ValueError, match="Charlie"):
        Coach(Rules())
    assert edge_text(Rules()) == "UNSOLVED"
    charlie(0)
    if words != "edge":  # which takes a second
        assert "Charlie: No" in " ".join(command(*words.split())[1].split())


def test_no_tables_are_made_for_a_rule_that_is_only_said_to_be_solved():
    with pytest.raises(ValueError, match="lists penetration"):
        refuse_untaught_rules([("resplit_aces", (False, True)), ("penetration", (50, 75))])


def test_no_table_stays_loaded():
    assert Coach(Rules(2)).value(Hand(parse_cards("T 9")), card(7), "S") > 0
    assert not [name for name in sys.modules if name.startswith("blackjack.coach.tables.")]
    assert not hasattr(sys.modules["blackjack.coach.tables"], strategy.table_name(Rules(2), 7))


ON_BOTH = """
from blackjack.coach import chart, edge, indices, strategy
from blackjack.coach.advisor import HI_LO, Advisor
from blackjack.core.hand import Hand
from blackjack.core.round import Round
from blackjack.core.rules import Rules
answers = []
for rules in (Rules(), Rules(1, True), Rules(5, surrender=2, hole_card=False, double_from=9)):
    coach = strategy.Coach(rules)
    answers += [edge.house_edge(rules), indices.index_plays(rules)]
    for up in range(1, 11):
        hand = Hand((28, 29))
        answers += [coach.value(hand, up * 4 - 4, "P"), chart.entry(coach, 2, 8, up)]
        cards = [28, up * 4 - 4, 29, 8]
        game_round = Round(rules, lambda: cards.pop(0))
        advisor = Advisor(coach, game_round, None, HI_LO, True, up - 6)
        answers += [advisor.reason(), [advisor.cost(move) for move in game_round.legal]]
"""


def test_micropython_answers_alike_and_a_coach_is_small(micropython):
    measure = """
import gc, json
print(json.dumps(answers))
def free():
    gc.collect()
    return gc.mem_free()
rules = Rules()
before = free()
coaches = [strategy.Coach(rules) for _ in range(20)]
for coach in coaches:
    coach.advise(hand, 36, ("H", "S"))
print((before - free()) // 20)
"""
    answers, size_bytes = micropython(ON_BOTH + measure).splitlines()
    here = {}
    exec(ON_BOTH, here)
    assert json.loads(answers) == json.loads(json.dumps(here["answers"]))
    assert int(size_bytes) < 2300  # two columns and the trends, in pieces
