"""`odds`: exact values for one hand, and the coach's play."""

import json
from argparse import Namespace

from blackjack.coach.strategy import Coach
from blackjack.core.cards import VALUES
from blackjack.core.hand import Hand
from blackjack.core.rules import DOUBLE, HIT, MOVE_NAMES, SPLIT, STAND, SURRENDER
from host_sim.commands.options import Option, add_json, add_rules
from host_sim.errors import UserError
from host_sim.solver.analysis import hand_values
from host_sim.text.notation import parse_cards, parse_rules, parse_shoe

_MOVES = (STAND, HIT, DOUBLE, SPLIT, SURRENDER)

EXAMPLE = '--rules 6D_S17_LS --hand "T 6" --up T'


def add_options(option: Option) -> None:
    add_rules(option)
    add_json(option)
    option("--hand", required=True, help="your cards")
    option("--up", required=True, help="the dealer's up-card")
    option("--shoe", metavar="COUNTS", help="ten counts, ace to ten, before the deal")


def run(arguments: Namespace) -> None:
    rules = parse_rules(arguments.rules)
    hand = Hand(parse_cards(arguments.hand))
    up_cards = parse_cards(arguments.up)
    if len(hand.cards) < 2:
        raise UserError('--hand needs at least two cards, as in "T 6"')
    if len(up_cards) != 1:
        raise UserError(f"--up needs one card, not {len(up_cards)}")
    shoe = None if arguments.shoe is None else parse_shoe(arguments.shoe)
    values = hand_values(rules, [VALUES[card] for card in hand.cards], VALUES[up_cards[0]], shoe)
    advice = Coach(rules).advise(hand, up_cards[0], tuple(values)) if len(values) > 1 else STAND
    if arguments.json:
        fields = {MOVE_NAMES[move].lower(): values.get(move) for move in _MOVES}
        print(json.dumps({**fields, "coach": advice}))
        return
    if hand.total > 21:
        print(f"This hand is bust, on {hand.total}: it loses the bet.")
        return
    best = max(values, key=values.__getitem__)
    for move in _MOVES:
        if move in values:
            print(f"{MOVE_NAMES[move]:10}{values[move]:+.6f}{'  best' * (move == best)}")
    note = "" if advice == best else " (it goes by a full shoe, and by totals past two cards)"
    print(f"The coach says: {MOVE_NAMES[advice].lower()}{note}.")
