"""`backup`, `restore` and `image --save`."""

import os
import struct
from binascii import crc32

import pytest
from littlefs import UserContext

from blackjack.save import codec
from blackjack.save.file_store import FileStore
from blackjack.save.journal_store import JournalStore
from host_sim.device.image import mount_littlefs
from host_sim.device.uf2 import read_uf2
from host_sim.sim.save_files import locked
from tests.conftest import ROOT
from tests.helpers.breadboard import plug_in
from tests.helpers.fake_firmware import fake_firmware
from tests.helpers.folders import contents
from tests.helpers.playing import new_game

OLD_GAME = ROOT / "tests" / "fixtures" / "version1" / "mid_split.sav"


def sealed(body):
    return body + struct.pack("<I", crc32(body))


@pytest.fixture(params=["micropython", "circuitpython"])
def pico(request, monkeypatch, tmp_path):
    """Its `store()` is what the game on it would open."""
    monkeypatch.chdir(tmp_path)
    pico = plug_in(monkeypatch, tmp_path)
    pico.name = request.param

    def store():
        if pico.name == "circuitpython":
            return JournalStore(pico.nvm)
        (pico.folder / "blackjack_data").mkdir(exist_ok=True)
        return FileStore(str(pico.folder / "blackjack_data" / "save"), open, os.replace)

    pico.store = store
    return pico


def played_on(pico):
    new_game(store=pico.store()).do("H H S H S H")
    save = pico.store().read()
    codec.decode(save, bytes)
    return save


def test_backup_copies_the_game_as_it_stands(command, pico, tmp_path):
    save = played_on(pico)
    (tmp_path / "my game").write_bytes(OLD_GAME.read_bytes())
    assert command("backup", "--port", "p", "-o", "my game")[0] == 0
    assert ((tmp_path / "my game").read_bytes(), pico.restarts) == (save, 1)


def test_a_second_backup_keeps_the_game_that_the_first_one_holds(command, pico, tmp_path):
    first = played_on(pico)
    for _ in range(2):
        assert "Kept" not in command("backup", "--port", "p", "-o", "game.sav")[1]
    second = played_on(pico)
    for _ in range(2):
        (tmp_path / "game.sav").write_bytes(first)
        assert "as game.replaced1.sav" in command("backup", "--port", "p", "-o", "game.sav")[1]
    saves = {path.name: path.read_bytes() for path in tmp_path.glob("*.sav")}
    assert saves == {"game.sav": second, "game.replaced1.sav": first}


def test_backup_also_copies_what_the_board_has_set_aside(command, pico, tmp_path):
    first, store = played_on(pico), pico.store()
    store.read()
    store.set_aside()
    store.write(codec.encode(new_game().profile))
    assert "game.kept1.sav" in command("backup", "--port", "p", "-o", "game.sav")[1]
    assert (tmp_path / "game.kept1.sav").read_bytes() == first


def test_backup_leaves_a_file_that_a_simulator_is_playing(refused, pico, tmp_path):
    played_on(pico)
    with locked(tmp_path / "game.sav"):
        assert "another simulator" in refused("backup", "--port", "p", "-o", "game.sav")


@pytest.mark.parametrize(
    ("words", "name"),
    [("detect", "a.sav"), ("image", "a.uf2"), ("chart", "a.csv"), ("web", "a.html")],
)
def test_no_other_output_goes_over_a_game(refused, tmp_path, words, name):
    (tmp_path / name).write_bytes(OLD_GAME.read_bytes())
    assert "holds a saved game" in refused(words, "-o", tmp_path / name)
    assert (tmp_path / name).read_bytes() == OLD_GAME.read_bytes()


def test_an_older_game_that_is_restored_stays_the_boards_game(command, pico, tmp_path):
    played_on(pico)
    (store := pico.store()).read()
    store.set_aside()  # as an older release does
    played_on(pico)
    (tmp_path / "a.sav").write_bytes(OLD_GAME.read_bytes())
    assert command("restore", "a.sav", "--port", "p")[0] == 0
    assert new_game(store=pico.store()).store.read() == OLD_GAME.read_bytes()


def test_restore_keeps_what_it_replaces_and_can_be_undone(command, pico, tmp_path):
    theirs, old = played_on(pico), OLD_GAME.read_bytes()
    (tmp_path / "a.sav").write_bytes(old)
    (tmp_path / "a.replaced1.sav").write_bytes(b"taken")
    assert "a.replaced2.sav" in command("restore", "a.sav", "--port", "p")[1]
    assert pico.store().read() == old
    if pico.name == "micropython":
        assert contents(pico.folder)["blackjack_data/save.kept1"] == theirs
    assert "already has" in command("restore", "a.sav", "--port", "p")[1]
    assert command("restore", "a.replaced2.sav", "--port", "p")[0] == 0
    assert pico.store().read() == theirs
    assert (tmp_path / "a.replaced1.sav").read_bytes() == b"taken"


def test_a_board_that_has_never_played(command, refused, pico, tmp_path):
    assert "no saved game" in refused("backup", "--port", "p", "-o", "a.sav")
    assert command("restore", OLD_GAME, "--port", "p")[0] == 0
    assert pico.store().read() == OLD_GAME.read_bytes()


@pytest.mark.parametrize(
    ("data", "fault"),
    [
        (b"", "not a saved game"),
        (b"Dear Sam,", "not a saved game"),
        (OLD_GAME.read_bytes()[:-9], "damaged"),
        (sealed(b"PBJ\x07 whatever comes next"), "newer release"),
    ],
    ids=range(4),
)
def test_a_bad_file_never_reaches_a_board(refused, monkeypatch, tmp_path, data, fault):
    pico = plug_in(monkeypatch, tmp_path)
    (tmp_path / "a.sav").write_bytes(data)
    assert fault in refused("restore", tmp_path / "a.sav", "--port", "p")
    assert fault in refused("image", "--save", tmp_path / "a.sav", "-o", tmp_path / "a.uf2")
    assert (pico.now_ms, (tmp_path / "a.uf2").exists()) == (0, False)


def test_backup_overwrites_neither_a_document_nor_a_good_backup_with_damage(
    refused, pico, tmp_path
):
    store = pico.store()
    store.read()
    store.write(OLD_GAME.read_bytes()[:-1])
    files = {"letter.txt": b"Dear Sam,", "a.sav": OLD_GAME.read_bytes()}
    for (name, data), fault in zip(files.items(), ("left alone", "damaged"), strict=True):
        (tmp_path / name).write_bytes(data)
        assert fault in refused("backup", "--port", "p", "-o", name)
        assert (tmp_path / name).read_bytes() == data


def test_a_board_with_an_older_release_must_be_updated_first(refused, pico, tmp_path):
    def exec_raw(code, timeout, real_exec=pico.exec_raw):
        return (b"'1.0.0'", b"") if "repr(game_version" in code else real_exec(code, timeout)

    pico.exec_raw = exec_raw
    assert "run flash first" in refused("restore", OLD_GAME, "--port", "p")
    assert not pico.store().read()


def test_the_image_can_hold_a_game(command, tmp_path):
    (tmp_path / "in.uf2").write_bytes(fake_firmware())
    output = tmp_path / "out.uf2"
    assert (
        command("image", "--micropython", tmp_path / "in.uf2", "--save", OLD_GAME, "-o", output)[0]
        == 0
    )
    flash = UserContext(1408 * 1024)
    for offset, page in read_uf2(output.read_bytes()).items():
        if offset >= 0xA0000:
            flash.buffer[offset - 0xA0000 : offset - 0xA0000 + 256] = page
    files = mount_littlefs(flash)
    with files.open("blackjack_data/save", "rb") as file:
        assert file.read() == OLD_GAME.read_bytes()


def test_backup_to_a_device_names_no_option_that_it_lacks(refused):
    error = refused("backup", "-o", os.devnull)
    assert "needs a file" in error
    assert "--save" not in error
