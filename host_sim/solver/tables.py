"""Writes the coach's tables. blackjack.coach.strategy gives their layout."""

import hashlib
import inspect
import io
import tokenize
from pathlib import Path

import numpy as np

from blackjack.coach import strategy
from blackjack.core.rules import CLASSIC, DOUBLE, HIT, SPLIT, STAND, Rules
from host_sim.solver.analysis import TWO_CARD_HANDS, deal_chance, fresh_analysis
from host_sim.solver.dealer import Floats
from host_sim.solver.hands import counts_of
from host_sim.solver.values import Values

TABLE_RULES = [CLASSIC] + [Rules(decks, hits) for decks in (1, 2, 6, 8) for hits in (False, True)]
# Hands that best play never reaches still count a little, so that every total has a value.
_STRAY_HIT_CHANCE = 1e-6
_PROSE = (tokenize.COMMENT, tokenize.NL, tokenize.NEWLINE)


def inputs_hash() -> str:
    """Of the solver's code and the tables' layout, comments aside."""
    sources = [path.read_text("utf-8") for path in sorted(Path(__file__).parent.glob("*.py"))]
    for layout in (strategy.two_card_row, strategy.split_row, strategy.total_row):
        sources.append(inspect.getsource(layout))
    lines = [f"{strategy.UNITS_PER_BET} {strategy.OFFSET_BETS} {strategy.ROW_COUNT}"]
    for source in sources:
        tokens = tokenize.generate_tokens(io.StringIO(source).readline)
        # Joined bare, since Python versions cut f-strings into different tokens.
        lines.append("".join(token.string for token in tokens if token.type not in _PROSE))
    return hashlib.sha256("".join("".join(lines).split()).encode()).hexdigest()[:16]


def _reach_chances(rules: Rules, values: Values) -> Floats:
    """How often best play arrives at each hand."""
    hands = values.hands
    reach = np.zeros(len(hands.hard) + 1)  # the last takes the busts
    for low, high in TWO_CARD_HANDS:
        reach[hands.index[counts_of(low, high)]] = deal_chance(values, low, high)
    doubles = (hands.length == 2) & (values.double > values.best) & rules.casino
    goes_on = np.where(values.hits & ~doubles, 1, _STRAY_HIT_CHANCE)
    for layer in reversed(hands.layers):
        flow = (reach[layer] * goes_on[layer])[:, None] * values.draw_chances[layer]
        np.add.at(reach, hands.following[layer], flow)
    return reach[:-1]


def solve_column(rules: Rules, up: int) -> list[int]:
    """One up-card's entry in every row. Entries for moves that are never legal are 0 bets."""
    analysis = fresh_analysis(rules, up)
    column = np.zeros(strategy.ROW_COUNT)
    for low, high in TWO_CARD_HANDS:
        move_values = analysis.move_values(rules, counts_of(low, high))
        for move in (STAND, HIT, DOUBLE):
            column[strategy.two_card_row(low, high, move)] = move_values.get(move, 0)
        if SPLIT in move_values:
            for allowed in (False, True):
                options = rules.changed("double_after_split", allowed)
                split = analysis.move_values(options, counts_of(low, high))[SPLIT]
                column[strategy.split_row(low, allowed)] = split
    values, hands = analysis.values, analysis.values.hands
    reach = _reach_chances(rules, values)
    for soft, totals in ((False, range(4, 22)), (True, range(12, 22))):
        for total in totals:
            which = (hands.total == total) & (hands.soft == soft) & (hands.length > 2) & (reach > 0)
            if which.any():
                weight = reach[which] @ values.no_natural[which]
                for move, joint in ((STAND, values.stand), (HIT, values.hit)):
                    column[strategy.total_row(total, soft, move)] = (
                        reach[which] @ joint[which] / weight
                    )
    return [round((value + strategy.OFFSET_BETS) * strategy.UNITS_PER_BET) for value in column]


def table_modules() -> dict[str, str]:
    """The source of each generated module, by its path in the firmware's package."""
    modules = {}
    for rules in TABLE_RULES:
        table = tuple(np.array(solve_column(rules, up), "<u2").tobytes() for up in range(1, 11))
        modules[f"coach/tables/{strategy.table_name(rules)}.py"] = (
            '"""Written by `make generate` from host_sim/solver."""\n\n'
            f'INPUTS_HASH = "{inputs_hash()}"\nTABLE = {table!r}\n'
        )
    return modules
