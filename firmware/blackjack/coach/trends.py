"""What each move is worth at a Hi-Lo true count: its value from a full shoe, plus its trend.

An up-card's table has two signed 16-bit numbers for each `trend_row`: what the move gains when the
count falls by SPAN, and when it rises by as much. A parabola joins them. docs/numbers.md has more.
"""

import struct

from blackjack.coach.counting import Count, tag, true_count
from blackjack.coach.strategy import (
    FIRST_SPLIT_ROW,
    TOLERANCE,
    WORDS_A_PIECE,
    Coach,
    insurance_value,
    split_row,
)
from blackjack.core.cards import ACE, DECK_SIZE, VALUES
from blackjack.core.hand import Hand
from blackjack.core.rules import DECLINE, DOUBLE, HIT, INSURE, SPLIT, STAND, SURRENDER, Rules

SPAN = 7  # true counts
_SURE_LOSS = 400  # a move so far behind at the exact count is never sound
_TOTALS = 28  # hard 4 to 21, then soft 12 to 21


def trend_row(rules: Rules, total: int, soft: bool, move: str, once: bool = False) -> int:
    """For SPLIT, `total` is the value of one card, and `once` is as in `split_row`."""
    if move == SPLIT:
        return 3 * _TOTALS + split_row(total, rules, once) - FIRST_SPLIT_ROW
    return 3 * (total + 6 if soft else total - 4) + (STAND, HIT, DOUBLE).index(move)


def weigh(
    coach: Coach, hand: Hand, up_card: int, legal: "tuple[str, ...]", count: "Count | int"
) -> "tuple[dict[str, int], list[str]]":
    """Each move's value at the count, as `Coach.value`; and the sound moves, best first.

    A player knows only the floored count, so a move is sound if it may be best anywhere in that.
    A drill has no shoe to count, and gives that floored count.
    """
    # Counts are in tenths here.
    if isinstance(count, int):
        exact, unseen = 10 * count + 5, coach.rules.decks * DECK_SIZE
    else:
        exact, unseen = true_count(10 * count.running, count.unseen), count.unseen
    floor, start = exact // 10 * 10, _full_shoe_tenths(coach.rules, hand, up_card)
    here: dict[str, int] = {}
    bottom: dict[str, int] = {}
    top: dict[str, int] = {}
    for move in legal:
        ways = _ways(coach, hand, up_card, move)
        for values, tenths in ((here, exact), (bottom, floor), (top, floor + 10)):
            values[move] = max([value + _gain(trend, tenths - start) for value, trend in ways])
    doubt, sound = _doubt(hand, floor, unseen), []
    for behind, move in sorted([(_behind(here, move), move) for move in legal]):
        if min(_behind(bottom, move), behind, _behind(top, move)) <= doubt and behind <= _SURE_LOSS:
            sound.append(move)
    return here, sound


def _behind(values: "dict[str, int]", move: str) -> int:
    return max(values.values()) - values[move]


def _doubt(hand: Hand, tenths: int, unseen: int) -> int:
    """How far out the values may be. Few cards stray more, and a longer hand goes by its total."""
    in_one_deck = (60 if len(hand.cards) == 2 else 280) + abs(tenths)
    return TOLERANCE + in_one_deck * DECK_SIZE // max(DECK_SIZE, unseen)


def _gain(trend: "tuple[int, int]", tenths: int) -> int:
    down, up = trend
    bend = (up + down) * min(abs(tenths), 20 * SPAN) // (10 * SPAN)  # it runs straight, far out
    return ((up - down) * tenths + bend * abs(tenths)) // (20 * SPAN)


def _ways(coach: Coach, hand: Hand, up_card: int, move: str) -> "list[tuple[int, tuple[int, int]]]":
    """The value and the trend of each way to go on from a move. Only a split has two."""
    rules, up = coach.rules, VALUES[up_card]
    if move == SPLIT:
        pair, ways = VALUES[hand.cards[0]], []
        for once in (False, True):
            trend = _trend(coach, up, trend_row(rules, pair, False, SPLIT, once))
            ways.append((coach.read(up, split_row(pair, rules, once)), trend))
        return ways
    if move in (DECLINE, SURRENDER):
        trend = 0, 0
    elif move == INSURE:  # a count is half a high card more in a deck, and four in five are tens
        gain = insurance_value(2 * SPAN, 5 * DECK_SIZE) - insurance_value(0, 1)
        trend = -gain, gain
    else:
        trend = _trend(coach, up, trend_row(rules, hand.total, hand.soft, move))
    return [(coach.value(hand, up_card, move), trend)]


def _trend(coach: Coach, up: int, row: int) -> "tuple[int, int]":
    piece, word = divmod(2 * row, WORDS_A_PIECE)
    return struct.unpack_from("<hh", coach.face(up)[piece], 2 * word)


def _full_shoe_tenths(rules: Rules, hand: Hand, up_card: int) -> int:
    """The true count for which `Coach.value` holds: only these cards have left the shoe."""
    cards = hand.cards
    if len(cards) == 2:
        running = 10 * (tag(cards[0]) + tag(cards[1]))
    else:
        # It is valued as the average hand of its total. An ace counts as a ten does, but its
        # going matters to a hit about as a small card's does.
        aces = len([card for card in cards if VALUES[card] == ACE])
        running = (23 if hand.soft else 60 - 3 * hand.total) - 13 * aces
    return (running + 10 * tag(up_card)) * DECK_SIZE // (rules.decks * DECK_SIZE - len(cards) - 1)
