"""A trip's plan in words that a beginner follows. The terminal and the page share them."""

from blackjack.coach.counting import signed
from blackjack.coach.indices import index_plays
from blackjack.coach.plan import widest_spread
from blackjack.coach.ramp import COUNTS
from host_sim.planning.trip import Trip
from host_sim.planning.ways_out import WayOut
from host_sim.text.words import dollars, percent

HOW_TO_COUNT = (
    "Count +1 for each 2 to 6 that you see, and -1 for each ten, picture or ace. The true count "
    "is that sum divided by the decks left, rounded down."
)
_NOTABLE_TRIP_RISK = 0.05


def _ruin(trip: Trip) -> str:
    """A risk beyond the one that is allowed never reads as that one."""
    is_near = trip.risk < trip.risk_of_ruin < trip.risk + 0.0005
    return percent(trip.risk_of_ruin + 0.0005 * is_near) if trip.win_an_hour > 0 else "100%"


def verdict(trip: Trip, ways: list[WayOut]) -> str:
    """What has to be said first. The ways out follow it."""
    win, allowed = dollars(abs(trip.win_an_hour)), f"you allowed {100 * trip.risk:g}%"
    if trip.verdict == "wins":
        return (
            f"These bets win about {win} an hour in the long run. The chance of ever losing the "
            f"bankroll is {_ruin(trip)}, and {allowed}." + " It could bear more:" * bool(ways)
        )
    limits = "with bets of {} to {}".format(*map(dollars, trip.limits))
    always = " if you bet every round" * (trip.sit_out is None)
    if trip.verdict == "too_risky":
        bets = "these bets" if trip.own_bets else "this table"
        safest = "With them" if trip.own_bets else f"At its safest, {limits}"
        text = (
            f"Your bankroll of {dollars(trip.bankroll)} is too small for {bets}. {safest}, the "
            f"chance of losing it all in the long run is {_ruin(trip)}, and {allowed}."
        )
    elif trip.own_bets:
        outcome = f"lose about {win} an hour" if trip.verdict == "loses" else "barely break even"
        text = f"These bets {outcome}. Leave them out to see whether any others would win."
    elif trip.verdict == "too_close":
        text = f"No plan clearly wins at this table {limits}{always}: the best breaks even."
    else:
        text = (
            f"No plan wins at this table {limits}{always}, however well you count. "
            f"Played for fun at the least bet, it loses about {win} an hour."
        )
    if ways:
        return f"{text} {'Each of these works' if len(ways) > 1 else 'This works'}:"
    return text + " To win would take kinder rules or a deeper cut." * (not trip.own_bets)


def way_out(way: WayOut) -> str:
    win = dollars(way.trip.win_an_hour)
    return f"{way.words}, to win {win} an hour at a risk of {_ruin(way.trip)} ({way.typed})."


def summary(trip: Trip, ways: list[WayOut]) -> str:
    return " ".join([verdict(trip, ways), *map(way_out, ways)])


def bet_rows(trip: Trip) -> list[tuple[str, str, str, str]]:
    """The true count, the bet, the share of rounds and your edge. The first row names them."""
    first, last = min(trip.bets), max(trip.bets)
    rows = [("True count", "Bet", "Rounds", "Your edge")]
    for count, bet in trip.bets.items():
        parts = [
            row
            for each, row in zip(COUNTS, trip.model.rows, strict=True)
            if max(first, min(each, last)) == count
        ]
        share = sum(part[0] for part in parts)
        edge = f"{sum(part[0] * part[1] for part in parts) / share:+.1%}" if share else "-"
        name = signed(count) + {first: " or less", last: " or more"}.get(count, "")
        if trip.table.penetration or count == 0:
            rows.append((name, dollars(bet) if bet else "sit out", f"{share:.1%}", edge))
    return rows


def figure_rows(trip: Trip) -> list[tuple[str, str, str]]:
    """A name, a figure and what it means."""
    hours = f"{trip.hours:g} hour{'s' * (trip.hours != 1)}"
    lost, ahead = trip.chances
    n0_hours = f"{(trip.n0 or 0) / trip.rounds_an_hour:,.0f} hours"
    gain = "win" if trip.win_an_hour > 0 else "loss"
    rows = [
        (
            "Win an hour",
            dollars(trip.win_an_hour),
            f"on average, at {trip.rounds_an_hour} rounds an hour",
        ),
        (
            "Swing an hour",
            dollars(trip.deviation_an_hour),
            "one hour in three is further from the average",
        ),
        ("Long run (N0)", n0_hours, f"until the average {gain} is as large as the swing"),
        (
            "Risk of ruin",
            _ruin(trip),
            f"of ever losing all {dollars(trip.bankroll)}, if you play on",
        ),
        ("Trip's risk", percent(lost), f"of losing the bankroll within {hours}"),
        ("Ending ahead", percent(ahead, 0), f"is the chance of that after {hours}"),
    ]
    if lost < _NOTABLE_TRIP_RISK:  # or the trip may well be cut short
        swing = dollars(trip.deviation_an_hour * trip.hours**0.5)
        win = dollars(trip.win_an_hour * trip.hours)
        rows.append(("Trip's win", win, f"in {hours}, give or take {swing}"))
    return rows


def small_print(trip: Trip) -> str:
    decks, placed = trip.table.rules.decks, list(filter(None, trip.ramp))
    plays = len(index_plays(trip.table.rules, trip.index_set))
    extra = f"{plays} index plays (moves that change with the count)" if plays > 1 else "insurance"
    text = (
        f"These figures assume faultless play: the chart, an exact Hi-Lo count, and {extra}. "
        "Real players earn less. "
    )
    is_wide = max(placed) > min(placed) * widest_spread(decks)
    if causes := trip.model.roughness(trip.ramp):
        text += f"The model behind them is rough with {causes}: allow at least "
    else:
        text += "The model behind them is good to "
    text += f"{dollars(trip.error_an_hour)} an hour in the win, and 3% in the swing."
    if is_wide:
        text += f" Few casinos bear a spread beyond 1 to {widest_spread(decks)} at such a table."
    elif not (trip.own_bets or trip.spread) and max(placed) == trip.least_bet * widest_spread(
        decks
    ):
        text += f" The bets stop at {widest_spread(decks)} times the least: few casinos bear more."
    if not all(trip.ramp):
        text += f" To sit out takes someone to watch, so this is a table of {trip.players} players."
    return text
