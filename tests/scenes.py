"""Named screens, each reached by the buttons. The golden screens and the docs use them."""

from blackjack.coach.drill import Progress
from blackjack.core.rules import Rules
from blackjack.game import profile as saved
from tests.playing import new_game

CASINO = {"mode": 1}
MENU = "S"
TWELVE_CARDS = "AS 9D AH 8C 2S 2H 2D 2C AD AC 3S 3H 3D TC"
FOUR_WAY = "8S 6D 8H TC 8D 8C 3S KH TD 9S 5C QD 7H"
SPLIT = "hold:S H"


def rich(profile):
    profile.casino.idle_bankroll = 9_999_500
    profile.casino.chosen_bet = 500


def nearly_broke(profile):
    profile.casino.idle_bankroll = 10


def eight_decks(profile):
    profile.casino.change_rules(Rules(decks=8))


def veteran(profile):
    rich(profile)
    for statistics in profile.statistics:
        statistics.won, statistics.lost, statistics.pushed = 4_330_000, 4_790_000, 879_999
        statistics.naturals, statistics.best_bankroll = 475_000, 9_999_999
        statistics.longest_win_streak, statistics.longest_loss_streak = 19, 24
        statistics.decisions, statistics.good_decisions = 1000, 973


def student(profile):
    for cell in range(230):
        for attempt in range(cell * 7 % 5):
            Progress(profile.trainer).record(cell, (cell + attempt) % 6 != 0)


# name: (script, cards, settings and other arguments of new_game)
SCENES = {
    "title": ("", "", {}),
    "classic_turn": ("H", "TS KD 6H 7C", {}),
    "classic_soft": ("H H", "AH QC 2D 7C 4C", {}),
    "classic_win": ("H S", "KH 9C QD JS", {}),
    "classic_lose": ("H S", "TS AC 8D AD 9C", {}),
    "classic_push": ("H H S", "7S AC 7D KC 7H", {}),
    "classic_bust": ("H H", "TS 5C 6D 9H KC", {}),
    "classic_dealer_bust": ("H S", "TS 2C 4D 4H 3S 7D JC", {}),
    "classic_twelve_cards": ("H" + " H" * 10, TWELVE_CARDS, {}),
    "classic_both_long": (
        "H" + " H" * 9 + " S",
        "AS 2S AH 2H AD AC 2D 2C 3S 3H 3D 3C AS AH AD 2S 2H 2D AC 4S",
        {},
    ),
    "hold_bar": ("H H down:H wait:600", "6S 5D 5H 7C", CASINO),
    "pressed": ("H down:S wait:50", "TS KD 6H 7C", {}),
    "dealing": ("H H down:H wait:50 up:H wait:1", "6S 5D 5H 7C", CASINO),
    "casino_bet": ("H S S", "", CASINO),
    "casino_shuffle": ("H down:H wait:50 up:H wait:300", "", CASINO),
    "casino_turn": ("H H", "9S 6D 9H 7C", CASINO),
    "casino_more": ("H H hold:S", "9S 6D 9H 7C", CASINO),
    "casino_no_double": ("H H H hold:H", "2S 6D 3H 7C 4D", CASINO),
    "casino_doubled": ("H H hold:H", "6S 5D 5H TC KD 9C", CASINO),
    "casino_natural": ("H H", "AS 5D KH 7C", CASINO),
    "casino_insurance": ("H H", "TS AD 9H KC", CASINO),
    "casino_insurance_pays": ("H H H", "TS AD 9H KC", CASINO),
    "casino_insurance_lost": ("H H H", "TS AD 9H 5C", CASINO),
    "casino_surrender": ("H H hold:S S S H", "TS KD 6H 9C", CASINO),
    "casino_split": (f"H H {SPLIT}", "8S 6D 8H TC AD", CASINO),
    "casino_four_hands": (f"H H {SPLIT} {SPLIT} {SPLIT} hold:H S", FOUR_WAY, CASINO),
    "casino_four_results": (
        f"H H {SPLIT} {SPLIT} {SPLIT} hold:H S S H",
        FOUR_WAY.replace("7H", "2H"),
        CASINO,
    ),
    "casino_long_splits": (
        f"H H {SPLIT} {SPLIT} {SPLIT} H H H S H H H S H H H H",
        "2S 6D 2H TC 2D 2C 3S 3H 4D 5C 3D 4S 2S 6H 4H 2D 2H 3C 4C",
        CASINO,
    ),
    "casino_longest_hand": (
        "H H" + " H" * 18,
        "AS 9D AH 8C AD AC AS AH AD AC AS AH 2D AD AC AS AH AD AC AS AH 5C",
        {**CASINO, "prepare": eight_decks},
    ),
    "casino_rich": (
        "H H S",
        "KS 2D QH 4C 3S 7D 9H",
        {**CASINO, "prepare": rich, "count": saved.COUNT_SHOWN},
    ),
    "casino_rich_bet": ("H", "", {**CASINO, "prepare": rich, "count": saved.COUNT_SHOWN}),
    "casino_broke": ("H H S H", "TS KD 6H 9C", {**CASINO, "prepare": nearly_broke}),
    "casino_count": ("H H H", "2S 6D 3H 7C 4D", {**CASINO, "count": saved.COUNT_SHOWN}),
    "count_question": (
        "H" + " H S" * 5 + " H",
        "TS 9D TH 9C " * 5,
        {**CASINO, "count": saved.COUNT_ASKED},
    ),
    "hint": ("H H hold:S H", "TS KD 6H 9C", CASINO),
    "correction": ("H H S", "TS KD 6H 9C", {**CASINO, "coach": saved.COACH_CORRECTS}),
    "odds": ("H H hold:S S H", "TS KD 6H 9C", CASINO),
    "menu": (MENU, "", {}),
    "menu_trainer": (f"{MENU} S S H", "", {}),
    "menu_rules": (f"{MENU} S S S H", "", {}),
    "menu_rules_more": (f"{MENU} S S S H S S S S S H", "", {}),
    "menu_settings": (f"{MENU} S S S S S H", "", {}),
    "help": (f"{MENU} S S S S S S H S S", "", {}),
    "reset": (f"{MENU} S S S S S S S H", "", {}),
    "statistics": (f"{MENU} S S S S H", "", {**CASINO, "prepare": veteran}),
    "statistics_records": (f"{MENU} S S S S H S", "", {**CASINO, "prepare": veteran}),
    "statistics_graph": ("H" + " H S" * 45 + " hold:S S S S S H S S", "", CASINO),
    "drill": (f"{MENU} S S H S H", "", {}),
    "drill_missed": (f"{MENU} S S H S H hold:H", "", {}),
    "drill_map": (f"{MENU} S S H S S H", "", {"prepare": student}),
    "count_drill": (f"{MENU} S S H S S S H", "", {}),
    "count_run": (f"{MENU} S S H S S S H H wait:9000", "", {}),
    "save_damaged": ("", "", {"save": b"PBJ\x01 not a save"}),
}


def play_scene(name, **overrides):
    script, cards, options = SCENES[name]
    return new_game(cards, **options | overrides).do(script)
