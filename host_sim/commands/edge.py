"""`edge`: a table's exact value, and what changing each rule would be worth."""

import json
from argparse import Namespace
from collections.abc import Iterator
from typing import NamedTuple

from blackjack.coach.tables import SOLVED
from blackjack.core.rules import RULES, Rules
from host_sim.commands.options import Option, add_json, add_rules, read_solved_rules, say_rules
from host_sim.solver.analysis import game_value

EXAMPLE = '--rules "6D H17 DAS 6:5"'


class Change(NamedTuple):
    rule: str
    choice: str
    also: str  # a rule that has to change with it
    rules: str
    ev: float
    worth: float


def add_options(option: Option) -> None:
    add_rules(option)
    add_json(option)


def _labels(rules: Rules) -> dict[str, str]:
    """Each rule's choice, in the words of the menu."""
    return {
        rule: label
        for option, rule, _, choices in RULES
        for value, label, _ in choices
        if value == getattr(rules, option)
    }


def _changes(rules: Rules, ev: float) -> Iterator[Change]:
    for option, rule, _, choices in RULES:
        for value, label, _ in choices:
            if option in dict(SOLVED) and value != getattr(rules, option):
                other = rules.changed(option, value)
                moved = _labels(other).items() - _labels(rules).items() - {(rule, label)}
                also = ", ".join(": ".join(each) for each in moved)
                other_ev = game_value(other)
                yield Change(rule, label, also, other.name(), other_ev, other_ev - ev)


def run(arguments: Namespace) -> None:
    rule_set = read_solved_rules(arguments.rules)
    _print_edge(rule_set.rules, arguments.json)
    say_rules(rule_set, arguments.json)


def _print_edge(rules: Rules, as_json: bool) -> None:
    ev = game_value(rules)
    changes = list(_changes(rules, ev)) if rules.casino else []
    if as_json:
        rows = [change._asdict() for change in changes]
        print(json.dumps({"rules": rules.name(), "ev": ev, "changes": rows}))
        return
    side, verb = ("The house has", "lose") if ev < 0 else ("You have", "win")
    print(f"{rules.name().replace('_', ' ')}: {side} an edge of {abs(ev):.3%}.")
    print(f"With best play from a fresh shoe, you {verb} {abs(ev) * 1000:.2f} in every 1,000 bet.")
    if changes:
        print(f"\n{'Rule':20}{'Here':9}{'If it were':11}{'To you':>8}{'House edge':>12}")
    here = _labels(rules)
    for change in changes:
        label = here.pop(change.rule, "")
        start = f"{change.rule if label else '':20}{label:9}{change.choice:11}"
        also = f"  with {change.also}" if change.also else ""
        print(f"{start}{change.worth:+8.3%}{-change.ev:12.3%}{also}")
