import pytest

from blackjack.save.file_store import FileStore
from host_sim.dev.emulator.pico import SAVE_FILE, Pico, firmware_path
from host_sim.errors import UserError
from host_sim.text.board_files import load_board
from tests.playing import Panel, saved_game


def pytest_collection_modifyitems(items):
    for item in items:
        if item.path.parent.name == "pico":
            item.add_marker(pytest.mark.pico)


@pytest.fixture(scope="session")
def micropython_uf2():
    """Found before the tests' private folders hide the download cache."""
    try:
        return firmware_path()
    except UserError as error:
        pytest.exit(str(error), returncode=1)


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


def stored_game(pico):
    """The whole save, from the files that it is kept in."""
    files = pico.files()

    def open_file(path, mode):
        try:
            return files.open(path, mode)
        except FileNotFoundError:
            raise OSError(2) from None

    return FileStore(SAVE_FILE, open_file, files.rename).read()
