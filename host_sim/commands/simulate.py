"""`simulate`: the coach plays many rounds."""

import json
import os
import secrets
import time
from argparse import Namespace
from dataclasses import replace

from blackjack.coach.advisor import CHART, HI_LO
from blackjack.coach.indices import SET_NAMES
from blackjack.coach.ramp import ramp_row
from blackjack.core.rules import EVERY_ROUND
from host_sim.commands.counting_options import (
    MOST_BET,
    Stakes,
    add_counting,
    check_bets,
    read_stakes,
    read_table,
)
from host_sim.commands.options import (
    Option,
    add_json,
    add_rules,
    money,
    say_rules,
    seed_number,
    whole_number,
)
from host_sim.errors import UserError
from host_sim.planning.trip import Trip
from host_sim.progress import progress_bar
from host_sim.solver.simulation.autoplay import FURTHEST_COUNT, Plan, simulate
from host_sim.solver.simulation.tally import FEWEST_SAMPLES, Tally
from host_sim.text.rule_words import NO_INSURANCE, RuleSet
from host_sim.text.sums import UNITS
from host_sim.text.words import percent

_ROUNDS_WORTH_A_POOL = 200_000
_MONEY_NAMES = {"$": "dollars", "€": "euros", "£": "pounds"}
_COACHES = {"chart": CHART, "hilo": HI_LO}
_USUAL_BANKROLL_UNITS = 1000

EXAMPLE = "--rules 6D_S17 --rounds 1000000 --coach hilo --spread 1,2,4,8,12"


def _coach(text: str) -> str:
    return text.lower().replace("-", "")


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
    add_counting(option, "all")
    option("--min-bet", type=money(1, MOST_BET), metavar="SUM", help="what a unit is worth")
    option(
        "--bankroll",
        type=money(1),
        metavar="SUM",
        help="for the risk of ruin; in dollars with --bets or --min-bet (default: 1000 units)",
    )


def run(arguments: Namespace) -> None:
    rule_set, stakes = _table(arguments), read_stakes(arguments, 1)
    rules, rounds = rule_set.rules, arguments.rounds
    bankroll = _bankroll(arguments, stakes)
    plan = _plan(arguments, rule_set, stakes, bankroll)
    unit = _MONEY_NAMES[stakes.currency] if stakes.is_priced else "units"
    seed = secrets.randbelow(10**9) if arguments.seed is None else arguments.seed
    jobs = arguments.jobs or ((os.cpu_count() or 1) if rounds >= _ROUNDS_WORTH_A_POOL else 1)
    with progress_bar("Playing", rounds) as advance:
        began = time.perf_counter()
        tally = simulate(rules, rounds, seed, jobs, advance, plan)
        speed = rounds / (time.perf_counter() - began)
    if arguments.json:
        figures = _figures(tally, plan, bankroll)
        print(json.dumps({**figures, "rounds_per_second": speed, "rounds": rounds, "seed": seed}))
    else:
        each = "of a bet" if unit == "units" and not (stakes.bets or stakes.spread) else unit
        print(f"{rules.name()}: {tally.ev:+.5f} +/- {tally.stderr:.5f} {each} each round")
        print(f"{rounds:,} rounds, seed {seed}, {speed:,.0f} rounds a second")
        if stakes.spread:
            print("The bets that `plan` chooses, from a count of 0 up:", *plan.spread)
        _print_swings(tally, plan, bankroll, unit)
        if plan.subtracts_luck and len(tally.by_count) > 1:
            _print_counts(tally)
    say_rules(rule_set, arguments.json, with_cut_card=True)


def _table(arguments: Namespace) -> RuleSet:
    rule_set = read_table(arguments)
    if arguments.players > 1 and not rule_set.rules.casino:
        raise UserError("Classic is played alone; leave out --players, or try --rules 6D_H17")
    if not (arguments.fresh_shoe and rule_set.penetration):
        return rule_set
    if "penetration" not in rule_set.assumed:
        cut = rule_set.penetration
        raise UserError(f"{cut}% needs a cut card, but --fresh-shoe shuffles every round")
    return rule_set.dealt_to(EVERY_ROUND)


def _bankroll(arguments: Namespace, stakes: Stakes) -> int:
    given = arguments.bankroll
    if given and given.unit not in ("", UNITS) and not stakes.is_priced:
        raise UserError(
            f"--bankroll is in {given.unit}, so --min-bet must say what a unit is worth"
        )
    return given.in_money(stakes.least_bet) if given else _USUAL_BANKROLL_UNITS * stakes.least_bet


def _plan(arguments: Namespace, table: RuleSet, stakes: Stakes, bankroll: int) -> Plan:
    check_bets(stakes, MOST_BET, arguments.sit_out, table)
    # An index set is for the Hi-Lo coach, so it needs no second option to say so.
    coach = arguments.coach or ("hilo" if arguments.index_set else "chart")
    if arguments.index_set and coach != "hilo":
        raise UserError("--index-set needs --coach hilo, since the chart has no index plays")
    if coach == "hilo" and NO_INSURANCE in table.bans:
        raise UserError(f"the rules say {NO_INSURANCE!r}, but the Hi-Lo coach takes it")
    counts = stakes.bets or stakes.spread or arguments.sit_out is not None
    subtracts_luck = bool(arguments.coach or arguments.index_set or counts)
    index_set = SET_NAMES.index(arguments.index_set or "all")
    bets, sit_out, players = (
        stakes.bets or (stakes.least_bet,),
        arguments.sit_out,
        arguments.players,
    )
    if stakes.spread:
        if not table.rules.casino:
            raise UserError("Classic has no bets to choose; try --rules 6D_H17")
        trip = Trip(table, bankroll, stakes.least_bet, MOST_BET, spread=stakes.spread)
        bets = replace(trip, index_set=index_set, players=players, sit_out=sit_out).ramp[
            ramp_row(0) :
        ]
    level = _COACHES[coach]
    return Plan(level, bets, subtracts_luck, table.penetration, sit_out, index_set, players - 1)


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
        "bets": plan.spread,
        "players": plan.others + 1,
        "by_true_count": by_true_count,
    }


def _print_swings(tally: Tally, plan: Plan, bankroll: int, unit: str) -> None:
    if plan.subtracts_luck:
        print(f"That is luck-adjusted. With the cards' luck, it was {tally.whole.results.ev:+.5f}.")
    else:
        print("That is the plain average. --coach chart subtracts the cards' luck.")
    print(f"Standard deviation: {tally.sd:.3f} {unit} a round")
    if tally.too_short:
        print("This run is too short to tell whether the game wins or loses. Play more rounds.")
    elif tally.ev < 0:
        print("Risk of ruin: 100%, since this game loses in the long run")
    else:
        risk, low, high = (percent(tally.risk_of_ruin(bankroll, each) or 0) for each in (0, 2, -2))
        print(f"N0: {tally.n0:,.0f} rounds until the gain equals one standard deviation")
        print(f"Risk of ruin with {bankroll:,} {unit}: {risk} (likely {low} to {high})")


def _print_counts(tally: Tally) -> None:
    print(f"\n{'True count':>10}  {'Rounds':>7}  {'Edge':>8}")
    for count, row in tally.by_count.items():
        beyond = {FURTHEST_COUNT: ">= ", -FURTHEST_COUNT: "<= "}.get(count, "")
        name = f"{beyond}{count:+}" if count else "0"
        error = (
            f"+/- {row.stderr:.2%}" if row.results.rounds >= FEWEST_SAMPLES else "(too few rounds)"
        )
        print(f"{name:>10}  {row.results.rounds / tally.rounds:7.1%}  {row.ev:+8.2%} {error}")
