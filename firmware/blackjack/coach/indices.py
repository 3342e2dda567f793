"""Hi-Lo index plays: moves to make at a true count or above, and to leave below it."""

from blackjack.coach.strategy import Coach
from blackjack.coach.tables import decide, load, rule_bits
from blackjack.core.cards import RANKS, VALUES
from blackjack.core.hand import Hand
from blackjack.core.rules import DECLINE, DOUBLE, HIT, INSURE, SPLIT, STAND, SURRENDER, Rules

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    Play = tuple[str, str, str, int]  # hand, up-card, move and index, as in ("16", "T", "S", 0)
    Plays = int | Sequence[Play]  # one of the sets, or the plays themselves

INSURANCE_ONLY, ILLUSTRIOUS, ALL_PLAYS = range(3)  # the sets; the second takes in the Fab 4
SET_NAMES = ("insurance", "i18", "all")  # on the command line

# A play is six characters: a bar, the hand, the up-card, the move and the first set that has it.
# Each has a decision tree, which answers its index plus _ZERO, or 0 where the table has no such
# play. The table `ranks` has another, which answers how many plays earn more.
_PLAYS, _ZERO, _TREES = load("indices")
_HAND, _UP, _MOVE, _FIRST_SET, _PLAY_LENGTH = 1, 3, 4, 5, 6


def _index(bits: int, place: int, index_set: int) -> "int | None":
    answer = decide(_TREES, place // _PLAY_LENGTH, bits)
    return answer - _ZERO if answer and int(_PLAYS[place + _FIRST_SET]) <= index_set else None


def index_plays(rules: Rules, index_set: int = ALL_PLAYS) -> "list[Play]":
    """Those that earn most come first. Classic has none."""
    bits, rank_trees = rule_bits(rules), load("ranks")
    plays = []
    for place in range(0, len(_PLAYS), _PLAY_LENGTH):
        index = _index(bits, place, index_set)
        if index is not None:
            hand = _PLAYS[place + _HAND : place + _UP].strip() or "insurance"
            play = (hand, _PLAYS[place + _UP], _PLAYS[place + _MOVE], index)
            plays.append((decide(rank_trees, place // _PLAY_LENGTH, bits), play))
    return [play for _, play in sorted(plays)]


def _find(coach: Coach, plays: "Plays", hand: str, up_card: int, move: str) -> "int | None":
    up = RANKS[VALUES[up_card] - 1]
    if isinstance(plays, int):
        place = _PLAYS.find("|%2s%s%s" % (hand, up, move))
        return None if place < 0 else _index(coach.rule_bits, place, plays)
    for play in plays:
        if play[:3] == (hand or "insurance", up, move):
            return play[3]
    return None


def choices(
    coach: Coach, hand: Hand, up_card: int, legal: "tuple[str, ...]", plays: "Plays"
) -> "list[tuple[str, int | None]]":
    """Moves in the order that a player thinks of them, each with its index. The last has none."""
    if INSURE in legal:
        index = _find(coach, plays, "", up_card, INSURE)
        return [(INSURE, index), (DECLINE, None)][index is None :]
    moves: list[tuple[str, int | None]] = []
    if HIT in legal:  # every index is against hitting, in the end; split aces cannot
        total = "A%d" % (hand.total - 11) if hand.soft else str(hand.total)
        pair = RANKS[VALUES[hand.cards[0]] - 1] * 2 if SPLIT in legal else ""
        for move in (SURRENDER, SPLIT, DOUBLE, STAND):
            if move not in legal:
                continue
            others = tuple(other for other in legal if other != move)
            index = _find(coach, plays, pair, up_card, move) if pair else None
            # A pair is played as its total only if it would not be split.
            if index is None and (
                SPLIT not in others or coach.advise(hand, up_card, others) != SPLIT
            ):
                index = _find(coach, plays, total, up_card, move)
            if index is not None:
                moves.append((move, index))
            elif coach.advise(hand, up_card, legal) == move:
                break
            legal = others
    moves.append((coach.advise(hand, up_card, legal), None))
    return moves
