"""Flash cards: the cards for a cell of the chart or an index play, and which to ask next."""

from blackjack.coach.cells import ace_low, describe_cell
from blackjack.core.cards import ACE, RANKS, TEN
from blackjack.core.generator import Generator
from blackjack.core.hand import HARD, PAIRS, SOFT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

UNSEEN, WEAK, LEARNING, MASTERED = range(4)
_WEIGHTS = (4, 16, 4, 1)  # how readily a cell at each level is asked
_RETRY_AFTER_CARDS = 3


def chosen_cards(section: int, row: int, up_value: int, generator: Generator) -> "list[int]":
    """In dealing order: player, up-card, player."""
    below = generator.below
    if section == HARD:
        lowest = max(2, row - TEN)
        second = lowest + below((row + 1) // 2 - lowest)  # never a pair
        first = row - second
    else:
        first, second = (ACE, row - 11) if section == SOFT else (row, row)
    return cards_of((first, up_value, second), generator)


def cards_in(deal: "tuple[int, ...]", generator: Generator) -> "list[int]":
    """From a section's first to last row, against a first to last up-card. An ace is 11."""
    section, first, last, first_up, last_up = deal
    row = first + generator.below(last - first + 1)
    up_value = ace_low(first_up + generator.below(last_up - first_up + 1))
    return chosen_cards(section, ace_low(row) if section == PAIRS else row, up_value, generator)


def cards_of(values: "Sequence[int]", generator: Generator) -> "list[int]":
    """Up to four. Their suits differ, so one deck can deal them."""
    suit, cards = generator.below(4), []
    for place, value in enumerate(values):  # a plain loop, to spare CircuitPython's stack
        cards.append(
            (value - 1 + (generator.below(4) if value == TEN else 0)) * 4 + (suit + place) % 4
        )
    return cards


def is_pair(hand: str) -> bool:
    """Of a hand as coach/indices.py names it: "88" is one, and "11" a total."""
    return hand == hand[0] * 2 and hand != "11"


def index_play_cards(hand: str, up: str, generator: Generator) -> "list[int]":
    """For a hand and an up-card as coach/indices.py names them."""
    if hand == "insurance":
        hand = str(17 + generator.below(3))
    if is_pair(hand):
        section, row = PAIRS, RANKS.index(hand[0]) + 1
    else:
        section, row = (SOFT, 11 + int(hand[1:])) if hand[0] == "A" else (HARD, int(hand))
    return chosen_cards(section, row, RANKS.index(up) + 1, generator)


def level_after(level: int, correct: bool) -> int:
    return WEAK if not correct else MASTERED if level >= LEARNING else LEARNING


class Drill:
    """It asks most about what is least known, and a missed card is soon back."""

    def __init__(self, level_of: "Callable[[int], int]", generator: Generator) -> None:
        self._level_of = level_of
        self._generator = generator
        self._asked = 0
        self._retries: list[tuple[int, int]] = []  # (when it is due, cell)
        self.cell = -1

    def next_cards(self, cells: "Sequence[int]") -> "list[int]":
        self._asked += 1
        if self._retries and self._retries[0][0] <= self._asked:
            self.cell = self._retries.pop(0)[1]
        else:
            self.cell = self._pick(cells)
        section, row, up_value = describe_cell(self.cell)
        return chosen_cards(section, row, up_value, self._generator)

    def missed(self) -> None:
        self._retries.append((self._asked + _RETRY_AFTER_CARDS, self.cell))

    def _pick(self, cells: "Sequence[int]") -> int:
        while True:
            place, chance = divmod(
                self._generator.below(len(cells) * _WEIGHTS[WEAK]), _WEIGHTS[WEAK]
            )
            cell = cells[place]
            if (cell != self.cell or len(cells) == 1) and chance < _WEIGHTS[self._level_of(cell)]:
                return cell
