"""The coach plays the real core, with an endless bankroll."""

import itertools
import random
import struct
from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache, partial
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from blackjack.coach.advisor import CHART, HI_LO, Advisor
from blackjack.coach.counting import Count
from blackjack.coach.indices import ALL_PLAYS
from blackjack.coach.strategy import Coach
from blackjack.core.cards import TEN, VALUES
from blackjack.core.crowd import SharedRound
from blackjack.core.hand import Hand
from blackjack.core.round import Round
from blackjack.core.rules import Rules
from blackjack.core.shoe import Shoe
from host_sim.solver.simulation.luck import Luck
from host_sim.solver.simulation.tally import Adjusted, Estimate, Results, Tally
from host_sim.solver.simulation.workers import in_order

# Each batch has its own seed and shoe, so the result does not depend on who plays which.
BATCH_ROUNDS = 50_000
FURTHEST_COUNT = 8  # that has a row of its own, which takes in all beyond
_BET = 10
_BANKROLL = 1000  # more than a round can stake


@dataclass(frozen=True)
class Plan:
    level: int = CHART
    spread: tuple[int, ...] = (1,)  # units bet at true counts of 0 or less, 1, 2, ...
    subtracts_luck: bool = False
    penetration: float | None = None  # in percent, in place of the rules'
    sit_out: int | None = None  # the highest true count at which to bet nothing
    index_set: int = ALL_PLAYS
    others: int = 0  # players, who go by the chart

    def bets(self, counts: NDArray[np.int64]) -> NDArray[np.int64]:
        bets = np.take(self.spread, counts, mode="clip")
        return bets if self.sit_out is None else bets * (counts > self.sit_out)


class _Player:
    def __init__(self, rules: Rules, plan: Plan) -> None:
        self.luck = Luck(rules) if plan.subtracts_luck else None
        self._coaches = [Coach(rules) for _ in range(TEN + 1)]  # each keeps one up-card's table
        self._level, self._index_set = plan.level, plan.index_set
        self._advice: dict[object, str] = {}  # by all that the coach looks at

    def advise_other(self, hand: Hand, up_card: int, legal: tuple[str, ...]) -> str:
        first = VALUES[hand.cards[0]] if len(hand.cards) == 2 else 0
        key = (hand.total, hand.soft, first, VALUES[up_card], legal)
        if not (move := self._advice.get(key)):
            move = self._advice[key] = self._coaches[VALUES[up_card]].advise(hand, up_card, legal)
        return move

    def play(self, game_round: Round, shoe: Shoe) -> None:
        up = VALUES[game_round.dealer.cards[0]]
        advice, level = self._advice, self._level
        while legal := game_round.legal:
            hand = game_round.hand
            first = VALUES[hand.cards[0]] if len(hand.cards) == 2 else 0
            count = Count(shoe, game_round.hidden).true() if level == HI_LO else None
            key = (hand.total, hand.soft, first, up, legal, count)
            if not (move := advice.get(key)):
                advisor = Advisor(
                    self._coaches[up],
                    game_round,
                    None,
                    level,
                    False,
                    count,
                    index_set=self._index_set,
                )
                move = advice[key] = advisor.best
            game_round.play(move)


@lru_cache(maxsize=1)
def _player(options: tuple[tuple[str, int], ...], casino: bool, plan: Plan) -> _Player:
    """What it has worked out serves every batch that this process plays."""
    return _Player(Rules(**dict(options), casino=casino), plan)  # type: ignore[arg-type]


def fewest_cards(others: int) -> int:
    """That a dealer begins a round with, as `Table.needs_shuffle` has it."""
    return 3 * others + 7 if others else 0


def _random_bits(seed: str) -> Callable[[], int]:
    """The board's generator is made for small integers. This one hands out numbers from C."""
    source = random.Random(seed)
    blocks = (struct.unpack("<4096H", source.randbytes(8192)) for _ in itertools.count())
    return itertools.chain.from_iterable(blocks).__next__


class Played(NamedTuple):
    """Each round in turn, played for one unit: with an endless bankroll, a bet only scales it."""

    unit: int  # in the money of `nets`
    lucks: NDArray[np.float64]
    nets: NDArray[np.int64]
    counts: NDArray[np.int64]
    shoe_numbers: NDArray[np.int64]


def play_rounds(rules: Rules, plan: Plan, seed: str, rounds: int) -> Played:
    shoe = Shoe(rules.decks, _random_bits(seed))
    draw = shoe.draw
    player = _player(tuple(rules.options().items()), rules.casino, plan)
    play, luck = player.play, player.luck
    penetration: Any = plan.penetration or rules.penetration  # a shoe takes a fraction as well
    nets, counts, shoe_numbers = [], [], []
    shoes, others, fewest = 0, plan.others, fewest_cards(plan.others)
    for _ in range(rounds):
        if (
            not (shoes and penetration)
            or shoe.past_cut_card(penetration)
            or shoe.remaining < fewest
        ):
            shoe.shuffle()
            shoes += 1
            counts.append(0)
        else:
            shoe.dealt = []
            counts.append(Count(shoe, []).true())
        if others:
            game_round: Round = SharedRound(
                rules, draw, _BET, _BANKROLL, others, player.advise_other
            )
        else:
            game_round = Round(rules, draw, _BET, _BANKROLL)
        if luck:
            luck.watch(game_round)
            play(game_round, shoe)
            luck.note(game_round, shoe)
            shoe_numbers.append(shoes)
        else:
            play(game_round, shoe)
        nets.append(game_round.net)
    lucks = luck.measure(np.array(shoe_numbers)) if luck else np.zeros(0)
    return Played(game_round.bet, lucks, *map(np.array, (nets, counts, shoe_numbers)))


def play_batch(rules: Rules, plan: Plan, seed: int, total_rounds: int, first_round: int) -> Tally:
    rounds = min(BATCH_ROUNDS, total_rounds - first_round)
    played = play_rounds(rules, plan, f"{seed}/{first_round}", rounds)

    def estimate(bets: NDArray[np.int64], chosen: NDArray[np.bool_], greatest: int) -> Estimate:
        won = (bets.astype(np.int64) * played.nets)[chosen]
        results = Results(len(won), int(won.sum()), int((won * won).sum()), played.unit)
        if not plan.subtracts_luck:
            return Estimate(results, greatest_bet=greatest)
        earned = won / played.unit - (bets * played.lucks)[chosen]
        adjusted = Adjusted.of(earned, bets[chosen], played.shoe_numbers[chosen])
        return Estimate(results, adjusted, greatest)

    rows = played.counts.clip(-FURTHEST_COUNT, FURTHEST_COUNT)
    flat = np.ones_like(rows)
    return Tally(
        estimate(plan.bets(played.counts), flat > 0, max(plan.spread)),
        {int(count): estimate(flat, rows == count, 1) for count in np.unique(rows)},
    )


def simulate(
    rules: Rules,
    rounds: int,
    seed: int,
    jobs: int = 1,
    on_progress: Callable[[int], object] = lambda _rounds: None,
    plan: Plan = Plan(),  # noqa: B008
) -> Tally:
    total = Tally()
    play = partial(play_batch, rules, plan, seed, rounds)
    for batch in in_order(play, range(0, rounds, BATCH_ROUNDS), jobs):
        total += batch
        on_progress(batch.rounds)
    return total
