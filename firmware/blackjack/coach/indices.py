"""Hi-Lo index plays: moves to make at a true count or above, and to leave below it."""

from blackjack.coach.strategy import Coach
from blackjack.coach.tables import decide, load, rule_bits
from blackjack.core.cards import RANKS, VALUES
from blackjack.core.hand import Hand
from blackjack.core.rules import DECLINE, DOUBLE, HIT, INSURE, SPLIT, STAND, SURRENDER, Rules

# A play is five characters: a bar, the hand, the up-card and the move. Insurance comes first. Each
# has a decision tree, which answers its index plus _ZERO, or 0 where the table has no such play.
_PLAYS, _ZERO, _TREES = load("indices")


def _index(bits: int, number: int) -> "int | None":
    answer = decide(_TREES, number, bits)
    return answer - _ZERO if answer else None


def index_plays(rules: Rules) -> "list[tuple[str, str, str, int]]":
    """Hand, up-card, move and index, as in ("16", "T", "S", 0). Classic has none."""
    bits = rule_bits(rules)
    plays = []
    for place in range(0, len(_PLAYS), 5):
        index = _index(bits, place // 5)
        if index is not None:
            hand = _PLAYS[place + 1 : place + 3].strip() or "insurance"
            plays.append((hand, _PLAYS[place + 3], _PLAYS[place + 4], index))
    return plays


def insurance_index(rules: Rules) -> int:
    index = _index(rule_bits(rules), 0)
    if index is None:
        raise ValueError("Classic has no insurance")
    return index


def _find(coach: Coach, name: str, up_card: int, move: str) -> "int | None":
    place = _PLAYS.find("|" + name + RANKS[VALUES[up_card] - 1] + move)
    return None if place < 0 else _index(coach.rule_bits, place // 5)


def _choices(
    coach: Coach, hand: Hand, up_card: int, legal: "tuple[str, ...]"
) -> "list[tuple[str, int | None]]":
    """Moves in the order that a player thinks of them, each with its index. The last has none."""
    if INSURE in legal:
        return [(INSURE, insurance_index(coach.rules)), (DECLINE, None)]
    choices: list[tuple[str, int | None]] = []
    if HIT in legal:  # every index is against hitting, in the end; split aces cannot
        total = "A%d" % (hand.total - 11) if hand.soft else "%2d" % hand.total
        pair = RANKS[VALUES[hand.cards[0]] - 1] * 2 if SPLIT in legal else ""
        for move in (SURRENDER, SPLIT, DOUBLE, STAND):
            if move not in legal:
                continue
            others = tuple(other for other in legal if other != move)
            index = _find(coach, pair, up_card, move) if pair else None
            # A pair is played as its total only if it would not be split.
            if index is None and (
                SPLIT not in others or coach.advise(hand, up_card, others) != SPLIT
            ):
                index = _find(coach, total, up_card, move)
            if index is not None:
                choices.append((move, index))
            elif coach.advise(hand, up_card, legal) == move:
                break
            legal = others
    choices.append((coach.advise(hand, up_card, legal), None))
    return choices


def index_move(
    coach: Coach, hand: Hand, up_card: int, legal: "tuple[str, ...]", true_count: int
) -> str:
    """The Hi-Lo player's move for any hand, or answer to insurance, at a floored true count."""
    choices = _choices(coach, hand, up_card, legal)
    return next(move for move, index in choices if index is None or true_count >= index)


def deciding_index(
    coach: Coach, hand: Hand, up_card: int, legal: "tuple[str, ...]"
) -> "tuple[str, int] | None":
    """The move that this hand makes at some true count or above, and that count."""
    move, index = _choices(coach, hand, up_card, legal)[0]
    return None if index is None else (move, index)
