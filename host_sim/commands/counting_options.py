"""Options that mean the same to `simulate` and to `plan`."""

from argparse import Namespace
from typing import NamedTuple

from blackjack.coach.indices import SET_NAMES
from blackjack.coach.ramp import DEFAULT_UNITS
from blackjack.core.table import MOST_OTHERS
from host_sim.commands.options import Option, read_solved_rules, read_with, whole_number
from host_sim.errors import UserError
from host_sim.planning.ways_out import SIT_OUT_COUNTS
from host_sim.text.cuts import parse_cut
from host_sim.text.rule_words import NO_ENTRY, RuleSet
from host_sim.text.sums import UNITS, Bets, one_unit, parse_bets

MOST_BET = 100_000
_MOST_UNITS = 1000


class Stakes(NamedTuple):
    """What the options say of the bets, all in money."""

    least_bet: int
    bets: tuple[int, ...] | None  # at true counts of 0 or less, 1, 2, ...
    spread: tuple[int, int] | None  # the least and the greatest of bets that are to be chosen
    currency: str  # its sign
    is_priced: bool  # False if nothing says what a unit is worth


def add_counting(option: Option, default_index_set: str) -> None:
    option(
        "--bets",
        type=read_with(parse_bets, MOST_BET),
        metavar="15,30,60,120,180",
        help="dollars to bet at true counts of 0 or less, 1, 2, ...; the last holds for all above. "
        "A range, such as 15-180, takes the best bets within it",
    )
    option(
        "--spread",
        type=read_with(parse_bets, _MOST_UNITS),
        nargs="?",
        const=Bets(DEFAULT_UNITS[1:]),
        metavar="1-12",
        help="the same as --bets, but in least bets (alone: the game's default ramp)",
    )
    option(
        "--sit-out",
        type=whole_number(SIT_OUT_COUNTS[0], SIT_OUT_COUNTS[-1]),
        nargs="?",
        const=-1,
        metavar="COUNT",
        help="watch without betting at this true count or less (alone: -1)",
    )
    option(
        "--index-set",
        type=str.lower,
        choices=SET_NAMES,
        help=f"the index plays that are made (default: {default_index_set})",
    )
    option(
        "--penetration",
        metavar="DEALT",
        help='how much is dealt before a shuffle: 75, 4.5/6 or "1.5 decks cut" (default: 75)',
    )
    option(
        "--players",
        type=whole_number(1, MOST_OTHERS + 1),
        default=1,
        metavar="N",
        help="at the table, you included (default: 1)",
    )


def read_table(arguments: Namespace) -> RuleSet:
    """The rules, with the cut card from either option."""
    rule_set = read_solved_rules(arguments.rules)
    if arguments.penetration is None:
        return rule_set
    if not rule_set.penetration:
        name = rule_set.rules.name()
        raise UserError(f"--penetration needs a cut card, but {name} shuffles every round")
    try:
        asked = parse_cut(arguments.penetration, rule_set.rules.decks)
    except UserError as error:
        raise UserError(f"--penetration: {error}") from None
    if "penetration" not in rule_set.assumed and asked != rule_set.penetration:
        raise UserError(f"--penetration is {asked}%, but the rules say {rule_set.penetration}%")
    return rule_set.dealt_to(asked)


def _given_bets(arguments: Namespace) -> Bets | None:
    bets, spread = arguments.bets, arguments.spread
    if bets and spread:
        raise UserError("give the bets once: --spread in units, or --bets in dollars")
    if spread and spread.unit not in ("", UNITS):
        raise UserError(f"--spread is in units; give sums in {spread.unit} to --bets")
    is_a_spread = bets and bets.is_range and bets.amounts[0] == 1 and not bets.unit  # as 1-12 is
    return (spread or bets)._replace(unit=UNITS) if spread or is_a_spread else bets


def read_stakes(arguments: Namespace, usual_least_bet: int) -> Stakes:
    bets, least = _given_bets(arguments), arguments.min_bet
    if least and least.unit == UNITS:
        raise UserError("--min-bet says what a unit is worth, so it cannot be in units")
    sums = (bets, least, arguments.bankroll, getattr(arguments, "max_bet", None))
    signs = [each.unit for each in sums if each and each.unit != UNITS]
    currency = one_unit(signs, "the command") or "$"
    is_priced = bool(least or (bets and bets.unit != UNITS))
    if bets and bets.unit != UNITS:
        least_bet, amounts = (
            least.amount if least else min(filter(None, bets.amounts)),
            bets.amounts,
        )
    else:
        least_bet = least.amount if least else usual_least_bet
        amounts = tuple(units * least_bet for units in bets.amounts) if bets else ()
    if bets and bets.is_range:
        return Stakes(least_bet, None, (amounts[0], amounts[1]), currency, is_priced)
    return Stakes(least_bet, amounts or None, None, currency, is_priced)


def check_bets(stakes: Stakes, greatest: int, sit_out: int | None, table: RuleSet) -> None:
    least = stakes.least_bet
    bets = stakes.bets or stakes.spread or (least,)
    for bet in filter(None, bets):
        if bet < least:
            raise UserError(
                f"a bet of ${bet:,} is below the least bet, ${least:,}; bets are in dollars"
            )
        if bet > greatest:
            raise UserError(f"a bet of ${bet:,} is above the greatest bet, ${greatest:,}")
    first_count = 0 if sit_out is None else max(0, sit_out + 1)
    if not table.penetration and (first_count or not bets[0]):
        raise UserError("that bets nothing at a count of 0, and every round starts there")
    if not any((*bets[first_count:], bets[-1])):
        raise UserError("--sit-out leaves no count with a bet")
    if NO_ENTRY in table.bans and (sit_out is not None or not all(bets)):
        raise UserError(f"that sits rounds out, but the rules say {NO_ENTRY!r}")
