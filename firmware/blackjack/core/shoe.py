"""The cards still to be dealt.

The shoe has no order. It counts the copies left of each card and picks one at each draw, which
deals exactly as a full shuffle would, costs nothing up front and saves in a few bytes.
"""

from blackjack.core.cards import DECK_SIZE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

_SLOTS = 64  # a power of two, so that six random bits pick one; the last twelve stay empty
_MOST_DECKS = 8  # three more bits pick the copy


class Shoe:
    def __init__(self, decks: int, random_bits: "Callable[[], int]") -> None:
        """`random_bits` returns at least nine random bits."""
        if not 1 <= decks <= _MOST_DECKS:
            raise ValueError("a shoe has 1 to %d decks, not %r" % (_MOST_DECKS, decks))
        self.decks = decks
        self.size = decks * DECK_SIZE
        self.stacked: list[int] = []  # cards to deal first, for demonstrations and tests
        self._random_bits = random_bits
        self._copy_mask = 0 if decks == 1 else 1 if decks == 2 else 7
        self._full = bytes([decks] * DECK_SIZE) + bytes(_SLOTS - DECK_SIZE)
        self.shuffle()

    def shuffle(self) -> None:
        self.copies = bytearray(self._full)
        self.remaining = self.size
        self.dealt: list[int] = []  # this round's cards, in order
        self.ran_out = False

    def past_cut_card(self, penetration: int = 75) -> bool:
        """True once that percentage of the cards has gone."""
        return self.ran_out or self.remaining * 100 <= self.size * (100 - penetration)

    def draw(self) -> int:
        if not self.remaining:
            self._take_back_discards()
        copies = self.copies
        if self.stacked:
            card = self.stacked.pop(0)
            if not copies[card]:  # a stack may hold more of a card than the shoe does
                self.dealt.append(card)
                return card
        else:
            # Name one card of the full shoe; try again if it has gone. This has no bias.
            while True:
                bits = self._random_bits()
                card = bits & 63
                if bits >> 6 & self._copy_mask < copies[card]:
                    break
        copies[card] -= 1
        self.remaining -= 1
        self.dealt.append(card)
        return card

    def discards(self) -> bytearray:
        """Copies of each card that earlier rounds have used."""
        copies = bytearray(self._full)
        for card in range(DECK_SIZE):
            copies[card] = max(0, self.decks - self.copies[card] - self.dealt.count(card))
        return copies

    def _take_back_discards(self) -> None:
        # A long round can outlast the cards behind the cut card. Casinos do the same.
        self.copies = self.discards()
        if not any(self.copies):  # only a stack can put a whole shoe on the table
            self.copies = bytearray(self._full)
        self.remaining = sum(self.copies)
        self.ran_out = True
