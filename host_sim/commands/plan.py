"""`plan`: chooses the bets for a table and a bankroll, and says what they earn and risk."""

import json
import os
import re
import sys
import textwrap
from argparse import Namespace
from contextlib import nullcontext
from dataclasses import replace
from functools import partial
from pathlib import Path

from blackjack.coach import plan
from blackjack.coach.indices import SET_NAMES
from blackjack.coach.ramp import COUNTS, is_ramp
from blackjack.core.table import LADDER_UNITS
from blackjack.game.places import sit_at_own_table
from blackjack.game.profile import AT_TABLE, CASINO_MODE, LEAST_BETS, Profile
from blackjack.game.session import Session
from host_sim.commands.counting_options import (
    MOST_BET,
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
    read_with,
    say_rules,
    whole_number,
    wrapped,
)
from host_sim.errors import UserError
from host_sim.outputs import check_distinct, check_output, write_whole
from host_sim.planning import words
from host_sim.planning.trip import Trip
from host_sim.planning.ways_out import Options, WayOut, ways_out
from host_sim.sim.save_files import edited_game
from host_sim.solver.chart import chart_data
from host_sim.text.rule_words import NO_INSURANCE
from host_sim.text.sums import Sum
from host_sim.text.words import dollars, percent, quoted

EXAMPLE = "--rules 6D_H17 --bankroll 10000 --min-bet 15 --sit-out -o plan.pdf"

_USUAL_LEAST_BET = 10


def _between(unit: str, text: str, lowest: float, highest: float) -> float:
    """`unit` is a pattern for what may follow the number."""
    match = re.fullmatch(
        rf"([1-9]\d{{0,2}}(?:,\d{{3}})+|\d*\.?\d+) ?(?:{unit})?", text.strip().lower()
    )
    if not (match and lowest <= (number := float(match[1].replace(",", ""))) <= highest):
        raise UserError(f"{quoted(text)} is not a number from {lowest} to {highest}")
    return number


def add_options(option: Option) -> None:
    add_rules(option, has_classic=False)
    add_json(option)
    bet = {"type": money(1, MOST_BET), "metavar": "SUM"}
    option(
        "--bankroll",
        type=money(1),
        required=True,
        metavar="SUM",
        help="the money that you could lose, or '400 units' of the least bet",
    )
    option("--min-bet", **bet, help="the table's least bet (default: 10, or the least of --bets)")
    option("--max-bet", **bet, help="the table's greatest bet, or your own limit")
    option(
        "--risk",
        type=read_with(partial(_between, "%|percent"), 0.01, 99),
        default=100 * plan.USUAL_RISK,
        metavar="PERCENT",
        help="the risk of ruin that you accept (default: %(default)g)",
    )
    hours = read_with(partial(_between, "h|hours?"), 0.1, 100_000)
    option(
        "--hours",
        type=hours,
        default=Trip.hours,
        help="how long the trip lasts (default: %(default)s)",
    )
    option(
        "--rounds-per-hour",
        type=whole_number(1, 1000),
        metavar="N",
        help="counting those that you sit out (default: 100, or fewer with over 3 players)",
    )
    add_counting(option, SET_NAMES[Trip.index_set])
    option("-o", "--output", type=Path, metavar="F.pdf", help="write one page to study")
    option("--save", type=Path, metavar="FILE", help="seat this game, new or old, at the table")


def _trip(arguments: Namespace) -> Trip:
    table, stakes = read_table(arguments), read_stakes(arguments, _USUAL_LEAST_BET)
    if not table.rules.casino:
        raise UserError("Classic has no bets, so there is nothing to plan; try --rules 6D_H17")
    if NO_INSURANCE in table.bans:
        raise UserError(f"the rules say {NO_INSURANCE!r}, but every plan takes it at a high count")
    least, bets = stakes.least_bet, stakes.bets
    greatest = arguments.max_bet.in_money(least) if arguments.max_bet else sys.maxsize
    if least > greatest:
        raise UserError(f"the least bet, ${least:,}, is above the greatest, ${greatest:,}")
    if bets and len(bets) > COUNTS.stop:
        raise UserError(f"the bets go up to a true count of +{COUNTS[-1]}, and no further")
    check_bets(stakes, greatest, arguments.sit_out, table)
    watches = arguments.sit_out is not None or not all(bets or ())
    trip = Trip(
        table,
        arguments.bankroll.in_money(least),
        least,
        greatest,
        arguments.risk / 100,
        arguments.hours,
        arguments.rounds_per_hour,
        SET_NAMES.index(arguments.index_set or SET_NAMES[Trip.index_set]),
        max(arguments.players, 1 + watches),  # nobody can watch at an empty table
        arguments.sit_out,
        bets,
        stakes.spread,
        stakes.currency,
    )
    if trip.figures[1] <= 0:
        raise UserError("that bets only at counts that this table hardly ever reaches")
    return trip


def _retry(arguments: Namespace, options: Options) -> Trip | None:
    changed = Namespace(**vars(arguments))
    for option, value in options.items():
        name = option.removeprefix("--").replace("-", "_")
        is_sum = name in ("bankroll", "min_bet", "max_bet")
        setattr(changed, name, Sum(int(value)) if is_sum else value)
    changed.penetration = changed.penetration and str(changed.penetration)
    try:
        return _trip(changed)
    except UserError:
        return None


def _check_saving(trip: Trip, path: Path) -> None:
    least, greatest = trip.least_bet, trip.least_bet * LADDER_UNITS[-1]
    if least not in LEAST_BETS:
        choices = ", ".join(map(str, sorted(LEAST_BETS)))
        raise UserError(f"--save needs a least bet that the game has: {choices}")
    if not is_ramp(trip.ramp, least, greatest):
        raise UserError(
            f"--save needs bets that the game can hold: multiples of $5 up to ${greatest:,}, "
            "with no sitting out above +5"
        )
    if path.exists() and not os.access(path, os.W_OK):
        raise UserError(f"{path} is read-only")


def _seat(trip: Trip, profile: Profile, path: Path, sets_index_plays: bool) -> str:
    """Returns what was done. Money that has been played for is the player's, and stays."""
    rules = trip.table.rules
    if profile.casino.in_play():
        raise UserError(f"{path} has a Casino hand in play; finish it first")
    has_played = bool(profile.statistics[CASINO_MODE].rounds)
    bankroll = profile.casino.bankroll if has_played else trip.bankroll
    if bankroll < trip.least_bet:
        raise UserError(f"the bankroll in {path}, ${bankroll:,}, could not pay the least bet")
    session = Session(profile, bytes)
    stake = None if has_played else bankroll
    sit_at_own_table(session, rules, trip.least_bet, trip.players - 1, stake, trip.ramp)
    session.change("place", AT_TABLE)
    session.change("mode", CASINO_MODE)
    if sets_index_plays:
        session.change("index_set", trip.index_set)
    money = "It keeps its own bankroll of" if has_played else "Its bankroll is"
    text = f"Seated {path} at this table, with these bets. {money} ${bankroll:,}."
    if rules.penetration != trip.table.penetration:
        text += f" Its cut card is at {rules.penetration}%, the nearest that the game has."
    if profile.index_set != trip.index_set:
        text += f" It keeps its own index set, {SET_NAMES[profile.index_set]}."
    table = trip.table.dealt_to(rules.penetration)
    seated = replace(trip, table=table, bankroll=bankroll, index_set=profile.index_set, pace=None)
    if seated != replace(trip, table=trip.table.dealt_to(trip.table.penetration)):
        win, variance = seated.model.figures(trip.ramp)
        risk = percent(plan.risk_of_ruin(win, variance, bankroll)) if win > 0 else "100%"
        text += (
            f" So its Ramp screen says {dollars(win * seated.rounds_an_hour)} an hour, "
            f"at {seated.rounds_an_hour} rounds, and a risk of {risk}."
        )
    return text


def _fields(trip: Trip, ways: list[WayOut]) -> dict[str, object]:
    trip_risk, chance_ahead = trip.chances
    return {
        "rules": trip.table.rules.name(),
        "penetration": trip.table.penetration,
        "verdict": trip.verdict,
        "summary": words.summary(trip, ways).replace("$", trip.currency),
        "ways_out": [
            {
                "options": way.typed,
                "win_per_hour": way.trip.win_an_hour,
                "risk_of_ruin": way.trip.risk_of_ruin,
            }
            for way in ways
        ],
        "rough": bool(trip.model.roughness(trip.ramp)),
        "players": trip.players,
        "bets": [{"true_count": count, "bet": bet} for count, bet in trip.bets.items()],
        "indices": chart_data(trip.table.rules, True, trip.index_set)["indices"],
        "rounds_per_hour": trip.rounds_an_hour,
        "win_per_hour": trip.win_an_hour,
        "sd_per_hour": trip.deviation_an_hour,
        "n0": trip.n0,
        "risk_of_ruin": trip.risk_of_ruin,
        "bankroll_needed": trip.bankroll_needed,
        "hours": trip.hours,
        "trip_risk": trip_risk,
        "chance_ahead": chance_ahead,
    }


def _report(trip: Trip, ways: list[WayOut]) -> str:
    lines = [wrapped(words.verdict(trip, ways))]
    for way in ways:
        # The options stay on one line, to be copied.
        said = words.way_out(way).removesuffix(f" ({way.typed}).")
        lines += [*textwrap.wrap(f"{said}:", 79, initial_indent="  ", subsequent_indent="  ")]
        lines.append(f"      {way.typed}")
    lines += ["", *("{:12}{:>9}{:>9}{:>11}".format(*row) for row in words.bet_rows(trip))]
    lines += ["", wrapped(words.HOW_TO_COUNT), ""]
    lines += ["{:14}{:>13}  {}".format(*row) for row in words.figure_rows(trip)]
    return "\n".join([*lines, "", wrapped(words.small_print(trip))]).replace("$", trip.currency)


def _write_files(arguments: Namespace, trip: Trip, ways: list[WayOut]) -> list[str]:
    """Returns what was done. The save is written last, and only if all else went well."""
    output, save, done = arguments.output, arguments.save, []
    check_distinct({"-o": output, "--save": save})
    if output:
        check_output(output, ".pdf")
    if save:
        _check_saving(trip, save)
    with edited_game(save) if save else nullcontext() as profile:
        if profile:
            done.append(_seat(trip, profile, save, bool(arguments.index_set)))
        if output:
            from host_sim.planning.page import plan_pdf  # an answer should not wait for its library

            write_whole(output, plan_pdf(trip, ways))
            done.append(f"Wrote {output}")
    return done


def run(arguments: Namespace) -> None:
    trip = _trip(arguments)
    ways = ways_out(trip, partial(_retry, arguments))
    done = _write_files(arguments, trip, ways)
    print(json.dumps(_fields(trip, ways)) if arguments.json else _report(trip, ways))
    say_rules(trip.table, arguments.json, with_cut_card=True)
    for line in done:
        print(line, file=sys.stderr if arguments.json else sys.stdout)
