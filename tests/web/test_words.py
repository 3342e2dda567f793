"""The page speaks as the simulator does, and passes axe-core."""

import json
from functools import partial

import pytest

from blackjack import __version__
from host_sim.dev.bench.tour import ENTROPY, TOUR, tour_save
from host_sim.dev.browser import SCREENS
from host_sim.text.board_files import load_board
from host_sim.text.script import parse_script
from host_sim.virtual.handheld import MemoryStore
from tests.helpers.listening import HeardGame
from tests.helpers.playing import new_game, saved_game

SWITCH = "Words in large type", "switch"


def lines(tab, name):
    return tab.page.locator(f"#{name} p").all_text_contents()


def test_a_screen_readers_clicks_play_and_the_live_region_says_the_simulators_words(open_tab):
    tab, simulator = open_tab("#seed=7"), new_game(seed=7, kind=HeardGame)
    assert lines(tab, "speech") == [simulator.hear("")]
    for name in ("Tap H", "Hold S", "Hold H", "Hold S", "Tap S"):
        tab.page.evaluate("speech.replaceChildren()")
        tab.page.get_by_role("button", name=name).dispatch_event("click")
        tab.wait(8000)
        assert " ".join(lines(tab, "speech")) == simulator.hear(name.replace(" ", ":")) != ""
        assert lines(tab, "words") == simulator.narrator.screen()
    tab.page.get_by_role("button", name="Read again").dispatch_event("click")
    assert lines(tab, "speech")[-1] == simulator.words()


def test_every_route_has_the_same_words_on_the_pages_interpreter(open_tab):
    run = partial(open_tab().page.evaluate, "(code) => micropython.runPython(code)")
    run(f"""from host_sim.web.board import *
game = TracedHandheld(Board({{}}), lambda: {ENTROPY!r}, MemoryStore({tour_save()!r}))
words = PageWords(game)""")
    simulator = HeardGame(load_board("pico"), lambda: ENTROPY, MemoryStore(tour_save()))
    for step in parse_script(TOUR):
        simulator.perform([step])
        news = simulator.narrator.take_news()
        run(f"game.perform([{step}]); it = words.report(); assert it['news'] == {news!r}, it")


def test_the_accessibility_tree_has_the_live_region_the_buttons_and_the_release(open_tab):
    page = open_tab().page
    nodes = page.context.new_cdp_session(page).send("Accessibility.getFullAXTree")["nodes"]
    tree = {
        (node["role"]["value"], node["name"]["value"]): {
            each["name"]: each["value"].get("value") for each in node.get("properties", ())
        }
        for node in nodes
        if not node["ignored"] and "name" in node
    }
    assert tree["log", "What has happened"]["live"] == "polite"
    assert tree["switch", SWITCH[0]]["checked"] == "false"
    for name in ("Tap H", "Tap S", "Hold H", "Hold S", "Hold both", "Read again"):
        assert tree["button", name]["focusable"]
    assert ("StaticText", "Pico Blackjack.") in tree
    assert f"Pico Blackjack {__version__} " in json.dumps(list(tree))


@pytest.mark.parametrize("screen", SCREENS)
def test_the_switch_shows_large_words_beside_the_buttons_and_axe_finds_nothing(open_tab, screen):
    tab = open_tab(screen=screen)
    for number in range(2):  # for a row under Earlier games
        tab.import_file(f"{number}.sav", saved_game(mode=number))
    assert tab.page.locator("#reader").bounding_box()["height"] == 1
    assert tab.accessibility_faults() == []
    tab.click(*SWITCH)
    tab.reload()
    tab.tap("h")
    assert all(map(tab.is_in_view, ("#words", "[data-key=h]", "#read-again")))
    size = tab.page.evaluate("parseFloat(getComputedStyle(words).fontSize)")
    assert size >= 21
    assert tab.accessibility_faults() == []
    tab.click("Hold S")
    tab.wait(1000)
    assert "Choices:" in tab.text("words")


def test_a_fault_in_the_words_does_not_stop_the_game(open_tab):
    tab = open_tab(before="window.faults = []; console.error = (line) => faults.push(line);")
    title = tab.picture()
    tab.page.evaluate(
        "micropython.runPython('import host_sim.words.table as it; it.a_card = None')"
    )
    tab.tap("h")
    assert (tab.text("curtain"), tab.picture() != title) == ("", True)
    assert "could not be put into words" in tab.text("words")
    assert "TypeError" in tab.page.evaluate("faults[0]")
