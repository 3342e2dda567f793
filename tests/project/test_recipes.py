"""Each recipe of docs/architecture.md, followed to the letter in a copy of the tree."""

import json
import re
import shutil
import subprocess
import sys

import pytest

from tests.conftest import ROOT

PAGE = (ROOT / "docs" / "architecture.md").read_text("utf-8")
OLD_SAVE = ROOT / "tests" / "fixtures" / "08b0a1b" / "at_a_place.sav"
PLAY = """
from tests.helpers.playing import CheckedGame, new_game
from tests.helpers.players import play_visit
from tests.helpers.learners import Learner

def restarted(game):
    picture = game.picture()
    game.power_on()
    assert (game.do("").picture(), game.store.kept) == (picture, [])
    return game
"""


class Tree:
    def __init__(self, folder):
        self.folder = folder
        skipped = shutil.ignore_patterns("golden", "fixtures")
        for name in ("firmware", "host_sim", "boards", "tests"):
            shutil.copytree(ROOT / name, folder / name, ignore=skipped)

    def follow(self, heading):
        """Returns how many files it wrote by hand."""
        recipe = PAGE.split(f"### {heading}\n")[1].split("\n##")[0]
        package = self.folder / "firmware" / "blackjack"
        blocks = re.findall(r"```(py|diff) (\S+)\n(.*?)```", recipe, re.DOTALL)
        for kind, name, text in blocks:
            path = package / name
            path.write_text(text if kind == "py" else patched(path.read_text(), text))
        copies = re.findall(r"Copy `(\S+)` to `(\S+)`", recipe)
        for source, copy in copies:
            shutil.copy(package / source, package / copy)
        assert self.run("-m", "host_sim.dev.generate", "--no-tables").returncode == 0
        return len(blocks) + len(copies)

    def run(self, *words, **options):
        environment = {"PYTHONPATH": f"{self.folder}:{self.folder / 'firmware'}"}
        return subprocess.run(
            [sys.executable, *words],
            cwd=self.folder,
            env=environment,
            capture_output=True,
            text=True,
            **options,
        )

    def play(self, code):
        done = self.run("-c", PLAY + code)
        assert done.returncode == 0, done.stderr


def patched(source, diff):
    for hunk in diff.split("\n\n"):
        lines = hunk.strip("\n").split("\n")
        before = "".join(line[1:] + "\n" for line in lines if line[0] != "+")
        assert source.count(before) == 1, before
        source = source.replace(before, "".join(line[1:] + "\n" for line in lines))
    return source


@pytest.fixture
def tree(tmp_path):
    return Tree(tmp_path)


def test_a_screen_takes_two_files(tree):
    assert tree.follow("A screen") == 2
    tree.play("""
game = new_game(kind=CheckedGame).do("S choose:Settings choose:Hello")
assert game.shows("Hello", "This is a new screen.")
restarted(game.do("H hold:S choose:Classic"))
""")


def test_a_rule_takes_two_files_and_has_no_figures_until_it_is_solved(tree):
    assert tree.follow("A rule") == 2
    rules = ("--rules", "6D S17 CHARLIE")
    refused = tree.run("-m", "host_sim", "edge", *rules)
    assert (refused.returncode, "Five cards win" in refused.stderr) == (2, True)
    replayed = tree.run("-m", "host_sim", "replay", *rules, input="2S TD 3H TC 2D 4C 3S | H H H S")
    assert json.loads(replayed.stdout)["hands"][0]["result"] == "win"
    tree.play(f"""
from blackjack.game import places
from blackjack.game.profile import OWN_TABLE
old = new_game(save=open({str(OLD_SAVE)!r}, "rb").read()).do("")
assert (old.store.kept, places.table_at(old.app.session, OWN_TABLE)[0].charlie) == ([], False)

game = new_game("2S TD 3H TC 2D 4C 3S", mode=1, speed=3, kind=CheckedGame)
session = game.app.session
session.change_rules(game.profile.casino.rules.stepped("charlie"))
places.sit_at(session, 1)
session = restarted(game.do("H")).app.session
places.sit_at(session, OWN_TABLE)
assert game.profile.casino.rules.charlie
game.profile.casino.shoe.stacked = [4, 38, 9, 39, 6, 15, 8]
game.app.screen.resume(None)
assert restarted(game.do("H H H")).do("H S").profile.casino.bankroll == 1010
""")


def test_a_stop_takes_three_files(tree):
    assert tree.follow("A stop of the Tour") == 3
    tree.play("""
from blackjack.game import places
game = new_game(speed=3, stars=bytes([1, 1]), kind=CheckedGame)
game.do("S choose:Tour choose:The_harbour")
assert game.do("choose:Learn").shows("Stand on 12 vs")
restarted(game.do("hold:S choose:Test"))
assert play_visit(game, Learner(move=lambda _, seat: seat.advisor().best)).shows("Passed!")
assert game.do("H").shows("Highway diner")
places.sit_at(game.app.session, 17)
restarted(game.do("hold:S choose:Casino H"))
assert (game.profile.stars[16], game.profile.casino.least_bet) == (3, 25)
""")
