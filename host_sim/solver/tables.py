"""Writes the board's tables. The module of blackjack.coach that reads each one gives its layout."""

import hashlib
import inspect
import io
import itertools
import tokenize
from collections.abc import Callable, Sequence
from functools import cache
from pathlib import Path

import numpy as np

from blackjack.coach import counting, strategy, trends
from blackjack.coach.tables import SOLVED, TREES_A_PIECE, rule_bits
from blackjack.core.rules import CLASSIC, DOUBLE, HIT, SPLIT, STAND, Rules, contradiction
from host_sim.solver.analysis import (
    ILLEGAL,
    TWO_CARD_COUNTS,
    TWO_CARD_HANDS,
    fresh_analysis,
    game_value,
)
from host_sim.solver.dealer import ALL_UPS
from host_sim.solver.hands import Floats
from host_sim.solver.indices import BETS, count_gains, derive_indices, first_set
from host_sim.solver.totals import PAIRS, ROWS, SOFT, Rows, reach_chances
from host_sim.solver.trees import pack_trees

_ENTRIES = ("H", "S", "P", "Dh", "Ds", "Rh", "Rs", "Rp")
_INDEX_ZERO = 32
_EDGE_UNITS = 100_000  # to a bet
# Options whose worths do not simply add up.
_INTERACTIONS = (
    ("double_after_split", "double_from"),
    ("double_after_split", "most_hands"),
    ("resplit_aces", "hole_card"),
)
_SOURCES = "analysis dealer hands indices split tables totals trees values"
_PROSE = (tokenize.COMMENT, tokenize.NL, tokenize.NEWLINE)


def inputs_hash() -> str:
    """Of the solver's code and the tables' layout, comments aside."""
    sources = [
        Path(__file__).with_name(f"{name}.py").read_text("utf-8") for name in _SOURCES.split()
    ]
    layout: tuple[Callable[..., object], ...] = (
        strategy.table_name,
        strategy.two_card_row,
        strategy.split_row,
        strategy.total_row,
        rule_bits,
        counting.tag,
        trends.trend_row,
    )
    sources += map(inspect.getsource, layout)
    lines = [f"{strategy.UNITS_PER_BET} {strategy.OFFSET_BETS} {strategy.STORED_DECKS} {SOLVED}"]
    lines.append(f"{strategy.WORDS_A_PIECE} {TREES_A_PIECE} {trends.SPAN} {BETS.tolist()}")
    for source in sources:
        tokens = tokenize.generate_tokens(io.StringIO(source).readline)
        # Joined bare, since Python versions cut f-strings into different tokens.
        lines.append("".join(token.string for token in tokens if token.type not in _PROSE))
    return hashlib.sha256("".join("".join(lines).split()).encode()).hexdigest()[:16]


def solved_rules(**fixed: int) -> list[Rules]:
    """Every Casino table that has these options."""
    choices = {option: (fixed[option],) if option in fixed else values for option, values in SOLVED}
    tables = (
        dict(zip(choices, each, strict=True)) for each in itertools.product(*choices.values())
    )
    return [Rules(**options) for options in tables if not contradiction(options)]  # type: ignore[arg-type]


@cache
def _columns(decks: int, hits_soft_17: bool, hole_card: bool, casino: bool) -> list[bytes]:
    """For each up-card. A move that is never legal is given the loss of two bets."""
    rules = Rules(decks, hits_soft_17, surrender=False, casino=casino, hole_card=hole_card)
    analysis = fresh_analysis(rules)
    hands = analysis.hands
    rows: dict[int, Floats] = {}
    which = hands.find(TWO_CARD_COUNTS)
    table = analysis.table(rules, which, splits={})
    for (number, hand), move in itertools.product(enumerate(TWO_CARD_HANDS), (STAND, HIT, DOUBLE)):
        rows[strategy.two_card_row(*hand, move)] = table[move][number]

    longer = np.flatnonzero(hands.length > 2)
    reach = reach_chances(analysis)[longer]
    staked = reach * analysis.values.played_out(rules, longer)[:, 0]
    for soft, total in itertools.product((False, True), range(4, 22)):
        same = (hands.total[longer] == total) & (hands.soft[longer] == soft)
        for move, returns in ((STAND, analysis.values.stand), (HIT, analysis.values.hit)):
            if same.any():
                returned = (reach * returns[longer, 0])[same].sum(axis=0)
                rows[strategy.total_row(total, soft, move)] = (
                    returned / staked[same].sum(axis=0) - 1
                )

    fixed = {"surrender": 0, "natural_tenths": 15, "hole_card": hole_card}
    for each in solved_rules(decks=decks, hits_soft_17=hits_soft_17, **fixed) if casino else ():
        splits = analysis.table(each, which, always_resplits=True)[SPLIT]
        for value in range(1, 11):
            rows[strategy.split_row(value, each)] = splits[TWO_CARD_HANDS.index((value, value))]

    values = np.array([rows.get(row, np.full(10, ILLEGAL)) for row in range(max(rows) + 1)])
    values[values == ILLEGAL] = -2
    units = np.round((values + strategy.OFFSET_BETS) * strategy.UNITS_PER_BET)
    return [column.astype("<u2").tobytes() for column in units.T]


@cache
def _trends(hits_soft_17: bool, hole_card: bool) -> list[bytes]:
    """For each up-card. They depend so little on the decks that those of six serve for all."""
    rows = {}
    fixed = {"surrender": 0, "natural_tenths": 15, "hole_card": hole_card}
    for rules in solved_rules(decks=6, hits_soft_17=hits_soft_17, **fixed):
        down, up = count_gains(rules, -trends.SPAN), count_gains(rules, trends.SPAN)
        for number, (section, total) in enumerate(ROWS):
            for move in (SPLIT,) if section == PAIRS else (STAND, HIT, DOUBLE):
                if move != DOUBLE or not rules.double_from:
                    row = trends.trend_row(rules, total, section == SOFT, move)
                    rows[row] = down[move][number], up[move][number]
    units = np.round(np.array([rows[row] for row in range(len(rows))]) * strategy.UNITS_PER_BET)
    return [units[..., up].astype("<i2").tobytes() for up in range(10)]


def _in_pieces(data: bytes) -> tuple[bytes, ...]:
    size = 2 * strategy.WORDS_A_PIECE
    return tuple(data[start : start + size] for start in range(0, len(data), size))


def _value_tables() -> dict[str, object]:
    tables: dict[str, object] = {}
    for hits_soft_17, hole_card, up in itertools.product((False, True), (True, False), ALL_UPS):
        parts = [_columns(decks, hits_soft_17, hole_card, True) for decks in strategy.STORED_DECKS]
        parts.append(_trends(hits_soft_17, hole_card))
        parts += [_columns(1, False, True, False)] * (hole_card and not hits_soft_17)
        name = strategy.table_name(Rules(1, hits_soft_17, surrender=0, hole_card=hole_card), up)
        tables.setdefault(name, tuple(_in_pieces(part[up - 1]) for part in parts))
    return tables


def _chart_table(tables: list[Rules]) -> tuple[bytes, ...]:
    charts = [Rows(fresh_analysis(rules)).chart(rules) for rules in tables]
    cells = [list(map(_ENTRIES.index, cell)) for cell in zip(*charts, strict=True)]
    return pack_trees(list(map(rule_bits, tables)), cells)


def _index_table(tables: list[Rules]) -> tuple[str, int, tuple[bytes, ...], tuple[bytes, ...]]:
    derived = list(map(derive_indices, tables))
    plays = sorted({play for indices in derived for play in indices})
    names = "".join(f"|{''.join(play):>4}{first_set(play)}" for play in plays)
    indices = [
        [each[play][0] + _INDEX_ZERO if play in each else 0 for each in derived] for play in plays
    ]
    # The order of earnings hardly follows the decks, or the limits on doubling and splitting.
    usual = {"decks": 6, "double_after_split": True, "natural_tenths": 15, "double_from": 0}
    ranked = solved_rules(**usual, resplit_aces=False, most_hands=4)
    worths = [{play: worth for play, (_, worth) in derive_indices(r).items()} for r in ranked]
    ranks = [
        [sum(worth > each.get(play, 0) for worth in each.values()) for each in worths]
        for play in plays
    ]
    return (
        names,
        _INDEX_ZERO,
        pack_trees(list(map(rule_bits, tables)), indices),
        pack_trees(list(map(rule_bits, ranked)), ranks),
    )


def _edge_table() -> tuple[int, tuple[int, ...], bytes]:
    """Fits each rule's worth by least squares, for each number of decks and dealer's rule."""
    masks: dict[str, list[int]] = {}
    bit = 1
    for option, choices in SOLVED:
        masks[option] = [1 << bit + step for step in range(len(choices) - 1)]
        bit += len(choices) - 1
    terms = [0, *(mask for option, _ in SOLVED[2:] for mask in masks[option])]
    for first, second in _INTERACTIONS:
        terms += [one | other for one in masks[first] for other in masks[second]]
    worths = []
    for decks, hits_soft_17 in itertools.product(SOLVED[0][1], SOLVED[1][1]):
        tables = solved_rules(decks=decks, hits_soft_17=hits_soft_17)
        counted = [[rule_bits(rules) & term == term for term in terms] for rules in tables]
        edges = [-game_value(rules) * _EDGE_UNITS for rules in tables]
        worths.append(np.linalg.lstsq(np.array(counted, float), edges, rcond=None)[0])
    classic = round(-game_value(CLASSIC) * _EDGE_UNITS)
    return classic, tuple(terms), np.round(worths).astype("<i2").tobytes()


def refuse_untaught_rules(solved: Sequence[tuple[str, Sequence[int]]] = SOLVED) -> None:
    """A rule that is listed as solved, but that the solver ignores, would get wrong tables."""
    plain = Rules(1, surrender=False)
    for option, choices in solved:
        if len({game_value(plain.changed(option, value)) for value in choices}) < len(choices):
            raise ValueError(f"SOLVED lists {option}, but the solver gives it no effect")


def table_modules() -> dict[str, str]:
    """The source of each generated module, by its path in the firmware's package."""
    refuse_untaught_rules()
    playable = [CLASSIC, *solved_rules(natural_tenths=15)]  # the payout changes no move
    indices = _index_table(playable)
    tables = _value_tables() | {
        "chart": _chart_table(playable),
        "indices": indices[:-1],
        "ranks": indices[-1],
        "edge": _edge_table(),
    }
    heading = '"""Written by `make generate` from host_sim/solver."""\n\n'
    modules = {
        f"coach/tables/{name}.py": f"{heading}TABLE = {table!r}\n" for name, table in tables.items()
    }
    modules["coach/tables/edge.py"] += f"# The inputs of all these tables: {inputs_hash()}\n"
    return modules
