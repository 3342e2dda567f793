"""A seat at a table: the shoe, the bankroll and the bet, from one round to the next."""

from blackjack.core.generator import Generator
from blackjack.core.round import IllegalMoveError, Round
from blackjack.core.rules import Rules
from blackjack.core.shoe import Shoe

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

BET_LADDER = (10, 20, 50, 100, 200, 500)
FRESH_STAKE = 1000
LARGEST_NUMBER = 0xFFFFFFFF  # what a save holds: a bankroll or a counter stops there


class Table:
    def __init__(self, rules: Rules, entropy: "Callable[[], bytes]") -> None:
        """`entropy` is asked once, at the first shuffle from now."""
        self.rules = rules
        self.generator = Generator()
        self.shoe = Shoe(rules.decks, self.generator.bits)
        self.round: Round | None = None
        self.ladder: tuple[int, ...] = BET_LADDER
        self.chosen_bet = BET_LADDER[0]
        self.idle_bankroll = FRESH_STAKE  # a round, while there is one, holds the money
        self._entropy: Callable[[], bytes] | None = entropy

    @property
    def bankroll(self) -> int:
        if self.round and self.rules.has_money:
            return min(self.round.bankroll, LARGEST_NUMBER)
        return self.idle_bankroll

    @property
    def bet(self) -> int:
        return self.affordable(self.chosen_bet)

    def affordable(self, wanted_bet: int) -> int:
        """That bet, or the largest below it that the bankroll can pay; 0 when broke."""
        limit = min(wanted_bet, self.bankroll)
        affordable = 0
        for bet in self.ladder:
            if bet <= limit:
                affordable = bet
        return affordable

    def in_play(self) -> bool:
        return self.round is not None and bool(self.round.legal)

    def is_broke(self) -> bool:
        return not self.in_play() and not self.bet

    def needs_shuffle(self) -> bool:
        shoe = self.shoe
        return shoe.remaining == shoe.size or shoe.past_cut_card(self.rules.penetration)

    def clear(self) -> None:
        """Sweeps a finished round away."""
        if self.in_play():
            raise IllegalMoveError("finish the round first")
        self.idle_bankroll = self.bankroll
        self.round = None
        self.shoe.dealt = []

    def shuffle(self) -> None:
        self.shoe.shuffle()
        if self._entropy:
            self.generator.stir(self._entropy())
            self._entropy = None

    def deal(self) -> Round:
        if self.is_broke():
            raise IllegalMoveError("the bankroll is below the smallest bet")
        self.clear()
        if self.needs_shuffle():
            self.shuffle()
        self.chosen_bet = self.bet
        self.round = Round(self.rules, self.shoe.draw, self.chosen_bet, self.bankroll)
        return self.round

    def step_bet(self, step: int = 1) -> None:
        """Moves up or down the bets that the bankroll can pay. After the top comes the least."""
        self.clear()
        bets = [bet for bet in self.ladder if bet <= self.bankroll]
        self.chosen_bet = bets[max(0, bets.index(self.bet) + step) % len(bets)]

    def change_stakes(self, multiple: int) -> None:
        self.clear()
        self.ladder = tuple(bet * multiple for bet in BET_LADDER)
        self.chosen_bet = self.ladder[0]

    def restake(self) -> None:
        if not self.is_broke():
            raise IllegalMoveError("only a broke player gets a fresh stake")
        self.clear()
        self.idle_bankroll = FRESH_STAKE
        self.chosen_bet = self.ladder[0]

    def change_rules(self, rules: Rules) -> None:
        """New rules bring a new shoe. Raises IllegalMoveError during a round."""
        self.clear()
        stacked = self.shoe.stacked
        self.rules = rules
        self.shoe = Shoe(rules.decks, self.generator.bits)
        self.shoe.stacked = stacked
