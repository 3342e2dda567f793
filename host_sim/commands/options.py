"""Options that several subcommands share."""

import argparse
import re
import sys
import textwrap
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from blackjack.coach.tables import unsolved_rule
from host_sim.errors import UserError
from host_sim.text.rule_sets import read_rules
from host_sim.text.rule_words import RuleSet
from host_sim.text.sums import GROUPED, Sum, parse_sum
from host_sim.text.text_files import plain

Option = Callable[..., object]  # a parser's add_argument
Value = TypeVar("Value")


def read_with(parse: Callable[..., Value], *limits: float) -> Callable[[str], Value]:
    """Keeps a parser's own message, which argparse would replace with "invalid value"."""

    def read(text: str) -> Value:
        try:
            return parse(text, *limits)
        except UserError as error:
            raise argparse.ArgumentTypeError(str(error)) from None

    return read


def money(lowest: int, highest: int = 10**9) -> Callable[[str], Sum]:
    return read_with(parse_sum, lowest, highest)


def whole_number(lowest: int, highest: int) -> Callable[[str], int]:
    def parse(text: str) -> int:
        tidy = plain(text).strip().replace("\u2212", "-")
        digits = re.sub(r"\D", "", tidy) if re.fullmatch(GROUPED, tidy) else tidy
        try:
            if lowest <= (number := int(digits)) <= highest:
                return number
        except ValueError:
            pass
        raise argparse.ArgumentTypeError(
            f"{text[:30]!r} is not a whole number from {lowest} to {highest}"
        )

    return parse


seed_number = whole_number(-(2**128), 2**128)


def add_board(option: Option, default: str = "pico") -> None:
    option("--board", help=f"a board's name, or the path of your own file (default: {default})")


def add_port(option: Option) -> None:
    option("--port", help="a serial port or a drive (default: find it)")


def add_micropython(option: Option) -> None:
    option("--micropython", type=Path, metavar="F.uf2", help="use this, not a download")


def add_rules(option: Option, default: str = "6D_S17_LS", has_classic: bool = True) -> None:
    examples = "classic, or " * has_classic + "as in 6D_S17, '2D H17 NDAS', 6D_S17_D9_ENHC"
    option("--rules", default=default, help=f"{examples} (default: {default})")


def read_solved_rules(text: str) -> RuleSet:
    """For a command that gives figures, which would otherwise leave an unsolved rule out."""
    rule_set = read_rules(text)
    if name := unsolved_rule(rule_set.rules):
        raise UserError(f"the rule {name!r} has not been solved, so there are no figures for it")
    return rule_set


def wrapped(text: str) -> str:
    return textwrap.fill(text, 79, break_on_hyphens=False)


def say_rules(rule_set: RuleSet, beside_json: bool = False, with_cut_card: bool = False) -> None:
    """Beside JSON the words go to standard error, and only if a person is there to read them."""
    text = "\n".join(map(wrapped, rule_set.sentences(with_cut_card)))
    if not beside_json:
        print(f"\n{text}")
    elif sys.stderr.isatty():
        print(text, file=sys.stderr)


def add_json(option: Option) -> None:
    option("--json", action="store_true", help="print JSON")
