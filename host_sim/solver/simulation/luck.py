"""How much the cards of each round gave, beyond what the shoe would give on average.

A card's luck is the round's worth after it, less the average worth after each card that could
have come. That averages exactly zero however rough the worths are, so subtracting it from a result
adds no bias. It needs only that no worth depends on a card that has not been counted yet.
"""

from array import array

import numpy as np
from numpy.typing import NDArray

from blackjack.core.cards import TEN, VALUES
from blackjack.core.crowd import SharedRound
from blackjack.core.hand import SURRENDERED
from blackjack.core.round import INSURANCE_ANSWERS, Round
from blackjack.core.rules import Rules
from blackjack.core.shoe import Shoe
from host_sim.solver.simulation.worths import BUST, NATURAL, Row, Worths, hand_after, opening_rows

# What is known when a card is counted. A peek is counted as a look at the hole card, which stays.
_ANY_CARD, _PEEK, _PAST_THE_HOLE, _HOLE = b"a", b"p", b"d", b"h"
_VALUE_OF = VALUES.ljust(256)
_NO_LUCK = array("f", [0] * (TEN + 1))  # the row of another player's card


class Luck:
    """`watch` each round once it is dealt, and `note` it when it is over. Then `measure` them."""

    def __init__(self, rules: Rules) -> None:
        self._rules = rules
        self._worths = {up: Worths(rules, up) for up in range(1, TEN + 1)}
        self._first_card_row, self._up_card_rows = opening_rows(self._worths)
        self._draws: list[Row] = []
        # For each card, in the order that the player learns of them: the hole card comes late.
        self._rows: list[Row] = []
        self._values = bytearray()
        self._kinds = bytearray()
        self._rounds: list[tuple[int, int]] = []  # how many were counted, and the peek's partner

    def watch(self, game_round: Round) -> None:
        draw, note, bet = game_round.draw, self._draws.append, game_round.bet
        worths = self._worths[VALUES[game_round.dealer.cards[0]]]

        def draw_for_the_hand_in_play() -> int:
            """The dealer's draws come through here too; `note` drops their rows."""
            hand = game_round.hand
            if len(hand.cards) == 1:
                note(worths.split_row(VALUES[hand.cards[0]]))
            else:
                player = -hand.total if hand.soft else min(hand.total, 21)
                note(worths.player_row(player, hand.bet > bet))
            return draw()

        game_round.draw = draw_for_the_hand_in_play

    def note(self, game_round: Round, shoe: Shoe) -> None:
        values = bytes(shoe.dealt).translate(_VALUE_OF)
        others_dealt = others_drew = b""
        if game_round.events:
            values, others_dealt, others_drew = self._set_others_apart(game_round, values)
        first, up, second = values[:3]
        worths = self._worths[up]
        dealer_values = bytes(game_round.dealer.cards[1:]).translate(_VALUE_OF)
        draws = len(values) - 3 - len(dealer_values)
        insurance = game_round.insurance / game_round.bet
        rows = [self._first_card_row, self._up_card_rows[first], worths.second_card_row(first)]
        rows += [_NO_LUCK] * len(others_dealt)
        self._values += values[:3] + others_dealt
        kinds = len(rows) * _ANY_CARD
        if worths.partner:
            rows.append(worths.peek_row(first, second, insurance))
            self._values.append(values[3])
            kinds += _PEEK
            insurance = 0
        rows += [_NO_LUCK] * len(others_drew) + self._draws[:draws]
        self._draws.clear()
        self._values += others_drew + values[3 + self._rules.hole_card :][:draws] + dealer_values
        self._kinds += kinds + (len(others_drew) + draws) * _PAST_THE_HOLE
        self._kinds += (_HOLE + 20 * _ANY_CARD)[: len(dealer_values)]

        ended_by_the_peek = worths.partner and worths.partner == values[3]
        stakes = () if ended_by_the_peek else _stakes(game_round)
        dealer = worths.dealer
        for value in dealer_values:
            rows.append(worths.dealer_row(stakes, dealer, insurance))
            dealer, insurance = hand_after(dealer, value), 0
        self._rows += rows
        self._rounds.append((len(rows), worths.partner))

    def _set_others_apart(self, game_round: Round, values: bytes) -> tuple[bytes, bytes, bytes]:
        """The round's cards as if the player were alone; the others' first two; and their draws."""
        assert isinstance(game_round, SharedRound)
        others = len(game_round.others)
        drawn = sum(isinstance(what, int) for _, _, what in game_round.events) - 2 * others
        second_turn, dealt = others + 2, 2 * others + 3 + self._rules.hole_card
        if game_round.moves[:1] in INSURANCE_ANSWERS:  # then they drew while it was watched
            del self._draws[:drawn]
        own = values[others:second_turn] + values[second_turn + others : dealt]
        theirs = values[:others] + values[second_turn : second_turn + others]
        return own + values[dealt + drawn :], theirs, values[dealt : dealt + drawn]

    def measure(self, shoe_numbers: NDArray[np.int64]) -> NDArray[np.float64]:
        """The luck of each round that has been noted since the last time, in first bets."""
        rows = np.frombuffer(b"".join(self._rows), np.float32).reshape(-1, TEN + 1)
        values, kinds = np.array(self._values), np.frombuffer(bytes(self._kinds), "S1")
        lengths, partners = np.array(self._rounds).T
        for notes in (self._rows, self._values, self._kinds, self._rounds):
            notes.clear()
        left = self._cards_left(values * (kinds != _PEEK), shoe_numbers.repeat(lengths))
        size = left.sum(axis=1)
        cards, partners = np.arange(len(values)), partners.repeat(lengths)
        total = np.einsum("ij,ij->i", rows, left, dtype=float)
        ruled_out = left[cards, partners].astype(float)
        in_the_hole = (total - rows[cards, partners] * ruled_out) / np.maximum(size - ruled_out, 1)
        average = np.select(
            [kinds == _HOLE, kinds == _PAST_THE_HOLE],
            [in_the_hole, (total - in_the_hole) / np.maximum(size - 1, 1)],
            total / np.maximum(size, 1),
        )
        # Cards that come back from the discards keep their luck. A shuffle follows them.
        luck = np.where(size > 1, rows[cards, values] - average, 0)
        return np.add.reduceat(luck, lengths.cumsum() - lengths)

    def _cards_left(
        self, values: NDArray[np.uint8], shoe_numbers: NDArray[np.int64]
    ) -> NDArray[np.int32]:
        """How many of each value were unseen before each card. A value of 0 takes none."""
        taken = np.diag(np.array([0] + [1] * TEN, np.int32))[values]
        gone = taken.cumsum(axis=0, dtype=np.int32) - taken
        gone -= gone[np.searchsorted(shoe_numbers, shoe_numbers)]
        return np.array([0] + [4] * 9 + [16], np.int32) * self._rules.decks - gone


def _stakes(game_round: Round) -> tuple[int, ...]:
    """The hand that each first bet rides on, as the dealer begins to play."""
    if game_round.is_natural():
        return (NATURAL,)
    stakes: tuple[int, ...] = ()
    for hand in game_round.hands:
        if hand.result != SURRENDERED:
            stakes += (max(16, min(hand.total, BUST)),) * (hand.bet // game_round.bet)
    return stakes
