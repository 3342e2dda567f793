"""The pages of earlier releases, built from the history, share their storage with this one."""

import json
import subprocess
import sys

import pytest

from blackjack.game.visit_record import VisitRecord
from host_sim.web.runtime import cache_path
from tests.conftest import ROOT
from tests.helpers.playing import new_game, saved_game
from tests.helpers.releases import SECOND, THIRD
from tests.web.tabs import SAME_ENTROPY

# By that release's menus: into the second hand of the first stop's test, then a hand in the Casino.
KEYS = "ssshhsshsh" + "mshsh" + "shh"
CARDS_IN_PLAY = """(save) => {
  micropython.runPython(`
import json
from blackjack.save import codec
tables = codec.decode(bytes.fromhex("${save}"), bytes).tables[1:3]
cards = json.dumps([
    [each.round.legal, each.round.hand.cards, each.round.dealer.cards]
    + [each.shoe.draw() for _ in range(9)]
    for each in tables
])`);
  return JSON.parse(micropython.globals.get("cards"));
}"""


def build_release(commit, folder, page_file):
    """Writes its page beside ours, and returns a way to run its command line."""
    archive = subprocess.check_output(["git", "archive", commit], cwd=ROOT)
    subprocess.run(["tar", "-x"], input=archive, cwd=folder, check=True)

    def run(*words):
        command = [sys.executable, "-m", "host_sim", *words]
        return subprocess.check_output(command, cwd=folder, env={"PYTHONPATH": "firmware"})

    run("web", "-o", page_file.with_name(f"{commit}.html"), "--runtime", cache_path())
    return run


@pytest.fixture(scope="module")
def released(tmp_path_factory, page_file):
    return build_release(SECOND, tmp_path_factory.mktemp("released"), page_file)


@pytest.fixture(scope="module")
def third(tmp_path_factory, page_file):
    return build_release(THIRD, tmp_path_factory.mktemp("third"), page_file)


def has_all_of(new, old):
    if isinstance(old, dict):
        stored = [key for key in old if key != "topic"]  # which is only a stop's wording
        return all(has_all_of(new[key], old[key]) for key in stored)
    if isinstance(old, list):
        return len(new) >= len(old) and all(map(has_all_of, new, old))
    return new == old


def test_its_hand_and_its_tour_test_go_on_here(open_tab, released, page_file, command, tmp_path):
    old = open_tab(file=page_file.with_name(f"{SECOND}.html"), before=SAME_ENTROPY)
    old.tap(KEYS)
    [stored] = old.stored_games()
    cards = old.page.evaluate(CARDS_IN_PLAY, stored)
    assert [bool(legal) for legal, *_ in cards] == [True, True]
    (path := tmp_path / "game.sav").write_bytes(bytes.fromhex(stored))
    figures = json.loads(released("stats", "--json", "--save", path))
    old.page.close()

    tab, simulator = open_tab(), new_game(save=path.read_bytes()).do("")
    tab.wait(3000)
    assert (tab.picture(), tab.stored_games()) == (simulator.picture(), [stored])
    tab.press_as(simulator, "hold:S choose:Menu choose:Home choose:Tour H H")
    assert (simulator.route, tab.picture()) == ("tour_table", simulator.picture())

    [rewritten] = tab.stored_games()
    assert rewritten != stored
    assert tab.page.evaluate(CARDS_IN_PLAY, rewritten) == cards
    path.write_bytes(bytes.fromhex(rewritten))
    assert figures["tour"].pop("stops") == 13  # the Tour has grown since
    assert has_all_of(json.loads(command("stats", "--json", "--save", path)[1]), figures)
    visit = VisitRecord(new_game(save=path.read_bytes()).profile)
    assert (visit.is_waiting(1), visit.is_test, visit.rounds) == (True, True, 1)


def test_a_newer_game_that_it_set_aside_is_got_back(open_tab, released, page_file):
    tab = open_tab()
    tab.import_file("ours.sav", saved_game(index_set=0))
    tab.tap("h")
    hand, ours = tab.picture(), tab.export()
    tab.page.close()

    old = open_tab(file=page_file.with_name(f"{SECOND}.html"))
    old.tap("hh")
    theirs, set_aside = old.stored_games()
    assert theirs != set_aside == ours.hex()
    old.page.close()

    tab = open_tab()
    tab.click("Play earlier game 1")
    tab.wait(3000)
    assert (tab.picture(), tab.export()) == (hand, ours)
    assert tab.earlier_games() == [bytes.fromhex(theirs)]


def test_the_third_releases_games_all_open_whole(open_tab, third, page_file, command, tmp_path):
    old = open_tab(file=page_file.with_name(f"{THIRD}.html"))
    old.tap("hshs")
    for path in sorted((ROOT / "tests" / "fixtures" / THIRD).glob("*.sav"))[:2]:
        old.import_file(path.name, path.read_bytes())
    old.tap("h")
    games = [bytes.fromhex(each) for each in old.stored_games()]
    old.page.close()

    def figures(run, save):
        (path := tmp_path / "game.sav").write_bytes(save)
        return json.loads(run("stats", "--json", "--save", path))

    tab = open_tab()
    assert [tab.export(), *tab.earlier_games()] == games
    assert tab.page.locator("#kept small", has_text="older page").count() == 2
    for game in games:
        tab.wait(3000)
        assert tab.picture() == new_game(save=game).do("").picture()
        ours = figures(lambda *words: command(*words)[1], tab.export())
        assert has_all_of(ours, figures(third, game))
        tab.click("Play earlier game 1")
    assert len(tab.earlier_games()) == 2
