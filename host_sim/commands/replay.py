"""`replay`: one JSON line for each written-down round."""

import json
import sys
from argparse import Namespace

from host_sim.commands.options import Option, add_rules, money, say_rules
from host_sim.errors import UserError
from host_sim.text.replay import replay_round
from host_sim.text.rule_sets import read_rules
from host_sim.text.sums import UNITS, Sum, one_unit
from host_sim.text.text_files import LONGEST_LINE, read_lines

EXAMPLE = "--rules 6D_S17 --bet 20 rounds.txt"


def add_options(option: Option) -> None:
    option(
        "file", nargs="?", default="-", metavar="FILE", help='lines such as "TS AC 8D AD 9C | S"'
    )
    add_rules(option, "classic")
    option("--bet", type=money(1), default=Sum(10), help="default: 10")
    option("--bankroll", type=money(0), default=Sum(1000), help="default: 1000")


def _stakes(bet: Sum, bankroll: Sum) -> tuple[int, int]:
    if bet.unit == UNITS:
        raise UserError("--bet says what a unit is worth, so it cannot be in units")
    if bankroll.unit != UNITS:
        one_unit([bet.unit, bankroll.unit], "the command")
    return bet.amount, bankroll.in_money(bet.amount)


def run(arguments: Namespace) -> int:
    rule_set = read_rules(arguments.rules)
    rules = rule_set.rules
    bet, bankroll = _stakes(arguments.bet, arguments.bankroll)
    if rules.casino and bet > bankroll:
        raise UserError(f"a bankroll of {bankroll} cannot pay a bet of {bet}")
    status = 0
    with sys.stdin.buffer if arguments.file == "-" else open(arguments.file, "rb") as stream:
        say_rules(rule_set, beside_json=True)
        for number, line in enumerate(read_lines(stream), 1):
            try:
                if line is None:
                    raise UserError(f"longer than the limit of {LONGEST_LINE} characters")
                text = line.partition("#")[0]
                if not text.strip():
                    continue
                result = replay_round(text, rules, bet, bankroll)
            except UserError as error:
                result = {"error": f"line {number}: {error}"}
                status = 1
            print(json.dumps(result), flush=True)
    return status
