"""What writing a save and reading one must agree on. docs/saves.md gives the format."""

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
