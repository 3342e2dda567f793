"""The page plays as the simulator does, on each screen and by each kind of press."""

import io
import random
from functools import partial

import numpy as np
import pytest
from PIL import Image

from host_sim.dev.browser import SCREENS
from host_sim.sim.pictures import pixels
from host_sim.virtual.handheld import MODES, TAP_LENGTH_MS
from tests.helpers.playing import Game, new_game, saved_game

SCRIPT = "H S H H S H hold:S S S hold:H H hold:S hold:S"
COUNT_NOTES = """
  window.notes = [];
  const start = OscillatorNode.prototype.start;
  OscillatorNode.prototype.start = function () {
    notes.push(this.frequency.value);
    window.sounding = this.context;
    start.call(this);
  };
  window.contexts = [];
  window.AudioContext = class extends AudioContext {
    constructor() { super(); contexts.push(this); }
  };
"""
INTERRUPT = """(state) => Object.defineProperties(contexts.at(-1), {
  state: { value: state }, resume: { value: () => new Promise(() => {}) } })"""


def play_both(tab, simulator, steps, by):
    for number, step in enumerate(steps):
        length_ms = simulator.hold_length_ms() if ":" in step else TAP_LENGTH_MS
        letters = "hs" if step == "hold:both" else step[-1].lower()
        assert tab.follows(simulator, step, partial(tab.press, letters, length_ms, by)), number


def test_the_page_is_one_small_file_that_carries_its_runtimes_licence(page_file):
    assert page_file.stat().st_size < 1_000_000
    assert "Damien P. George" in page_file.read_text("utf-8")


@pytest.mark.parametrize(
    ("screen", "by"),
    [("desktop", "keys"), ("desktop", "mouse"), ("phone", "touch"), ("phone_sideways", "touch")],
)
def test_a_script_shows_the_simulators_pixels(open_tab, screen, by):
    tab, simulator = open_tab("#seed=7", screen), new_game(seed=7).do("")
    assert tab.picture() == simulator.picture()
    play_both(tab, simulator, SCRIPT.split(), by)
    assert tab.page.evaluate("[String(getSelection()), visualViewport.scale, scrollY]") == [
        "",
        1,
        0,
    ]


@pytest.mark.parametrize("seed", [-3, 2**100])
def test_a_walk_through_the_menus_shows_the_simulators_pixels(open_tab, seed):
    steps = random.Random(seed).choices(["H", "S", "hold:H", "hold:S"], [4, 5, 1, 2], k=60)
    play_both(open_tab(f"#seed={seed}"), new_game(seed=seed).do(""), ["S", *steps], "keys")


@pytest.mark.parametrize("mode", MODES)
def test_every_mode_runs_on_the_pages_interpreter_as_on_cpython(open_tab, mode):
    run = partial(open_tab().page.evaluate, "(code) => micropython.runPython(code)")
    run("from host_sim.web.board import *")
    run(f"game = TracedHandheld(Board({{}}), seeded_entropy(5), mode={mode!r})")
    simulator = new_game(seed=5, kind=partial(Game, mode=mode))
    presses = [("tap", 0), ("tap", 1), ("hold", 0), ("hold", 1)]
    for step in random.Random(5).choices(presses, [8, 5, 1, 1], k=80):
        simulator.perform([step])
        run(f"game.perform([{step}]); assert game.picture().hex() == {simulator.picture().hex()!r}")


def test_the_other_keys_and_a_screen_readers_click_make_their_gestures(open_tab):
    tab, simulator = open_tab("#seed=7"), new_game(seed=7).do("")
    for key, step in [("Enter", "H"), ("ArrowRight", "S"), ("ArrowLeft", "H"), ("M", "hold:S")]:
        tab.press([key])
        tab.wait(8000)
        assert tab.picture() == simulator.do(step).picture(), key
    for act, step in [
        (lambda: tab.press(["ArrowDown"]), "S"),
        (lambda: tab.button("s").dispatch_event("click"), "S"),
        (lambda: tab.press(["ArrowUp"]), "hold:H"),
    ]:
        before = tab.picture()
        act()
        tab.wait(1000)
        assert before != tab.picture() == simulator.do(step).picture(), step


def test_two_thumbs_split_a_pair(open_tab):
    simulator = new_game("8S 6D 8H TC", kind=partial(Game, mode="casino")).do("H")
    tab = open_tab(screen="phone")
    tab.import_file("pair.sav", simulator.store.data)
    tab.press("hs", simulator.hold_length_ms(), "touch")
    tab.wait(8000)
    assert len(new_game(save=tab.export()).round.hands) == 2


def test_two_thumbs_are_down_at_once_and_lift_apart(open_tab):
    tab = open_tab(screen="phone")
    for letter, pressed, down in [("h", 1, 1), ("s", 1, 2), ("h", 0, 1), ("s", 0, 0)]:
        tab.edge(letter, pressed, "touch")
        tab.wait(50)
        assert tab.buttons_down() == down


def test_sound_starts_after_the_first_press_with_the_simulators_notes(open_tab):
    tab, simulator = open_tab("#seed=7", before=COUNT_NOTES), new_game(seed=7).do("")
    assert tab.page.evaluate("contexts.length") == 0
    tab.edge("h", True)
    tab.until("contexts[0].state == 'running'")
    tab.edge("h", False)
    tab.wait(8000)
    tab.tap("s")
    notes = set()
    simulator.after_step = lambda: notes.add(simulator.tone_hz)
    simulator.do("H S wait:2000")
    assert set(tab.page.evaluate("notes")) == notes - {0} != set()


@pytest.mark.parametrize("state", ["interrupted", "suspended"])
def test_a_press_brings_back_sound_that_the_phone_interrupted(open_tab, state):
    tab = open_tab("#seed=7", "phone", before=COUNT_NOTES)
    tab.press("h", by="touch")
    tab.until("contexts.at(-1).state == 'running'")
    tab.wait(4000)
    tab.page.evaluate(INTERRUPT, state)
    tab.press("s", by="touch")
    tab.until("contexts.at(-1).state == 'running'")
    tab.wait(4000)
    assert tab.page.evaluate("sounding == contexts.at(-1)")


def test_each_brightness_is_brighter_than_the_last(open_tab):
    tab, light = open_tab(), []
    for brightness in range(3):
        tab.import_file(f"{brightness}.sav", saved_game(brightness=brightness))
        shot = np.array(Image.open(io.BytesIO(tab.page.locator("canvas").screenshot())))
        light.append(int(shot[..., 0].max()))
    assert min(np.diff(light)) > 30


def test_a_sleeping_panel_says_how_to_wake_it(open_tab):
    tab = open_tab()
    title = tab.picture()
    tab.wait(600_000)
    assert "Asleep" in tab.text("curtain")
    tab.tap("h")
    assert (tab.text("curtain"), tab.picture()) == ("", title)


@pytest.mark.parametrize("screen", SCREENS)
def test_the_handheld_fits_the_screen_with_crisp_pixels(open_tab, screen):
    tab = open_tab(screen=screen)
    page, (width, height) = tab.page, SCREENS[screen]["viewport"].values()
    assert page.evaluate("document.documentElement.scrollWidth") == width
    box = page.locator("#handheld").bounding_box()
    assert min(box["x"], box["y"], width - box["x"] - box["width"]) >= 0
    assert box["y"] + box["height"] <= height
    assert all(tab.button(letter).bounding_box()["width"] >= 88 for letter in "hs")

    ratio = page.evaluate("devicePixelRatio")
    x, y, across, down = (round(ratio * n) for n in page.locator("canvas").bounding_box().values())
    red = np.array(Image.open(io.BytesIO(page.screenshot())))[y : y + down, x : x + across, 0]
    assert len(np.unique(red)) == 2
    assert np.array_equal(red > 100, np.kron(pixels(tab.picture()), np.ones((across // 128,) * 2)))
