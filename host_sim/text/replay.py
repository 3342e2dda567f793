"""Plays written-down rounds through the core."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from blackjack.core.cards import card_name
from blackjack.core.hand import Hand
from blackjack.core.round import IllegalMoveError, Round
from blackjack.core.rules import Rules
from host_sim.errors import UserError
from host_sim.text.notation import SHORT_MOVES, parse_cards, parse_moves

_PARTS = 10  # of a dollar, in which every payout on a bet of whole dollars is whole


def _describe(hand: Hand) -> dict[str, object]:
    return {"cards": [card_name(card) for card in hand.cards], "total": hand.total}


def _play(rules: Rules, bet: int, bankroll: int, cards: list[int], letters: str) -> Round:
    moves = iter(letters)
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
    return game_round


def _play_as_meant(play: Callable[[str], Round], moves: list[str]) -> Round:
    """SP is a split, or a stand and then a split. The reading that fits the round is taken."""
    spelt = "".join(moves)
    short = "".join(SHORT_MOVES.get(word, word) for word in moves)
    if short == spelt:
        return play(spelt)
    by_letter = None
    with suppress(UserError):
        by_letter = play(spelt)
    if by_letter is None:
        return play(short)
    unplayed = len(by_letter.moves)
    for word in moves:
        if word in SHORT_MOVES and 0 < unplayed < len(word):  # the round ended inside the word
            return play(short)
        unplayed -= len(word)
    try:
        by_word = play(short)
    except UserError:
        return by_letter
    if by_word.moves == by_letter.moves:
        return by_word
    if (by_word.moves == short) != (by_letter.moves == spelt):  # one leaves no move over
        return by_word if by_word.moves == short else by_letter
    word = next(word for word in moves if word in SHORT_MOVES)
    raise UserError(f"{word} is ambiguous here; write {SHORT_MOVES[word]} or {' '.join(word)}")


def replay_round(line: str, rules: Rules, bet: int = 10, bankroll: int = 1000) -> dict[str, object]:
    """Plays "cards | moves". Raises UserError if that cannot be done."""
    # A spreadsheet quotes its cells, and may end a row with an empty one.
    card_text, bar, move_text = line.replace('"', " ").partition("|")
    move_text = move_text.rstrip("| \t")
    try:
        cards = parse_cards(card_text)
    except UserError as error:
        raise UserError(f"{error}{'' if bar else '; moves go after a |'}") from None
    play = partial(_play, rules, bet * _PARTS, bankroll * _PARTS, cards)
    game_round = _play_as_meant(play, parse_moves(move_text))
    net = game_round.net / (_PARTS if rules.has_money else 1)
    return {
        "dealer": _describe(game_round.dealer),
        "hands": [_describe(hand) | {"result": hand.result} for hand in game_round.hands],
        "net": net if net % 1 else int(net),
    }
