"""The file probes on the real interpreter, over a stand-in for the serial port."""

import pytest

from blackjack import __version__
from host_sim.device import bundle
from host_sim.device.serial_board import BoardError, SerialBoard
from host_sim.text.board_files import load_board
from tests.conftest import ROOT

GAME = (ROOT / "tests" / "fixtures" / "08b0a1b" / "full_table.sav").read_bytes()


def put_on_board(files):
    with SerialBoard("a port") as board:
        for path, data in files.items():
            board.write(path, data, lambda _: None)


def test_flash_installs_verifies_moves_the_game_to_safety_and_restarts(command, unix_pico):
    unix_pico.from_source = False
    stale = {"blackjack/ports/launcher.py": b"stale", "blackjack/gone/deep/old.mpy": b"stale"}
    put_on_board({"blackjack_data/save": GAME, "main.py": b"theirs", **stale})
    # The interpreter has no pins, and a panel on SPI is not looked for.
    status, output, _ = command("flash", "--port", "a port", "--board", "pico_spi")
    assert (status, "are in the safe place" in output) == (0, True)
    game = bundle.for_micropython(load_board("pico_spi"))
    assert unix_pico.files() == {**game, "main.py.kept1": b"theirs"}
    assert unix_pico.typed == b"\x04"
    with SerialBoard("a port") as board:  # the build must not have dropped this name
        assert board.call("game_version") == __version__
        assert "gone" not in board.call("names_in", "blackjack")
    unix_pico.from_source = True
    unix_pico.run("os.rename('blackjack', 'packed')")  # whose port needs pins
    assert unix_pico.start() == GAME


def test_a_name_stays_text_and_a_boards_error_is_named(unix_pico):
    name = "it's \"') + 1 #\\.py"
    with SerialBoard("a port") as board:
        board.write(name, b"", lambda _: None)
        assert unix_pico.files() == {name: b""}
        assert (board.read(name), board.read("missing")) == (b"", None)
        with pytest.raises(BoardError, match="OSError"):
            board.remove("missing")


def test_after_mip_the_game_starts_and_the_boards_own_main_py_is_kept(unix_pico):
    put_on_board({"main.py": b"theirs", "main.py.kept1": b"older"})
    script = (ROOT / "firmware" / "after_mip.py").read_text()
    assert b"run mip install first" in unix_pico.exec_raw(script)[1]
    for _ in range(2):
        put_on_board({"blackjack/main.py": b"ours"})
        assert not unix_pico.exec_raw(script)[1]
        kept = {"main.py.kept1": b"older", "main.py.kept2": b"theirs"}
        assert unix_pico.files() == {"main.py": b"ours", **kept}
