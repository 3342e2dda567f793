"""How far off each common thing is, and what a player who does not count is spared."""

import pytest

from blackjack.game.profile import COUNT_SHOWN
from tests.helpers.playing import new_game
from tests.helpers.scenes import CASINO, CHALLENGE, MENU, TOUR, TRAINER, TRAVELLER

BETWEEN_HANDS = {"Casino": ("H", CASINO), "Classic": ("H S", {})}


def gestures_to(game, names):
    """Goes there by the shortest way, a row at a time. "hold:S" and "H" are pressed as they are."""
    count = 0
    for name in names:
        script = [name]
        if name not in ("hold:S", "H"):
            rows = game.app.screen.names()
            down = (rows.index(name) - game.app.screen.selected) % len(rows)
            script = min(["S"] * down, ["hold:H"] * (len(rows) - down), key=len) + ["H"]
        game.do(" ".join(script))
        count += len(script)
    return count


@pytest.mark.parametrize(
    ("table", "way", "gestures"),
    [
        ("Casino", "Sound", 5),
        ("Casino", "Home", 2),
        ("Casino", "Places", 3),
        ("Casino", "Places, Living room", 5),  # as far as its table
        ("Casino", "Help", 3),
        ("Casino", "Statistics", 4),
        ("Casino", "Coach, Chart", 5),
        ("Casino", "Coach, Coach", 6),
        ("Casino", "Places, H, Least bet", 6),
        ("Casino", "Places, H, Other players", 7),
        ("Casino", "Places, H, Ramp", 6),
        ("Casino", "Places, H, Rules", 5),  # which are set once
        ("Classic", "Sound", 5),
        ("Classic", "Home", 2),
        ("Classic", "Coach, Coach", 4),
        ("Classic", "Chart", 4),
        ("Classic", "Statistics", 4),
        ("Classic", "Help", 3),
    ],
)
def test_the_gestures_from_a_table(table, way, gestures):
    script, settings = BETWEEN_HANDS[table]
    game = new_game("TS 9D TH 9C", speed=3, **settings).do(script)
    assert gestures_to(game, ["hold:S", *way.split(", ")]) == gestures


@pytest.mark.parametrize(
    "script",
    [
        "S choose:Classic",
        "S choose:Casino",
        "S choose:Casino H",
        f"{CHALLENGE} H",
        f"{CHALLENGE} H H",
        f"{TOUR} choose:Lake_Tahoe choose:Practise",
        f"{TOUR} choose:Macau choose:Test",
        f"{TRAINER} choose:Check-out H",
        f"{TRAINER} choose:Check-out H H",
    ],
)
def test_sound_is_five_gestures_at_most_from_any_table_in_a_hand_or_between_two(script):
    game = new_game(speed=3, **TRAVELLER).do(script)
    way = ["hold:S", *["Menu"] * game.profile.table.in_play(), "Sound"]
    assert (gestures_to(game, way) <= 5, game.profile.sound) == (True, 0)
    assert len(game.app.screen.names()) <= 6


@pytest.mark.parametrize("counts", [False, True])
def test_only_a_counter_meets_the_words_of_counting(counts):
    settings = {"count": COUNT_SHOWN, "coach_level": 1} if counts else {}
    game = new_game(**CASINO, **settings).do(MENU)
    assert "Ramp" not in game.app.screen.names()
    assert ("Indices" in game.do("choose:Coach").app.screen.names()) == counts
    pages = game.do("hold:S choose:Help").app.screen
    assert any("TC" in pages.page(number)[1] for number in range(pages.page_count)) == counts
