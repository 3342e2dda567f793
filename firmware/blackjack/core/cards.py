"""A card is an integer from 0 to 51: rank * 4 + suit."""

RANKS = "A23456789TJQK"
SUITS = "SHDC"
DECK_SIZE = 52
ACE = 1
TEN = 10

# Indexed by card. An ace is 1 here; a hand decides when it counts 11.
VALUES = bytes(min(card // 4 + 1, TEN) for card in range(DECK_SIZE))


def make_card(rank: str, suit: str = "S") -> int:
    return RANKS.index(rank) * 4 + SUITS.index(suit)


def card_name(card: int) -> str:
    return RANKS[card // 4] + SUITS[card % 4]


def value_name(value: int) -> str:
    return "A" if value == ACE else str(value)
