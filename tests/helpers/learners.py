"""Players for the Tour: one who does just what the lessons say, and those who lack one skill.

They know no solver. They see the cards, the table's sign, and the count that those cards give.
"""

import random
from functools import cache
from unittest.mock import patch

from blackjack.coach.counting import Count, tag
from blackjack.coach.ramp import bet_at
from blackjack.coach.tables import load
from blackjack.core.cards import VALUES
from blackjack.game.checkout import Checkout
from blackjack.game.checkout_verdict import Verdict
from blackjack.game.choice_questions import ChoiceQuestion
from blackjack.game.profile import CHECKOUT, Profile
from blackjack.game.road import stop_numbered
from blackjack.game.session import Session
from blackjack.game.skills import RUNNING_COUNT
from blackjack.game.tour import Visit
from blackjack.screens.tour.questions import answer_count

# By total, or by a pair's card: the up-cards against which the lessons make a move. An ace is 11.
HARD_DOUBLES = {9: range(3, 7), 10: range(2, 10), 11: range(2, 11)}
SOFT_DOUBLES = {13: (5, 6), 14: (5, 6), 15: (4, 5, 6), 16: (4, 5, 6), 17: range(3, 7)}
SOFT_DOUBLES[18] = SOFT_DOUBLES[17]
SPLITS = {2: range(2, 8), 3: range(2, 8), 4: (5, 6), 6: range(2, 7), 7: range(2, 8)}
SPLITS |= {8: range(2, 12), 9: (2, 3, 4, 5, 6, 8, 9), 11: range(2, 12)}
SURRENDERS = {15: (10,), 16: (9, 10, 11)}
INDICES = {(16, 10): ("S", 0), (15, 10): ("S", 4), (12, 3): ("S", 2), (12, 2): ("S", 3)}
INDICES |= {(11, 11): ("D", 1), (10, 10): ("D", 4), (9, 2): ("D", 1)}
INSURANCE_INDEX = 3
RAMP = (10, 20, 40, 80, 120)  # from a true count of 0
DECKS_SAVE = {1: 0.6, 2: 0.25, 4: 0.1, 6: 0.03, 8: 0}
CASINO_SENSE = {
    "To hit": "tap the felt", "To stand": "wave a flat hand", "To double": "one finger",
    "To split": "two", "To surrender": "draw a line", "shuffler": "defeats counting",
    "to count": "5 ", "ramp": "tens of thousands", "your head": "can get you barred",
    "Told to stop": "leave politely", "belongs": "outside the casino",
    "at a table is": "crime in Nevada",
}  # fmt: skip


def ace_high(card):
    return 11 if VALUES[card] == 1 else VALUES[card]


class Learner:
    """Does what the lessons say. `without` takes moves away, and `always` makes one if it may."""

    knows_h17 = knows_no_hole_card = True

    def __init__(self, **flaws):
        """Each flaw replaces a method or a fact. A function is given the player first."""
        self.without = self.always = ""
        self.random = random.Random(0)
        for name, flaw in flaws.items():
            assert hasattr(self, name), name
            setattr(self, name, flaw.__get__(self) if callable(flaw) else flaw)

    def sit(self, seed):
        self.random.seed(seed)

    def running(self, seat):
        table = seat.table
        return Count(table.shoe, table.round.hidden if table.round else []).running

    def true(self, seat):
        table = seat.table
        return Count(table.shoe, table.round.hidden if table.round else []).true()

    def bet(self, seat):
        count = 0 if seat.table.needs_shuffle() else self.true(seat)
        return RAMP[max(0, min(count, 4))]

    def answer(self, seat):
        return self.running(seat) if seat.skill_to_ask() == RUNNING_COUNT else self.true(seat)

    def deviates(self, seat, index):
        return self.true(seat) >= index

    def insures(self, seat):
        return seat.stop.number in (12, 13, 16) and self.deviates(seat, INSURANCE_INDEX)

    def move(self, seat):
        game_round = seat.table.round
        legal = [move for move in game_round.legal if move not in self.without]
        if "N" in legal:
            return "Y" if self.insures(seat) else "N"
        if self.always in legal:
            return self.always
        return next(move for move in self.wishes(seat, legal) + "SH" if move in legal)

    def wishes(self, seat, legal):
        """Moves in the order that the lessons would try them."""
        game_round, rules, number = seat.table.round, seat.table.rules, seat.stop.number
        hand, up = game_round.hand, ace_high(game_round.dealer.cards[0])
        total, pair = hand.total, ace_high(hand.cards[0]) if "P" in legal else 0
        h17 = rules.hits_soft_17 and self.knows_h17
        is_wary = not rules.hole_card and self.knows_no_hole_card and up >= 10
        if number == 1:
            return "H" if total <= 11 else "S" if total >= 17 else self.random.choice("HS")
        if up in SPLITS.get(pair, ()):
            if is_wary and (pair == 8 or up == 11):
                return "H"
            return "RP" if h17 and (pair, up) == (8, 11) else "P"
        if hand.soft:
            doubles = up in SOFT_DOUBLES.get(total, ())
            doubles |= h17 and (total, up) in ((18, 2), (19, 6))
            return "D" * doubles + ("S" if total >= (19 if up >= 9 else 18) else "H")
        surrenders = up in SURRENDERS.get(total, ()) or (h17 and up == 11 and total in (15, 17))
        wishes = "R" * surrenders
        if number in (12, 13, 16) and (total, up) in INDICES:
            move, index = INDICES[total, up]
            return wishes + move * self.deviates(seat, index) + "H"
        doubles = up in HARD_DOUBLES.get(total, ()) or (h17 and total == 11)
        stands = total >= (12 if 4 <= up <= 6 else 13 if up <= 3 else 17)
        return wishes + "D" * (doubles and not is_wary) + ("S" if stands else "H")

    def cost_of_table(self, decks, pays, dealer):
        return 1.4 * (pays == "6:5") + 0.2 * (dealer == "H17") - DECKS_SAVE[decks]

    def choose(self, question):
        if question.text.startswith("Which table"):
            signs = [answer.split() for answer in question.answers]
            costs = [self.cost_of_table(int(sign[0]), *sign[2:]) for sign in signs]
            return costs.index(min(costs))
        (words,) = [words for topic, words in CASINO_SENSE.items() if topic in question.text]
        (place,) = [place for place, each in enumerate(question.answers) if words in each]
        return place


class Expert(Learner):
    """Knows every index play of the chosen set too, as the check-out expects."""

    def move(self, seat):
        legal = seat.table.round.legal
        if "N" in legal:
            return "Y" if self.insures(seat) else "N"
        advisor = seat.advisor_at(self.true(seat))
        if advisor.best not in self.without:
            return advisor.best
        others = tuple(move for move in legal if move not in self.without)
        return seat.chart().advise(advisor.hand, advisor.up_card, others)

    def insures(self, seat):
        return seat.advisor_at(self.true(seat)).best == "Y"

    def bet(self, seat):
        return bet_at(seat.ramp, 0 if seat.table.needs_shuffle() else self.true(seat))


class Slipping(Expert):
    """Slips once in fifty decisions: a move, a bet or a count."""

    def slips(self):
        return self.random.random() < 1 / 50

    def move(self, seat):
        right, legal = super().move(seat), seat.table.round.legal
        return (
            self.random.choice([move for move in legal if move != right]) if self.slips() else right
        )

    def bet(self, seat):
        right = super().bet(seat)
        return (
            self.random.choice([bet for bet in seat.ramp if bet != right])
            if self.slips()
            else right
        )

    def answer(self, seat):
        return super().answer(seat) + self.slips() * self.random.choice((-2, 2))


class Slips(Learner):
    """In one round of twenty, the first move is wrong, and so are its bet and its answers."""

    def sit(self, seed):
        super().sit(seed)
        self.bad_rounds = {each for each in range(240) if self.random.random() < 1 / 20}

    def is_off(self, seat):
        is_over = bool(seat.table.round) and not seat.table.in_play()
        return seat.record.rounds - is_over in self.bad_rounds

    def move(self, seat):
        move = super().move(seat)
        if not self.is_off(seat) or seat.table.round.moves.strip("YN") or move in "YN":
            return move
        return "H" if move == "S" else "S"

    def bet(self, seat):
        bet = super().bet(seat)
        return (120 if bet < 40 else 10) if self.is_off(seat) else bet

    def running(self, seat):
        return super().running(seat) + self.is_off(seat)

    def true(self, seat):
        return super().true(seat) + 3 * (self.is_off(seat) and not seat.table.in_play())

    def choose(self, question):
        return (super().choose(question) + (self.random.random() < 1 / 20)) % 3


class Miscounts(Learner):
    """Starts again from each count that it is told, but gives some cards the wrong tag."""

    def tag(self, seat, card):
        return tag(card)

    def sit(self, seed):
        self.error = 0

    def see(self, seat):
        self.error += sum(self.tag(seat, card) - tag(card) for card in seat.table.shoe.dealt)

    def running(self, seat):
        error, self.error = self.error, 0
        return super().running(seat) + error


def fixed(answer):
    return lambda *_: answer


def hits_after_a_right_start(player, seat):
    return "H" if seat.table.round.moves else Learner.move(player, seat)


def plays_soft_as_hard(player, seat):
    game_round = seat.table.round
    is_weak = 2 <= VALUES[game_round.dealer.cards[0]] <= 6
    return "S" if game_round.hand.total >= (13 if is_weak else 17) else "H"


def copies_the_dealer(player, seat):
    game_round = seat.table.round
    move = "H" if game_round.hand.total < 17 else "S"
    return move if move in game_round.legal else "N" if "N" in game_round.legal else "S"


def moves_at_random(player, seat):
    return player.random.choice(seat.table.round.legal)


def splits_aces_and_eights(player, seat, legal):
    is_known = ace_high(seat.table.round.hand.cards[0]) in (8, 11)
    return Learner.wishes(player, seat, [move for move in legal if is_known or move != "P"])


def skips_the_dealer(player, seat, card):
    return tag(card) * (card not in seat.table.round.dealer.cards)


def divides_by(decks):
    return lambda player, seat: player.running(seat) // decks


def divides_by_the_tray(player, seat):
    shoe = seat.table.shoe
    return player.running(seat) * 52 // (shoe.size - shoe.remaining)


def by_half_decks(player, seat):
    table = seat.table
    count = Count(table.shoe, table.round.hidden if table.round else [])
    return 2 * count.running // max(1, (count.unseen + 13) // 26)


def keeps_to_the_chart(player, seat):
    """But for insurance."""
    game_round = seat.table.round
    if "N" in game_round.legal:
        return Expert.move(player, seat)
    return seat.chart().advise(game_round.hand, game_round.dealer.cards[0], game_round.legal)


def misplays_soft_hands(player, seat):
    game_round = seat.table.round
    is_soft = game_round.hand.soft and not {"N", "P"} & set(game_round.legal)
    return plays_soft_as_hard(player, seat) if is_soft else Expert.move(player, seat)


def _stands():
    return {"always stands": Learner(always="S"), "moves at random": Learner(move=moves_at_random)}


def _guessers():
    return {
        **{f"always takes answer {n + 1}": Learner(choose=fixed(n)) for n in range(3)},
        "guesses": Learner(choose=lambda player, _: player.random.randrange(3)),
    }


def _flat_bettors():
    return {f"always bets {bet}": Learner(bet=fixed(bet)) for bet in RAMP}


def _index_flaws():
    return {
        "makes no index play and never insures": Learner(deviates=fixed(False)),
        "makes every index play, whatever the count": Learner(deviates=fixed(True)),
    }


# By stop: each player who lacks just its skill.
FLAWED = {
    1: {
        **_stands(),
        "always hits": Learner(always="H"),
        "starts right, then hits on": Learner(move=hits_after_a_right_start),
    },
    2: {
        **_stands(),
        "always hits": Learner(always="H"),
        "copies the dealer": Learner(move=copies_the_dealer),
    },
    3: {**_stands(), "never doubles": Learner(without="D"), "always doubles": Learner(always="D")},
    4: {
        **_stands(),
        "never doubles": Learner(without="D"),
        "always doubles": Learner(always="D"),
        "always hits": Learner(always="H"),
        "plays soft hands as hard": Learner(move=plays_soft_as_hard),
    },
    5: {
        "never splits": Learner(without="P"),
        "always splits": Learner(always="P"),
        "splits only aces and eights": Learner(wishes=splits_aces_and_eights),
    },
    6: {
        "never surrenders": Learner(without="R"),
        "always surrenders": Learner(always="R"),
        "always insures": Learner(insures=fixed(True)),
    },
    7: {
        **_guessers(),
        "wants the fewest decks": Learner(cost_of_table=lambda _, decks, pays, dealer: decks),
        "wants only S17": Learner(cost_of_table=lambda _, decks, pays, dealer: dealer != "S17"),
    },
    8: {
        "plays the usual chart": Learner(knows_no_hole_card=False),
        "never doubles or splits": Learner(without="DP"),
    },
    9: {
        **{f"always answers {count}": Learner(running=fixed(count)) for count in (0, 2)},
        "repeats the last count": Miscounts(tag=fixed(0)),
        "has the signs reversed": Miscounts(tag=lambda _, seat, card: -tag(card)),
        "skips the dealer's cards": Miscounts(tag=skips_the_dealer),
    },
    10: {
        **{f"always answers {count}": Learner(true=fixed(count)) for count in (0, 4)},
        **{f"divides by {decks}": Learner(true=divides_by(decks)) for decks in range(1, 7)},
        "divides by the decks that are gone": Learner(true=divides_by_the_tray),
    },
    11: {
        **_flat_bettors(),
        "bets by the running count": Learner(true=divides_by(1)),
        "bets all or nothing": Learner(bet=lambda p, seat: 120 if p.true(seat) > 1 else 10),
    },
    12: {**_index_flaws(), **_stands(), "always hits": Learner(always="H")},
    13: {
        **_index_flaws(),
        **_flat_bettors(),
        "never counts": Learner(running=fixed(0), true=fixed(0)),
        "never divides": Learner(true=divides_by(1)),
        "copies the dealer": Learner(move=copies_the_dealer),
    },
    14: {
        "plays the S17 chart": Learner(knows_h17=False),
        "always surrenders": Learner(always="R"),
        "always doubles": Learner(always="D"),
    },
    15: {
        **_guessers(),
        "takes the longest answer": Learner(
            choose=lambda _, question: question.answers.index(max(question.answers, key=len))
        ),
    },
}
# For the check-out.
SOUND = {
    "slips once in fifty decisions": Slipping(),
    "judges the decks to the nearest half": Expert(true=by_half_decks),
}
LACKING = {
    "never doubles": Expert(without="D"),
    "never splits": Expert(without="P"),
    "never surrenders": Expert(without="R"),
    "always insures": Expert(insures=fixed(True)),
    "never insures": Expert(insures=fixed(False)),
    "makes no index play": Expert(move=keeps_to_the_chart),
    "misplays soft hands": Expert(move=misplays_soft_hands),
    "does not count": Expert(running=fixed(0), true=fixed(0)),
    "bets flat": Expert(bet=fixed(10)),
    "bets double the ramp": Expert(bet=lambda player, seat: 2 * Expert.bet(player, seat)),
}


def new_session(seed, **settings):
    session = Session(Profile(lambda: b"%d" % seed), bytes)
    for name, value in settings.items():
        session.change(name, value)
    return session


def play_round(visit, player):
    visit.sweep()
    if visit.bets:
        visit.table.chosen_bet = player.bet(visit)
    game_round = visit.deal()
    while game_round.legal:
        visit.attempt(player.move(visit))
    if isinstance(player, Miscounts):
        player.see(visit)


def play_out(seat, player):
    """At the seat, without a screen, which is a hundred times as quick."""
    while (due := seat.due()) not in ("tour_result", "checkout_report"):
        if due == "tour_question":
            answer_count(seat, player.answer(seat))
        elif due == "table_choice":
            question = ChoiceQuestion(seat)
            question.answer(player.choose(question))
        elif due:
            seat.sweep()
        else:
            play_round(seat, player)
    return seat


def sit_for_test(session, number):
    stop = stop_numbered(number)
    return Visit(session, stop, True) if stop.hands else Checkout(session, stop, True)


_load_once = cache(load)


def play_test(session, number, player):
    with (  # which halves the time
        patch("blackjack.coach.strategy.load", _load_once),
        patch("blackjack.coach.indices.load", _load_once),
    ):
        return play_out(sit_for_test(session, number), player)


def verdict_on(checkout):
    return Verdict(checkout.session.profile)


def take_test(number, player, seed, **settings):
    player.sit(seed)
    return play_test(new_session(seed, **settings), number, player)


def stars_in_tests(number, player, tests, **settings):
    seats = [take_test(number, player, seed, **settings) for seed in range(tests)]
    return [seat.stars() if seat.stop.hands else verdict_on(seat).result.stars for seat in seats]


def checkouts_until_ready(player, rules, seed, most, prepare=None):
    """How many it took, or 0 if that many running were not enough."""
    player.sit(seed)
    session = new_session(seed)
    session.change_rules(rules)
    if prepare:
        prepare(session)
    for number in range(1, most + 1):
        if verdict_on(play_test(session, CHECKOUT, player)).result.is_ready:
            return number
    return 0


def checked_out(player, times=1):
    """Prepares a profile whose last check-out has been played, and waits for its report."""

    def prepare(profile):
        player.sit(0)
        for left in reversed(range(times)):
            seat = play_test(Session(profile, bytes), CHECKOUT, player)
            if left:
                verdict_on(seat).close()

    return prepare
