"""`chart`: the strategy chart, and the Hi-Lo index plays."""

import io
import json
import sys
from argparse import Namespace
from pathlib import Path

from rich.console import Console

from blackjack.coach.indices import SET_NAMES
from blackjack.core.rules import Rules
from host_sim.commands.options import Option, add_json, add_rules, read_solved_rules, say_rules
from host_sim.errors import UserError
from host_sim.outputs import check_output, write_whole
from host_sim.solver.chart import chart_csv, chart_data, chart_picture, chart_table, index_table

EXAMPLE = "--rules 6D_S17_LS --indices -o chart.png"


def add_options(option: Option) -> None:
    add_rules(option)
    add_json(option)
    option("--indices", action="store_true", help="add the Hi-Lo index plays")
    option(
        "--index-set",
        choices=SET_NAMES,
        help="add only these plays; i18 is the Illustrious 18 with the Fab 4 (default: all)",
    )
    option("-o", "--output", type=Path, metavar="FILE", help="write a .png, .pdf, .csv or .json")


def _contents(rules: Rules, indices: bool, index_set: int, kind: str) -> bytes:
    if kind == "csv":
        return chart_csv(rules, indices, index_set).encode()
    if kind == "json":
        return f"{json.dumps(chart_data(rules, indices, index_set))}\n".encode()
    file = io.BytesIO()
    chart_picture(rules, indices, index_set).save(file, kind, dpi=(180, 180))
    return file.getvalue()


def run(arguments: Namespace) -> None:
    rule_set, output = read_solved_rules(arguments.rules), arguments.output
    rules = rule_set.rules
    indices = arguments.indices or bool(arguments.index_set)
    index_set = SET_NAMES.index(arguments.index_set or "all")
    if indices and not rules.casino:
        raise UserError("Classic shuffles every round and has no bets, so it has no index plays")
    if output:
        check_output(output, ".png", ".pdf", ".csv", ".json")
        write_whole(output, _contents(rules, indices, index_set, output.suffix[1:].lower()))
        print(f"Wrote {output}", file=sys.stderr if arguments.json else sys.stdout)
    if arguments.json:
        print(json.dumps(chart_data(rules, indices, index_set)))
    elif not output:
        console = Console()
        console.print(chart_table(rules))
        if indices:
            console.print("", index_table(rules, index_set))
    say_rules(rule_set, arguments.json)
