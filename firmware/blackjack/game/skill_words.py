"""The skills and the mistakes, in words."""

from blackjack.coach.counting import signed
from blackjack.core.cards import value_name
from blackjack.core.rules import MOVE_NAMES
from blackjack.game.mistakes import CHIP, Mistake
from blackjack.game.skills import BETS, INSURING

_NAMES = (
    "Hard hands|Doubling|Soft hands|Pairs|Surrender|Insurance|"
    "Running count|True count|Bets|Index plays"
)


def skill_name(skill: int) -> str:
    return _NAMES.split("|")[skill]


def question_words(mistake: Mistake) -> str:
    if not mistake.is_a_move():
        return "The bet" if mistake.skill == BETS else skill_name(mistake.skill)
    if mistake.skill == INSURING:
        return "Insurance"
    hand = "%s%d" % ("soft " * mistake.is_soft, mistake.total)
    if mistake.may_split:
        hand = "%s-%s" % ((value_name(mistake.first_value),) * 2)
    elif mistake.card_count > 2 and not mistake.has_count:  # two might have doubled or surrendered
        hand = "%d-card %s" % (mistake.card_count, hand)
    return "%s%s vs %s" % (hand[0].upper(), hand[1:], value_name(mistake.up_value))


def answer_words(mistake: Mistake, answer: int) -> str:
    """Of its `given` or its `right`."""
    if mistake.is_a_move():
        return MOVE_NAMES.get(chr(answer), "")
    if mistake.skill == BETS:
        return "$%d" % (CHIP * answer) if answer else "Sit out"
    return signed(answer)
