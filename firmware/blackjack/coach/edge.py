"""The house edge of any table, as a sum of what its rules are worth."""

import struct

from blackjack.coach.tables import SOLVED, load, rule_bits
from blackjack.core.rules import Rules

# Each term counts when all of its rule bits are set. Its worth depends on the decks and the dealer.
_CLASSIC, _TERMS, _WORTHS = load("edge")


def house_edge(rules: Rules) -> int:
    """Under best play from a fresh shoe, in thousandths of a percentage point of the first bet."""
    bits = rule_bits(rules)
    if not rules.casino:
        return int(_CLASSIC)
    game = SOLVED[0][1].index(rules.decks) * 2 + rules.hits_soft_17
    worths = struct.unpack_from("<%dh" % len(_TERMS), _WORTHS, game * 2 * len(_TERMS))
    return sum(worth for term, worth in zip(_TERMS, worths) if bits & term == term)


def edge_text(rules: Rules) -> str:
    """Negative where the player has it."""
    edge = house_edge(rules)
    return "-" * (edge <= -5) + "%d.%02d%%" % divmod((abs(edge) + 5) // 10, 100)
