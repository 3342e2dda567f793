"""Hi-Lo: twos to sixes count +1, tens and aces -1."""

from blackjack.core.cards import DECK_SIZE, VALUES
from blackjack.core.generator import Generator
from blackjack.core.shoe import Shoe

CHOICE_COUNT = 4


def tag(card: int) -> int:
    value = VALUES[card]
    return 1 if 2 <= value <= 6 else 0 if 7 <= value <= 9 else -1


class Count:
    """The count of everything dealt from a shoe, apart from `hidden` cards."""

    def __init__(self, shoe: Shoe, hidden: "list[int]") -> None:
        copies = shoe.copies
        # A full shoe counts to zero, so the cards gone count the opposite of the cards left.
        self.running = sum(copies[:4]) + sum(copies[36:]) - sum(copies[4:24])
        self.running -= sum(tag(card) for card in hidden)
        self.unseen = shoe.remaining + len(hidden)

    def see(self, card: int) -> None:
        self.running += tag(card)
        self.unseen -= 1

    def true(self) -> int:
        """The running count for each unseen deck, rounded towards zero."""
        size = abs(self.running) * DECK_SIZE // max(1, self.unseen)
        return size if self.running > 0 else -size


def choices(answer: int, generator: Generator) -> "list[int]":
    """A short run of numbers, with the answer equally likely in every place."""
    first = answer - generator.below(CHOICE_COUNT)
    return list(range(first, first + CHOICE_COUNT))
