"""`chart`: the strategy chart."""

from argparse import Namespace
from pathlib import Path

from rich.console import Console

from host_sim.commands.options import Option, add_rules
from host_sim.outputs import check_output
from host_sim.solver.chart import chart_picture, chart_table
from host_sim.text.notation import parse_rules

EXAMPLE = "--rules 6D_S17_LS -o chart.png"


def add_options(option: Option) -> None:
    add_rules(option)
    option("-o", "--output", type=Path, metavar="FILE", help="write a .png or .pdf to print")


def run(arguments: Namespace) -> None:
    rules = parse_rules(arguments.rules)
    if arguments.output:
        check_output(arguments.output, ".png", ".pdf")
        chart_picture(rules).save(arguments.output, dpi=(180, 180))
        print(f"Wrote {arguments.output}")
    else:
        Console().print(chart_table(rules))
