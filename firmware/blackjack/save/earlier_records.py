"""Turns the four records that release 1 kept of visits and mistakes into today's.

It is loaded only for a save that has one of them.
"""

from blackjack.coach.cells import FIRST_CELLS, describe_cell
from blackjack.coach.drill import WEAK
from blackjack.coach.ramp import ramp_bytes, ramp_of
from blackjack.core.cards import ACE, TEN
from blackjack.core.hand import PAIRS, SOFT, Hand
from blackjack.core.rules import DECLINE, DOUBLE, HIT, INSURE, SPLIT, STAND, SURRENDER
from blackjack.game.checkout import ROUNDS
from blackjack.game.checkout_record import PlanRecord, Results
from blackjack.game.mistakes import CHIP, MOST_MISTAKES, ChartRecord, Mistake, Mistakes
from blackjack.game.profile import CHECKOUT, LEAST_BETS, TOUR_MODE, Profile
from blackjack.game.record import Field, Record, Several, SignedField, declared_bytes
from blackjack.game.skills import (
    BETS,
    DOUBLING,
    HARD_HANDS,
    INDEX_PLAYS,
    INSURING,
    PAIR_HANDS,
    RUNNING_COUNT,
    SOFT_HANDS,
    SURRENDERING,
    TRUE_COUNT,
)
from blackjack.game.visit_record import VisitRecord

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

_PENTHOUSE = 13
_TEST = 2
_HANDS, _CHOICES = 0, 4  # among the scores, which are for these skills:
_SCORED = (HARD_HANDS, RUNNING_COUNT, TRUE_COUNT, BETS, None, INDEX_PLAYS)
_SOFT_HAND, _PAIR_HAND = 32, 64  # added to the total of a check-out's error, or to a pair's card
_MOVES = (HIT, STAND, DOUBLE, SPLIT, SURRENDER)
_ROUNDS_IN_A_WHOLE_ONE = 12


class _Score(Record):
    asked = Field(8)
    right = Field(8)
    LENGTH = declared_bytes()


class _Visit(Record):
    stop = Field(8)
    stage = Field(8)
    rounds = Field(8)
    Field(1)  # no longer needed
    count_was_asked = Field(1)
    others_were_asked = Field(3)
    is_graded = Field(1)
    has_slipped = Field(1)
    is_over = Field(1)
    missed_cell = Field(15)
    was_by_the_count = Field(1)
    missed_move = Field(8)
    missed_bet = Field(8)
    scores = Several(len(_SCORED), _Score)
    made_move = Field(8)
    missed_count_plus_128 = Field(8)
    missed_cards = Field(8)
    better_move = Field(8)
    was_hinted = Field(1)
    was_excused = Field(7)
    used = Several(16, 1)
    Several(9, 8)  # no longer needed
    LENGTH = declared_bytes()


class _MissedCells(Record):
    cells = Several(FIRST_CELLS[-1], 1)
    LENGTH = declared_bytes()


class _MissedHand(Record):
    legal = Several(len(_MOVES), 1)
    Field(2)  # no longer needed
    was_right_once = Field(1)
    up_value = Field(8)
    values = Several(3, 8)
    LENGTH = declared_bytes()


class _MissedHands(Record):
    queue = Several(20, _MissedHand)
    LENGTH = declared_bytes()


class _Error(Record):
    Field(8)  # no longer needed
    score = Field(8)
    true_count = SignedField(8)
    given = SignedField(16)  # of a move: its letter, plus 256 times the hand
    right = SignedField(16)  # its letter, plus 256 times the up-card
    Field(32)  # no longer needed
    LENGTH = declared_bytes()


class _Checkout(Record):
    ramp = Several(7, 16)  # in dollars, from a true count of -1
    least_bet = Field(8)
    index_set = Field(8)
    Field(16)  # no longer needed
    error_count = Field(8)
    Several(7, 8)  # no longer needed
    errors = Several(20, _Error)
    LENGTH = declared_bytes()


def upgrade(profile: Profile, take: "Callable[[int, int], bytes]") -> None:
    """`take` gives a part of the save, by its number and its greatest length."""
    cells, visit, hands, checkout = _MissedCells(), _Visit(), _MissedHands(), _Checkout()
    for number, record in ((13, cells), (16, visit), (19, hands), (22, checkout)):
        data = take(number, record.LENGTH)
        record.data[: len(data)] = data
    missed_cells = (
        [cell for cell, is_missed in enumerate(cells.cells) if is_missed] if any(cells.data) else []
    )
    mistakes = [_from_missed_hand(each) for each in hands.queue.used()]
    room = max(0, MOST_MISTAKES - len(mistakes) - checkout.error_count - 1)
    mistakes += [_from_cell(cell) for cell in missed_cells[:room]]
    for cell in missed_cells[room:]:  # the drill goes on to these once the queue is empty
        ChartRecord(profile).levels[cell] = WEAK
    mistakes.reverse()
    if visit.stop:
        _upgrade_visit(profile, visit)
        if visit.stop in (_PENTHOUSE, CHECKOUT) and not visit.is_over:
            _upgrade_checkout(profile, visit, checkout)
        if visit.missed_move and visit.missed_cell < FIRST_CELLS[-1]:
            mistakes.append(_from_miss(visit))
    mistakes += [_from_error(each) for each in checkout.errors.used()[: checkout.error_count]]
    for mistake in mistakes:
        if mistake.is_sound():
            Mistakes(profile).add(mistake)


def _upgrade_visit(profile: Profile, old: _Visit) -> None:
    new = VisitRecord(profile)
    new.stop, new.rounds, new.is_test, new.is_over = (
        old.stop,
        old.rounds,
        old.stage == _TEST,
        old.is_over,
    )
    new.questions_asked = bool(old.count_was_asked or old.others_were_asked)
    new.is_graded, new.has_slipped = old.is_graded, old.has_slipped
    new.was_hinted, new.was_excused = old.was_hinted, old.was_excused
    new.better_move, new.missed_bet = old.better_move or old.missed_move, old.missed_bet
    new.used.data[:] = old.used.data
    new.hands_asked, new.hands_right = old.scores[_HANDS].asked, old.scores[_HANDS].right
    for place in range(_HANDS + 1, _CHOICES + 1):  # a stop has one of these at most
        new.others_asked += old.scores[place].asked
        new.others_right += old.scores[place].right


def _upgrade_checkout(profile: Profile, visit: _Visit, old: _Checkout) -> None:
    """It goes on with its score, which can earn stars but is no evidence."""
    record, plan, result = VisitRecord(profile), PlanRecord(profile), Results(profile).latest[0]
    record.is_test, result.stop, plan.index_set = True, visit.stop, profile.index_set
    for skill, score in zip(_SCORED, visit.scores):
        if skill is not None:
            result.skills[skill].right = score.right
            result.skills[skill].wrong = score.asked - score.right
    if old.least_bet in LEAST_BETS:
        plan.stakes, plan.index_set = LEAST_BETS.index(old.least_bet), old.index_set
        plan.others = profile.casino.others
        ramp = ramp_of([min(bet, 50 * old.least_bet) for bet in old.ramp])
        plan.ramp.data[:] = ramp_bytes(ramp, old.least_bet)
    table = profile.tables[TOUR_MODE]
    if visit.rounds >= _ROUNDS_IN_A_WHOLE_ONE and table.needs_shuffle() and not table.in_play():
        record.rounds, record.questions_asked = ROUNDS, 2  # only its report was to come


def _move(
    values: "list[int]", up_value: int, legal: "tuple[str, ...]", given: int, right: int
) -> Mistake:
    mistake = Mistake()
    hand = Hand([4 * value - 4 for value in values if ACE <= value <= TEN] or [0])
    mistake.set_hand(hand, up_value, legal)
    mistake.given, mistake.right = given, right
    moves = chr(given) + chr(right)
    if INSURE in moves or DECLINE in moves:
        mistake.skill = INSURING
    elif SURRENDER in moves:
        mistake.skill = SURRENDERING
    elif SPLIT in legal or hand.soft:
        mistake.skill = PAIR_HANDS if SPLIT in legal else SOFT_HANDS
    elif DOUBLE in moves:
        mistake.skill = DOUBLING
    return mistake


def _from_missed_hand(old: _MissedHand) -> Mistake:
    legal = tuple([move for move, is_legal in zip(_MOVES, old.legal) if is_legal])
    mistake = _move(list(old.values), old.up_value, legal, 0, 0)
    mistake.was_right_once = old.was_right_once
    return mistake


def _of_visit(
    row: int, is_soft: bool, is_pair: bool, up_value: int, given: int, right: int
) -> Mistake:
    """A visit kept only a total or a pair's card, so these are two cards that make it."""
    first = row if is_pair else ACE if is_soft else min(TEN, row - 2)
    values = [first, row if is_pair else row - 11 if is_soft else row - first]
    legal = tuple([move for move in _MOVES if ord(move) in (given, right)]) + (SPLIT,) * is_pair
    mistake = _move(values, up_value, legal, given, right)
    mistake.is_of_visit = True
    return mistake


def _from_cell(cell: int) -> Mistake:
    section, row, up_value = describe_cell(cell)
    mistake = _of_visit(row, section == SOFT, section == PAIRS, up_value, 0, 0)
    mistake.is_of_visit, mistake.may_double, mistake.may_surrender = False, True, True
    return mistake


def _from_miss(visit: _Visit) -> Mistake:
    section, row, up_value = describe_cell(visit.missed_cell)
    mistake = _of_visit(
        row, section == SOFT, section == PAIRS, up_value, visit.made_move, visit.missed_move
    )
    mistake.card_count = max(2, visit.missed_cards)
    if visit.was_by_the_count and visit.missed_count_plus_128:
        mistake.skill = INSURING if mistake.skill == INSURING else INDEX_PLAYS
        mistake.has_count, mistake.true_count = True, visit.missed_count_plus_128 - 128
    return mistake


def _from_error(old: _Error) -> Mistake:
    if old.score == _HANDS:
        (held, given), (up_value, right) = divmod(old.given, 256), divmod(old.right, 256)
        is_soft = _SOFT_HAND < held < _PAIR_HAND
        mistake = _of_visit(held % _SOFT_HAND, is_soft, held > _PAIR_HAND, up_value, given, right)
        mistake.has_count = True
    else:
        mistake, is_a_bet = Mistake(), old.score == _SCORED.index(BETS)
        mistake.skill, unit = (BETS, CHIP) if is_a_bet else (RUNNING_COUNT, 1)
        mistake.given, mistake.right = old.given // unit, old.right // unit
        mistake.is_of_visit, mistake.has_count = True, is_a_bet
    mistake.true_count = old.true_count
    return mistake
