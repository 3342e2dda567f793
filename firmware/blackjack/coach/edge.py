"""The house edge of any table, as a sum of what its rules are worth."""

import struct

from blackjack.coach.tables import game_number, load, rule_bits, unsolved_rule
from blackjack.core.rules import Rules

# Each term counts when all of its rule bits are set. Its worth depends on the decks and the dealer.
_CLASSIC, _TERMS, _WORTHS = load("edge")
_CUT_CARD = load("cut_card")


def _has_all(bits: int, wanted: int) -> bool:
    return bits & wanted == wanted


def fresh_edge(rules: Rules) -> int:
    """Under best play from a fresh shoe, in thousandths of a percentage point of the first bet."""
    bits = rule_bits(rules)
    if not rules.casino:
        return int(_CLASSIC)
    start = game_number(rules) * 2 * len(_TERMS)
    worths = struct.unpack_from("<%dh" % len(_TERMS), _WORTHS, start)
    return sum(worth for term, worth in zip(_TERMS, worths) if _has_all(bits, term))


def house_edge(rules: Rules) -> int:
    """The same, but a table with a cut card has the figure for playing the chart down to it."""
    edge = fresh_edge(rules)
    if rules.penetration:
        chart_cost, cut_card_cost = _CUT_CARD[game_number(rules)]
        # Only the first round of a shoe escapes. This is the share of the others.
        cards = rules.decks * rules.penetration
        edge += chart_cost + cut_card_cost * cards // (cards + 5)
    return edge


def edge_text(rules: Rules) -> str:
    """Negative where the player has it."""
    if unsolved_rule(rules):
        return "UNSOLVED"
    edge = house_edge(rules)
    return "-" * (edge <= -5) + "%d.%02d%%" % divmod((abs(edge) + 5) // 10, 100)
