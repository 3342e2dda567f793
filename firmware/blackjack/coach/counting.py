"""Hi-Lo: twos to sixes count +1, tens and aces -1."""

from blackjack.core.cards import DECK_SIZE, VALUES
from blackjack.core.shoe import Shoe

RAMP = (1, 2, 4, 8, 12)  # units to bet at true counts of 0 or less, 1, 2, 3, and 4 or more


def signed(number: int) -> str:
    return "+%d" % number if number > 0 else str(number)


def tag(card: int) -> int:
    value = VALUES[card]
    return 1 if 2 <= value <= 6 else 0 if 7 <= value <= 9 else -1


def true_count(running: int, unseen: int) -> int:
    """The running count for each 52 unseen cards, floored, as published indices assume."""
    return running * DECK_SIZE // max(1, unseen)


def sound_true_counts(running: int, unseen: int) -> "tuple[int, int]":
    """The lowest and highest true count that a sound estimate of the decks gives.

    An estimate is sound if it is within an eighth, or is the nearest tenth, quarter or half of
    a deck. From two decks up, so is the nearest whole deck.
    """
    tenths = 10 * unseen  # of a card
    estimates = [tenths - tenths // 8, tenths + tenths // 8]
    for step, least in ((52, 52), (130, 65), (260, 260), (520, 1040)):
        if tenths >= least:
            estimates.append((tenths + step // 2) // step * step)
    counts = [true_count(10 * running, estimate) for estimate in estimates]
    return min(counts), max(counts)


def ramp_units(true_count: int) -> int:
    return RAMP[max(0, min(true_count, len(RAMP) - 1))]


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
        return true_count(self.running, self.unseen)
