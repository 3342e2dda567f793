"""The parts of a version 2 save, on which writing one and reading one must agree.

- The settings are a byte for each of SETTINGS in game/profile.py.
- A table is packed by TABLE_FORMAT. Cards 0 to 25 have the low nibbles, and 26 to 51 the high.
- A round is the number of cards dealt, those cards, and then the moves as letters. A card is its
  rank (ace 0 to king 12) times four, plus its suit (spades, hearts, diamonds, clubs).
- Rules are a byte for each of RULES in core/rules.py, at the place given there. Without its rules,
  the Tour's table is Classic.
- Seating is a byte for the other players, a byte for the bankroll's odd half dollar, and then the
  others' moves as letters.
- Statistics are the record in game/statistics.py. Each part in game/part_list.py is the record in
  game/ that has that NUMBER.
- Parts 13, 16, 19 and 22 were release 1's visits and mistakes, which earlier_records.py converts.
"""

from blackjack.core.cards import DECK_SIZE
from blackjack.game.profile import (
    CASINO_MODE,
    CHALLENGE_MODE,
    CHALLENGE_PART,
    TOUR_MODE,
    VISIT_PART,
)

# The numbers of parts, by mode, which never change. The rest are records; see game/record.py.
SETTINGS_PART = 1
TABLE_PARTS = (3, 4, 11, 29)
STATISTICS_PARTS = (5, 6)
ROUND_PARTS = (7, 8, 17, 30)
# Classic and a challenge have fixed rules, no other players and no half dollars.
RULE_PARTS = {CASINO_MODE: 9, TOUR_MODE: 10}
SEATING_PARTS = {CASINO_MODE: 25, TOUR_MODE: 26}
# These tables are saved only once their mode has a score.
SCORE_PARTS = ((TOUR_MODE, VISIT_PART), (CHALLENGE_MODE, CHALLENGE_PART))

HALF_DECK = DECK_SIZE // 2
# What the coach has said, whether the shoe ran out, the bet, the bankroll, the generator, and a
# nibble for the copies left of each card. It is packed in one call, since every move saves it.
TABLE_FORMAT = "<BBHI8H%ds" % HALF_DECK
