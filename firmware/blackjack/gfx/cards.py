"""Draws cards, and fans a hand into the room that there is."""

from blackjack.core.cards import DECK_SIZE, RANKS
from blackjack.gfx import art

TYPE_CHECKING = False
if TYPE_CHECKING:
    from blackjack.gfx.canvas import Canvas, Picture

BACK = DECK_SIZE
GAP = DECK_SIZE + 1  # the place of a card that is on its way

_TIGHTEST_PITCH = 8  # an edge, and a rank with a margin either side
_SLIVER_PITCH = 2
_FIRST_TEN = RANKS.index("T") * 4


class CardSize:
    def __init__(self, width: int, height: int, widest_pitch: int, packed: bytes) -> None:
        """`packed` has a layer for each rank, each suit with its pip and without, then the back."""
        self.width = width
        self.height = height
        self._widest_pitch = widest_pitch
        self._packed = memoryview(packed)  # whose slices leave less garbage
        self._back = width, height, packed[-width * ((height + 7) // 8) :]

    def picture(self, card: int) -> "Picture":
        """Whole faces would take 4 kB more. A long integer joins two layers in C."""
        if card == BACK:
            return self._back
        size, packed = len(self._back[2]), self._packed
        rank = card // 4 * size
        suit = (len(RANKS) + card % 4 + 4 * (card >= _FIRST_TEN + 4)) * size
        bits = int.from_bytes(packed[rank : rank + size], "little")
        bits &= int.from_bytes(packed[suit : suit + size], "little")
        return self.width, self.height, bits.to_bytes(size, "little")

    def spread(self, count: int) -> int:
        """The width of a hand with all the room that it wants."""
        return (count - 1) * self._widest_pitch + self.width

    def least_room(self, cards: "list[int]") -> int:
        """The narrowest that a hand can be while every rank can be read."""
        tens = [card for card in cards[:-1] if _FIRST_TEN <= card < _FIRST_TEN + 4]
        return (len(cards) - 1) * _TIGHTEST_PITCH + len(tens) + self.width

    def fan(self, cards: "list[int]", room: int) -> "list[int]":
        """Each card's offset. Cards close up to fit; past that, the oldest become a stack."""
        last = len(cards) - 1
        if self.spread(len(cards)) <= room:
            return list(range(0, len(cards) * self._widest_pitch, self._widest_pitch))
        free = room - self.width
        pitch = max(_TIGHTEST_PITCH, free // last)
        # "10" is a pixel wider than the other ranks.
        steps = [
            pitch + (pitch == _TIGHTEST_PITCH and _FIRST_TEN <= card < _FIRST_TEN + 4)
            for card in cards[:last]
        ]
        excess = sum(steps) - free
        for narrowest in (_SLIVER_PITCH, 0):
            for index in range(last):
                if excess <= 0:
                    break
                excess -= steps[index] - narrowest
                steps[index] = narrowest
        offsets = [0]
        for step in steps:
            offsets.append(offsets[-1] + step)
        return offsets

    def draw(self, canvas: "Canvas", cards: "list[int]", x: int, y: int, room: int) -> int:
        """Returns where the last card is."""
        card_x = x
        for card, offset in zip(cards, self.fan(cards, room)):
            card_x = x + offset
            if card != GAP:
                canvas.blit(self.picture(card), card_x, y)
        return card_x


FULL_SIZE = CardSize(21, 25, 22, art.CARDS)
SMALL_SIZE = CardSize(12, 18, 12, art.SMALL_CARDS)
