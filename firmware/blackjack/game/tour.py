"""A visit to a stop of the Tour: a seat that grades decisions, and pays no heed to luck."""

from blackjack.coach.advisor import CHART, HI_LO, Advisor
from blackjack.coach.cells import PAIRS, cell_of
from blackjack.coach.counting import Count, sound_true_counts
from blackjack.coach.drill import chosen_cards, index_play_cards
from blackjack.core.cards import DECK_SIZE
from blackjack.core.round import INSURANCE, Round
from blackjack.core.rules import DECLINE
from blackjack.core.table import FRESH_STAKE
from blackjack.game.profile import (
    AT_TITLE,
    AT_TOUR,
    COACH_CORRECTS,
    COACH_OFF,
    COUNT_OFF,
    COUNT_SHOWN,
    TOUR_MODE,
)
from blackjack.game.seat import Seat
from blackjack.game.session import Session
from blackjack.game.stops import BETTING, CHOOSING, PLAY, RUNNING_COUNT, STOPS, Stop, stop_numbered

PRACTICE, TEST = 1, 2
STAR_PERCENTS = (80, 90, 100)  # that the weakest skill must reach
_PRACTICE_HANDS = 8

# The bytes of `Profile.visit`. Each skill then has two: how often it was asked, and was right.
_STOP, _STAGE, _ROUNDS, _FLAGS, _MISSED_CELL, _MISSED_MOVE, _MISSED_BET, _SKILLS = (
    0,
    1,
    2,
    3,
    4,
    6,
    7,
    8,
)
# Flags for the round on the table. The bits of the skills that have been asked about come first.
_GRADED, _SLIPPED, _OVER = 32, 64, 128


def stars_of(session: Session, stop: Stop) -> int:
    return min(session.profile.stars[stop.number - 1], len(STAR_PERCENTS))


def is_open(session: Session, stop: Stop) -> bool:
    index = STOPS.index(stop)
    return not index or bool(stars_of(session, stop) or stars_of(session, STOPS[index - 1]))


def waiting_stage(session: Session, stop: Stop) -> int:
    """PRACTICE or TEST if one was left unfinished at this stop, or else 0."""
    record = session.profile.visit
    return record[_STAGE] if record[_STOP] == stop.number and not record[_FLAGS] & _OVER else 0


class Visit(Seat):
    def __init__(self, session: Session, stop: "Stop | None" = None, stage: int = PRACTICE) -> None:
        """With a stop, a new visit begins; without, the saved one goes on."""
        self._record = record = session.profile.visit
        table = session.profile.tables[TOUR_MODE]
        self.stop = stop or stop_numbered(record[_STOP])
        rules = self.stop.rules()
        begins = stop or self.stop.number != record[_STOP] or table.rules.name() != rules.name()
        if begins:
            stage = stage if stop else TEST if record[_STAGE] == TEST else PRACTICE
            record[:] = bytes((self.stop.number, stage)) + bytes(len(record) - 2)
            session.profile.coached[TOUR_MODE] = 0
            table.round = None  # a hand that was left costs nothing
            table.change_rules(rules)
            table.chosen_bet = table.ladder[0]
        super().__init__(session, TOUR_MODE)
        session.change("place", AT_TOUR)
        stop = self.stop
        self.is_test = record[_STAGE] == TEST
        self.coach = COACH_OFF if self.is_test else COACH_CORRECTS
        self.bets = BETTING in stop.skills
        self.level = HI_LO if stop.index_plays or not stop.hands else CHART
        self.count = (
            COUNT_SHOWN
            if stop.shows or (self._counts() and stop.hands and not self.is_test)
            else COUNT_OFF
        )
        self.is_chosen = bool(stop.deals or stop.index_plays or stop.joins)
        self.announces_shuffle = not self.is_chosen and rules.casino
        self.hands = stop.hands if self.is_test else _PRACTICE_HANDS
        if begins:
            self._prepare()

    def is_learning(self) -> bool:
        return not self.is_test

    def tally(self, skill: int) -> "tuple[int, int]":
        """How often it was asked, and how often it was right."""
        return self._record[_SKILLS + 2 * skill], self._record[_SKILLS + 2 * skill + 1]

    def weakest_skill(self) -> int:
        return min((PLAY,) + self.stop.skills, key=self._percent)

    def stars(self) -> int:
        percent = self._percent(self.weakest_skill())
        return len([needed for needed in STAR_PERCENTS if percent >= needed])

    def last_miss(self) -> "tuple[int, str]":
        """Its cell of the chart, and the move that was right; no move if there was none."""
        record = self._record
        cell = record[_MISSED_CELL] | record[_MISSED_CELL + 1] << 8
        return cell, chr(record[_MISSED_MOVE]) * bool(record[_MISSED_MOVE])

    def missed_bet(self) -> int:
        """What this round's bet should have been; 0 if it was right."""
        return self._record[_MISSED_BET]

    def skill_to_ask(self) -> int:
        """After this round, or PLAY if there is nothing more to ask."""
        record, stop = self._record, self.stop
        if (
            self.table.round
            and record[_ROUNDS] % stop.asks_every == 0
            and not self.table.shoe.ran_out
        ):
            for skill in stop.skills:
                if skill != BETTING and not record[_FLAGS] >> skill & 1:
                    return skill
        return PLAY

    def grade(self, skill: int, right: bool) -> None:
        record, at = self._record, _SKILLS + 2 * skill
        if record[at] < 255:
            record[at] += 1
            record[at + 1] = min(record[at + 1] + right, record[at])
        record[_FLAGS] |= 1 << skill
        self.session.unsaved = True

    def finish(self) -> int:
        """Keeps the stars of a test, if they are more than before. Returns how many there were."""
        stars, place = self.session.profile.stars, self.stop.number - 1
        before = stars[place]
        if self.is_test:
            stars[place] = max(before, self.stars())
        self._record[_FLAGS] |= _OVER
        self.session.change("place", AT_TITLE)
        self.session.unsaved = True
        return before

    def due_route(self) -> str:
        skill = self.skill_to_ask()
        if skill:
            return "table_choice" if skill == CHOOSING else "tour_question"
        if self.hands:
            is_done = self.tally(PLAY)[0] >= self.hands
        else:
            is_done = bool(self.table.round) and self.table.needs_shuffle()
        return "tour_result" * is_done

    def due(self) -> bool:
        """A bet for a chosen shoe waits until that shoe is on the table."""
        return bool(self.due_route() or (self.bets and self.stop.joins and self.table.round))

    def sweep(self) -> None:
        if self.table.round:
            super().sweep()
            self._prepare()

    def step_bet(self, step: int) -> None:
        self.sweep()
        super().step_bet(step)

    def stops_bet(self) -> bool:
        """In practice, the first bet off the ramp is stopped, and counts as wrong."""
        if self.is_test or not self.bets or self.bet_is_sound(bool(self.stop.shows)):
            return False
        self.sweep()
        if self._record[_FLAGS] >> BETTING & 1:
            return False
        self.grade(BETTING, False)
        return True

    def deal(self) -> Round:
        self.sweep()
        stop, was_stopped = self.stop, self._record[_FLAGS] >> BETTING & 1
        is_sound = not self.bets or self.bet_is_sound(bool(stop.shows))
        self._record[_MISSED_BET] = 0 if is_sound else self.advised_bet()
        if self.bets and not was_stopped:
            self.grade(BETTING, is_sound)
        self._choose_cards()
        game_round = self.table.deal()
        if game_round.phase == INSURANCE and not stop.insurance:
            game_round.play(DECLINE)
        return self._moved(game_round)

    def mistake_cost(self, move: str) -> int:
        """A count that the player must keep is allowed the slack of judging the decks by eye."""
        table, advisor = self.table, self.advisor()
        assert table.round
        if self.stop.first_move_only and table.round.moves.strip("YN"):
            return 0
        cost = advisor.cost(move)
        if cost and self.level == HI_LO and not self.stop.shows:
            count = Count(table.shoe, table.round.hidden)
            for true_count in sound_true_counts(count.running, count.unseen):
                judge = Advisor(advisor.coach, table.round, None, HI_LO, True, true_count)
                cost = min(cost, judge.cost(move))
        return cost

    def is_counting(self) -> bool:
        return self._counts() or self.level == HI_LO

    def score_attempt(self, game_round: Round, cost: int) -> None:
        record = self._record
        record[_FLAGS] |= _GRADED | _SLIPPED * bool(cost)
        if cost:
            cell = cell_of(game_round)
            record[_MISSED_CELL : _MISSED_CELL + 2] = cell.to_bytes(2, "little")
            record[_MISSED_MOVE] = ord(self.advisor().best)

    def score_round(self, _game_round: Round) -> None:
        """A hand is right if all of its moves were. One with no decision does not count."""
        record = self._record
        record[_ROUNDS] = (record[_ROUNDS] + 1) % 240
        if self.was_graded():
            self.grade(PLAY, not self.slipped())

    def was_graded(self) -> bool:
        return bool(self._record[_FLAGS] & _GRADED)

    def slipped(self) -> bool:
        return bool(self._record[_FLAGS] & _SLIPPED)

    def _counts(self) -> bool:
        return RUNNING_COUNT in self.stop.skills or bool(self.stop.shows)

    def _percent(self, skill: int) -> int:
        asked, right = self.tally(skill)
        return right * 100 // asked if asked else 100

    def _prepare(self) -> None:
        """Sets the shoe for the next round."""
        table, stop = self.table, self.stop
        self._record[_FLAGS] = 0
        table.idle_bankroll = 100 * FRESH_STAKE  # so that money never decides anything
        self.session.unsaved = True
        if table.needs_shuffle():
            table.shuffle()  # which stirs the generator, before anything is chosen by it
        if stop.joins and not stop.index_plays:
            self._join_shoe(table.generator.below(7) - 2)

    def _choose_cards(self) -> None:
        table, stop = self.table, self.stop
        generator = table.generator
        if stop.index_plays:
            from blackjack.coach.indices import index_plays

            play = stop.index_plays[generator.below(len(stop.index_plays))]
            index = [each[3] for each in index_plays(table.rules) if each[:3] == play][0]
            self._join_shoe(index - 2 + generator.below(4))
            table.shoe.stacked = index_play_cards(play[0], play[1], generator)
        elif stop.deals:
            table.shuffle()
            section, first, last, lowest_up = stop.deals[generator.below(len(stop.deals))]
            row = first + generator.below(last - first + 1)
            up_value = lowest_up + generator.below(12 - lowest_up)
            row = (row - 1) % 10 + 1 if section == PAIRS else row
            table.shoe.stacked = chosen_cards(section, row, (up_value - 1) % 10 + 1, generator)

    def _join_shoe(self, true_count: int) -> None:
        """Takes cards from a fresh shoe, so as to leave about that count."""
        table = self.table
        table.shuffle()
        shoe = table.shoe
        unseen = 2 * DECK_SIZE + table.generator.below(shoe.size - 3 * DECK_SIZE)
        gone = shoe.size - unseen
        running = (2 * true_count + 1) * unseen // (2 * DECK_SIZE)
        low = (gone * 10 // 13 + running) // 2
        high = low - running
        # Twos to sixes, sevens to nines, and tens with the aces, which come round after the kings.
        for first, width, number in ((4, 20, low), (24, 12, gone - low - high), (36, 20, high)):
            for place in range(width):
                shoe.copies[(first + place) % DECK_SIZE] -= (number + place * 7 % width) // width
        shoe.remaining = sum(shoe.copies)
