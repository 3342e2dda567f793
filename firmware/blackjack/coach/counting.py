"""Hi-Lo: twos to sixes count +1, tens and aces -1."""

from blackjack.core.cards import DECK_SIZE
from blackjack.core.shoe import Shoe

# Cards are numbered by rank, aces first. These are the first of the twos, the sevens and the tens.
_LOW, _NEUTRAL, _HIGH = 4, 24, 36
TAGS_TEXT = "2-6: +1   7-9: 0   10-A: -1"


def signed(number: int) -> str:
    return "+%d" % number if number > 0 else str(number)


def tag(card: int) -> int:
    return 1 if _LOW <= card < _NEUTRAL else 0 if _NEUTRAL <= card < _HIGH else -1


def true_count(running: int, unseen: int) -> int:
    """The running count for each 52 unseen cards, floored, as published indices assume."""
    return running * DECK_SIZE // max(1, unseen)


def sound_estimates(unseen: int) -> "tuple[int, int]":
    """The least and the most that a sound estimate of the unseen cards is, in tenths of a card.

    An estimate is sound if it is within an eighth, or is the nearest tenth, quarter or half of
    a deck. From two decks up, so is the nearest whole deck.
    """
    tenths, eighth = 10 * max(1, unseen), 10 * (unseen // 8)
    estimates = [tenths - eighth, tenths + eighth]
    for step, least in ((52, 26), (130, 65), (260, 130), (520, 1040)):
        if tenths >= least:
            estimates.append((tenths + step // 2) // step * step)
    return min(estimates), max(estimates)


def sound_true_counts(running: int, unseen: int) -> "tuple[int, int]":
    """The lowest and highest true count that a sound estimate gives."""
    counts = [true_count(10 * running, estimate) for estimate in sound_estimates(unseen)]
    return min(counts), max(counts)


class Count:
    """The count of everything dealt from a shoe, apart from `hidden` cards."""

    def __init__(self, shoe: Shoe, hidden: "list[int]") -> None:
        copies = shoe.copies
        # A full shoe counts to zero, so the cards gone count the opposite of the cards left.
        self.running = sum(copies[:_LOW]) + sum(copies[_HIGH:]) - sum(copies[_LOW:_NEUTRAL])
        self.running -= sum(tag(card) for card in hidden)
        self.unseen = shoe.remaining + len(hidden)

    def see(self, card: int) -> None:
        self.running += tag(card)
        self.unseen -= 1

    def true(self) -> int:
        return true_count(self.running, self.unseen)
