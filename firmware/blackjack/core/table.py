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


class Table:
    def __init__(self, rules: Rules, entropy: "Callable[[], bytes]") -> None:
        """`entropy` is asked once, at the first shuffle from now."""
        self.rules = rules
        self.generator = Generator()
        self.shoe = Shoe(rules.decks, self.generator.bits)
        self.round: Round | None = None
        self.chosen_bet = BET_LADDER[0]
        self.idle_bankroll = FRESH_STAKE  # a round, while there is one, holds the money
        self._entropy: Callable[[], bytes] | None = entropy

    @property
    def bankroll(self) -> int:
        return self.round.bankroll if self.round and self.rules.has_money else self.idle_bankroll

    @property
    def bet(self) -> int:
        """The chosen bet, or the largest below it that the bankroll can pay; 0 when broke."""
        limit = min(self.chosen_bet, self.bankroll)
        affordable = 0
        for bet in BET_LADDER:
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

    def deal(self) -> Round:
        if self.is_broke():
            raise IllegalMoveError("the bankroll is below the smallest bet")
        self.clear()
        if self.needs_shuffle():
            self.shoe.shuffle()
            if self._entropy:
                self.generator.stir(self._entropy())
                self._entropy = None
        self.chosen_bet = self.bet
        self.round = Round(self.rules, self.shoe.draw, self.chosen_bet, self.bankroll)
        return self.round

    def step_bet(self) -> None:
        """Moves to the next bet that the bankroll can pay, or round to the smallest."""
        self.clear()
        current = self.bet
        higher = [bet for bet in BET_LADDER if current < bet <= self.bankroll]
        self.chosen_bet = higher[0] if higher else BET_LADDER[0]

    def restake(self) -> None:
        if not self.is_broke():
            raise IllegalMoveError("only a broke player gets a fresh stake")
        self.clear()
        self.idle_bankroll = FRESH_STAKE
        self.chosen_bet = BET_LADDER[0]

    def change_rules(self, rules: Rules) -> None:
        """New rules bring a new shoe. Raises IllegalMoveError during a round."""
        self.clear()
        stacked = self.shoe.stacked
        self.rules = rules
        self.shoe = Shoe(rules.decks, self.generator.bits)
        self.shoe.stacked = stacked
