"""A plain `flash` over the very files that each earlier release installed, in mid-game.

On MicroPython, an image is then dragged over that.
"""

import ast

import pytest

from blackjack.save import codec
from blackjack.save.journal_store import JournalStore
from blackjack.ui.gestures import S
from host_sim.dev.emulator.circuitpython import DRIVE_OFFSET, NVM_OFFSET, boot_circuitpython
from host_sim.dev.emulator.pico import Pico, emulated_firmware
from host_sim.dev.emulator.serial_port import serial_port
from host_sim.device import bundle
from host_sim.device.image import game_image
from host_sim.device.installed import SAVE_FILE
from host_sim.text.board_files import parse_board
from tests.helpers.folders import BANNER, contents, put
from tests.helpers.playing import new_game
from tests.helpers.releases import FIRST, SECOND, THIRD, run_release
from tests.pico.conftest import plays_as_the_simulator, stored_game, tree, with_files

WIRING = "SDA = 2\nSCL = 3\nBUTTON_H = 10\nBUTTON_S = 11"
# It is left in a hand at the Casino. Later releases then go on to a test on the Tour.
OLD_RELEASE = """
from blackjack.board import Board
from blackjack.save.journal_store import JournalStore
from host_sim.device import bundle
from host_sim.virtual.handheld import Handheld
wiring = {{}}
exec({wiring!r}, {{}}, wiring)
board, nvm = Board(wiring), bytearray(b"\\xff" * 4096)
game = Handheld(board, lambda: b"old", JournalStore(nvm), [36, 32, 37, 33] * 3)
if {has_tour}:
    from blackjack.ui.navigation import jump
    game.app.navigator.go(jump("table", 1))
    game.perform([("tap", 0)])
    game.app.navigator.go(jump("tour_table", 1, 2))
    game.perform([("tap", 1), ("tap", 0)])
else:
    game.app.profile.change("mode", 1)
    game.app.go_home(1)
    game.perform([("tap", 0)])
print((bundle.for_{runtime}(board), game.store.read(), bytes(nvm)))
"""


def installed_by(release, runtime, folder):
    """Its files, its save, and that save as CircuitPython keeps it."""
    code = OLD_RELEASE.format(wiring=WIRING, runtime=runtime, has_tour=release != FIRST)
    files, save, nvm = ast.literal_eval(run_release(release, folder, code))
    assert hands_in_play(save) == [True, release != FIRST]
    return files, save, nvm


def hands_in_play(save):
    return [table.in_play() for table in codec.decode(save, bytes).tables[1:3]]


def check_that_it_plays_on(pico, save, read_save):
    """Standing ends the hand that was left, and leaves any other as it was."""
    plays_as_the_simulator(pico, save, S, limit_ms=6000)
    assert read_save() == new_game(save=save).do("S").store.data != save


@pytest.mark.parametrize("release", [FIRST, SECOND, THIRD])
def test_micropython_upgrades_and_keeps_its_wiring_and_game(command, tmp_path, release):
    old_files, save, _ = installed_by(release, "micropython", tmp_path)
    pico = with_files(old_files | {SAVE_FILE: save}, parse_board(WIRING))
    pico.run_until(pico.chip.is_lit)
    with serial_port(pico) as port:
        assert command("flash", "--port", port)[::2] == (0, "")
    wanted = bundle.for_micropython(pico.board)
    files, folders = tree(pico)
    assert {path: pico.read_file(path) for path in files} == wanted
    assert folders == {"blackjack", "blackjack_data"}
    pico = Pico(pico.flash_image(dragged=game_image(emulated_firmware(), None)), pico.board)
    check_that_it_plays_on(pico, save, lambda: stored_game(pico))


@pytest.mark.parametrize("release", [FIRST, SECOND, THIRD])
def test_circuitpython_upgrades_and_keeps_its_wiring_and_game(
    command, circuitpython_uf2, tmp_path, release
):
    old_files, save, nvm = installed_by(release, "circuitpython", tmp_path)
    drive, board = tmp_path / "CIRCUITPY", parse_board(WIRING)
    banner = {"boot_out.txt": BANNER.format("9.2.9").encode()}
    put(drive, old_files | banner)
    assert command("flash", "--port", drive)[::2] == (0, "")
    assert contents(drive) == bundle.for_circuitpython(board) | banner
    assert all(any(path.iterdir()) for path in drive.rglob("*") if path.is_dir())
    pico = boot_circuitpython(circuitpython_uf2, board, contents(drive), nvm)
    check_that_it_plays_on(
        pico, save, lambda: JournalStore(bytearray(pico.mcu.flash[NVM_OFFSET:DRIVE_OFFSET])).read()
    )
