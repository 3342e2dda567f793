"""What a ramp earns and risks, from the share of rounds, the edge and the variance at each count.

It reads two tables, which are in small pieces for the sake of a board's heap. For six decks,
`counts6_0` and then `counts6_1` have a part for each number of other players, and in that a piece
for each of CUTS. A piece has a row for each of COUNTS: its share of the rounds that are dealt, its
mean before flooring, and how deep in the shoe it comes.

`curves0`, for the first index set, has a curve for each number of decks and dealer's rule, and then
one for each further bit of `rule_bits`. They add up. A curve gives three things at each of KNOTS:
the edge beyond that of a fresh shoe, what depth adds to that, and the mean square of a round's
result.
"""

import math
import struct

from blackjack.coach.ramp import COUNTS
from blackjack.coach.tables import GAME_COUNT, game_number, has_bit, load, rule_bits
from blackjack.core.cards import DECK_SIZE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from blackjack.core.rules import Rules

_MOST_ROUNDS_AN_HOUR = 100  # since a counter needs time
# With no others to five. From Kilby's Casino Operations Management.
_DEALERS_ROUNDS_AN_HOUR = (209, 139, 105, 84, 70, 60)
USUAL_RISK = 0.05  # of ruin, that a recommended plan may run
CUTS = (0, 10, 25, 40, 50, 58, 67, 75, 83, 90, 95)
PARTS_A_TABLE = 3
KNOTS = (-10.5, -5.5, -2.5, -0.5, 0.5, 1.5, 2.5, 3.5, 5.5, 8.5, 14.5)
COUNT_ROW, COUNT_UNITS = "<HbB", (50000, 8, 16)
_EDGE_UNITS, _SQUARE_UNITS = 100000, 10000
CURVE_UNITS = (_EDGE_UNITS, _EDGE_UNITS, _SQUARE_UNITS)
FIRST_RULE_BIT = 7  # after Classic's, the decks' and the dealer's
_CARDS_A_HAND, _TAGGED_CARDS = 2.7, 40  # the second, in a deck
_DEEPEST_CHECKED_CUT = 85


def _between(knots: "Sequence[float]", value: float) -> "tuple[int, float]":
    """The knot before a value, and how far the value lies towards the next."""
    place, last = 0, len(knots) - 2
    while place < last and value > knots[place + 1]:
        place += 1
    return place, (value - knots[place]) / (knots[place + 1] - knots[place])


def _curve(rules: "Rules", index_set: int) -> "list[int]":
    curves, layout = load("curves%d" % index_set), "<%dh" % (3 * len(KNOTS))
    total, bits = list(struct.unpack(layout, curves[game_number(rules)])), rule_bits(rules)
    for bit, curve in enumerate(curves[GAME_COUNT:], FIRST_RULE_BIT):
        if has_bit(bits, bit):
            for place, value in enumerate(struct.unpack(layout, curve)):
                total[place] += value
    return total


def _worth(
    curve: "list[int]", count: float, depth: float, size: int, others: int
) -> "tuple[float, float]":
    """A round's edge beyond a fresh shoe's, and its mean square. `depth` is dealt over unseen.

    The others' cards come between the bet and the play. They move the count one way or the other,
    and index plays gain by that.
    """
    unseen = size / (1 + depth)
    then_unseen = max(unseen / 3, unseen - _CARDS_A_HAND * others)
    drift = math.sqrt(_TAGGED_CARDS * DECK_SIZE * (1 / then_unseen - 1 / unseen))
    counts = (count - drift, count + drift) if others else (count,)
    edge = square = 0.0
    deeper = size / then_unseen - 1
    for each in counts:
        knot, towards = _between(KNOTS, each)
        for place, weight in ((3 * knot, 1 - towards), (3 * knot + 3, towards)):
            edge += weight * (curve[place] + curve[place + 1] * deeper)
            square += weight * curve[place + 2]
    return edge / (_EDGE_UNITS * len(counts)), square / (_SQUARE_UNITS * len(counts))


def widest_spread(decks: int) -> int:
    """The greatest bet that a casino is likely to bear, in least bets."""
    return 6 if decks == 1 else 8 if decks == 2 else 12


def risk_of_ruin(win: float, variance: float, bankroll: float) -> float:
    """Of ever losing the bankroll, playing on for good at the same bets."""
    return math.exp(max(-80, -2 * win * bankroll / variance)) if win > 0 else 1.0


def bankroll_needed(win: float, variance: float, risk: float = USUAL_RISK) -> int:
    """For bets that win. It is rounded up to two figures, which is all that the model supports."""
    needed = int(-math.log(risk) * variance / (2 * win))
    step = 10 ** max(0, len(str(needed)) - 2)
    return (needed // step + 1) * step


class Model:
    """A Casino table, played without fault. `rows` has one for each of COUNTS."""

    def __init__(
        self, rules: "Rules", index_set: int, others: int = 0, penetration: "float | None" = None
    ) -> None:
        """`penetration` is any percentage up to 95, in place of the rules' own."""
        self.decks = rules.decks
        self.rounds_an_hour = min(_MOST_ROUNDS_AN_HOUR, _DEALERS_ROUNDS_AN_HOUR[others])
        cut = rules.penetration if penetration is None else penetration
        self._is_deep = cut > _DEEPEST_CHECKED_CUT
        table, part = divmod(others, PARTS_A_TABLE)
        counts = load("counts%d_%d" % (rules.decks, table))[part]  # first, as it needs most room
        from blackjack.coach.edge import fresh_edge

        curve, fresh = _curve(rules, index_set), fresh_edge(rules) / -100000
        cut_place, towards = _between(CUTS, cut)
        self.rows: list[tuple[float, float, float]] = []  # share, edge and mean square
        for row, count in enumerate(COUNTS):
            share = mean = depth = 0.0
            for place, weight in ((cut_place, 1 - towards), (cut_place + 1, towards)):
                stored = struct.unpack_from(COUNT_ROW, counts[place], 4 * row)
                weight *= stored[0] / COUNT_UNITS[0]
                share += weight
                mean += weight * (count + stored[1] / COUNT_UNITS[1])
                depth += weight * stored[2] / COUNT_UNITS[2]
            mean, depth = (mean / share, depth / share) if share else (count, 0)
            edge, square = _worth(curve, mean, depth, rules.decks * DECK_SIZE, others)
            self.rows.append((share, fresh + edge, square))

    def figures(self, ramp: "Sequence[float]") -> "tuple[float, float]":
        """The mean and the variance of a round's win, with a bet for each of COUNTS."""
        win = squares = 0.0
        for row, (share, edge, square) in enumerate(self.rows):
            staked = share * ramp[row]
            win += staked * edge
            squares += staked * ramp[row] * square
        return win, squares - win * win

    def roughness(self, ramp: "Sequence[int]") -> str:
        """What takes these figures beyond the accuracy that has been checked, if anything does."""
        bets = [bet for bet in ramp if bet]
        causes = ["one deck"] * (self.decks == 1) + ["so deep a cut"] * self._is_deep
        causes += ["so wide a spread"] * (max(bets) > min(bets) * widest_spread(self.decks))
        return " and ".join(causes)
