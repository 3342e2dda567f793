"""The plan's rows: its model against `simulate`, trips that are played, and published counts."""

import json
import math
import os
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from blackjack.coach.advisor import HI_LO
from blackjack.coach.indices import SET_NAMES
from blackjack.coach.ramp import COUNTS, ramp_row
from host_sim.dev.bench.rows import Row
from host_sim.planning.trip import Trip
from host_sim.resources import PACKAGE_FOLDER
from host_sim.solver.simulation.autoplay import FURTHEST_COUNT, Plan, play_rounds, simulate
from host_sim.text.rule_sets import read_rules

# The rules, the index set, the least bet, the bankroll, the count at which to sit out, and the
# players. None of these rule sets went into the model's tables.
ALONE = (
    ("2D H17 D10 NDAS 60%", "all", 10, 10_000, None, 1),
    ("2D S17 D9 SP2 80%", "insurance", 25, 10_000, None, 1),
    ("4D S17 LS RSA 72%", "i18", 10, 10_000, None, 1),
    ("5D S17 ENHC ES10 80%", "i18", 10, 8_000, None, 1),
    ("6D H17 LS RSA 85%", "all", 25, 25_000, None, 1),
    ("6D H17 6:5 80%", "i18", 10, 10_000, None, 1),
    ("8D H17 LS 80%", "i18", 15, 30_000, None, 1),
)
WITH_OTHERS = (
    ("2D H17 RSA 70%", "insurance", 15, 8_000, -1, 3),
    ("2D H17 NDAS 67%", "i18", 25, 20_000, None, 4),
    ("2D S17 LS 83%", "all", 10, 10_000, None, 6),
    ("6D S17 ENHC SP2 D9 65%", "i18", 10, 20_000, 0, 3),
    ("6D H17 LS 75%", "i18", 15, 10_000, None, 5),
    ("6D S17 NDAS 82%", "all", 50, 30_000, -1, 6),
)
ONE_DECK = (
    ("1D H17 NDAS 60%", "i18", 25, 10_000, None, 1),
    ("1D H17 D10 67%", "all", 10, 10_000, None, 3),
    ("1D H17 LS 83%", "i18", 10, 2_700, None, 6),
)
_PUBLISHED = PACKAGE_FOLDER.parents[1] / "tests" / "reference" / "true_counts.json"
_ROUNDS = 100_000
_TRIP_ROUNDS = 500_000
_TRIPS = ((2, 500), (5, 1000), (5, 2000), (10, 1500))  # the hours and the bankroll


class Misses(NamedTuple):
    """The model less the simulation. The wins are in parts of the error that `plan` claims."""

    win: float
    noise: float  # the simulation's own standard error
    win_at_same_counts: float  # had the model's counts come as often as the simulation's
    deviation: float  # in parts of the simulation's


def study_trip(
    rules: str,
    index_set: str,
    least: int,
    bankroll: int,
    sit_out: int | None = None,
    players: int = 1,
) -> Trip:
    trip = Trip(read_rules(rules), bankroll, least, 100 * least)
    return replace(trip, index_set=SET_NAMES.index(index_set), sit_out=sit_out, players=players)


def _simulated(trip: Trip) -> Plan:
    bets = trip.ramp[ramp_row(0) :]
    return Plan(
        HI_LO, bets, True, trip.table.penetration, trip.sit_out, trip.index_set, trip.players - 1
    )


def misses(trip: Trip, rounds: int, seed: int, jobs: int = 1) -> Misses:
    plan = _simulated(trip)
    tally = simulate(trip.table.rules, rounds, seed, jobs, plan=plan)
    seen = np.zeros(len(COUNTS))
    for count, row in tally.by_count.items():
        seen[ramp_row(count)] += row.results.rounds / rounds
    shares, edges, _ = np.transpose(trip.model.rows)
    top = ramp_row(FURTHEST_COUNT)  # the simulation's last row is shared out as in the model
    seen[top:] = seen[top] * shares[top:] / shares[top:].sum()
    win, variance = trip.figures
    claimed = trip.error_an_hour / trip.rounds_an_hour
    return Misses(
        (win - tally.ev) / claimed,
        tally.stderr / claimed,
        (seen * edges @ plan.bets(np.array(COUNTS)) - tally.ev) / claimed,
        math.sqrt(variance) / tally.sd - 1,
    )


def played_chances(trips: list[Trip], rounds: int) -> Iterator[tuple[float, float]]:
    """As `Trip.chances`. The trips share their table, their bets and one run of rounds.

    A player who is short bets what is left, and stops below the least bet.
    """
    plan = replace(_simulated(trips[0]), subtracts_luck=False)
    played = play_rounds(trips[0].table.rules, plan, "trips", rounds)
    bets_and_results = np.stack([plan.bets(played.counts), played.nets / played.unit], axis=1)
    for trip in trips:
        by_trip = bets_and_results.reshape(-1, round(trip.hours * trip.rounds_an_hour), 2)
        money = np.full(len(by_trip), float(trip.bankroll))
        for bets, results in by_trip.transpose(1, 2, 0):
            money += np.minimum(bets, money) * results * (money >= trip.least_bet)
        yield (money < trip.least_bet).mean(), (money > trip.bankroll).mean()


def _trip_rows() -> Iterator[Row]:
    usual = replace(study_trip("6D H17", "i18", 15, 1, None), own_bets=(15, 30, 60, 120, 180))
    trips = [replace(usual, hours=hours, bankroll=bankroll) for hours, bankroll in _TRIPS]
    gaps = np.subtract([trip.chances for trip in trips], list(played_chances(trips, _TRIP_ROUNDS)))
    for name, worst in zip(("risk", "chance of ending ahead"), abs(gaps).max(axis=0), strict=True):
        yield Row(f"Played trips: worst miss in the {name}", 100 * worst, "points", 5)


def _published_rows() -> Iterator[Row]:
    model = study_trip("6D S17", "i18", 10, 1, None).model
    ours = dict(zip(COUNTS[1:], model.rows[1:], strict=True))  # the first takes in all below
    published = [row for row in json.loads(_PUBLISHED.read_text())["rows"] if row[0] in ours]
    for column, name in enumerate(("share", "edge")):
        worst = max(abs(ours[count][column] - row[column]) for count, *row in published)
        yield Row(
            f"Published true counts: worst miss in the {name}", 10_000 * worst, "/ 10,000", 20
        )


def plan_rows() -> Iterator[Row]:
    jobs, unit = os.cpu_count() or 1, "% of claim"
    # One deck is called rough, and is held to twice the claim.
    groups = (("Alone", ALONE, 1), ("With others", WITH_OTHERS, 1), ("One deck", ONE_DECK, 2))
    for name, tables, claims in groups:
        found = [
            misses(study_trip(*table), _ROUNDS, seed, jobs) for seed, table in enumerate(tables)
        ]
        wins, noises, _, deviations = np.transpose(found) * 100
        beyond_luck = max(0, *(abs(wins) - 2 * noises))
        yield Row(f"{name}: mean miss in the win", abs(wins.mean()), unit, 100 * claims)
        yield Row("  worst miss, less two standard errors", beyond_luck, unit, 100 * claims)
        yield Row("  worst miss in the deviation", max(abs(deviations)), "%", 3 * claims)
    yield from _trip_rows()
    yield from _published_rows()
