"""Parses what people type: cards, moves, rule sets and shoes."""

import re

from blackjack.core.cards import make_card
from blackjack.core.rules import CLASSIC, DECK_CHOICES, MOVE_NAMES, Rules
from host_sim.errors import UserError
from host_sim.text.text_files import plain

MOST_COPIES = 10000  # of one value in a shoe

_SUIT_LETTERS = str.maketrans("♠♤♥♡♦♢♣♧", "SSHHDDCC")
_MOVES_BY_NAME = {name.upper(): move for move, name in MOVE_NAMES.items()} | {"YES": "Y", "NO": "N"}
_RULE_PARTS = {
    **{f"{decks}D": ("decks", decks) for decks in DECK_CHOICES},
    "S17": ("hits_soft_17", False),
    "H17": ("hits_soft_17", True),
    "LS": ("surrender", True),
    "DAS": ("double_after_split", True),
    "NDAS": ("double_after_split", False),
    "3TO2": ("pays_6_to_5", False),
    "6TO5": ("pays_6_to_5", True),
}
_RULES_HELP = "use classic, or 1D, 2D, 6D or 8D, then S17 or H17, then any of LS, NDAS and 6TO5"


def words(text: str) -> list[str]:
    return re.findall(r"[^\s,;]+", plain(text))


def quoted(text: str) -> str:
    return repr(text if len(text) <= 30 else text[:30] + "...")


def parse_cards(text: str) -> list[int]:
    """A card without a suit is a spade."""
    cards = []
    for word in words(text):
        match = re.fullmatch(r"(10|[A2-9TJQK])([SHDC])?", word.upper().translate(_SUIT_LETTERS))
        if not match:
            raise UserError(
                f"{quoted(word)} is not a card; write rank and suit, as in TS, 10h or A"
            )
        cards.append(make_card(match[1].replace("10", "T"), match[2] or "S"))
    return cards


def parse_moves(text: str) -> str:
    moves = ""
    for word in words(text):
        letters = _MOVES_BY_NAME.get(word.upper(), word.upper())
        if not set(letters) <= set(MOVE_NAMES):
            raise UserError(f"{quoted(word)} is not a move; use H, S, D, P or R, and Y or N")
        moves += letters
    return moves


def parse_rules(text: str) -> Rules:
    parts = words(re.sub(r"[_-]", " ", text).upper())
    if parts == ["CLASSIC"]:
        return CLASSIC
    options: dict[str, int] = {}
    for part in parts:
        if part not in _RULE_PARTS:
            raise UserError(f"{quoted(part)} is not part of a rule set; {_RULES_HELP}")
        option, value = _RULE_PARTS[part]
        if options.setdefault(option, value) != value:
            raise UserError(f"{part} contradicts an earlier part of the rule set {quoted(text)}")
    if not {"decks", "hits_soft_17"} <= set(options):
        raise UserError(f"the rule set {quoted(text)} needs decks and a dealer rule; {_RULES_HELP}")
    rules = Rules(surrender=False)
    for option, value in options.items():
        rules = rules.changed(option, value)
    return rules


def parse_shoe(text: str) -> tuple[int, ...]:
    counts = words(text)
    if len(counts) != 10:
        raise UserError(f"a shoe is ten counts, ace to ten, not {len(counts)}")
    for count in counts:
        if not re.fullmatch(r"[0-9]{1,5}", count) or int(count) > MOST_COPIES:
            raise UserError(f"{quoted(count)} is not a count from 0 to {MOST_COPIES}")
    return tuple(map(int, counts))
