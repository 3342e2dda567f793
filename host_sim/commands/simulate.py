"""`simulate`: the coach plays many rounds."""

import json
import os
import secrets
import time
from argparse import Namespace

from host_sim.commands.options import Option, add_json, add_rules, seed_number, whole_number
from host_sim.progress import progress_bar
from host_sim.solver.autoplay import simulate
from host_sim.text.notation import parse_rules

_ROUNDS_WORTH_A_POOL = 200_000

EXAMPLE = "--rules 6D_S17 --rounds 1000000"


def add_options(option: Option) -> None:
    add_rules(option)
    add_json(option)
    option("--rounds", type=whole_number(1, 10**10), required=True, help="how many")
    option("--seed", type=seed_number, help="the result depends on this alone (default: random)")
    option("--fresh-shoe", action="store_true", help="shuffle before every round")
    option("--jobs", type=whole_number(1, 256), help="processes (default: every core)")


def run(arguments: Namespace) -> None:
    rules = parse_rules(arguments.rules)
    if arguments.fresh_shoe:
        rules = rules.changed("shuffle_every_round", True)
    rounds = arguments.rounds
    seed = secrets.randbelow(10**9) if arguments.seed is None else arguments.seed
    jobs = arguments.jobs or ((os.cpu_count() or 1) if rounds >= _ROUNDS_WORTH_A_POOL else 1)
    with progress_bar("Playing", rounds) as advance:
        began = time.perf_counter()
        tally = simulate(rules, rounds, seed, jobs, advance)
        speed = rounds / (time.perf_counter() - began)
    if arguments.json:
        figures = {"ev": tally.ev, "stderr": tally.stderr, "rounds_per_second": speed}
        print(json.dumps({**figures, "rounds": rounds, "seed": seed}))
    else:
        print(f"{rules.name()}: {tally.ev:+.5f} +/- {tally.stderr:.5f} of a bet each round")
        print(f"{rounds:,} rounds, seed {seed}, {speed:,.0f} rounds a second")
