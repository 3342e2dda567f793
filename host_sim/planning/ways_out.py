"""What to change when a plan does not work. Each way is tried as the options that it names."""

import itertools
from collections.abc import Callable, Iterator
from typing import NamedTuple

from blackjack.coach.counting import signed
from blackjack.coach.plan import widest_spread
from blackjack.game.profile import LEAST_BETS
from host_sim.planning.trip import Trip
from host_sim.text.words import dollars

Options = dict[str, int | float | str]  # by their names on the command line
# The trip with those options in place of the ones that were typed; None if they would be refused.
Retry = Callable[[Options], Trip | None]

SIT_OUT_COUNTS = range(-5, 5)
_USUAL_CUT = 75


class WayOut(NamedTuple):
    words: str
    options: Options
    trip: Trip

    @property
    def typed(self) -> str:
        return " ".join(f"{name} {value}" for name, value in self.options.items())


def _that_win(retry: Retry, changes: list[tuple[str, Options]]) -> list[WayOut]:
    return [
        WayOut(words, options, trip)
        for words, options in changes
        if (trip := retry(options)) and trip.verdict == "wins"
    ]


def _sitting_out(retry: Retry) -> list[WayOut]:
    """The way that watches the fewest rounds, and the one that wins the most."""
    ways = _that_win(
        retry,
        [(f"Sit out at {signed(count)} or less", {"--sit-out": count}) for count in SIT_OUT_COUNTS],
    )
    best = max(ways, key=lambda way: way.trip.win_an_hour, default=None)
    return [way for way in ways if way is ways[0] or way is best]


def _other_tables(retry: Retry, least_bets: list[int]) -> list[WayOut]:
    ways = _that_win(
        retry, [(f"Play at a {dollars(bet)} table", {"--min-bet": bet}) for bet in least_bets]
    )
    return sorted(ways, key=lambda way: -way.trip.win_an_hour)[:1]


def _with_enough_money(retry: Retry, words: str, options: Options) -> list[WayOut]:
    """A bankroll of 1 gets the safest bets, which need the least."""
    safest = retry(options | {"--bankroll": 1})
    if not safest or safest.bankroll_needed is None:
        return []
    needed = safest.bankroll_needed
    words = f"{words}, and bring" if words else "Bring"
    return _that_win(retry, [(f"{words} {dollars(needed)}", options | {"--bankroll": needed})])


def _kinder_games(trip: Trip) -> Iterator[tuple[str, Options]]:
    """With changes for the better, the fewest first."""
    table, widest = trip.table, trip.least_bet * widest_spread(trip.table.rules.decks)
    cut = max(table.penetration, _USUAL_CUT)
    rules = table.rules.changed("natural_tenths", 15).name()
    changes: list[tuple[str, Options]] = []
    if table.rules.natural_tenths < 15:
        options: Options = {"--rules": rules, "--penetration": cut}
        changes.append(("find a table where blackjack pays 3:2", options))
    elif table.penetration < cut:
        options = {"--rules": rules, "--penetration": cut}
        changes.append((f"find a shoe dealt to {cut}%", options))
    if trip.limits[1] < widest and not trip.spread:
        changes.append((f"bet up to {dollars(widest)}", {"--max-bet": widest}))
    if trip.sit_out is None and table.penetration:
        changes.append(("sit out at -1 or less", {"--sit-out": -1}))
    for number in range(1, len(changes) + 1):
        for made in itertools.combinations(changes, number):
            words = ", ".join(words for words, _ in made).capitalize()
            yield words, {name: value for _, each in made for name, value in each.items()}


def ways_out(trip: Trip, retry: Retry) -> list[WayOut]:
    """For a plan that works there is one at most: a dearer table that wins clearly more."""
    if trip.verdict == "wins":
        dearer = _other_tables(retry, [bet for bet in LEAST_BETS if bet > trip.least_bet])
        clearly_more = trip.win_an_hour + 2 * trip.error_an_hour
        return [way for way in dearer if way.trip.win_an_hour > clearly_more]
    ways = _sitting_out(retry) if trip.table.penetration else []
    ways += _other_tables(retry, [bet for bet in LEAST_BETS if bet < trip.least_bet])
    if with_more := _with_enough_money(retry, "", {}):
        return ways + with_more
    for words, options in () if trip.own_bets else _kinder_games(trip):
        if way := _that_win(retry, [(words, options)]) or _with_enough_money(retry, words, options):
            return ways + [each for each in way if each.options not in [w.options for w in ways]]
    return ways
