"""The choices of each setting, by name. A setting holds an index into them, so a new one goes last.

It is loaded only to check a save, and by the menus.
"""

from blackjack.game.profile import LEAST_BETS

# One piece of bytes, since on a board a dictionary of strings takes three times the room.
# Older saves counted `holds_made` up to five.
_CHOICES = b"""
place Title|Table|Strategy drill|Counting drill|Tour|Challenge|Trainer|Drills|Index|Tray
mode Classic|Casino
speed Relaxed|Normal|Fast|Instant
brightness Low|Medium|High
sound Muted|On
coach Off|Hints|Correct me
count Off|Show|Ask me
count_pace Own pace|Slow|Brisk|Fast
coach_level Chart|Hi-Lo|This shoe
hold_time Short|Normal|Long
drill_focus All hands|Hard|Soft|Pairs|My mistakes
count_style Singly|In pairs|Whole rounds|Full deck|Whole shoe
index_set Insurance|I18 + Fab 4|All
drill_step All three|Decks left|True count|Bet
pace Leisure|Steady|Brisk|Fast
totals Hidden|Shown
holds_made |||||
"""


def _listed(setting: str) -> bytes:
    if setting == "stakes":
        return b"|".join([b"$%d" % bet for bet in LEAST_BETS])
    start = _CHOICES.index(b"\n" + setting.encode() + b" ") + len(setting) + 2
    return _CHOICES[start : _CHOICES.index(b"\n", start)]


def choices_of(setting: str) -> "list[str]":
    return _listed(setting).decode().split("|")


def count_choices(setting: str) -> int:
    return _listed(setting).count(b"|") + 1
