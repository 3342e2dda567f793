"""Writes the tables of blackjack.coach.plan, which gives their layout, and the cut card's cost.

Shares: for each number of players, it counts every way to deal low and high cards, and the chance
that a round starts there. It does so down to each of the cuts, and the plan reads between them. As
in the game, no round starts on too few cards: one deck with five others is dealt two rounds.

Edges: counter.py plays the coach's own moves, with each index set, in a few average shoes. What a
further rule adds as the count moves is taken from four decks. The player sits last, so the others'
cards move the count between the bet and the play, and index plays gain by that.

Round lengths and variances come from 60,000 seeded hands. A round that is sat out is counted as if
the seat were dealt. Without it a round takes fewer cards and less time alike, so an hour gets as
far through the shoe.
"""

import itertools
import struct
from collections.abc import Iterator

import numpy as np

from blackjack.coach import plan
from blackjack.coach.indices import SET_NAMES
from blackjack.coach.tables import SOLVED, rule_bits
from blackjack.core.cards import DECK_SIZE
from blackjack.core.rules import Rules
from blackjack.core.table import MOST_OTHERS
from host_sim.solver.analysis import Analysis, best_play, fresh_analysis, full_shoe, game_value
from host_sim.solver.counter import CountedShoes, sample
from host_sim.solver.hands import Floats, Integers
from host_sim.solver.indices import TAGGED_CARDS, TAGS
from host_sim.solver.simulation.autoplay import fewest_cards
from host_sim.solver.totals import HARD, ROWS, SOFT, Rows, reach_chances

GAMES = [Rules(*game, surrender=False) for game in itertools.product(SOLVED[0][1], SOLVED[1][1])]
# Depth is the cards dealt for each one unseen. Worths follow it closely, so two depths give all.
_DEEP = 1.5
_RULES_GAME = Rules(4, True, surrender=False)  # how a rule moves with the count is taken from here


def _start_chances(others: int, dealt: int, running: Integers) -> Floats:
    """That a round starts after so many cards, for each running count that they may have.

    The cards of so many rounds are taken to be normal. High cards make short rounds, so more rounds
    start after them. That is the cut card's effect.
    """
    rounds = sample(others=others)
    lengthening = rounds.lengthening @ TAGS * DECK_SIZE / TAGGED_CARDS  # cards for each count
    variance = rounds.length_variance - lengthening**2 * rounds.length * TAGGED_CARDS / DECK_SIZE
    played = np.arange(1, dealt // 4 + 1)[:, None]
    usual_cards = dealt - lengthening * running
    gaps = (usual_cards - played * rounds.length) ** 2 / (played * variance)
    density = (np.exp(-gaps / 2) / np.sqrt(2 * np.pi * played * variance)).sum(axis=0)
    return density * np.maximum(0, usual_cards / dealt) if dealt else 1.0 * (running == 0)


def _running_counts(decks: int) -> Iterator[Floats]:
    """After each number of cards, the chance of each running count, from the lowest up."""
    size, each = decks * DECK_SIZE, decks * TAGGED_CARDS // 2
    lows, highs = np.indices((each + 1, each + 1))
    chances = 1.0 * (lows + highs == 0)
    for unseen in range(size, 0, -1):
        yield np.bincount((lows - highs + each).ravel(), chances.ravel()).astype(float)
        low, high = chances * (each - lows) / unseen, chances * (each - highs) / unseen
        chances = np.maximum(0, chances - low - high) + np.roll(low, 1, 0) + np.roll(high, 1, 1)


def count_table(decks: int, others: int) -> tuple[bytes, ...]:
    """Counts the ways to deal each number of low and high cards, and whether a round starts."""
    size, each = decks * DECK_SIZE, decks * TAGGED_CARDS // 2
    running, by_depth = np.arange(-each, each + 1), []
    for dealt, chances in enumerate(_running_counts(decks)):
        unseen = size - dealt
        weights = chances * _start_chances(others, dealt, running)
        weights *= unseen >= fewest_cards(others)
        counts = (running * DECK_SIZE // unseen).clip(plan.COUNTS[0], plan.COUNTS[-1])
        sums = (
            weights,
            weights * (running * DECK_SIZE / unseen - counts),
            weights * dealt / unseen,
        )
        rows = counts - plan.COUNTS[0]
        by_depth.append([np.bincount(rows, part, len(plan.COUNTS)) for part in sums])
    table = []
    for cut in plan.CUTS:
        rounds, *totals = np.sum(by_depth[: max(1, -(-size * cut // 100))], axis=0)
        columns = [rounds / rounds.sum(), *(total / np.maximum(rounds, 1e-12) for total in totals)]
        part = b""
        for share, offset, depth in np.round(np.transpose(columns) * plan.COUNT_UNITS).astype(int):
            part += struct.pack(plan.COUNT_ROW, share, np.clip(offset, -127, 127), min(depth, 255))
        table.append(part)
    return tuple(table)


def curve(shoes: CountedShoes, rules: Rules, index_set: int) -> Floats:
    places = [(count, share) for share in (1, 1 / (1 + _DEEP)) for count in plan.KNOTS]
    fresh, deep = shoes.worths(rules, index_set, places).reshape(2, -1, 2).transpose(0, 2, 1)
    parts = (fresh[0] - game_value(rules), (deep[0] - fresh[0]) / _DEEP, (fresh[1] + deep[1]) / 2)
    return (np.transpose(parts) * plan.CURVE_UNITS).ravel()


def _rule_curves(shoes: CountedShoes, index_set: int) -> Floats:
    tables = [
        _RULES_GAME.changed(name, value) for name, values in SOLVED[2:] for value in values[1:]
    ]
    bits = [rule_bits(rules) >> plan.FIRST_RULE_BIT for rules in tables]
    counted = np.array(bits)[:, None] >> np.arange(len(tables)) & 1
    changes = np.array([curve(shoes, rules, index_set) for rules in tables])
    return np.linalg.solve(counted, changes - curve(shoes, _RULES_GAME, index_set))


def _curve_table() -> list[tuple[bytes, ...]]:
    sets = range(len(SET_NAMES))
    by_game = []
    for rules in GAMES:
        shoes = CountedShoes(rules.decks, rules.hits_soft_17)
        by_game.append([curve(shoes, rules, index_set) for index_set in sets])
        if rules.name() == _RULES_GAME.name():
            by_rule = [_rule_curves(shoes, index_set) for index_set in sets]
    curves = np.hstack([np.swapaxes(by_game, 0, 1), by_rule])
    return [tuple(each.tobytes() for each in table) for table in np.round(curves).astype("<i2")]


def cut_card_costs(rules: Rules) -> tuple[int, int]:
    """What playing by totals costs, and what a cut card does, in the house edge's units.

    A round that starts in mid-shoe follows short rounds more often than long ones. On average its
    shoe holds `lengthening` more cards of each value than a fresh one.
    """
    fresh = fresh_analysis(rules)
    value, best = best_play(rules, fresh)
    later, _ = best_play(
        rules, Analysis(rules, list(full_shoe(rules.decks) + sample().lengthening))
    )
    rows, hands = Rows(fresh), fresh.hands
    by_rows = np.max(list(rows.table(rules).values()), axis=0)
    # Hard 4 and soft 12 are pairs. From hard 12 up, one move serves hands of any length.
    counted = [row != (SOFT, 12) and (row[0] != HARD or 4 < row[1] < 12) for row in ROWS]
    cost = (rows.chances * (rows.mean(best) - by_rows))[counted].sum()
    gains = reach_chances(fresh) * (fresh.values.hit - fresh.values.stand)[:, 0]
    by_total = (hands.length > 2) | (~hands.soft & (hands.counts.max(axis=1) < 2))
    for total, soft in itertools.product(range(12, 21), (False, True)):
        same = gains[(hands.total == total) & (hands.soft == soft) & by_total]
        cost += (same.clip(0).sum(axis=0) - same.sum(axis=0).clip(0)).sum()
    return round(cost * 100_000), round((value - later) * 100_000)


def plan_modules() -> dict[str, str]:
    """The source of each generated module, by its path in the firmware's package."""
    tables = {
        "cut_card": tuple(map(cut_card_costs, GAMES)),
        **{
            f"counts{decks}_{number}": tuple(
                count_table(decks, others) for others in range(first, first + plan.PARTS_A_TABLE)
            )
            for decks in SOLVED[0][1]
            for number, first in enumerate(range(0, MOST_OTHERS + 1, plan.PARTS_A_TABLE))
        },
        **{f"curves{index_set}": curves for index_set, curves in enumerate(_curve_table())},
    }
    heading = '"""Written by `make generate` from host_sim/solver."""\n\n'
    return {
        f"coach/tables/{name}.py": f"{heading}TABLE = {table!r}\n" for name, table in tables.items()
    }
