"""`chart`: the strategy chart."""

from argparse import Namespace

from rich.console import Console

from host_sim.chart import chart_picture, chart_table
from host_sim.notation import parse_rules
from host_sim.outputs import check_output


def run(arguments: Namespace) -> None:
    rules = parse_rules(arguments.rules)
    if arguments.output:
        check_output(arguments.output, ".png", ".pdf")
        chart_picture(rules).save(arguments.output, dpi=(180, 180))
        print(f"Wrote {arguments.output}")
    else:
        Console().print(chart_table(rules))
