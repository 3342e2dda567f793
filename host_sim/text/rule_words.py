"""A rule set as it was read, and the same in whole words."""

from dataclasses import dataclass, replace

from blackjack.core.rules import EVERY_ROUND, RULES, Rules

# What a casino may forbid, though the game's own tables never do.
NO_INSURANCE, NO_ENTRY = "no insurance", "no mid-shoe entry"

_CUTS = [value for rule in RULES if rule[0] == "penetration" for value, _, _ in rule[3] if value]
_WORDS: dict[str, dict[int, str] | str] = {
    "decks": "{} decks",
    "hits_soft_17": {False: "dealer stands on soft 17", True: "dealer hits soft 17"},
    "double_after_split": {True: "double after split", False: "no double after split"},
    "surrender": {0: "no surrender", 1: "late surrender", 2: "early surrender against a ten"},
    "natural_tenths": {
        15: "blackjack pays 3:2",
        12: "blackjack pays 6:5",
        10: "blackjack pays 1:1",
    },
    "double_from": {
        0: "double on any two cards",
        9: "double on 9-11 only",
        10: "double on 10-11 only",
    },
    "resplit_aces": {False: "no resplitting of aces", True: "resplit aces"},
    "most_hands": "split to {} hands",
    "hole_card": {True: "dealer peeks", False: "no hole card"},
}


def with_nearest_cut(rules: Rules, penetration: float) -> Rules:
    """The game's own tables have only a few places for the cut card."""
    nearest = min(_CUTS, key=lambda cut: abs(cut - penetration))
    return rules.changed("penetration", nearest if penetration else EVERY_ROUND)


@dataclass(frozen=True)
class RuleSet:
    rules: Rules
    penetration: float  # as it was asked for, where `rules` has the nearest that the game offers
    assumed: frozenset[str] = frozenset()  # the options that were not named
    bans: tuple[str, ...] = ()

    def dealt_to(self, penetration: float) -> "RuleSet":
        rules = with_nearest_cut(self.rules, penetration)
        assumed = self.assumed - {"penetration"}
        return replace(self, rules=rules, penetration=penetration, assumed=assumed)

    def sentences(self, with_cut_card: bool = False) -> list[str]:
        """What was understood, and what was assumed."""
        if not self.rules.casino:
            return ["Table: Classic, with one deck shuffled every round, and only hit and stand."]
        phrases = {}
        for option, name, _, choices in RULES:
            # A rule that has no words here is given as the menu has it.
            words = _WORDS.get(option) or {each: f"{name}: {label}" for each, label, _ in choices}
            value = getattr(self.rules, option)
            phrases[option] = words.format(value) if isinstance(words, str) else words[value]
        del phrases["penetration"]
        if self.rules.decks == 1:
            phrases["decks"] = "1 deck"
        if with_cut_card or "penetration" not in self.assumed:
            cut = self.penetration
            phrases["penetration"] = f"dealt to {cut}%" if cut else "shuffled every round"
        named = [phrase for option, phrase in phrases.items() if option not in self.assumed]
        assumed = [phrase for option, phrase in phrases.items() if option in self.assumed]
        groups = {"Table": [*named, *self.bans], "Assumed": assumed}
        return [f"{name}: {', '.join(group)}." for name, group in groups.items() if group]
