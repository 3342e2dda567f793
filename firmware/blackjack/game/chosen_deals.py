"""Cards and counts that are chosen to make a stop's point."""

from blackjack.coach.cells import PAIRS, ace_low
from blackjack.coach.counting import Count
from blackjack.coach.drill import chosen_cards, index_play_cards
from blackjack.core.cards import DECK_SIZE
from blackjack.core.table import Table
from blackjack.game.stop import Stop

_WARMING_ROUNDS = range(2, 14)
_WARM_COUNT = 3


def choose_cards(table: Table, stop: Stop, rounds_played: int) -> None:
    """Only cards that are about to be dealt are stacked, for a stack is not saved."""
    generator, shoe = table.generator, table.shoe
    if stop.deals:
        table.shuffle()
        section, first, last, first_up, last_up = stop.deals[generator.below(len(stop.deals))]
        row = first + generator.below(last - first + 1)
        up_value = ace_low(first_up + generator.below(last_up - first_up + 1))
        row = ace_low(row) if section == PAIRS else row
        shoe.stacked = chosen_cards(section, row, up_value, generator)
    elif stop.joins and stop.index_plays:
        from blackjack.coach.indices import index_plays

        play = stop.index_plays[generator.below(len(stop.index_plays))]
        index = [each[3] for each in index_plays(table.rules) if each[:3] == play][0]
        join_shoe(table, index - 2 + generator.below(4))
        shoe.stacked = index_play_cards(play[0], play[1], generator)
    elif (
        not stop.hands and rounds_played in _WARMING_ROUNDS and Count(shoe, []).true() < _WARM_COUNT
    ):
        # A cold shoe would never ask for a larger bet, and luck would pass the test.
        small = [card for card in range(4, 24) if shoe.copies[card]]
        shoe.stacked = [small.pop(generator.below(len(small))) for _ in range(min(3, len(small)))]


def join_shoe(table: Table, true_count: int) -> None:
    """Takes cards from a fresh shoe, so as to leave about that count."""
    table.shuffle()
    shoe = table.shoe
    unseen = 2 * DECK_SIZE + table.generator.below(shoe.size - 3 * DECK_SIZE)
    gone = shoe.size - unseen
    running = (2 * true_count + 1) * unseen // (2 * DECK_SIZE)
    low = (gone * 10 // 13 + running) // 2
    high = low - running
    # Twos to sixes, sevens to nines, and tens with the aces, which come round after the kings.
    for first, width, number in ((4, 20, low), (24, 12, gone - low - high), (36, 20, high)):
        for place in range(width):
            shoe.copies[(first + place) % DECK_SIZE] -= (number + place * 7 % width) // width
    shoe.remaining = sum(shoe.copies)
