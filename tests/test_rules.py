"""Rounds, through `replay`'s engine: Classic's cases, Casino's rules, and what always holds."""

import copy
from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from blackjack.core.generator import Generator
from blackjack.core.hand import Hand
from blackjack.core.round import IllegalMoveError, Round
from blackjack.core.rules import CLASSIC, DECK_CHOICES, MOVE_NAMES, Rules
from blackjack.core.shoe import Shoe
from blackjack.core.table import Table
from host_sim.errors import UserError
from host_sim.text.notation import parse_cards, parse_rules
from host_sim.text.replay import replay_round
from tests.conftest import reference
from tests.portable.monkey import owed

CLASSIC_OUTCOMES = {
    "You win!": ("win", 1),
    "Push": ("push", 0),
    "Dealer wins": ("lose", -1),
    "Busted": ("bust", -1),
}

rule_sets = st.just(CLASSIC) | st.builds(Rules, st.sampled_from(DECK_CHOICES), *[st.booleans()] * 5)


@pytest.mark.parametrize(
    ("cards", "moves", "message", "you", "dealer"), reference("classic")["cases"]
)
def test_classic(cards, moves, message, you, dealer):
    result = replay_round(f"{cards} | {moves}", CLASSIC)
    [hand] = result["hands"]
    assert (hand["total"], result["dealer"]["total"]) == (you, dealer)
    assert (hand["result"], result["net"]) == CLASSIC_OUTCOMES[message]


def test_ten_ace_ace_is_twelve():
    assert Hand(parse_cards("T A A")).total == 12


@pytest.mark.parametrize(
    ("rules", "line", "hands", "dealer", "net"),
    [
        ("6D_S17", "A 5 K 9 |", "21 blackjack", 14, 15),
        ("6D_S17_6TO5", "A 5 K 9 |", "21 blackjack", 14, 12),
        ("6D_S17", "A K K A |", "21 push", 21, 0),
        ("6D_S17", "5 K 6 A T | H", "11 lose", 21, -10),  # the peek comes before the draw to 21
        ("6D_S17", "T A 9 K | Y", "19 lose", 21, 0),
        ("6D_S17", "T A 9 K | N", "19 lose", 21, -10),
        ("6D_S17", "T A 9 7 | Y S", "19 win", 18, 5),
        ("6D_S17", "A A K K | Y", "21 push", 21, 10),
        ("6D_S17", "A A K 5 | Y", "21 blackjack", 16, 10),
        ("6D_S17", "T 6 8 A 4 | S", "18 win", 17, 10),
        ("6D_H17", "T 6 8 A 4 | S", "18 lose", 21, -10),
        ("6D_H17", "T 6 8 A T 9 | S", "18 win", 17, 10),
        ("6D_S17", "6 5 5 T 2 T | D", "13 win", 25, 20),
        ("6D_S17", "T 5 6 T T 9 | D", "26 bust", 15, -20),
        ("6D_S17", "5 9 6 8 T | H H", "21 win", 17, 10),  # 21 stands by itself
        ("6D_S17", "7 6 7 5 7 T | H", "21 push", 21, 0),
        ("6D_S17_LS", "T T 6 5 9 | R", "16 surrender", 15, -5),
        ("6D_S17_LS", "T A 6 5 | Y R", "16 surrender", 16, -10),
        ("6D_S17", "A 9 A 9 K 5 | P", "21 win, 16 lose", 18, 0),
        ("6D_S17", "A 9 A 9 A A | P P", "12 lose, 12 lose", 18, -20),
        ("6D_S17", "A 6 A 5 K K T | P", "21 push, 21 push", 21, 0),
        ("6D_S17", "K 9 T 9 A 9 | P S", "21 win, 19 win", 18, 20),
        ("6D_S17", "8 9 8 9 3 T 2 9 | P D H S", "21 win, 19 win", 18, 30),
        ("6D_S17", "8 6 8 9 7 T 6 T 5 | P H H", "25 bust, 24 bust", 15, -20),
        (
            "6D_S17",
            "8 9 8 9 8 T 8 A 9 2 | P P S P S S S",
            "18 push, 19 win, 17 lose, 10 lose",
            18,
            -10,
        ),
    ],
)
def test_casino(rules, line, hands, dealer, net):
    result = replay_round(line, parse_rules(rules))
    assert ", ".join(f"{hand['total']} {hand['result']}" for hand in result["hands"]) == hands
    assert (result["dealer"]["total"], result["net"]) == (dealer, net)


@pytest.mark.parametrize(
    ("rules", "bankroll", "line", "reason"),
    [
        ("classic", 1000, "5 9 6 9 T | D", "not at this table"),
        ("6D_S17", 1000, "T T 6 9 | R", "not at this table"),
        ("6D_S17", 10, "8 6 8 9 | P", "not enough money"),
        ("6D_S17", 19, "8 6 8 9 | D", "not enough money"),
        ("6D_S17", 20, "8 6 8 9 3 | P D", "not enough money"),
        ("6D_S17", 14, "8 A 8 9 | Y", "insurance is not on offer"),
        ("6D_S17", 1000, "8 A 8 9 | S", "answer insurance first"),
        ("6D_S17", 1000, "8 6 9 9 | P", "not a pair"),
        ("6D_S17_LS", 1000, "2 6 3 9 4 | H R", "two cards only"),
        ("6D_S17_LS", 1000, "8 6 8 9 7 | P R", "not after a split"),
        ("6D_S17_NDAS", 1000, "8 6 8 9 3 | P D", "not after a split"),
        ("6D_S17", 1000, "8 6 8 9 8 8 8 | P P P P", "four hands at most"),
    ],
)
def test_illegal_moves_say_why(rules, bankroll, line, reason):
    with pytest.raises(UserError, match=reason):
        replay_round(line, parse_rules(rules), 10, bankroll)


def snapshot(table):
    game_round = table.round
    hands = [vars(hand) for hand in (*game_round.hands, game_round.dealer)]
    state = (hands, game_round.legal, game_round.moves, table.bankroll, table.shoe.copies)
    return copy.deepcopy((*state, table.generator.state))


@settings(max_examples=150)
@given(rule_sets, st.binary(min_size=1, max_size=4), st.integers(10, 400), st.booleans())
def test_cards_and_money_are_conserved_and_only_offered_moves_are_taken(rules, seed, money, pairs):
    choices = Generator(seed)
    table = Table(rules, lambda: seed)
    table.idle_bankroll = money
    table.shoe.stacked = [28, 20, 29, 36, 30, 31] if pairs else []
    seen = Counter()
    for _ in range(12):
        if table.is_broke():
            assert table.bankroll < 10
            break
        if choices.below(2):
            table.step_bet()
        if table.needs_shuffle():
            seen.clear()
        before = table.bankroll
        game_round = table.deal()
        while True:
            state = snapshot(table)
            for move in {*MOVE_NAMES, "", "HS", "x"} - set(game_round.legal):
                with pytest.raises(IllegalMoveError, match=r"cannot .*: \w"):
                    game_round.play(move)
            assert snapshot(table) == state
            assert table.bankroll >= 0
            if not game_round.legal:
                break
            legal = game_round.legal
            game_round.play("P" if "P" in legal else legal[choices.below(len(legal))])
        assert table.bankroll - before == (owed(game_round) if rules.casino else 0)
        on_table = [card for hand in (*game_round.hands, game_round.dealer) for card in hand.cards]
        assert sorted(on_table) == sorted(table.shoe.dealt)
        seen = Counter(on_table) if table.shoe.ran_out else seen + Counter(on_table)
        assert all(seen[card] + table.shoe.copies[card] == rules.decks for card in range(52))


@pytest.mark.parametrize("decks", DECK_CHOICES)
def test_the_shuffle_comes_between_rounds_once_three_quarters_are_gone(decks):
    table = Table(Rules(decks), lambda: b"cut")
    left = []
    while len(left) < 2 or left[-1] < left[-2]:
        game_round = table.deal()
        while game_round.legal:
            game_round.play(game_round.legal[1])
        left.append(table.shoe.remaining)
    assert left[-2] <= decks * 13 < left[-3]


def test_a_round_that_outlasts_the_shoe_goes_on_with_the_discards():
    shoe = Shoe(1, Generator(b"dry").bits)
    discards = {shoe.draw() for _ in range(38)}
    shoe.dealt = []
    cards = [shoe.draw() for _ in range(30)]
    assert len(set(cards)) == 30
    assert set(cards[14:]) <= discards
    assert shoe.past_cut_card()


def test_the_bet_steps_round_the_ladder_and_comes_down_to_fit():
    table = Table(Rules(), bytes)
    table.idle_bankroll = 130
    assert [table.step_bet() or table.bet for _ in range(5)] == [20, 50, 100, 10, 20]
    table.chosen_bet = 500
    assert table.deal().bet == 100


def test_the_table_refuses_what_would_disturb_a_round():
    table = Table(Rules(), bytes)
    table.shoe.stacked = parse_cards("T 6 5 9")
    table.deal()
    state = snapshot(table)
    for action in (table.deal, table.step_bet, table.restake, lambda: table.change_rules(Rules(2))):
        with pytest.raises(IllegalMoveError):
            action()
    assert snapshot(table) == state


@pytest.mark.parametrize(("bet", "bankroll"), [(0, 100), (15, 100), (-10, 100), (20, 19)])
def test_a_bet_must_be_payable_and_pay_whole_numbers(bet, bankroll):
    with pytest.raises(ValueError, match="bet"):
        Round(Rules(), iter(range(52)).__next__, bet, bankroll)
