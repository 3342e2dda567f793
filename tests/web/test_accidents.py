"""No move is made by accident or out of sight, and no message is out of view."""

from functools import partial

import pytest

from host_sim.dev.browser import SCREENS
from tests.helpers.playing import Game, new_game
from tests.web.tabs import BLOCK_STORAGE, REFUSE_TO_PERSIST


def casino(script):
    return new_game("6S 6D 5H TC", kind=partial(Game, mode="casino")).do(script).store.data


@pytest.fixture
def open_at(open_tab):
    """On a hard 11 in the Casino, where every gesture of H would be a move."""

    def open_one(screen="desktop", script="H"):
        tab = open_tab(screen=screen)
        tab.store(casino(script).hex())
        tab.reload()
        tab.wait(3000)
        return tab

    return open_one


def moves(tab):
    tab.wait(8000)
    return new_game(save=bytes.fromhex(tab.stored_games()[0])).round.moves


@pytest.mark.parametrize("key", ["Enter", "Space"])
@pytest.mark.parametrize(("repeats", "move"), [(0, "H"), (40, "D")])
def test_a_key_on_the_focused_button_is_that_button(open_at, key, repeats, move):
    tab = open_at()
    tab.button("h").focus()
    for _ in range(1 + repeats):
        tab.edge(key, True)
        tab.wait(150)
    tab.edge(key, False)
    assert moves(tab) == move


@pytest.mark.parametrize(("length_ms", "move"), [(60, "H"), (540, "D")])
@pytest.mark.parametrize("by", ["keys", "mouse"])
def test_a_press_is_as_long_as_its_events_say_when_the_page_stalls(open_at, length_ms, move, by):
    """By keys, the stall comes between its two events; by the mouse, before both are told."""
    tab = open_at()
    if by == "mouse":
        tab.page.evaluate("stall(550); advance(0); eventAgeMs = 550")
    tab.edge("h", True, by)
    if by == "keys":
        tab.page.evaluate("stall(550); advance(0)")  # a frame gets its turn before the release
    tab.page.evaluate("(ms) => (eventAgeMs = 550 - ms)", length_ms)
    tab.edge("h", False, by)
    assert moves(tab) == move


def test_enter_held_on_a_button_that_holds_strikes_it_once(open_at):
    tab = open_at()
    tab.page.get_by_role("button", name="Hold H").focus()
    tab.page.evaluate("clicks = 0; addEventListener('click', () => clicks++)")
    for _ in range(10):
        tab.edge("Enter", True)
    assert (tab.page.evaluate("clicks"), moves(tab)) == (1, "D")


def test_the_keys_under_controls_are_not_buttons(open_tab):
    keys = open_tab(screen="phone").page.locator(".keys")
    assert (keys.locator("kbd").count(), keys.get_by_role("button").count()) == (5, 0)


def slide_off(tab):
    tab.touch_event("touchMove", {"x": 100, "y": 300, "id": 0})
    tab.until("!document.querySelector('.down')")


INTERRUPTIONS = {
    "the system takes the touch": ("touch", lambda tab: tab.touch_event("touchCancel")),
    "the thumb slides off": ("touch", slide_off),
    "the mouse slides off": ("mouse", lambda tab: tab.page.mouse.move(5, 5)),
    "the window loses the focus": (
        "keys",
        lambda tab: tab.page.evaluate("dispatchEvent(new Event('blur'))"),
    ),
    "the tab is hidden": (
        "touch",
        lambda tab: tab.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))"),
    ),
    "a shortcut begins": ("keys", lambda tab: tab.page.keyboard.press("Meta")),
    "the page scrolls away": ("keys", lambda tab: tab.scroll_to(400)),
}


@pytest.mark.parametrize("cause", INTERRUPTIONS)
def test_a_press_that_is_cut_short_does_nothing(open_at, cause):
    by, interrupt = INTERRUPTIONS[cause]
    tab = open_at("phone" if by == "touch" else "desktop")
    before = tab.picture()
    tab.edge("h", True, by)
    tab.wait(100)
    assert tab.buttons_down() == 1
    interrupt(tab)
    assert (moves(tab), tab.buttons_down(), tab.picture()) == ("", 0, before)
    tab.scroll_to(0)
    tab.tap("s")
    assert moves(tab) == "S"


def test_the_browsers_own_keys_do_not_play(open_tab):
    tab = open_tab()
    tab.page.keyboard.down("Alt")
    tab.edge("h", True)
    assert tab.buttons_down() == 0


def test_an_arrow_scrolls_until_the_screen_is_in_view(open_at):
    tab = open_at(script="S")
    before, box = tab.picture(), tab.page.locator("canvas").bounding_box()
    sliver_y = box["y"] + box["height"] - 150
    tab.scroll_to(sliver_y)
    tab.page.keyboard.press("ArrowUp")
    tab.until("(y) => scrollY <= y", sliver_y - 39)  # one line, and at rest
    tab.wait(1000)
    assert tab.picture() == before
    tab.scroll_to(0)
    tab.press(["ArrowUp"])
    tab.wait(1000)
    assert tab.picture() != before


UNSEEN_PRESSES = {
    "a letter": lambda tab: tab.press("d"),
    "a thumb": lambda tab: tab.press("h", by="touch"),
    "a screen reader": lambda tab: tab.button("h").dispatch_event("click"),
}


@pytest.mark.parametrize("press", UNSEEN_PRESSES)
def test_a_press_with_the_screen_out_of_view_only_brings_it_back(open_at, press):
    tab = open_at("phone")
    tab.scroll_to(250)
    UNSEEN_PRESSES[press](tab)
    assert "no move was made" in tab.text("outcome")
    assert tab.is_in_view("canvas")
    assert moves(tab) == ""


def test_the_second_tap_of_a_double_tap_does_not_land_on_a_button(open_at):
    tab = open_at("phone")
    tab.scroll_to(250)
    tab.press("h", by="touch")
    tab.wait(200)
    tab.press("h", by="touch")
    assert moves(tab) == ""
    tab.press("h", by="touch")
    assert moves(tab) == "H"


def covers(tab, name, other):
    line, box = (tab.page.locator(each).bounding_box() for each in (name, other))
    is_shown = tab.page.locator(other).evaluate("(it) => getComputedStyle(it).opacity") != "0"
    return is_shown and box["y"] - line["height"] < line["y"] < box["y"] + box["height"]


@pytest.mark.parametrize("screen", SCREENS)
@pytest.mark.parametrize(
    ("fragment", "before", "words"),
    [
        ("#seed=7", "", "Nothing is saved"),
        ("#seed=seven", "", "whole number"),
        ("", BLOCK_STORAGE, "blocks storage"),
        ("", REFUSE_TO_PERSIST, "may clear your game"),
    ],
    ids=["shared", "bad seed", "blocked", "may be cleared"],
)
def test_a_notice_is_in_view_and_clear_of_the_screen_and_the_title(
    open_tab, screen, fragment, before, words
):
    tab = open_tab(fragment, screen, before)
    tab.tap("h")
    assert words in tab.text("notice")
    assert not covers(tab, "#notice", "canvas")
    assert not covers(tab, "#notice", "h1")
    for y in (0, 5000):
        tab.scroll_to(y)
        assert tab.is_in_view("#notice")


@pytest.mark.parametrize("screen", SCREENS)
def test_an_imports_result_is_in_view_however_long_the_files_name(open_tab, screen):
    tab = open_tab(screen=screen)
    for name, data in [("W" * 250, b"Dear Sir"), ("M" * 250, casino("H"))]:
        assert name[:50] in tab.import_file(name, data)
        assert tab.is_in_view("#outcome")
        width = tab.page.evaluate("document.documentElement.scrollWidth")
        assert width == tab.page.viewport_size["width"]
    assert tab.is_in_view("canvas")
    tab.wait(10_000)
    assert tab.text("outcome") == ""
