"""How to read the solver's results. `make generate` writes every other module here."""

import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from blackjack.core.rules import Rules

# The choices that the tables cover. Where the cut card lies makes no difference to them.
SOLVED = (
    ("decks", (1, 2, 4, 5, 6, 8)),
    ("hits_soft_17", (False, True)),
    ("double_after_split", (True, False)),
    ("surrender", (0, 1, 2)),
    ("natural_tenths", (15, 12, 10)),
    ("double_from", (0, 9, 10)),
    ("resplit_aces", (False, True)),
    ("most_hands", (4, 2)),
    ("hole_card", (True, False)),
)


def rule_bits(rules: "Rules") -> int:
    """Rules as answers to yes-or-no questions. Raises ValueError if they were not solved.

    Bit 0 is Classic. An option has a bit for each choice after its first: this one or later?
    """
    if not rules.casino:
        if rules.decks != 1 or rules.hits_soft_17 or not rules.hole_card:
            raise ValueError("Classic is solved only for one deck, S17 and a hole card")
        return 1
    bits = 0
    shift = 1
    for option, choices in SOLVED:
        value = getattr(rules, option)
        if value not in choices:
            raise ValueError("%s = %r has not been solved" % (option, value))
        bits |= (1 << choices.index(value)) - 1 << shift
        shift += len(choices) - 1
    return bits


def load(name: str) -> "Any":  # noqa: ANN401
    """A table, which takes memory only for as long as the caller keeps it."""
    path = __name__ + "." + name
    table = __import__(path, None, None, ("TABLE",)).TABLE
    del sys.modules[path]
    delattr(sys.modules[__name__], name)
    return table


def decide(trees: bytes, number: int, bits: int) -> int:
    """What one decision tree answers for some `rule_bits`.

    `trees` starts with each tree's 16-bit place. A byte below 128 is an answer. Any other is 128
    and the number of a bit; then come the length of the tree for "no", that tree, and the other.
    """
    place = trees[2 * number] | trees[2 * number + 1] << 8
    while trees[place] > 127:
        place += 2 + (trees[place + 1] if bits >> trees[place] - 128 & 1 else 0)
    return trees[place]
