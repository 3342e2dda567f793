"""The check-out: everything at once, with no help. The penthouse is one, at an easy table."""

import sys

from blackjack.coach.advisor import HI_LO
from blackjack.coach.counting import Count, sound_true_counts
from blackjack.coach.ramp import is_ramp
from blackjack.core.round import Round
from blackjack.core.rules import HIT, SPLIT, STAND
from blackjack.core.table import LADDER_UNITS
from blackjack.game.checkout_record import PlanRecord, Results
from blackjack.game.modules import forget_modules
from blackjack.game.profile import AT_TOUR, CHECKOUT, LEAST_BETS, TOUR_MODE
from blackjack.game.seat import PACES_MS, SWEEP, Seat
from blackjack.game.session import Session
from blackjack.game.skills import (
    BETS,
    HARD_HANDS,
    INDEX_PLAYS,
    INSURING,
    PAIR_HANDS,
    RUNNING_COUNT,
    SOFT_HANDS,
    TRUE_COUNT,
)
from blackjack.game.stop import ENDLESS_BANKROLL, Stop
from blackjack.game.visit_record import VisitRecord

TYPE_CHECKING = False
if TYPE_CHECKING:
    from blackjack.coach.indices import Play

ROUNDS = 24
_ROUNDS_BETWEEN_QUESTIONS = 4
_FEWEST_CARDS_TO_JUDGE = 13  # by eye, as a part of a deck


class Checkout(Seat):
    level = HI_LO
    bets = announces_shuffle = is_test = True
    menu = "tour_menu"

    def __init__(self, session: Session, stop: Stop, begins: bool = False) -> None:
        """Unless it `begins`, the saved one goes on."""
        super().__init__(session, TOUR_MODE)
        profile, table = session.profile, self.table
        self.stop = stop
        self.record, self.plan = VisitRecord(profile), PlanRecord(profile)
        self.results = Results(profile)
        self.result = self.results.latest[0]
        self._plays: list[Play] = []
        self._next_cards: list[int] = []
        if begins or not self._can_go_on():
            from blackjack.game.checkout_start import begin

            begin(profile, stop)
        profile.place = AT_TOUR
        table.least_bet = LEAST_BETS[self.plan.stakes]
        self.ramp = self.plan.bets()
        self.offer_ramp()
        if stop.number == CHECKOUT:
            self.pace_ms, self.shows_totals = PACES_MS[max(1, profile.pace)], False
        else:
            self.place = stop.number
        if not table.round:
            self.sweep()

    def judges(self) -> bool:
        return True

    def index_set(self) -> int:
        return self.plan.index_set

    def index_plays(self) -> "list[Play]":
        if self.stop.index_plays and not self._plays:
            self._plays = self.stop.taught_plays(self.plan.index_set)
        return self._plays

    # Between rounds.

    def skill_to_ask(self) -> "int | None":
        record, shoe = self.record, self.table.shoe
        is_time = record.rounds and record.rounds % _ROUNDS_BETWEEN_QUESTIONS == 0
        skills = [RUNNING_COUNT] + [TRUE_COUNT] * (shoe.remaining >= _FEWEST_CARDS_TO_JUDGE)
        if is_time and record.questions_asked < len(skills) and not shoe.ran_out:
            return skills[record.questions_asked]
        return None

    def score_answer(self, skill: int, is_right: bool) -> None:
        self.record.questions_asked += 1
        self._tally(skill, is_right, True)

    def due(self) -> str:
        if self.skill_to_ask() is not None:  # with a pace, once the cards have gone
            return SWEEP if self.pace_ms and self.table.round else "tour_question"
        return "checkout_report" if self.record.rounds >= ROUNDS else ""

    def is_over(self) -> bool:
        return self.due() == "checkout_report"

    def sweep(self) -> None:
        super().sweep()
        self.table.idle_bankroll = ENDLESS_BANKROLL

    def choose_cards(self) -> bool:
        """For the next round. False if that has been done, or cannot be yet.

        The table does it at rest, so that a board can let this code go before it deals.
        """
        if self._next_cards or self.table.in_play() or self.due():
            return False
        in_use, plays = tuple(sys.modules), self._all_plays()
        forget_modules(in_use)  # a board has no room for the index tables beside what follows
        from blackjack.game.checkout_deals import cards_for_round

        self._next_cards = cards_for_round(self, plays)
        return True

    def deal(self) -> Round:
        table, in_use = self.table, tuple(sys.modules)
        self.sweep()
        self.choose_cards()
        self.record.begin_round()
        is_sound = self.bet_is_sound(False)
        self.grade_bet(is_sound, True)
        self._tally(BETS, is_sound, table.bet > min(self.ramp))
        forget_modules(in_use)  # the others' moves will need a table of the coach's
        # In the order of dealing: the others', the player's, the up-card, and round again.
        cards, others, self._next_cards = self._next_cards, table.others, []
        mine = cards[2 * others :] * bool(table.bet)
        cards = cards[:others] + mine[:2] + cards[others : 2 * others] + mine[2:]
        table.shoe.stacked = table.shoe.stacked or cards
        return self._moved(table.deal(self.chart().advise))

    # In a round.

    def mistake_cost(self, move: str) -> int:
        """The player judges the decks by eye, so a move is right if it is at any sound guess.

        Where every guess falls on one side of an index, the list decides, however little it gains.
        """
        if move not in self._costs:
            in_use = tuple(sys.modules)
            cost, taught = self.advisor().cost(move), self._taught_moves()
            for count in self._sound_counts() if cost else ():
                cost = min(cost, self.advisor_at(count).cost(move))
            sides = [choice[0] for choice in self.advisor().index_choices()]
            if move in sides and len(self.advisor().hand.cards) == 2:
                cost = 0 if move in taught else max(1, cost)
            self._costs[move] = 0 if self.table.shoe.ran_out else cost
            if cost:
                forget_modules(in_use)  # the coach's tables make way for the list of mistakes
        return self._costs[move]

    def score_attempt(self, game_round: Round, move: str, cost: int) -> None:
        self.record.is_graded = True
        if self.table.shoe.ran_out:  # the discards are back in, and nobody has the count
            return
        skill, hand, side = self.grade_move(move, cost, True), game_round.hand, None
        if skill in (INSURING, INDEX_PLAYS):
            if self._taught_moves() == {move}:
                usual = self.chart().advise(hand, game_round.dealer.cards[0], game_round.legal)
                side = move != usual
        elif skill == HARD_HANDS:
            side = move == STAND if 12 <= hand.total <= 16 else None
        else:  # whoever plays a soft hand as a hard one never doubles it, or hits 17
            side = move not in (HIT, STAND) or (
                skill == SOFT_HANDS and move == HIT and hand.total >= 17
            )
            side = move == SPLIT if skill == PAIR_HANDS else side
        self._tally(skill, not cost, side)

    def score_round(self, _game_round: Round) -> None:
        self.record.rounds += 1

    def _tally(self, skill: int, is_right: bool, is_made: "bool | None") -> None:
        """With None, a right answer is no evidence of either side."""
        tally = self.result.skills[skill]
        if not is_right:
            tally.wrong += 1
            return
        tally.right += 1
        if is_made:
            tally.made += 1
        elif is_made is not None:
            tally.declined += 1

    def _all_plays(self) -> "list[Play]":
        from blackjack.coach.indices import index_plays

        return self.index_plays() or index_plays(self.table.rules, self.plan.index_set)

    def _sound_counts(self) -> "tuple[int, int]":
        assert self.table.round
        count = Count(self.table.shoe, self.table.round.hidden)
        return sound_true_counts(count.running, count.unseen)

    def _taught_moves(self) -> "set[str]":
        choices, (lowest, highest) = self.advisor().index_choices(), self._sound_counts()
        return {
            [move for move, index in choices if index is None or count >= index][0]
            for count in range(lowest, highest + 1)
        }

    def _can_go_on(self) -> bool:
        """A save can hold a table and a plan that no check-out has."""
        rules, plan = self.table.rules, self.plan
        is_plan = plan.stakes < len(LEAST_BETS) and plan.index_set <= 2 and plan.others <= 5
        is_table = rules.casino and not rules.shuffle_every_round
        if not (is_plan and is_table and self.result.stop == self.stop.number):
            return False
        least_bet = LEAST_BETS[plan.stakes]
        return is_ramp(plan.bets(), least_bet, least_bet * LADDER_UNITS[-1])
