"""The place that an image leaves alone, on the real interpreter. tests/pico boots it."""

import random

import pytest

from blackjack.save import codec
from host_sim.device.firmware import SAFE_OFFSET, parse_firmware
from host_sim.device.image import build_image, mount_littlefs, write_files
from host_sim.device.installed import SAVE_FILE, game_folder, installed_board
from host_sim.device.safe_place import make_game_safe
from host_sim.device.serial_board import SerialBoard
from host_sim.device.uf2 import read_uf2
from tests.conftest import ROOT
from tests.helpers.fake_firmware import fake_firmware, fake_pico_2_firmware
from tests.helpers.flash_models import SECTOR, Flash
from tests.helpers.playing import new_game
from tests.helpers.unix_pico import FLASH_BYTES, PICO_FILES, PICO_W_FILES

FIXTURES = ROOT / "tests" / "fixtures" / "08b0a1b"
GAME, OTHER, THIRD = (
    (FIXTURES / f"{name}.sav").read_bytes() for name in ("full_table", "checkout", "challenge")
)
SAFE = slice(SAFE_OFFSET, SAFE_OFFSET + 16 * SECTOR)
BLOCKS = range(320, 336)  # the same, in a Pico's file system
WIRING = b"SDA = 2\nSCL = 3\nBUTTON_H = 10\nBUTTON_S = 11\n"
THEIRS = {
    "notes.txt": b"short",
    "photos/cat.raw": random.Random(1).randbytes(9000),
    "photos/old/dog.raw": random.Random(2).randbytes(600),
}
FILL_THE_ROOT = """
try:
    with open("/filler", "wb") as file:
        while True:
            file.write(bytes(4096))
except OSError:
    pass
"""


def image(files=None, offset=PICO_FILES):
    firmware = parse_firmware(fake_firmware(offset=offset, size=FLASH_BYTES - offset))
    return build_image(firmware, {"main.py": b"game"} | (files or {}), with_safe_place=True)


def give_files(pico, files, blocks=BLOCKS):
    """As on a board with its own MicroPython. The files and their folders take those blocks."""

    class Steered(Flash):
        def erase(self, config, block):
            is_refused = block > 1 and block not in blocks
            return -84 if is_refused else super().erase(config, block)

    flash = Steered(b"\xff" * (FLASH_BYTES - pico.files_offset))
    write_files(mount_littlefs(flash, afresh=True), files)
    pico.flash = bytes(pico.files_offset) + flash.buffer


def made_safe():
    with SerialBoard("a port") as remote:
        return make_game_safe(remote)


def cuts(pico, action):
    """Leaves the flash as a power cut would: after each write, and in the middle of each."""
    flash = bytearray(pico.flash)
    action()
    for start, data in pico.run("print(repr(writes))"):
        for part in (data[: len(data) // 2], data):
            flash[start : start + len(part)] = part
            pico.flash = flash
            yield


@pytest.fixture
def backed_up(command, tmp_path):
    """The board's game, and the set of those that it has set aside."""

    def run():
        for path in tmp_path.glob("game*.sav"):
            path.unlink()
        assert command("backup", "--port", "p", "-o", tmp_path / "game.sav")[0] == 0
        kept = {path.read_bytes() for path in tmp_path.glob("game.kept*.sav")}
        return (tmp_path / "game.sav").read_bytes(), kept

    return run


@pytest.mark.parametrize(
    "source",
    [
        fake_firmware(),
        fake_firmware(offset=PICO_W_FILES, size=848 * 1024),
        fake_firmware(offset=0x100000, size=7168 * 1024),
        fake_pico_2_firmware(),
        fake_pico_2_firmware(0x180000),
    ],
    ids=["Pico", "Pico W", "Feather", "Pico 2", "Pico 2 W"],
)
def test_no_image_has_a_page_in_the_place_even_if_its_files_lie_all_round_it(source):
    firmware = parse_firmware(source)
    large = {"large": bytes(min(firmware.files_bytes * 5 // 6, 1 << 20))}
    pages = read_uf2(build_image(firmware, large, with_safe_place=True))
    assert SAFE_OFFSET == 0x1E0000, "every release must look for the game where the last left it"
    assert SAFE.stop in pages
    assert not [offset for offset in pages if SAFE.start <= offset < SAFE.stop]


@pytest.mark.parametrize("held", [b"\xff", b"\0", b"another program's data"], ids=str)
def test_a_game_outlasts_images_of_any_size_and_a_full_root(unix_pico, held):
    unix_pico.flash = (held * FLASH_BYTES)[:FLASH_BYTES]
    unix_pico.drag(image())
    assert unix_pico.start() == b""
    unix_pico.play(GAME)
    for size, offset in ((900_000, PICO_FILES), (10, PICO_W_FILES), (10, PICO_FILES)):
        unix_pico.run(FILL_THE_ROOT)
        unix_pico.drag(image({"more": bytes(size)}, offset))
        unix_pico.files_offset = offset
        assert unix_pico.start() == GAME


def test_a_game_in_an_image_sets_the_present_one_aside_once(unix_pico, backed_up):
    unix_pico.drag(image())
    unix_pico.play(GAME)
    unix_pico.drag(image({SAVE_FILE: OTHER}))
    assert backed_up() == (OTHER, {GAME})  # even before the board has started
    for _ in cuts(unix_pico, unix_pico.start):
        assert unix_pico.start() == OTHER
        assert unix_pico.run("print(repr(open('/blackjack_safe/save.kept1', 'rb').read()))") == GAME
    unix_pico.play(THIRD)
    assert (unix_pico.start(), backed_up()) == (THIRD, (THIRD, {GAME}))


def with_bankroll(dollars):
    profile = codec.decode(OTHER, bytes)
    profile.casino.idle_bankroll = dollars
    return codec.encode(profile)


def test_a_game_moves_in_beside_more_set_aside_games_than_fit(unix_pico, backed_up):
    kept = {f"{SAVE_FILE}.kept{number}": with_bankroll(number) for number in range(1, 17)}
    unix_pico.drag(image(kept | {SAVE_FILE: GAME}))
    assert unix_pico.start() == GAME
    assert SAVE_FILE not in unix_pico.files()
    assert backed_up() == (GAME, set(kept.values()))


def test_set_aside_games_never_crowd_out_play(unix_pico, backed_up, command, tmp_path):
    games = [GAME, OTHER, THIRD, *map(with_bankroll, range(100, 109))]
    assert len(set(games)) == 12
    for game in games:
        unix_pico.drag(image({SAVE_FILE: game}))
        assert unix_pico.start() == game
    assert backed_up()[1] >= {*games[:6], games[-2]}
    for game in games[:3]:
        (tmp_path / "a.sav").write_bytes(game)
        assert command("restore", tmp_path / "a.sav", "--port", "p")[0] == 0
        assert unix_pico.start() == game


def test_flash_moves_the_users_files_out_of_the_way_and_the_games_in(unix_pico, backed_up):
    first, played = (new_game().do(script).store.data for script in ("H", "H S"))
    ours = {SAVE_FILE: first, f"{SAVE_FILE}.kept1": OTHER, "blackjack_board.py": WIRING}
    give_files(unix_pico, THEIRS | ours)
    unix_pico.play(played)
    assert f"{SAVE_FILE}.recent" in unix_pico.files()
    assert "are in the safe place" in made_safe()
    assert unix_pico.files() == THEIRS | {"blackjack_board.py": WIRING}
    unix_pico.drag(image())
    assert (unix_pico.start(), backed_up()) == (played, (played, {OTHER}))
    assert unix_pico.wiring()["sda"] == 2
    with SerialBoard("a port") as remote:  # as flash, doctor and detect see it
        assert (installed_board(remote).sda, game_folder(remote)) == (2, "blackjack_safe")
    unix_pico.drag(image({"blackjack_board.py": WIRING.replace(b"SDA = 2", b"SDA = 6")}))
    assert unix_pico.wiring()["sda"] == 6


def test_a_power_cut_at_any_point_of_that_loses_nothing(unix_pico):
    give_files(unix_pico, THEIRS | {SAVE_FILE: GAME})
    for count, _ in enumerate(cuts(unix_pico, made_safe)):
        assert unix_pico.start() == GAME
        assert unix_pico.files().items() >= THEIRS.items()
        if count % 25 == 0:
            assert "are in the safe place" in made_safe()
            assert (unix_pico.start(), unix_pico.files()) == (GAME, THEIRS)
    assert count > 100


@pytest.mark.parametrize(
    ("offset", "filler", "reason"),
    [(PICO_FILES, 340, "no room"), (0x100000, 0, "not a known one")],
    ids=["full", "unknown"],
)
def test_where_it_cannot_be_done_the_game_stays_and_it_says_so(unix_pico, offset, filler, reason):
    unix_pico.files_offset = offset
    files = {SAVE_FILE: GAME, "filler": bytes(filler * 4080)}
    give_files(unix_pico, files, range(352))
    said = made_safe()
    assert ("The game stays" in said, reason in said) == (True, True)
    assert (unix_pico.start(), unix_pico.files()) == (GAME, files)


@pytest.mark.parametrize("blocks", [BLOCKS[:1], BLOCKS[-1:], BLOCKS], ids=["first", "last", "all"])
def test_without_its_reserving_files_the_place_is_left_alone_until_flash(
    unix_pico, backed_up, blocks
):
    unix_pico.drag(image())
    unix_pico.play(GAME)
    unix_pico.run(f"for block in {list(blocks)}: os.remove('/blackjack_reserved/%d' % block)")
    place = unix_pico.flash[SAFE]
    unix_pico.play(OTHER)
    assert (unix_pico.start(), unix_pico.flash[SAFE]) == (OTHER, place)
    assert "are in the safe place" in made_safe()
    assert backed_up() == (OTHER, {GAME})


def test_it_can_be_done_when_the_next_free_block_is_just_before_the_place(unix_pico):
    """A new folder would then take a block of the place, without erasing it."""
    for turn in range(3):
        give_files(unix_pico, {"filler": bytes(317 * 4088 - 100 - turn)}, range(BLOCKS[0] - 1))
        assert "are in the safe place" in made_safe()


def test_copies_of_the_reserving_files_reserve_nothing(unix_pico):
    copies = {f"blackjack_reserved/{block}": bytes(SECTOR) for block in BLOCKS}
    give_files(unix_pico, THEIRS)
    with SerialBoard("a port") as remote:
        for path, data in copies.items():
            remote.write(path, data, lambda _: None)
    unix_pico.play(GAME)
    assert unix_pico.files() == THEIRS | {SAVE_FILE: GAME}
