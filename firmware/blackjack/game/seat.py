"""A seat is one way to play a table. This is what they share: bets, moves and the coach's word."""

from blackjack.coach.advisor import CHART, Advisor
from blackjack.coach.counting import Count, sound_true_counts, true_count
from blackjack.coach.ramp import bet_at
from blackjack.coach.strategy import Coach
from blackjack.core.round import Round
from blackjack.game.profile import CLASSIC_MODE, COACH_CORRECTS, COACH_OFF, COUNT_OFF
from blackjack.game.session import Session
from blackjack.game.skills import BETS, SkillRecord, skill_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from blackjack.coach.indices import Play

SWEEP = "sweep"  # is due where the table must be cleared before a bet, and is no screen
PACES_MS = (0, 850, 650, 500)  # for each card, by the setting. At 0 the dealer waits.
# `Profile.coached` is 0, or the letter of a move just stopped, or in lower case of one advised.
BET_STOPPED = 1


class Seat:
    """Each kind sets whichever of these it needs, and keeps its own score."""

    coach = COACH_OFF
    level = CHART
    count = COUNT_OFF
    bets = False  # whether the player chooses them
    ramp: "tuple[int, ...]" = ()
    offers_ramp = False
    grades_bets = False
    announces_shuffle = False
    pace_ms = 0
    shows_totals = True
    place = 0  # the stop whose emblem is on the felt
    menu = "table_menu"  # its route
    loads = ""  # a module that its deal imports late, for the table to load while a button is down

    def __init__(self, session: Session, mode: int) -> None:
        """The mode says which of the profile's tables is its own."""
        self.session = session
        self.mode = mode
        self.table = session.profile.tables[mode]
        self.table.offer_usual_bets()
        self._coach: Coach | None = None
        self._advisor: Advisor | None = None
        self._costs: dict[str, int] = {}  # a press asks as it goes down, and again as it comes up

    def offer_ramp(self) -> None:
        """Puts the ramp's bets on the table, in place of the usual ones."""
        self.offers_ramp = True
        self.table.ladder = tuple(sorted({bet for bet in self.ramp if bet}))

    def wins_trophies(self) -> bool:
        """By its hands. Not where the cards were chosen, or had been seen before."""
        return False

    def feats(self) -> "list[int]":
        """The trophies that its score has earned."""
        return []

    # Between rounds.

    def due(self) -> str:
        """The route of what comes before the next deal, or SWEEP; empty if nothing does."""
        return ""

    def is_over(self) -> bool:
        """True if what is due takes the table's place, and needs no seat."""
        return False

    def sweep(self) -> None:
        self.table.clear()

    def step_bet(self, step: int) -> None:
        self.table.step_bet(step)
        self.session.profile.coached[self.mode] = 0

    def count_for_bet(self) -> "tuple[int, int]":
        """The running count, and the cards unseen, as the next round will find them."""
        shoe = self.table.shoe
        if self.table.needs_shuffle():
            return 0, shoe.size
        return Count(shoe, []).running, shoe.remaining

    def advised_bet(self) -> int:
        return self._bet_for(true_count(*self.count_for_bet()))

    def bet_is_sound(self, count_is_shown: bool) -> bool:
        """It is the ramp's, by some sound estimate of the decks, as far as the money goes."""
        count = self.count_for_bet()
        lowest, highest = (true_count(*count),) * 2 if count_is_shown else sound_true_counts(*count)
        return self.table.bet in [self._bet_for(each) for each in range(lowest, highest + 1)]

    def _bet_for(self, count: int) -> int:
        return self.table.affordable(bet_at(self.ramp, count))

    def stops_bet(self) -> bool:
        """True if the coach stops this deal. The same bet again is always dealt."""
        return False

    def deal(self) -> Round:
        """Where the player is alone."""
        return self._moved(self.table.deal())

    # In a round.

    def chart(self) -> Coach:
        self._coach = self._coach or Coach(self.table.rules)
        return self._coach

    def advisor(self) -> Advisor:
        """For the question on the table. Run its `work` before asking it anything."""
        self._advisor = self._advisor or self.advisor_at(None)
        return self._advisor

    def advisor_at(self, count: "int | None") -> Advisor:
        """At that true count, or else at the shoe's."""
        table = self.table
        assert table.round
        return Advisor(
            self.chart(), table.round, table.shoe, self.level, self.is_counting(),
            count, self.index_set(), self.index_plays(),
        )  # fmt: skip

    def index_set(self) -> int:
        return self.session.profile.index_set

    def index_plays(self) -> "Sequence[Play]":
        """Those that it goes by, if they are not the player's own set."""
        return ()

    def chart_allows(self, move: str) -> bool:
        """Whatever the count or the shoe may say."""
        advisor = self.advisor()
        return not advisor.coach.mistake_cost(advisor.hand, advisor.up_card, advisor.legal, move)

    def take_hint(self, move: str) -> None:
        """The next move is not the player's own, so it is not scored. This one is no mistake."""
        self.session.profile.coached[self.mode] = ord(move.lower())

    def attempt(self, move: str) -> bool:
        """Plays a move, unless the coach stops it. The same move again is always played."""
        game_round, coached = self.table.round, self.session.profile.coached
        assert game_round
        cost = 0 if coached[self.mode] == ord(move.lower()) else self.mistake_cost(move)
        if not coached[self.mode]:
            self.score_attempt(game_round, move, cost)
        if cost and self.coach == COACH_CORRECTS and coached[self.mode] != ord(move):
            coached[self.mode] = ord(move)
            return False
        self.score_move(game_round, cost)
        game_round.play(move)
        self._moved(game_round)
        return True

    def get_ready(self, move: str) -> int:
        """Does the slow part of `attempt` while the button is down. Returns the move's cost."""
        cost = self.mistake_cost(move)
        if cost and self.mode != CLASSIC_MODE:
            __import__("blackjack.game.mistakes")
        return cost

    def judges(self) -> bool:
        return bool(self.coach)

    def is_counting(self) -> bool:
        return bool(self.count)

    def mistake_cost(self, move: str) -> int:
        if move not in self._costs:
            self._costs[move] = self.advisor().cost(move) if self.judges() else 0
        return self._costs[move]

    def grade_move(self, move: str, cost: int, is_of_visit: bool = False) -> int:
        """Writes it to the record of skill, and keeps a mistake. Returns the skill."""
        advisor, profile = self.advisor(), self.session.profile
        skill = skill_of(advisor, move, not cost)
        SkillRecord(profile).add(skill, not cost)
        if cost:
            from blackjack.game.mistakes import note_move  # late, so that it can be let go

            note_move(profile, advisor, move, skill, is_of_visit)
        return skill

    def grade_bet(self, is_sound: bool, is_of_visit: bool = False) -> None:
        """Likewise, for the bet that is about to be made."""
        profile = self.session.profile
        SkillRecord(profile).add(BETS, is_sound)
        if not is_sound:
            from blackjack.game.mistakes import note_number

            count = true_count(*self.count_for_bet())
            note_number(profile, BETS, count, self.table.bet, self.advised_bet(), is_of_visit)

    def score_attempt(self, game_round: Round, move: str, cost: int) -> None:
        """Of the first attempt at a question, made without a hint."""

    def score_move(self, game_round: Round, cost: int) -> None:
        """Of the move that is about to be played."""

    def score_round(self, game_round: Round) -> None:
        """Once it is over."""

    def _moved(self, game_round: Round) -> Round:
        self._advisor, self._costs = None, {}
        self.session.profile.coached[self.mode] = 0
        if not game_round.legal:
            self.score_round(game_round)
            if self._coach:  # the next round has another up-card, and what comes first needs room
                self._coach.forget()
        return game_round
