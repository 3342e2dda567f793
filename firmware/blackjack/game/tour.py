"""A visit to a stop of the Tour: a seat that grades decisions, and pays no heed to luck."""

from blackjack.coach.advisor import HI_LO
from blackjack.coach.ramp import default_ramp
from blackjack.core.round import INSURANCE, Round
from blackjack.core.rules import DECLINE
from blackjack.core.table import USUAL_LEAST_BET
from blackjack.game.profile import AT_TITLE, AT_TOUR, COACH_CORRECTS, COUNT_SHOWN, TOUR_MODE
from blackjack.game.seat import SWEEP, Seat
from blackjack.game.session import Session
from blackjack.game.skills import BETS, RUNNING_COUNT
from blackjack.game.stop import CHOOSING, ENDLESS_BANKROLL, Stop, stars_for
from blackjack.game.visit_record import VisitRecord

TYPE_CHECKING = False
if TYPE_CHECKING:
    from blackjack.coach.indices import Play

_PRACTICE_HANDS = 8


class Visit(Seat):
    menu = "tour_menu"
    loads = "blackjack.game.chosen_deals"

    def __init__(self, session: Session, stop: Stop, is_test: "bool | None" = None) -> None:
        """Without `is_test`, the saved visit goes on."""
        super().__init__(session, TOUR_MODE)
        self.stop, self.place = stop, stop.number
        self.record = record = VisitRecord(session.profile)
        self._taught: list[Play] | None = None
        table, rules = self.table, stop.rules()
        if is_test is not None or table.others or table.rules.name() != rules.name():
            from blackjack.game.tour_table import lay_table

            is_test = bool(record.is_test) if is_test is None else is_test
            lay_table(session.profile, stop.number, is_test, rules, USUAL_LEAST_BET, 0)
            self._prepare()
        session.profile.place = AT_TOUR
        self.is_test = bool(record.is_test)
        self.hands = stop.hands if self.is_test else _PRACTICE_HANDS
        self.bets = stop.asks == BETS
        self.announces_shuffle = rules.has_money and not (stop.deals or stop.shows)
        if not self.is_test:
            self.coach = COACH_CORRECTS
        if stop.index_plays:
            self.level = HI_LO
        if stop.shows or (self.is_counting() and not self.is_test):
            self.count = COUNT_SHOWN
        self.ramp = default_ramp(USUAL_LEAST_BET)
        self.offer_ramp()
        if not table.round:
            table.idle_bankroll = ENDLESS_BANKROLL

    def judges(self) -> bool:
        return True

    def is_counting(self) -> bool:
        return self.stop.asks == RUNNING_COUNT or bool(self.stop.shows)

    def index_plays(self) -> "list[Play]":
        if self._taught is None:
            self._taught = self.stop.taught_plays(self.session.profile.index_set)
        return self._taught

    # The score.

    def weaker_score(self) -> "tuple[bool, int, int]":
        """Whether it is that of the hands, how often it was asked, and how often it was right."""
        record = self.record
        if record.others_right * record.hands_asked < record.hands_right * record.others_asked:
            return False, record.others_asked, record.others_right
        return True, record.hands_asked, record.hands_right

    def stars(self) -> int:
        return stars_for(*self.weaker_score()[1:])

    def score_answer(self, _skill: int, is_right: bool) -> None:
        """To whatever the stop asks beside its hands."""
        record = self.record
        record.others_asked += 1
        record.others_right += is_right
        record.questions_asked = 1

    def finish(self) -> int:
        """Keeps the stars of a test, if they are more than before. Returns how many there were."""
        profile, place = self.session.profile, self.stop.number - 1
        before = profile.stars[place]
        if self.is_test:
            profile.stars[place] = max(before, self.stars())
        self.record.is_over = True
        profile.place = AT_TITLE
        return before

    # Between rounds.

    def skill_to_ask(self) -> "int | None":
        """After this round, if it has a question that is still to come."""
        record, stop, table = self.record, self.stop, self.table
        is_time = table.round and record.rounds % stop.asks_every == 0 and not table.shoe.ran_out
        return stop.asks if is_time and not (self.bets or record.questions_asked) else None

    def due(self) -> str:
        skill = self.skill_to_ask()
        if skill is not None:
            return "table_choice" if skill == CHOOSING else "tour_question"
        if self.record.hands_asked >= self.hands:
            return "tour_result"
        # A bet for a chosen shoe waits until that shoe is on the table.
        return SWEEP if self.bets and self.stop.counts and self.table.round else ""

    def sweep(self) -> None:
        if self.table.round:
            super().sweep()
            self._prepare()

    def step_bet(self, step: int) -> None:
        self.sweep()
        super().step_bet(step)

    def stops_bet(self) -> bool:
        """In practice, the first bet off the ramp is stopped, and counts as wrong."""
        if self.is_test or not self.bets:
            return False
        self.sweep()
        is_stopped = not (self.record.questions_asked or self.bet_is_sound(bool(self.stop.shows)))
        if is_stopped:
            self._score_bet()
        return is_stopped

    def deal(self) -> Round:
        from blackjack.game.chosen_deals import choose_cards  # late, so that it can be let go

        self.sweep()
        if self.bets:
            self._score_bet()
        choice = choose_cards(self.table, self.stop, self.index_plays(), self.record)
        game_round = self.table.deal()
        if game_round.phase == INSURANCE and not self.stop.insurance:
            game_round.play(DECLINE)
        if choice is not None and game_round.legal:  # or it has asked nothing, and comes again
            self.record.use(choice)
        return self._moved(game_round)

    # In a round.

    def take_hint(self, move: str) -> None:
        super().take_hint(move)
        self.record.was_hinted = True

    def mistake_cost(self, move: str) -> int:
        return 0 if self._is_untaught() else super().mistake_cost(move)

    def score_attempt(self, _game_round: Round, move: str, cost: int) -> None:
        record, better = self.record, self.advisor().better(move)
        record.is_graded = True
        if cost:
            record.has_slipped = True
            record.better_move = record.better_move or ord(better)
        elif move != better or self._is_untaught():
            record.was_excused = True
        if not self._is_untaught():
            self.grade_move(move, cost, True)

    def score_round(self, _game_round: Round) -> None:
        """A hand is right if all of its moves were. One with a hint, or no move, is left out."""
        record = self.record
        record.rounds += 1
        if self.is_scored():
            record.hands_asked += 1
            record.hands_right += not record.has_slipped

    def is_scored(self) -> bool:
        record = self.record
        return bool(record.has_slipped or (record.is_graded and not record.was_hinted))

    def _score_bet(self) -> None:
        is_sound = self.bet_is_sound(bool(self.stop.shows))
        self.record.missed_bet = 0 if is_sound else self.advised_bet()
        if not self.record.questions_asked:
            self.score_answer(BETS, is_sound)
            self.grade_bet(is_sound, True)

    def _is_untaught(self) -> bool:
        """The first stop, which is the one at Classic, leaves these hands to later ones."""
        hand = self.advisor().hand
        return not self.table.rules.casino and 12 <= hand.total <= (18 if hand.soft else 16)

    def _prepare(self) -> None:
        """Sets the shoe for the next round."""
        table, counts = self.table, self.stop.counts
        self.record.begin_round()
        table.idle_bankroll = ENDLESS_BANKROLL
        if table.needs_shuffle():
            table.shuffle()  # which stirs the generator, before anything is chosen by it
        if counts:
            from blackjack.game.chosen_deals import join_shoe

            choice = self.record.pick_unused(len(counts), table.generator.below)
            self.record.use(choice)
            true_count, unseen = counts[choice]
            join_shoe(table, true_count, unseen + table.generator.below(13))
