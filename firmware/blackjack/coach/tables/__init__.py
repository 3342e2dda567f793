"""How to read the solver's results. `make generate` writes every other module here."""

import sys

from blackjack.core.rules import RULES, Rules

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

# The choices that the tables cover. Of any other rule they cover the first choice alone, except
# that where the cut card lies makes no difference to them.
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
GAME_COUNT = 2 * len(SOLVED[0][1])  # a game is a number of decks and a dealer's rule
CLASSIC_BITS = 1
FIRST_QUESTION = 128  # in a decision tree; a smaller byte is an answer
TREES_A_PIECE = 20  # a table is in small pieces, since a board's heap may have no large one


def game_number(rules: Rules) -> int:
    return SOLVED[0][1].index(rules.decks) * 2 + rules.hits_soft_17


def unsolved_rule(rules: Rules) -> str:
    """The menu's name for a rule of this table that the solver has not been taught, if any."""
    solved = dict(SOLVED)
    for option, name, _, choices in RULES:
        values = solved.get(option) or choices[0][:1]
        if option != "penetration" and getattr(rules, option) not in values:
            return name
    return ""


def rule_bits(rules: Rules) -> int:
    """Rules as answers to yes-or-no questions. Raises ValueError if they were not solved.

    Bit 0 is Classic. An option has a bit for each choice after its first: this one or later?
    """
    name = unsolved_rule(rules)
    if name:
        raise ValueError("the rule %r has not been solved for this table" % name)
    if not rules.casino:
        if rules.decks != 1 or rules.hits_soft_17 or not rules.hole_card:
            raise ValueError("Classic is solved only for one deck, S17 and a hole card")
        return CLASSIC_BITS
    bits, next_bit = 0, 1
    for option, choices in SOLVED:
        for step in range(choices.index(getattr(rules, option))):
            bits += 2 ** (next_bit + step)
        next_bit += len(choices) - 1
    return bits


def has_bit(bits: int, bit: int) -> int:
    return bits >> bit & 1


def word_at(data: bytes, number: int) -> int:
    """One of a run of 16-bit values, low byte first. Unlike `struct`, it leaves no garbage."""
    return data[2 * number] + 256 * data[2 * number + 1]


def load(table_name: str) -> "Any":  # noqa: ANN401
    """A table, which takes memory only for as long as the caller keeps it."""
    path = __name__ + "." + table_name
    table = __import__(path, None, None, ("TABLE",)).TABLE
    del sys.modules[path]
    delattr(sys.modules[__name__], table_name)
    return table


def decide(pieces: "tuple[bytes, ...]", number: int, bits: int) -> int:
    """What one decision tree answers for some `rule_bits`.

    A piece starts with each tree's 16-bit place. A tree is an answer, or a question: FIRST_QUESTION
    plus the number of a bit, the length of the tree for "no", that tree, and the one for "yes".
    """
    trees = pieces[number // TREES_A_PIECE]
    place = word_at(trees, number % TREES_A_PIECE)
    while trees[place] >= FIRST_QUESTION:
        is_yes = has_bit(bits, trees[place] - FIRST_QUESTION)
        place += 2 + (trees[place + 1] if is_yes else 0)
    return trees[place]
