import os
import shutil
from pathlib import Path

import pytest

from blackjack.coach.advisor import THIS_SHOE
from blackjack.core.rules import Rules
from blackjack.game.profile import AT_TABLE, CASINO_MODE
from blackjack.save.file_store import FileStore
from host_sim.dev.emulator.pico import Pico, emulated_firmware, firmware_path
from host_sim.device.image import build_image
from host_sim.device.installed import RESERVING_FOLDER, SAVE_FILE
from host_sim.errors import UserError
from host_sim.text.board_files import load_board
from host_sim.text.notation import parse_cards
from tests.conftest import ROOT
from tests.helpers.playing import Panel, new_game, saved_game, seat_of

VERSION_1 = ROOT / "tests" / "fixtures" / "version1"
OLD_GAME = (VERSION_1 / "mid_split.sav").read_bytes()
# Parts of the names of the slowest tests, in order.
LONGEST_FIRST = (
    "whole_check_out",
    "whole_tour",
    "mip_installs",
    "upgrades",
    "test_detecting",
    "flashing",
)


@pytest.hookimpl(wrapper=True)
def pytest_collection_modifyitems(config, items):
    for item in items:
        if item.path.parent.name == "pico":
            item.add_marker(pytest.mark.pico)
    yield
    if all(item.get_closest_marker("pico") for item in items):
        items.sort(key=lambda item: [part not in item.nodeid for part in LONGEST_FIRST])
        # Each worker starts with one stretch of the list, so they are dealt out in turn.
        workers = getattr(config, "workerinput", {}).get("workercount", 1)
        items[:] = [item for first in range(workers) for item in items[first::workers]]


@pytest.fixture(scope="session")
def micropython_uf2():
    """Found before the tests' private folders hide the download cache."""
    try:
        return firmware_path()
    except UserError as error:
        pytest.exit(str(error), returncode=1)


@pytest.fixture
def circuitpython_uf2():
    if not os.environ.get("CIRCUITPYTHON_UF2") or not shutil.which("mformat"):
        pytest.skip("needs mtools, and CIRCUITPYTHON_UF2 set to CircuitPython for the Pico")
    return Path(os.environ["CIRCUITPYTHON_UF2"])


@pytest.fixture(autouse=True)
def _image(micropython_uf2, monkeypatch):
    monkeypatch.setenv("PICO_UF2", str(micropython_uf2))


def screen(pico):
    return Panel(pico.chip.picture())


def wait_for(pico, *texts, limit_ms=5000):
    deadline_ms = pico.now_ms + limit_ms
    while not screen(pico).shows(*texts):
        assert pico.now_ms < deadline_ms, f"{texts} never came; {pico.serial_output!r}"
        pico.run(40)
    pico.run(40)  # the rest of that frame


def boot(board="pico", files=None, usb=False, **settings):
    saves = {SAVE_FILE: saved_game(**settings)} if settings else {}
    return Pico.with_game(load_board(board), saves | (files or {}), usb)


def last_cards_save():
    """2-2 against a ten with This shoe, from so many small cards that nine could be drawn."""

    def prepare(profile):
        profile.place, profile.mode, profile.coach_level = AT_TABLE, CASINO_MODE, THIS_SHOE
        profile.casino.change_rules(Rules(2, penetration=83))
        shoe = profile.casino.shoe
        shoe.stacked = parse_cards("2S TD 2H 9C")
        seat_of(profile).deal()
        left = parse_cards("AS AH AD AC AS AH 2D 2C 2S TS TH TC")
        shoe.copies[:52], shoe.remaining = bytes(map(left.count, range(52))), len(left)

    return saved_game(prepare=prepare)


def stored_game(pico, name="save"):
    """The whole save, from the safe place."""
    files = pico.safe_files()

    def open_file(path, mode):
        try:
            return files.open(path, mode)
        except FileNotFoundError:
            raise OSError(2) from None

    return FileStore(name, open_file, files.rename).read()


def with_files(files, board=None):
    pico = Pico(build_image(emulated_firmware(), files), board or load_board("pico"), usb=True)
    pico.run(300)
    return pico


def plays_as_the_simulator(pico, save, *buttons, limit_ms=5000):
    simulator = new_game(save=save).do("")
    pico.run_until(lambda: pico.chip.picture() == simulator.picture(), limit_ms)
    for button in buttons:
        pico.run(400)  # a press just after a new question decides nothing
        pico.press(button)
        simulator.tap(button)
        pico.run_until(lambda: pico.chip.picture() == simulator.picture(), limit_ms)


def tree(pico):
    """The Pico's files, and its folders, but for those that reserve the safe place."""
    files, folders = set(), set()
    for folder, _, names in pico.files().walk("/"):
        if RESERVING_FOLDER in folder:
            continue
        folders.add(folder.strip("/"))
        files.update(f"{folder}/{name}".strip("/") for name in names)
    return files, folders - {""}
