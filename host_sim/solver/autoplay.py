"""The coach plays the real core: a flat bet, an endless bankroll and no insurance."""

import itertools
import math
import multiprocessing
import random
import signal
import struct
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial

from blackjack.coach.strategy import Coach
from blackjack.core.cards import VALUES
from blackjack.core.round import INSURANCE_ANSWERS, Round
from blackjack.core.rules import DECLINE, Rules
from blackjack.core.shoe import Shoe

# Each batch has its own seed and shoe, so the result does not depend on who plays which.
BATCH_ROUNDS = 50_000
_BET = 10
_BANKROLL = 1000  # more than a round can stake


@dataclass
class Tally:
    """Whole numbers, so that the order of adding does not matter."""

    rounds: int = 0
    net: int = 0
    squares: int = 0
    bet: int = 1

    @property
    def ev(self) -> float:
        return self.net / self.rounds / self.bet

    @property
    def stderr(self) -> float:
        spread = self.squares * self.rounds - self.net**2
        return math.sqrt(spread / max(1, self.rounds - 1)) / self.rounds / self.bet


def _random_bits(seed: str) -> Callable[[], int]:
    """The board's generator is made for small integers. This one hands out numbers from C."""
    source = random.Random(seed)
    blocks = (struct.unpack("<4096H", source.randbytes(8192)) for _ in itertools.count())
    return itertools.chain.from_iterable(blocks).__next__


def play_batch(rules: Rules, seed: int, total_rounds: int, first_round: int) -> Tally:
    rounds = min(BATCH_ROUNDS, total_rounds - first_round)
    shoe = Shoe(rules.decks, _random_bits(f"{seed}/{first_round}"))
    draw = shoe.draw
    coach = Coach(rules)
    advice: dict[object, str] = {}  # by all that the coach looks at
    net = squares = 0
    for _ in range(rounds):
        if rules.shuffle_every_round or shoe.past_cut_card():
            shoe.shuffle()
        else:
            shoe.dealt = []
        game_round = Round(rules, draw, _BET, _BANKROLL)
        up_card = game_round.dealer.cards[0]
        while legal := game_round.legal:
            hand = game_round.hand
            first = VALUES[hand.cards[0]] if len(hand.cards) == 2 else 0
            key = (hand.total, hand.soft, first, VALUES[up_card], legal)
            if not (move := advice.get(key)):
                move = DECLINE if legal is INSURANCE_ANSWERS else coach.advise(hand, up_card, legal)
                advice[key] = move
            game_round.play(move)
        net += game_round.net
        squares += game_round.net * game_round.net
    return Tally(rounds, net, squares, game_round.bet)


def _batches(rules: Rules, rounds: int, seed: int, jobs: int) -> Iterator[Tally]:
    play = partial(play_batch, rules, seed, rounds)
    starts = range(0, rounds, BATCH_ROUNDS)
    if min(jobs, len(starts)) == 1:
        yield from map(play, starts)
        return
    # Ctrl-C is the parent's to handle. Spawned, because the progress bar has a thread running.
    context = multiprocessing.get_context("spawn")
    previous = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        pool = context.Pool(min(jobs, len(starts)), signal.signal, (signal.SIGINT, signal.SIG_IGN))
    finally:
        signal.signal(signal.SIGINT, previous)
    with pool:
        yield from pool.imap_unordered(play, starts)


def simulate(
    rules: Rules,
    rounds: int,
    seed: int,
    jobs: int = 1,
    on_progress: Callable[[int], object] = lambda _rounds: None,
) -> Tally:
    total = Tally()
    for batch in _batches(rules, rounds, seed, jobs):
        total = Tally(
            total.rounds + batch.rounds,
            total.net + batch.net,
            total.squares + batch.squares,
            batch.bet,
        )
        on_progress(batch.rounds)
    return total
