"""Flash cards of the strategy chart: which to ask next, and how well each is known."""

from blackjack.core.cards import ACE, TEN
from blackjack.core.generator import Generator

# Each section's name, and its rows as the chart labels them.
SECTIONS = (
    ("Hard", tuple(range(8, 18))),
    ("Soft", tuple(range(13, 21))),
    ("Pairs", (2, 3, 4, 5, 6, 7, 8, 9, TEN, ACE)),
)
UP_VALUES = (2, 3, 4, 5, 6, 7, 8, 9, TEN, ACE)
CELL_COUNT = 280

UNSEEN, WEAK, LEARNING, MASTERED = range(4)
_WEIGHTS = (4, 16, 4, 1)  # how readily a cell at each level is asked
_RETRY_AFTER_CARDS = 3


class Progress:
    """Two bits for each cell of the chart. Cells run by section, row, then up-card."""

    def __init__(self, trainer: bytearray) -> None:
        self.packed = memoryview(trainer)[16:]

    def level(self, cell: int) -> int:
        return self.packed[cell >> 2] >> (cell & 3) * 2 & 3

    def record(self, cell: int, correct: bool) -> None:
        old = self.level(cell)
        new = WEAK if not correct else MASTERED if old >= LEARNING else LEARNING
        self.packed[cell >> 2] ^= (old ^ new) << (cell & 3) * 2


class Drill:
    def __init__(self, progress: Progress, generator: Generator) -> None:
        self._progress = progress
        self._generator = generator
        self._asked = 0
        self._retries: list[tuple[int, int]] = []  # (when it is due, cell)
        self.cell = -1

    def next_cards(self) -> "list[int]":
        """Picks a cell, and returns its cards in dealing order: player, up-card, player."""
        self._asked += 1
        if self._retries and self._retries[0][0] <= self._asked:
            self.cell = self._retries.pop(0)[1]
        else:
            self.cell = self._pick_cell()
        first, second = self._hand_values(self.cell // 10)
        return [self._card(value) for value in (first, UP_VALUES[self.cell % 10], second)]

    def record(self, correct: bool) -> None:
        self._progress.record(self.cell, correct)
        if not correct:
            self._retries.append((self._asked + _RETRY_AFTER_CARDS, self.cell))

    def _pick_cell(self) -> int:
        below = self._generator.below
        while True:
            cell, chance = divmod(below(CELL_COUNT * _WEIGHTS[WEAK]), _WEIGHTS[WEAK])
            if cell != self.cell and chance < _WEIGHTS[self._progress.level(cell)]:
                return cell

    def _hand_values(self, row: int) -> "tuple[int, int]":
        hard, soft, pairs = [rows for _, rows in SECTIONS]
        if row < len(hard):
            total = hard[row]
            lowest = max(2, total - TEN)
            low = lowest + self._generator.below((total + 1) // 2 - lowest)  # never a pair
            return total - low, low
        row -= len(hard)
        if row < len(soft):
            return ACE, soft[row] - 11
        value = pairs[row - len(soft)]
        return value, value

    def _card(self, value: int) -> int:
        return (value - 1) * 4 + self._generator.below(16 if value == TEN else 4)
