"""`odds`: exact values for one hand, and the coach's play."""

import json
from argparse import Namespace

from blackjack.coach.strategy import Coach
from blackjack.coach.this_shoe import ShoeValues
from blackjack.core.cards import RANKS, VALUES
from blackjack.core.hand import Hand
from blackjack.core.rules import MOVE_NAMES, Rules
from host_sim.commands.options import Option, add_json, add_rules, read_solved_rules, say_rules
from host_sim.errors import UserError
from host_sim.solver.analysis import MOVES, full_shoe, hand_values
from host_sim.text.notation import parse_hand, parse_shoe, parse_up_card

EXAMPLE = '--rules 6D_S17_LS --hand "T 6" --up T'


def add_options(option: Option) -> None:
    add_rules(option)
    add_json(option)
    option("--hand", required=True, help='your cards or total: "T 6", A7, 16, "soft 18"')
    option("--up", required=True, help="the dealer's up-card")
    option("--shoe", metavar="COUNTS", help="ten counts, ace to ten, before the deal")


def _shoe_coach(
    rules: Rules, hand: Hand, up: int, legal: tuple[str, ...], shoe: tuple[int, ...]
) -> str:
    """The move that the board would work out for this shoe."""
    if len(legal) == 1:
        return legal[0]
    seen = [up, *(VALUES[card] for card in hand.cards)]
    unseen = [0, *(copies - seen.count(value) for value, copies in enumerate(shoe, 1))]
    values = ShoeValues(rules, hand, up, legal, unseen)
    for _ in values.compute():
        pass
    return values.best


def run(arguments: Namespace) -> None:
    rule_set = read_solved_rules(arguments.rules)
    _print_odds(arguments, rule_set.rules)
    say_rules(rule_set, arguments.json)


def _print_odds(arguments: Namespace, rules: Rules) -> None:
    cards, is_total = parse_hand(arguments.hand)
    hand = Hand(cards)
    up_card = parse_up_card(arguments.up)
    if len(hand.cards) < 2:
        raise UserError('--hand needs at least two cards, as in "T 6"')
    up = VALUES[up_card]
    shoe = full_shoe(rules.decks) if arguments.shoe is None else parse_shoe(arguments.shoe)
    values = hand_values(rules, [VALUES[card] for card in cards], up, shoe)
    legal = tuple(values)
    advice = Coach(rules).advise(hand, up_card, legal)
    ranks = " ".join(RANKS[card // 4] for card in cards)
    if arguments.json:
        fields: dict[str, object] = {MOVE_NAMES[move].lower(): values.get(move) for move in MOVES}
        fields |= {"coach": advice, "shoe_coach": _shoe_coach(rules, hand, up, legal, shoe)}
        print(json.dumps(fields | ({"cards": ranks} if is_total else {})))
        return
    if is_total:
        print(f"Taking {'soft' if hand.soft else 'hard'} {hand.total} as {ranks}.")
    if hand.total > 21:
        print(f"This hand is bust, on {hand.total}: it loses the bet.")
        return
    best = max(values, key=values.__getitem__)
    for move in MOVES:
        if move in values:
            print(f"{MOVE_NAMES[move]:10}{values[move]:+.6f}{'  best' * (move == best)}")
    note = "" if advice == best else " (it goes by a full shoe, and by totals past two cards)"
    print(f"The coach says: {MOVE_NAMES[advice].lower()}{note}.")
