"""`replay`: one JSON line for each written-down round."""

import json
import sys
from argparse import Namespace

from blackjack.core.round import check_bet
from host_sim.errors import UserError
from host_sim.notation import parse_rules
from host_sim.replay import replay_round
from host_sim.text_files import LONGEST_LINE, read_lines


def run(arguments: Namespace) -> int:
    rules = parse_rules(arguments.rules)
    if rules.casino:
        try:
            check_bet(arguments.bet, arguments.bankroll)
        except ValueError as error:
            raise UserError(str(error)) from None
    status = 0
    with sys.stdin.buffer if arguments.file == "-" else open(arguments.file, "rb") as stream:
        for number, line in enumerate(read_lines(stream), 1):
            try:
                if line is None:
                    raise UserError(f"longer than the limit of {LONGEST_LINE} characters")
                text = line.partition("#")[0]
                if not text.strip():
                    continue
                result = replay_round(text, rules, arguments.bet, arguments.bankroll)
            except UserError as error:
                result = {"error": f"line {number}: {error}"}
                status = 1
            print(json.dumps(result), flush=True)
    return status
