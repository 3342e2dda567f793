"""Cards and counts that are chosen to make a stop's point."""

from blackjack.coach.counting import tag
from blackjack.coach.drill import cards_in, index_play_cards
from blackjack.core.cards import DECK_SIZE
from blackjack.core.table import Table

TYPE_CHECKING = False
if TYPE_CHECKING:
    from blackjack.coach.indices import Play
    from blackjack.game.stop import Stop
    from blackjack.game.visit_record import VisitRecord

# Nearer to an index than this, either move is as good as the other, and neither is a mistake.
_CLEAR_ABOVE, _CLEAR_BELOW = 2, 3


def choose_cards(
    table: Table, stop: "Stop", plays: "list[Play]", record: "VisitRecord"
) -> "int | None":
    """Returns which of the stop's deals it chose, if it has any.

    Only cards that are about to be dealt are stacked, for a stack is not saved.
    """
    choice, below = None, table.generator.below
    if stop.deals:
        choice = record.pick_unused(len(stop.deals), below)
        table.shuffle()
        table.shoe.stacked = cards_in(stop.deals[choice], table.generator)
    elif plays:
        choice = record.pick_unused(2 * len(plays), below)
        _stack_index_play(table, plays[choice // 2], choice % 2 == 1)
    return choice


def _stack_index_play(table: Table, play: "Play", is_above: bool) -> None:
    """In a shoe whose count will be on that side of the index."""
    generator = table.generator
    cards = index_play_cards(play[0], play[1], generator)
    distance = _CLEAR_ABOVE + generator.below(2) if is_above else -_CLEAR_BELOW
    unseen = 2 * DECK_SIZE + generator.below(2 * DECK_SIZE)
    join_shoe(table, play[3] + distance, unseen, sum(map(tag, cards)))
    table.shoe.stacked = cards


def join_shoe(table: Table, true_count: int, unseen: int, tags_to_come: int = 0) -> None:
    """Takes cards from a fresh shoe, so as to leave about that many, at that count."""
    table.shuffle()
    shoe = table.shoe
    gone = shoe.size - unseen
    running = (2 * true_count + 1) * unseen // (2 * DECK_SIZE) - tags_to_come
    low = (gone * 10 // 13 + running) // 2
    high = low - running
    # Twos to sixes, sevens to nines, and tens with the aces, which come round after the kings.
    for first, width, number in ((4, 20, low), (24, 12, gone - low - high), (36, 20, high)):
        for place in range(width):
            shoe.copies[(first + place) % DECK_SIZE] -= (number + place * 7 % width) // width
    shoe.remaining = sum(shoe.copies)
