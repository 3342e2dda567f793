"""Challenges on the page: from a link, from the date, and as a line to pass on."""

import pytest

from blackjack.game.challenge_record import ChallengeRecord
from blackjack.save import codec
from tests.helpers.playing import Panel, new_game, saved_game
from tests.helpers.scenes import challenged

ON_DAY = """{{ const Real = Date; window.Date = class extends Real {{
  constructor(...parts) {{ super(...(parts.length ? parts : [{}])); }} }}; }}"""


def test_a_link_deals_the_simulators_cards_and_a_reload_resumes(open_tab):
    tab, simulator = open_tab("#challenge=42"), new_game()
    simulator.open_challenge(42)
    assert Panel(tab.picture()).shows("CODE 0042")
    tab.press_as(simulator, "H S H")
    tab.reload()
    assert tab.picture() == simulator.picture()
    assert "challenge" not in tab.page.url


def test_another_link_leaves_a_half_played_challenge_whole(open_tab):
    tab = open_tab("#challenge=42")
    tab.tap("hs")
    before = tab.export()
    other = open_tab("#challenge=7")
    assert Panel(other.picture()).shows("Resume", "0042", "0007")
    assert other.export() == before


@pytest.mark.parametrize("end", [".", ").", "%E2%80%9D,"])
def test_a_link_from_the_end_of_a_sentence_is_read(open_tab, end):
    assert Panel(open_tab(f"#challenge=0042{end}").picture()).shows("CODE 0042")
    assert "shared shoe" in open_tab(f"#seed=7{end}").text("notice")


def test_after_todays_challenge_by_keyboard_enter_plays_it(open_tab):
    tab = open_tab()
    tab.page.focus("#today")
    for _ in range(2):
        tab.press(["Enter"])
        tab.wait(8000)
    assert tab.page.evaluate("document.activeElement.id") == "handheld"
    assert new_game(save=tab.export()).round


def test_todays_challenge_wakes_the_screen(open_tab):
    tab = open_tab()
    tab.wait(100_000)
    assert "Asleep" in tab.text("curtain")
    tab.click("Today's challenge")
    tab.wait(500)
    assert (tab.text("curtain"), Panel(tab.picture()).shows("CODE")) == ("", True)


@pytest.mark.parametrize("code", ["12345", "", "<b>4", "4.2"])
def test_a_bad_code_is_named(open_tab, code):
    tab = open_tab(f"#challenge={code}", "phone")
    assert "one to four digits" in tab.text("outcome")
    assert tab.is_in_view("#outcome")


@pytest.mark.parametrize(
    ("moment", "code"),
    [("2027, 0, 1, 0, 1", 5661), ("2027, 0, 1, 23, 59", 5661), ("2027, 0, 2", 3580)],
)
def test_todays_code_goes_by_the_date(open_tab, moment, code):
    tab = open_tab(screen="phone", before=ON_DAY.format(moment))
    tab.click("Today's challenge")
    tab.wait(500)
    assert tab.is_in_view("canvas")
    assert ChallengeRecord(codec.decode(tab.export(), bytes)).code == code


@pytest.mark.parametrize(
    ("players", "result"),
    [(1, "-50, par -60, 13 mistakes"), (2, "player 1 -50, player 2 -80, par -60")],
)
def test_a_result_is_copied_with_its_link_even_after_another_is_begun(open_tab, players, result):
    tab = open_tab(
        before="navigator.clipboard.writeText = async (text) => { window.copied = text };"
    )
    assert not tab.page.locator("#copy-result").is_visible()
    tab.store(saved_game(**challenged(players)).hex())
    tab.reload()
    tab.click("Today's challenge")
    tab.wait(1000)
    tab.click("Copy result")
    line = f"Pico Blackjack challenge 0042: {result}. blackjack.html#challenge=0042"
    assert tab.page.evaluate("copied") == line
