"""A board goes back to an earlier release, is played, and comes forward again."""

import os
from pathlib import Path

import pytest

from blackjack.save import codec, frame
from blackjack.save.file_store import FileStore
from blackjack.save.journal_store import JournalStore
from host_sim.sim.save_files import DiskStore
from tests.conftest import ROOT
from tests.helpers.flash_models import Nvm
from tests.helpers.playing import new_game
from tests.helpers.releases import FIRST, SECOND, run_release

OLDER_GAME = (ROOT / "tests" / "fixtures" / "version2" / "tour_test.sav").read_bytes()
PLAY = """
import os, pathlib
from blackjack.board import Board
from blackjack.save.file_store import FileStore
from blackjack.save.journal_store import JournalStore
from host_sim.virtual.handheld import Handheld
path = pathlib.Path({path!r})
nvm = bytearray(path.read_bytes())
store = JournalStore(nvm) if path.name == "nvm" else FileStore(str(path), open, os.replace)
game = Handheld(Board({{}}), bytes, store)
game.perform([("tap", 0)] + [("tap", 0), ("tap", 1)] * {rounds})
if path.name == "nvm":
    path.write_bytes(nvm)
print(store.read().hex())
"""


def kept_by(store):
    if isinstance(store, JournalStore):
        return store.kept
    return [path.read_bytes() for path in sorted(Path(store.path).parent.glob("save.kept*"))]


def longest_game(store):
    """With every record in use, and its last moves in the recent file, where there is one."""

    def fill(profile):
        for record in profile.parts.values():
            record[-1] = 1

    store.read()
    store.write(new_game(mode=1, prepare=fill).store.data)
    new_game("TS 9D TH 9C " * 3, store=store).do("H H S H S H")
    return store.read()


@pytest.mark.parametrize(
    ("release", "kind"), [(SECOND, "save"), (SECOND, "nvm"), (FIRST, "save")], ids=str
)
def test_what_was_played_meanwhile_stands_and_the_other_game_is_kept(tmp_path, release, kind):
    path, nvm = tmp_path / kind, bytearray(b"\xff" * 4096)

    def store():
        return JournalStore(nvm) if kind == "nvm" else FileStore(str(path), open, os.replace)

    ours = longest_game(store())
    if kind == "nvm":
        path.write_bytes(nvm)
    else:
        assert path.read_bytes() != ours
    theirs = bytes.fromhex(run_release(release, tmp_path, PLAY.format(path=str(path), rounds=40)))
    assert theirs != ours
    assert codec.decode(theirs, bytes).statistics[0].rounds > 20
    nvm[:] = path.read_bytes() if kind == "nvm" else b""

    game = new_game(store=store()).do("")
    assert (game.route, game.store.read()) == ("table", theirs)
    if release == SECOND:  # the first knows nothing of the recent file
        assert kept_by(game.store) == [ours]


@pytest.mark.parametrize("present", [OLDER_GAME, b""], ids=["an older game", "none"])
def test_a_set_aside_game_never_returns_by_itself(tmp_path, present):
    ours = longest_game(DiskStore(tmp_path / "save.kept1"))
    (tmp_path / "save").write_bytes(present)
    assert new_game(store=DiskStore(tmp_path / "save")).do("").store.read() == present
    assert (tmp_path / "save.kept1").read_bytes() == ours


@pytest.mark.parametrize("kind", ["save", "nvm"])
def test_a_save_from_a_later_release_is_kept_whole_and_outlasts_a_reset(tmp_path, kind):
    nvm = Nvm()

    def store():
        return (
            JournalStore(nvm) if kind == "nvm" else FileStore(f"{tmp_path}/save", open, os.replace)
        )

    first = longest_game(later := store())
    for turn in b"ab":
        later.write(newer := frame.join([*frame.split(first), bytes((99, 1, turn))]))
    game = new_game(store=store()).do("")
    assert game.shows("Save is from newer game")
    game.do("H H S S choose:Home choose:Settings choose:Reset H")
    assert game.profile.statistics[0].rounds == 1, "only a hold erases"
    game.do("choose:Reset hold:H")
    game = new_game(store=store()).do("")
    assert (game.profile.statistics[0].rounds, kept_by(game.store)) == (0, [newer])
