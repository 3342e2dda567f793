"""One round, from the deal to the settlement. All money moves here."""

from blackjack.core.cards import ACE, VALUES
from blackjack.core.hand import BLACKJACK, BUST, LOSE, PUSH, SURRENDERED, WIN, Hand
from blackjack.core.rules import (
    DECLINE,
    DOUBLE,
    HIT,
    INSURE,
    MOST_HANDS,
    MOVE_NAMES,
    SPLIT,
    STAND,
    SURRENDER,
    Rules,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

HIT_OR_STAND = (HIT, STAND)
INSURANCE_ANSWERS = (INSURE, DECLINE)

# Why a move is not on offer. Short enough for the screen.
NOT_AT_THIS_TABLE = "not at this table"
TWO_CARDS_ONLY = "two cards only"
NOT_AFTER_A_SPLIT = "not after a split"
NOT_A_PAIR = "not a pair"
TOO_MANY_HANDS = "four hands at most"
TOO_LITTLE_MONEY = "not enough money"


class IllegalMoveError(ValueError):
    pass


def check_bet(bet: int, bankroll: int) -> None:
    if bet <= 0 or bet % 10:  # so that every payout is whole
        raise ValueError("a bet is a positive multiple of 10, not %d" % bet)
    if bet > bankroll:
        raise ValueError("a bankroll of %d cannot pay a bet of %d" % (bankroll, bet))


class Round:
    """Deals at once. Call `play` with one of `legal` until `legal` is empty.

    `hand` is the hand in play and `bankroll` the money that is not on the table. `net` is
    the gain or loss once the round is over; in Classic it is 1, 0 or -1.
    """

    def __init__(
        self, rules: Rules, draw: "Callable[[], int]", bet: int = 10, bankroll: int = 1000
    ) -> None:
        if rules.casino:
            check_bet(bet, bankroll)
        else:
            bet = bankroll = 1
        self.rules = rules
        self.draw = draw
        self.bet = bet
        self.opening_bankroll = bankroll
        self.bankroll = bankroll - bet
        self.insurance = 0
        self.net = 0
        self.moves = ""
        self.legal: tuple[str, ...] = ()
        self.hand = hand = Hand((), bet)
        self.hands = [hand]
        self.dealer = dealer = Hand()
        hand.add(draw())
        dealer.add(draw())
        hand.add(draw())
        dealer.add(draw())
        if not rules.casino:
            self.legal = HIT_OR_STAND
        elif VALUES[dealer.cards[0]] == ACE and self.bankroll >= bet // 2:
            self.legal = INSURANCE_ANSWERS
        else:
            self._peek()

    def play(self, move: str) -> None:
        """Plays a move. An illegal one raises IllegalMoveError and changes nothing."""
        if move not in self.legal:
            name = MOVE_NAMES.get(move, repr(move)).lower()
            raise IllegalMoveError("cannot %s: %s" % (name, self.obstacle(move)))
        self.moves += move
        hand = self.hand
        if move == STAND:
            self._next_hand()
        elif move == HIT:
            hand.add(self.draw())
            self._ask()
        elif move == DOUBLE:
            self.bankroll -= hand.bet
            hand.bet *= 2
            hand.add(self.draw())
            self._next_hand()
        elif move == SPLIT:
            self._split()
        elif move == SURRENDER:
            hand.result = SURRENDERED
            self._settle()
        else:
            if move == INSURE:
                self.insurance = self.bet // 2
                self.bankroll -= self.insurance
            self._peek()

    def obstacle(self, move: str) -> str:
        """Why a move is not legal now; empty if it is."""
        if move in self.legal:
            return ""
        if move not in MOVE_NAMES:
            return "there is no such move"
        if not self.legal:
            return "the round is over"
        if self.legal is INSURANCE_ANSWERS:
            return "answer insurance first, with Y or N"
        if move in INSURANCE_ANSWERS:
            return "insurance is not on offer"
        return self._opening_obstacle(move)

    def _opening_obstacle(self, move: str) -> str:
        """The one statement of when a hand may double, split or surrender."""
        rules = self.rules
        was_split = len(self.hands) > 1
        if not rules.casino or (move == SURRENDER and not rules.surrender):
            return NOT_AT_THIS_TABLE
        if len(self.hand.cards) > 2:
            return TWO_CARDS_ONLY
        if move == SURRENDER:
            return NOT_AFTER_A_SPLIT if was_split else ""
        if move == DOUBLE:
            if was_split and not rules.double_after_split:
                return NOT_AFTER_A_SPLIT
        elif not self.hand.is_pair():
            return NOT_A_PAIR
        elif len(self.hands) == MOST_HANDS:
            return TOO_MANY_HANDS
        return TOO_LITTLE_MONEY if self.bankroll < self.bet else ""

    def _peek(self) -> None:
        if self.dealer.total == 21 or self.hand.total == 21:
            self._settle()
        else:
            self._ask()

    def _ask(self) -> None:
        hand = self.hand
        casino = self.rules.casino
        if hand.total > 21 or (casino and hand.total == 21):
            self._next_hand()
            return
        legal: tuple[str, ...] = HIT_OR_STAND
        if casino and len(hand.cards) == 2:
            for move in (DOUBLE, SPLIT, SURRENDER):
                if not self._opening_obstacle(move):
                    legal += (move,)
        self.legal = legal

    def _split(self) -> None:
        index = self.hands.index(self.hand)
        halves = [Hand((card,), self.bet) for card in self.hand.cards]
        self.hands[index : index + 1] = halves
        self.bankroll -= self.bet
        self._begin_split_hand(halves[0])

    def _begin_split_hand(self, hand: Hand) -> None:
        self.hand = hand
        hand.add(self.draw())
        if VALUES[hand.cards[0]] == ACE:
            self._next_hand()
        else:
            self._ask()

    def _next_hand(self) -> None:
        hands = self.hands
        if self.hand is not hands[-1]:
            self._begin_split_hand(hands[hands.index(self.hand) + 1])
            return
        for hand in hands:
            if hand.total < 21 or (hand.total == 21 and not self.is_natural()):
                self._play_dealer()
                break
        self._settle()

    def is_natural(self) -> bool:
        return len(self.hands) == 1 and self.hand.is_two_card_21()

    def _play_dealer(self) -> None:
        dealer = self.dealer
        hits_soft_17 = self.rules.hits_soft_17
        while dealer.total < 17 or (hits_soft_17 and dealer.total == 17 and dealer.soft):
            dealer.add(self.draw())

    def _settle(self) -> None:
        # The peek has already parted naturals from other 21s, so totals can decide.
        dealer_total = self.dealer.total
        returned = 0
        for hand in self.hands:
            total = hand.total
            if hand.result:
                returned += hand.bet // 2
            elif total > 21:
                hand.result = BUST
            elif total == dealer_total:
                hand.result = PUSH
                returned += hand.bet
            elif total < dealer_total <= 21:
                hand.result = LOSE
            elif total == 21 and self.rules.casino and self.is_natural():
                hand.result = BLACKJACK
                returned += hand.bet + self.rules.natural_winnings(hand.bet)
            else:
                hand.result = WIN
                returned += 2 * hand.bet
        if self.insurance and self.dealer.is_two_card_21():
            returned += 3 * self.insurance
        self.bankroll += returned
        self.net = self.bankroll - self.opening_bankroll
        self.legal = ()
