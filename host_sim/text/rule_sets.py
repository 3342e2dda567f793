"""Reads a rule set: in the notation, in the players' shorthand, or in whole words."""

import re

from blackjack.core.rules import CLASSIC, DECK_CHOICES, RULES, Rules, contradiction
from host_sim.errors import UserError
from host_sim.text.text_files import plain
from host_sim.text.words import quoted

Choice = tuple[str, int]  # an option of Rules, and its value

_NUMBERS = ("ONE", "TWO", "THREE", "FOUR", "FIVE", "SIX", "SEVEN", "EIGHT")
_NO = "(?:NO|NOT|WITHOUT|CANNOT) "
_DOUBLE = "(?:DOUBLE|DOUBLES|DOUBLING|DD)(?: DOWN)?"
_DAS = f"(?:DAS|{_DOUBLE} AFTER (?:A )?SPLIT(?:S|TING)?)"
_RSA = "(?:RSA|RE ?SPLIT(?:S|TING)?(?: OF)? ACES)"
_SURRENDER = "(?:LS|LSR|SURR?|(?:LATE )?SURRENDER)"
_PAYS = "(?:(?:BLACKJACKS?|BJ|NATURALS?) )?(?:PAYS? )?"
_RATIO = " ?(?:TO|:|/| ) ?"
_SPLIT_TO = "(?:RE ?)?SPLITS? (?:UP )?TO "
_ON_17 = "(?: ON)?(?: SOFT| ALL| A SOFT)? 17S?"

# What players write besides the notation's own words, as patterns.
_PHRASES: dict[Choice, str] = {
    **{("decks", decks): f"{decks} ?(?:D|DK|DECKS?)(?: SHOE)?" for decks in DECK_CHOICES},
    ("decks", 1): "(?:1|SINGLE) ?(?:D|DK|DECKS?)",
    ("decks", 2): "(?:2|DOUBLE) ?(?:D|DK|DECKS?)",
    ("hits_soft_17", False): f"S 17|(?:DEALER )?(?:MUST )?(?:STANDS?|STAYS?){_ON_17}",
    ("hits_soft_17", True): "H 17|(?:DEALER )?(?:MUST )?HITS?(?: ON)?(?: A)? SOFT 17S?",
    ("double_after_split", True): _DAS,
    ("double_after_split", False): f"NODAS|{_NO}{_DAS}",
    ("surrender", False): f"NS|NLS|NSR|NSURR?|{_NO}{_SURRENDER}",
    ("surrender", 1): _SURRENDER,
    ("surrender", 2): "(?:ES|EARLY SURRENDER) (?:(?:AGAINST|VS?) )?(?:A )?(?:10|TEN)S?",
    ("natural_tenths", 15): f"{_PAYS}3{_RATIO}2",
    ("natural_tenths", 12): f"{_PAYS}6{_RATIO}5",
    ("natural_tenths", 10): f"{_PAYS}(?:1{_RATIO}1|EVEN MONEY)",
    ("double_from", 0): f"DOA|DA2|D2|{_DOUBLE}(?: ON)? ANY(?: FIRST)?(?: 2)?(?: CARDS)?",
    ("double_from", 9): f"(?:D|{_DOUBLE}(?: ONLY)?(?: ON)?) ?9 (?:TO |10 )?11(?: ONLY)?",
    ("double_from", 10): f"(?:D|{_DOUBLE}(?: ONLY)?(?: ON)?) ?10 (?:TO |OR |AND )?11(?: ONLY)?",
    ("resplit_aces", False): f"NRSA|NORSA|{_NO}{_RSA}",
    ("resplit_aces", True): _RSA,
    ("most_hands", 4): f"SP4|SPL3|{_SPLIT_TO}4(?: HANDS)?",
    ("most_hands", 2): f"SPL1|NRS|{_SPLIT_TO}2(?: HANDS)?|SPLIT ONCE|{_NO}RE ?SPLIT(?:S|TING)?",
    ("hole_card", True): "(?:DEALER )?PEEKS?|HOLE CARD",
    ("hole_card", False): f"NHC|EUROPEAN|(?:EUROPEAN )?{_NO}(?:HOLE CARD|PEEK)",
}
_AMBIGUOUS = {
    "ES|EARLY SURRENDER": "surrender against an ace too, which no table here has, or ES10",
    "SP3|SPL2|SPL4|SP1": "a number of hands or of splits; write SP2 for two hands or SP4 for four",
    "DD": "double deck or double down; write 2D or DA2",
    "SD": "single deck or six decks; write 1D or 6D",
    "DS": "double after split or dealer stands; write DAS or S17",
    "RS|RE ?SPLITS?": "aces or other pairs; write RSA or SP4",
    "SOFT 17": "that the dealer stands or hits; write S17 or H17",
}
_FILLER = re.compile(r"(?:[,/]|(?:AND|WITH|ALLOWED|OFFERED)\b| )*")
_WORDS = [[word for _, _, word in choices if word] for _, _, _, choices in RULES]
_HELP = (
    f"use classic, or decks ({', '.join(_WORDS[0])}), then {' or '.join(_WORDS[1])}, "
    f"then any of {', '.join(word for words in _WORDS[2:] for word in words)}"
)


def _patterns() -> dict[str, Choice | str]:
    """Each way to write a choice; for an ambiguous word, what it could mean."""
    patterns: dict[str, Choice | str] = dict(_AMBIGUOUS)
    for option, _, _, choices in RULES:
        for value, _, word in choices:
            for pattern in filter(None, (word, _PHRASES.get((option, value)))):
                patterns[pattern] = (option, value)
    return patterns


def _parts(text: str) -> list[tuple[str, Choice]]:
    """Each part as it was written, and its meaning. The longest reading wins."""
    patterns = _patterns()
    parts = []
    while text := _FILLER.sub("", text, count=1):
        matches = [
            (match[0], meaning)
            for pattern, meaning in patterns.items()
            if (match := re.match(f"(?:{pattern})(?=[ ,/]|$)", text))
        ]
        if not matches:
            phrase = re.split("[,/]", text)[0].split()
            unknown = " ".join(phrase[: 1 if len(phrase[0]) > 1 and phrase[0] != "NO" else 2])
            raise UserError(f"{quoted(unknown)} is not part of a rule set; {_HELP}")
        written, meaning = max(matches, key=lambda match: len(match[0]))
        if isinstance(meaning, str):
            raise UserError(f"{quoted(written)} is ambiguous: it could mean {meaning}")
        parts.append((written, meaning))
        text = text[len(written) :]
    return parts


def parse_rules(text: str) -> Rules:
    """A rule that is not named is the usual one, and there is no surrender."""
    tidy = re.sub(r"[;()|+.]", ",", plain(text).upper())
    tidy = " ".join(re.sub(r"[_\-\u2010-\u2015]", " ", tidy).split())
    for number, name in enumerate(_NUMBERS, 1):
        tidy = re.sub(rf"\b{name}\b", str(number), tidy)
    if tidy.strip(", ") == "CLASSIC":
        return CLASSIC
    chosen: dict[str, tuple[int, str]] = {}
    for written, (option, value) in _parts(tidy):
        earlier_value, earlier = chosen.setdefault(option, (value, written))
        if earlier_value != value:
            raise UserError(f"{written} contradicts {earlier} in the rule set {quoted(text)}")
    if not {"decks", "hits_soft_17"} <= set(chosen):
        raise UserError(f"the rule set {quoted(text)} needs decks and a dealer rule; {_HELP}")
    options = Rules(surrender=False).options()
    options.update((option, value) for option, (value, _) in chosen.items())
    if fault := contradiction(options):
        raise UserError(f"the rule set {quoted(text)} contradicts itself: {fault[2]}")
    return Rules(**options)
