"""Plays written-down rounds through the core."""

from blackjack.core.cards import card_name
from blackjack.core.hand import Hand
from blackjack.core.round import IllegalMoveError, Round
from blackjack.core.rules import Rules
from host_sim.errors import UserError
from host_sim.text.notation import parse_cards, parse_moves


def _describe(hand: Hand) -> dict[str, object]:
    return {"cards": [card_name(card) for card in hand.cards], "total": hand.total}


def replay_round(line: str, rules: Rules, bet: int = 10, bankroll: int = 1000) -> dict[str, object]:
    """Plays "cards | moves". Raises UserError if that cannot be done."""
    card_text, bar, move_text = line.partition("|")
    try:
        cards = parse_cards(card_text)
    except UserError as error:
        raise UserError(f"{error}{'' if bar else '; moves go after a |'}") from None
    moves = iter(parse_moves(move_text))
    to_come = cards[::-1]

    def draw() -> int:
        if not to_come:
            raise UserError(f"too few cards: the round needs more than {len(cards)}")
        return to_come.pop()

    game_round = Round(rules, draw, bet, bankroll)
    while game_round.legal:
        move = next(moves, None)
        if not move:
            raise UserError(
                f"too few moves: the round waits for one of {' '.join(game_round.legal)}"
            )
        try:
            game_round.play(move)
        except IllegalMoveError as error:
            raise UserError(f"move {len(game_round.moves) + 1}, {move}: {error}") from None
    return {
        "dealer": _describe(game_round.dealer),
        "hands": [_describe(hand) | {"result": hand.result} for hand in game_round.hands],
        "net": game_round.net,
    }
