"""Reads a rule set: in the notation, in the players' shorthand, or in whole words."""

import re
from dataclasses import dataclass
from typing import Any

from blackjack.core.rules import CLASSIC, DECK_CHOICES, EVERY_ROUND, RULES, Rules, contradiction
from host_sim.errors import UserError
from host_sim.text import cuts
from host_sim.text.rule_words import NO_ENTRY, NO_INSURANCE, RuleSet, with_nearest_cut
from host_sim.text.text_files import plain
from host_sim.text.words import quoted

Choice = tuple[str, int]  # an option of Rules, and its value
Meaning = Choice | str  # or, for ambiguous words, what they could mean

_NO_PLAY: Choice = ("", 0)  # for words that change no play
_CUT_CARD: Choice = ("penetration", -1)  # which is read once the decks are known

_NUMBERS = ("ONE", "TWO", "THREE", "FOUR", "FIVE", "SIX", "SEVEN", "EIGHT")
_DOUBLE = "(?:DOUBLE|DOUBLES|DOUBLING|DD)(?: DOWN)?"
_DOUBLE_ON = f"(?:D|{_DOUBLE}(?: ONLY)?(?: ON)?(?: HARD)?) ?"
_AND = "(?: |/| TO | OR |, ?|,? AND |,? OR )"
_PAYS = "(?:(?:BLACKJACKS?|BJ|NATURALS?) )?(?:PAYS? )?"
_RATIO = " ?(?:TO|:|/| ) ?"
_SPLIT_TO = "(?:RE ?)?SPLITS? (?:UP )?TO "
_ON_17 = "(?: ON)?(?: SOFT| ALL| A SOFT)? 17S?"
_OFFERED = "(?:ALLOWED|OFFERED|PERMITTED|AVAILABLE)"

# What a table may have or lack: its meaning alone, and after a "no".
_FEATURES: dict[str, tuple[Meaning, Meaning]] = {
    f"DAS|DS|{_DOUBLE} AFTER (?:A )?SPLIT(?:S|TING)?": (
        ("double_after_split", True),
        ("double_after_split", False),
    ),
    "LS|LSR|SURR?|SURRENDER LATE|(?:LATE )?SURRENDER": (("surrender", 1), ("surrender", False)),
    "RSA|RE ?SPLIT(?:S|TING)?(?: OF)? ACES": (("resplit_aces", True), ("resplit_aces", False)),
    "RS|RE ?SPLIT(?:S|TING)?": ("aces or other pairs; write RSA or SP4", ("most_hands", 2)),
    "(?:DEALER )?PEEKS?|HOLE CARD": (("hole_card", True), ("hole_card", False)),
    # Even money that is offered is insurance on a natural.
    f"EVEN MONEY(?= (?:IS )?(?:NOT )?{_OFFERED})": (_NO_PLAY, _NO_PLAY),
    f"INSURANCE(?: PAYS 2{_RATIO}1)?": ((NO_INSURANCE, False), (NO_INSURANCE, True)),
}
# What else players write besides the notation's own words.
_PHRASES: dict[Choice, str] = {
    **{("decks", decks): f"{decks} ?(?:D|DK|DECKS?)|DECKS {decks}" for decks in DECK_CHOICES},
    ("decks", 1): "(?:1|SINGLE) ?(?:D|DK|DECKS?)|DECKS 1",
    ("decks", 2): "(?:2|DOUBLE) ?(?:D|DK|DECKS?)|DECKS 2",
    ("hits_soft_17", False): f"S 17|(?:DEALER )?(?:MUST )?(?:STANDS?|STAYS?){_ON_17}",
    ("hits_soft_17", True): "H 17|(?:DEALER )?(?:MUST )?HITS?(?: ON)?(?: A)? SOFT 17S?",
    ("double_after_split", False): "NODAS|NDS",
    ("surrender", False): "NS|NLS|NSR|NSURR?",
    ("surrender", 2): "(?:ES|EARLY SURRENDER) (?:(?:AGAINST|VS?) )?(?:A )?(?:10|TEN)S?",
    ("natural_tenths", 15): f"{_PAYS}3{_RATIO}2",
    ("natural_tenths", 12): f"{_PAYS}6{_RATIO}5",
    ("natural_tenths", 10): f"{_PAYS}(?:1{_RATIO}1|EVEN MONEY)",
    ("double_from", 0): f"DOA|DA2|D2|{_DOUBLE}(?: ON)? ANY(?: FIRST)?(?: 2)?(?: CARDS)?",
    ("double_from", 9): f"{_DOUBLE_ON}9(?:{_AND}10{_AND}| | TO )11(?: ONLY)?",
    ("double_from", 10): f"{_DOUBLE_ON}10{_AND}11(?: ONLY)?",
    ("resplit_aces", False): "NRSA|NORSA",
    ("most_hands", 4): f"SP4|SPL3|{_SPLIT_TO}4(?: HANDS)?",
    ("most_hands", 2): f"SPL1|NRS|{_SPLIT_TO}2(?: HANDS)?|SPLIT ONCE",
    ("hole_card", False): "NHC|EUROPEAN",
    ("penetration", EVERY_ROUND): "CSM|CONTINUOUS SHUFFLER?|SHUFFLED? EVERY (?:ROUND|HAND)",
    (NO_ENTRY, True): "NMS?|NO MID ?SHOE ENTRY",
    _NO_PLAY: "PV|SC|SHOE|PITCH|NO EVEN MONEY",
}
_AMBIGUOUS = {
    "ES|EARLY SURRENDER": "surrender against an ace too, which no table here has, or ES10",
    "SP3|SPL2|SPL4|SP1": "a number of hands or of splits; write SP2 for two hands or SP4 for four",
    "DD": "double deck or double down; write 2D or DA2",
    "SD": "single deck or six decks; write 1D or 6D",
    "SOFT 17": "that the dealer stands or hits; write S17 or H17",
}
_END = "(?=[ ,;/]|$)"
_JOINT = re.compile(rf"(?:[,;/ ]|(?:AND|OR|NOR|BUT|WITH|{_OFFERED}){_END})*")
_NO_BEFORE = "(?:NO|NOT|NEITHER|WITHOUT|CANNOT|CAN'T) "
_NO_AFTER = f" (?:IS |ARE )?NOT {_OFFERED}| (?:NO|NONE)(?= ?[,;/]|$)"
_YES_AFTER = f" (?:IS |ARE )?{_OFFERED}| YES"
_WORDS = [[word for _, _, word in choices if word] for _, _, _, choices in RULES]
_HELP = (
    f"use classic, or decks ({', '.join(_WORDS[0])}), then {' or '.join(_WORDS[1])}, "
    f"then any of {', '.join(word for words in _WORDS[2:] for word in words)}"
)


@dataclass
class _Part:
    written: str
    meaning: Meaning
    denied: Meaning | None = None  # what a feature would mean after a "no"
    said: str = ""  # of a feature: "no before", "no after" or "yes"
    joint: str = ""  # what stands between it and the part before


def _readings(text: str) -> list[_Part]:
    """Each way to read the start of the text."""
    patterns: dict[str, Meaning] = dict(_AMBIGUOUS)
    patterns |= {word: (rule[0], value) for rule in RULES for value, _, word in rule[3] if word}
    patterns |= {pattern: choice for choice, pattern in _PHRASES.items()}
    patterns[cuts.PATTERN] = _CUT_CARD
    readings = []
    for feature, (meaning, denied) in _FEATURES.items():
        for said, pattern in (
            ("", f"(?:{feature})"),
            ("yes", f"(?:{feature})(?:{_YES_AFTER})"),
            ("no before", f"{_NO_BEFORE}(?:{feature})"),
            ("no after", f"(?:{feature})(?:{_NO_AFTER})"),
        ):
            if match := re.match(pattern + _END, text):
                readings.append(_Part(match[0], denied if "no" in said else meaning, denied, said))
    for pattern, meaning in patterns.items():
        if match := re.match(f"(?:{pattern}){_END}", text):
            readings.append(_Part(match[0], meaning))
    return readings


def _parts(text: str) -> list[_Part]:
    """The longest reading wins."""
    parts = []
    while rest := _JOINT.sub("", text, count=1):
        if not (readings := _readings(rest)):
            phrase = re.split("[,;/]", rest)[0].split()
            unknown = " ".join(phrase[: 1 if len(phrase[0]) > 1 and phrase[0] != "NO" else 2])
            raise UserError(f"{quoted(unknown)} is not part of a rule set; {_HELP}")
        part = max(readings, key=lambda each: len(each.written))  # the first, of equals
        part.joint = text.removesuffix(rest)
        parts.append(part)
        text = rest[len(part.written) :]
    return parts


def _carry_no(parts: list[_Part], place: int) -> None:
    """Decides how far a "no" reaches along a list of features.

    It covers a list with "or". It stops at a mark that only divides one rule from the next.
    """
    step = 1 if parts[place].said == "no before" else -1
    outer = place + (step < 0)
    divider = parts[outer].joint.strip() if outer < len(parts) else ""
    listed, joints = [parts[place]], []
    while 0 <= (place := place + step) < len(parts):
        part, joint = parts[place], parts[place + (step < 0)].joint.strip()
        is_joined = re.fullmatch("[,/]|(?:, ?)?(?:AND|N?OR)", joint)
        is_own_clause = part.said == "yes" and (step < 0 or joint in (",", ", AND"))
        if not (is_joined and part.denied) or "no" in part.said or is_own_clause:
            break
        listed.append(part)
        joints.append(joint)
    if joints and joints[-1 if step > 0 else 0].endswith("OR"):
        for part in listed:
            part.meaning = part.denied or part.meaning
    elif set(joints) - {",", divider} or (len(joints) > 1 and divider != ","):
        first, *rest = listed[::step]
        written = first.written + "".join(part.joint + part.written for part in rest)
        raise UserError(
            f'{written!r} is ambiguous: the "no" could cover one rule or all of them; '
            'give each its own "no" or "with"'
        )


def _tidy(text: str) -> str:
    tidy = plain(text).upper().strip().replace("&", " AND ")
    if minus := re.search(r"(?<=[ ,;])-[A-Z]\w*", tidy):
        raise UserError(f'{quoted(minus[0])} is ambiguous: write "no", or leave the dash out')
    tidy = re.sub(r"[()|+\n]|\.(?!\d)|(?<=[A-Z%])\.|(?<=[SH]17)\.", ";", tidy)
    tidy = re.sub(r"[_=\-\u2010-\u2015]", " ", tidy).replace("\u2019", "'")
    for number, name in enumerate(_NUMBERS, 1):
        tidy = re.sub(rf"\b{name}\b", str(number), tidy)
    # A colon is part of a payout. Any other only introduces what follows.
    tidy = re.sub(r"(?<!\b\d)(?<!\b\d ):|:(?! ?\d\b)", " ", tidy)
    tidy = re.sub(r"(?<=\w) ?; ?(NO|NONE|YES) ?;", r" \1;", tidy)  # as in "DAS (no)"
    return " ".join(re.sub(r"\bW/O\b", "WITHOUT", tidy).split())


def _choices(parts: list[_Part], text: str) -> dict[str, Any]:
    """The value of each option that is named."""
    chosen: dict[str, Any] = {}
    written: dict[str, str] = {}
    for part in sorted(parts, key=lambda part: part.meaning == _CUT_CARD):
        if isinstance(part.meaning, str):
            raise UserError(f"{quoted(part.written)} is ambiguous: it could mean {part.meaning}")
        if part.meaning == _NO_PLAY or (part.meaning == _CUT_CARD and "decks" not in chosen):
            continue
        option, is_cut_card = part.meaning[0], part.meaning == _CUT_CARD
        value = cuts.parse_cut(part.written, chosen["decks"]) if is_cut_card else part.meaning[1]
        earlier = written.setdefault(option, part.written)
        if chosen.setdefault(option, value) != value:
            raise UserError(f"{part.written} contradicts {earlier} in the rule set {quoted(text)}")
    return chosen


def read_rules(text: str) -> RuleSet:
    """A rule that is not named is the usual one, and there is no surrender."""
    tidy = _tidy(text)
    if tidy.strip(",; ") == "CLASSIC":
        return RuleSet(CLASSIC, EVERY_ROUND)
    parts = _parts(tidy)
    for place, part in enumerate(parts):
        if "no" in part.said:
            _carry_no(parts, place)
    chosen = _choices(parts, text)
    if "hits_soft_17" not in chosen and any(part.written == "DS" for part in parts):
        raise UserError("'DS' is ambiguous: it could mean DAS or dealer stands; add S17 or H17")
    if not {"decks", "hits_soft_17"} <= set(chosen):
        raise UserError(f"the rule set {quoted(text)} needs decks and a dealer rule; {_HELP}")
    bans = tuple(ban for ban in (NO_INSURANCE, NO_ENTRY) if chosen.pop(ban, False))
    options = Rules(surrender=False).options()
    assumed = frozenset(options.keys() - chosen.keys())
    options.update(chosen)
    if fault := contradiction(options):
        raise UserError(f"the rule set {quoted(text)} contradicts itself: {fault[2]}")
    penetration = options.pop("penetration")
    return RuleSet(with_nearest_cut(Rules(**options), penetration), penetration, assumed, bans)


def parse_rules(text: str) -> Rules:
    return read_rules(text).rules
