"""One hand of cards and its total."""

from blackjack.core.cards import VALUES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

HARD, SOFT, PAIRS = range(3)  # the kinds of hand, which are the sections of a chart

WIN = "win"
BLACKJACK = "blackjack"
PUSH = "push"
LOSE = "lose"
BUST = "bust"
SURRENDERED = "surrender"


class Hand:
    def __init__(self, cards: "Iterable[int]" = (), bet: int = 0) -> None:
        self.cards: list[int] = []
        self.total = 0
        self.soft = False  # an ace is counting 11
        self.bet = bet
        self.result = ""
        for card in cards:
            self.add(card)

    def add(self, card: int) -> None:
        self.cards.append(card)
        value = VALUES[card]
        total = self.total + value
        if value == 1 and total <= 11:
            total += 10
            self.soft = True
        elif total > 21 and self.soft:
            total -= 10
            self.soft = False
        self.total = total

    def is_two_card_21(self) -> bool:
        return self.total == 21 and len(self.cards) == 2

    def is_pair(self) -> bool:
        cards = self.cards
        return len(cards) == 2 and VALUES[cards[0]] == VALUES[cards[1]]
