"""Roughly what a round is worth after each card: by the chart, from an endless shoe."""

from array import array
from collections.abc import Callable
from functools import cache
from typing import TypeAlias

from blackjack.coach.lines import total_after
from blackjack.coach.strategy import Coach
from blackjack.core.cards import ACE, TEN
from blackjack.core.hand import Hand
from blackjack.core.rules import DOUBLE, HIT, SPLIT, STAND, SURRENDER, Rules

Row: TypeAlias = "array[float]"  # a worth after each value of card; the place for 0 is unused

_CARD_VALUES = range(1, TEN + 1)
# Beside the totals of `total_after`, a hand may be one of these.
BUST, NATURAL, _LONE_ACE, _LONE_TEN = range(22, 26)


def _row(worth: Callable[[int], float]) -> Row:
    return array("f", (0, *map(worth, _CARD_VALUES)))


def _mean(row: Row, ruled_out: int = 0) -> float:
    ranks = [value for value in (*_CARD_VALUES, TEN, TEN, TEN) if value != ruled_out]
    return sum(row[value] for value in ranks) / len(ranks)


def _hand(*values: int) -> Hand:
    return Hand(4 * value - 4 for value in values)


def _first_card(value: int) -> int:
    return _LONE_ACE if value == ACE else _LONE_TEN if value == TEN else value


def hand_after(hand: int, value: int) -> int:
    if hand < _LONE_ACE:
        return total_after(hand, value)
    total = total_after(-11 if hand == _LONE_ACE else TEN, value)
    return NATURAL if total == -21 else total


class Worths:
    """In first bets, against one up-card. The dealer's second card is taken to come last."""

    def __init__(self, rules: Rules, up: int) -> None:
        self._rules, self._up, self._coach = rules, up, Coach(rules)
        self.dealer = _first_card(up)
        # The hole card that a peek looks for, if there is one.
        self.partner = ACE + TEN - up if rules.peeks and up in (ACE, TEN) else 0
        self.second_card_row = cache(self._second_card_row)
        self.peek_row = cache(self._peek_row)
        self.player_row = cache(self._player_row)
        self.split_row = cache(self._split_row)
        self.dealer_row = cache(self._dealer_row)
        self._stand = cache(self._stand_worth)
        self._hits = cache(self._long_hand_hits)

    def _second_card_row(self, first: int) -> Row:
        return _row(lambda second: _mean(self.peek_row(first, second, 0)))

    def _peek_row(self, first: int, second: int, insurance: float) -> Row:
        """By the hole card, of which the peek tells only whether it makes a natural."""
        natural = hand_after(_first_card(first), second) == NATURAL
        worth = self._stand(NATURAL, self.dealer) if natural else self._two_cards(first, second)
        row = _row(lambda _: worth)
        if self.partner:
            row[self.partner] = 3 * insurance - (not natural)
        return row

    def _player_row(self, player: int, doubled: bool) -> Row:
        def worth(value: int) -> float:
            after = hand_after(player, value)
            if not doubled and self._hits(after):
                return _mean(self.player_row(after, False))
            return (1 + doubled) * self._stand(after, self.dealer)

        return _row(worth)

    def _split_row(self, pair: int) -> Row:
        resplits = self._rules.most_hands > 2
        if pair == ACE:
            row = _row(lambda value: self._stand(hand_after(-11, value), self.dealer))
            resplits = self._rules.resplit_aces
        else:
            row = _row(lambda value: self._two_cards(pair, value, was_split=True))
        if resplits and self._move(pair, pair, was_split=False) == SPLIT:
            row[pair] = 2 * _mean(row)
        return row

    def _dealer_row(self, stakes: tuple[int, ...], dealer: int, insurance: float) -> Row:
        """`stakes` has the hand that each first bet rides on."""
        row = _row(
            lambda value: sum(self._stand(hand, hand_after(dealer, value)) for hand in stakes)
        )
        row[TEN] += 3 * insurance
        return row

    def _stand_worth(self, player: int, dealer: int) -> float:
        rules = self._rules
        if player == BUST:
            return -1
        if dealer >= _LONE_ACE:
            return _mean(self.dealer_row((player,), dealer, 0), self.partner)
        if player == NATURAL:
            payout = rules.natural_tenths / 10 if rules.naturals_win else 1
            return 0 if dealer == NATURAL else payout
        if dealer == NATURAL:
            return -1 if rules.naturals_win or abs(player) < 21 else 0
        if abs(dealer) < 17 or (dealer == -17 and rules.hits_soft_17):
            return _mean(self.dealer_row((max(16, abs(player)),), dealer, 0))
        if dealer == BUST:
            return 1
        return (abs(player) > abs(dealer)) - (abs(player) < abs(dealer))

    def _two_cards(self, first: int, second: int, was_split: bool = False) -> float:
        player = total_after(total_after(0, first), second)
        move = self._move(first, second, was_split)
        if move in (HIT, DOUBLE):
            return _mean(self.player_row(player, move == DOUBLE))
        if move == SPLIT:
            return 2 * _mean(self.split_row(first))
        return -0.5 if move == SURRENDER else self._stand(player, self.dealer)

    def _move(self, first: int, second: int, was_split: bool) -> str:
        rules, hand = self._rules, _hand(first, second)
        offers = {
            DOUBLE: rules.may_double(hand.total, hand.soft)
            and (rules.double_after_split or not was_split),
            SPLIT: first == second and not was_split,
            SURRENDER: rules.may_surrender(self._up) and not was_split,
        }
        legal = (HIT, STAND, *(move for move in offers if offers[move] and rules.has_money))
        return self._coach.advise(hand, 4 * self._up - 4, legal)

    def _long_hand_hits(self, player: int) -> bool:
        if not 11 < abs(player) < 19:
            return abs(player) <= 11
        if player == -12:
            return True
        hand = _hand(ACE, ACE, -player - 12) if player < 0 else _hand(4, 6, player - 10)
        return self._coach.advise(hand, 4 * self._up - 4, (HIT, STAND)) == HIT


def opening_rows(worths: dict[int, Worths]) -> tuple[Row, dict[int, Row]]:
    """For the player's first card, and after each of those for the up-card."""

    def up_card_row(first: int) -> Row:
        return _row(lambda up: _mean(worths[up].second_card_row(first)))

    up_card_rows = {first: up_card_row(first) for first in _CARD_VALUES}
    return _row(lambda first: _mean(up_card_rows[first])), up_card_rows
