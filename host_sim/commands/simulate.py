"""`simulate`: the coach plays many rounds."""

import json
import os
import re
import secrets
import time
from argparse import ArgumentTypeError, Namespace

from blackjack.coach.advisor import CHART, HI_LO
from blackjack.core.rules import Rules
from host_sim.commands.options import Option, add_json, add_rules, seed_number, whole_number
from host_sim.errors import UserError
from host_sim.progress import progress_bar
from host_sim.solver.simulation.autoplay import FURTHEST_COUNT, Plan, simulate
from host_sim.solver.simulation.tally import Tally
from host_sim.text.notation import parse_rules

_ROUNDS_WORTH_A_POOL = 200_000
_COACHES = {"chart": CHART, "hilo": HI_LO}
_MOST_UNITS = 1000

EXAMPLE = "--rules 6D_S17 --rounds 1000000 --coach hilo --spread 1,2,4,8,12"


def _coach(text: str) -> str:
    return text.lower().replace("-", "")


def _spread(text: str) -> tuple[int, ...]:
    words = re.split(r"\s*,\s*|\s+", text.strip().removesuffix(","))
    try:
        spread = tuple(map(whole_number(0, _MOST_UNITS), words))
    except ArgumentTypeError as error:
        raise ArgumentTypeError(f"{error}; give the bet for each count, as in 1,2,4,8,12") from None
    if not any(spread):
        raise ArgumentTypeError("at least one bet must be more than 0")
    return spread


def _penetration(text: str) -> int:
    return whole_number(10, 95)(text.removesuffix("%"))


def add_options(option: Option) -> None:
    add_rules(option)
    add_json(option)
    option("--rounds", type=whole_number(1, 10**10), required=True, help="how many")
    option("--seed", type=seed_number, help="the result depends on this alone (default: random)")
    option("--fresh-shoe", action="store_true", help="shuffle before every round")
    option("--jobs", type=whole_number(1, 256), help="processes (default: every core)")
    option(
        "--coach",
        type=_coach,
        choices=list(_COACHES),
        help="hilo adds index plays and insurance; this or --spread subtracts the cards' luck",
    )
    option(
        "--spread",
        type=_spread,
        metavar="1,2,4,8,12",
        help="units to bet at true counts of 0 or less, 1, 2, ... (default: always 1)",
    )
    option(
        "--penetration",
        type=_penetration,
        metavar="PERCENT",
        help="how much of the shoe is dealt before a shuffle (default: 75)",
    )
    option(
        "--bankroll",
        type=whole_number(1, 10**9),
        default=1000,
        metavar="UNITS",
        help="for the risk of ruin (default: 1000)",
    )


def run(arguments: Namespace) -> None:
    rules = parse_rules(arguments.rules)
    if arguments.fresh_shoe:
        rules = rules.changed("shuffle_every_round", True)
    plan = _plan(arguments, rules)
    rounds = arguments.rounds
    seed = secrets.randbelow(10**9) if arguments.seed is None else arguments.seed
    jobs = arguments.jobs or ((os.cpu_count() or 1) if rounds >= _ROUNDS_WORTH_A_POOL else 1)
    with progress_bar("Playing", rounds) as advance:
        began = time.perf_counter()
        tally = simulate(rules, rounds, seed, jobs, advance, plan)
        speed = rounds / (time.perf_counter() - began)
    if arguments.json:
        figures = _figures(tally, plan, arguments.bankroll)
        print(json.dumps({**figures, "rounds_per_second": speed, "rounds": rounds, "seed": seed}))
        return
    unit = "units" if arguments.spread else "of a bet"
    print(f"{rules.name()}: {tally.ev:+.5f} +/- {tally.stderr:.5f} {unit} each round")
    print(f"{rounds:,} rounds, seed {seed}, {speed:,.0f} rounds a second")
    _print_swings(tally, plan, arguments.bankroll)
    if plan.subtracts_luck and len(tally.by_count) > 1:
        _print_counts(tally)


def _plan(arguments: Namespace, rules: Rules) -> Plan:
    if arguments.penetration and rules.shuffle_every_round:
        cause = "--fresh-shoe" if arguments.fresh_shoe else rules.name()
        raise UserError(f"--penetration needs a cut card, but {cause} shuffles every round")
    spread = arguments.spread or (1,)
    if rules.shuffle_every_round and not spread[0]:
        raise UserError("--spread bets nothing at a count of 0, and every round starts there")
    subtracts_luck = bool(arguments.coach or arguments.spread)
    return Plan(_COACHES[arguments.coach or "chart"], spread, subtracts_luck, arguments.penetration)


def _figures(tally: Tally, plan: Plan, bankroll: int) -> dict[str, object]:
    by_true_count = [
        {
            "true_count": count,
            "rounds": row.results.rounds,
            "frequency": row.results.rounds / tally.rounds,
            "ev": row.ev,
            "stderr": row.stderr,
        }
        for count, row in tally.by_count.items()
    ]
    return {
        "ev": tally.ev,
        "stderr": tally.stderr,
        "estimate": "luck_adjusted" if plan.subtracts_luck else "plain",
        "too_short": tally.too_short,
        "sd": tally.sd,
        "n0": tally.n0,
        "bankroll": bankroll,
        "risk_of_ruin": tally.risk_of_ruin(bankroll),
        "by_true_count": by_true_count,
    }


def _print_swings(tally: Tally, plan: Plan, bankroll: int) -> None:
    if plan.subtracts_luck:
        print(f"That is luck-adjusted. With the cards' luck, it was {tally.whole.results.ev:+.5f}.")
    else:
        print("That is the plain average. --coach chart subtracts the cards' luck.")
    print(f"Standard deviation: {tally.sd:.3f} units a round")
    if tally.too_short:
        print("This run is too short to tell whether the game wins or loses. Play more rounds.")
    elif tally.ev < 0:
        print("Risk of ruin: 100%, since this game loses in the long run")
    else:
        risk, low, high = (tally.risk_of_ruin(bankroll, errors) for errors in (0, 2, -2))
        print(f"N0: {tally.n0:,.0f} rounds until the gain equals one standard deviation")
        print(f"Risk of ruin with {bankroll:,} units: {risk:.1%} (likely {low:.1%} to {high:.1%})")


def _print_counts(tally: Tally) -> None:
    print(f"\n{'True count':>10}  {'Rounds':>7}  {'Edge':>8}")
    for count, row in tally.by_count.items():
        beyond = {FURTHEST_COUNT: ">= ", -FURTHEST_COUNT: "<= "}.get(count, "")
        name = f"{beyond}{count:+}" if count else "0"
        error = f"+/- {row.stderr:.2%}" if row.results.rounds >= 30 else "(too few rounds)"
        print(f"{name:>10}  {row.results.rounds / tally.rounds:7.1%}  {row.ev:+8.2%} {error}")
