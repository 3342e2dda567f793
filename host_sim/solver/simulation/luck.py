"""How much each card of a round gave, beyond what the shoe would give on average.

A card's luck is the round's worth after it, less the average worth after each card that could
have come. That averages exactly zero whatever "worth" means, so subtracting it from a result adds
no bias. The nearer the worth is to the truth, the more of the noise it takes away. Here it is that
of the chart's play from an endless shoe, with the hole card known from when it is dealt.
"""

from collections.abc import Callable
from functools import cache
from operator import mul

from blackjack.coach.strategy import Coach
from blackjack.coach.this_shoe import total_after
from blackjack.core.cards import ACE, TEN, VALUES
from blackjack.core.hand import Hand
from blackjack.core.round import Round
from blackjack.core.rules import DOUBLE, HIT, SPLIT, STAND, SURRENDER, Rules
from blackjack.core.shoe import Shoe

Row = tuple[float, ...]  # a worth after each value of card; the place for 0 is unused
Draw = tuple[int, int, int]  # the hand that a card went to: its total, its length and its bet

_CARD_VALUES = range(1, TEN + 1)
# Beside the totals of `total_after`, a hand may be one of these.
_BUST, _NATURAL, _LONE_ACE, _LONE_TEN = range(22, 26)


def _row(worth: Callable[[int], float]) -> Row:
    return (0.0, *map(worth, _CARD_VALUES))


def _mean(row: Row) -> float:
    return (sum(row) + 3 * row[TEN]) / 13


def _hand(*values: int) -> Hand:
    return Hand(4 * value - 4 for value in values)


def _total(hand: Hand) -> int:
    return -hand.total if hand.soft else min(hand.total, _BUST)


def _first_card(value: int) -> int:
    return _LONE_ACE if value == ACE else _LONE_TEN if value == TEN else value


def _after(hand: int, value: int) -> int:
    if hand < _LONE_ACE:
        return total_after(hand, value)
    total = total_after(-11 if hand == _LONE_ACE else TEN, value)
    return _NATURAL if total == -21 else total


class _Worths:
    """In first bets, against one up-card. `dealer` is the dealer's hand so far."""

    def __init__(self, rules: Rules, up: int) -> None:
        self._rules, self._up, self._coach = rules, up, Coach(rules)
        self.stand = cache(self._stand)
        self.dealer_row = cache(self._dealer_row)
        self.stand_row = cache(self._stand_row)
        self.hit_row = cache(self._hit_row)
        self.split_row = cache(self._split_row)
        self.hole_row = cache(self._hole_row)
        self.second_card_row = cache(self._second_card_row)
        self._move = cache(self._two_card_move)
        self._hits = cache(self._long_hand_hits)

    def _stand(self, player: int, dealer: int) -> float:
        rules = self._rules
        if player == _BUST:
            return -1
        if dealer >= _LONE_ACE:
            return _mean(self.dealer_row(player, dealer))
        if player == _NATURAL:
            payout = rules.natural_tenths / 10 if rules.naturals_win else 1
            return 0 if dealer == _NATURAL else payout
        if dealer == _NATURAL:
            return -1 if rules.naturals_win or abs(player) < 21 else 0
        if abs(dealer) < 17 or (dealer == -17 and rules.hits_soft_17):
            return _mean(self.dealer_row(max(16, abs(player)), dealer))
        if dealer == _BUST:
            return 1
        return (abs(player) > abs(dealer)) - (abs(player) < abs(dealer))

    def _dealer_row(self, player: int, dealer: int) -> Row:
        return _row(lambda value: self.stand(player, _after(dealer, value)))

    def _stand_row(self, player: int, dealer: int) -> Row:
        return _row(lambda value: self.stand(_after(player, value), dealer))

    def _hit_row(self, player: int, dealer: int) -> Row:
        def worth(value: int) -> float:
            after = _after(player, value)
            return (
                _mean(self.hit_row(after, dealer))
                if self._hits(after)
                else self.stand(after, dealer)
            )

        return _row(worth)

    def _split_row(self, pair: int, dealer: int) -> Row:
        if pair == ACE:
            return self.stand_row(-11, dealer)
        row = _row(lambda value: self._two_cards(pair, value, dealer, was_split=True))
        if self._rules.most_hands > 2 and self._move(pair, pair, False) == SPLIT:
            return (*row[:pair], 2 * _mean(row), *row[pair + 1 :])
        return row

    def _hole_row(self, first: int, second: int) -> Row:
        up = _first_card(self._up)
        return _row(lambda hole: self._dealt(first, second, _after(up, hole)))

    def _second_card_row(self, first: int) -> Row:
        if self._rules.hole_card:
            return _row(lambda second: _mean(self.hole_row(*sorted((first, second)))))
        return _row(lambda second: self._dealt(first, second, _first_card(self._up)))

    def _dealt(self, first: int, second: int, dealer: int) -> float:
        player = _after(_first_card(first), second)
        if player == _NATURAL or (dealer == _NATURAL and self._rules.peeks):
            return self.stand(player, dealer)
        return self._two_cards(first, second, dealer, was_split=False)

    def _two_cards(self, first: int, second: int, dealer: int, was_split: bool) -> float:
        player = total_after(total_after(0, first), second)
        move = self._move(first, second, was_split)
        if move == HIT:
            return _mean(self.hit_row(player, dealer))
        if move == DOUBLE:
            return 2 * _mean(self.stand_row(player, dealer))
        if move == SPLIT:
            return 2 * _mean(self.split_row(first, dealer))
        return -0.5 if move == SURRENDER else self.stand(player, dealer)

    def _two_card_move(self, first: int, second: int, was_split: bool) -> str:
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


class Luck:
    """Follows one shoe: `shuffle` with it, `watch` each round once dealt, and `measure` it."""

    def __init__(self, rules: Rules) -> None:
        self._rules = rules
        self._worths = {up: _Worths(rules, up) for up in _CARD_VALUES}
        self._up_card_rows = {first: self._up_card_row(first) for first in _CARD_VALUES}
        self._first_card_row = _row(lambda first: _mean(self._up_card_rows[first]))
        self._draws: list[Draw] = []
        self.shuffle()

    def _up_card_row(self, first: int) -> Row:
        return _row(lambda up: _mean(self._worths[up].second_card_row(first)))

    def shuffle(self) -> None:
        self._left = [0] + [4 * self._rules.decks] * 9 + [16 * self._rules.decks]
        self._size = sum(self._left)

    def watch(self, game_round: Round) -> None:
        """Notes which hand is in play at each draw."""
        draw, note = game_round.draw, self._draws.append

        def noted_draw() -> int:
            hand = game_round.hand
            note((_total(hand), len(hand.cards), hand.bet))
            return draw()

        game_round.draw = noted_draw

    def measure(self, game_round: Round, shoe: Shoe) -> float:
        """A finished round's luck, in first bets."""
        values = [VALUES[card] for card in shoe.dealt]
        left, size, luck = self._left, self._size, 0.0
        # Cards that come back from the discards keep their luck. A shuffle follows them.
        for row, value in zip(self._rows(game_round, values), values[:size], strict=False):
            luck += row[value] - sum(map(mul, row, left)) / size
            left[value] -= 1
            size -= 1
        self._size = size
        self._draws.clear()
        return luck

    def _rows(self, game_round: Round, values: list[int]) -> list[Row]:
        """The worths for each card, in the order dealt. None depends on that card or a later one."""
        first, up, second = values[:3]
        worths, bet = self._worths[up], game_round.bet
        rows = [self._first_card_row, self._up_card_rows[first], worths.second_card_row(first)]
        dealer = _first_card(up)
        second_card_at = 3
        if self._rules.hole_card:
            rows.append(worths.hole_row(*sorted((first, second))))
            dealer = _after(dealer, values[3])
        dealer_draws = len(game_round.dealer.cards) - 1 - self._rules.hole_card
        for player, length, hand_bet in self._draws[: len(values) - len(rows) - dealer_draws]:
            if length == 1:
                rows.append(worths.split_row(first, dealer))
            elif hand_bet > bet:
                rows.append(tuple(2 * worth for worth in worths.stand_row(player, dealer)))
            else:
                rows.append(worths.hit_row(player, dealer))
        if not self._rules.hole_card:
            second_card_at = len(rows)
        if dealer_draws:
            stakes = self._stakes(game_round)
            for value in values[len(rows) :]:
                if len(stakes) == 1:
                    rows.append(worths.dealer_row(stakes[0], dealer))
                else:
                    each = [worths.dealer_row(player, dealer) for player in stakes]
                    rows.append(tuple(map(sum, zip(*each, strict=True))))
                dealer = _after(dealer, value)
        if game_round.insurance:  # decided without sight of the dealer's second card
            row = rows[second_card_at]
            rows[second_card_at] = (*row[:TEN], row[TEN] + 3 * game_round.insurance / bet)
        return rows

    @staticmethod
    def _stakes(game_round: Round) -> list[int]:
        """The hand that each first bet rides on, as the dealer begins to draw."""
        if game_round.is_natural():
            return [_NATURAL]
        return [
            min(hand.total, _BUST)
            for hand in game_round.hands
            for _ in range(hand.bet // game_round.bet)
        ]
