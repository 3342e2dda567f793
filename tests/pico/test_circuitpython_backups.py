"""`backup` and `restore` against real CircuitPython, whose save is a journal in nvm."""

import os
from pathlib import Path

import pytest

from blackjack.save.journal_store import JournalStore
from host_sim.dev.emulator.pico import Pico
from host_sim.dev.emulator.serial_port import serial_port
from host_sim.device.uf2 import PAGE_BYTES, SECTOR_BYTES, read_uf2, write_uf2
from host_sim.text.board_files import load_board
from tests.pico.test_flashing import OLD_GAME, VERSION_1

NVM_OFFSET = 0xFF000


def test_its_game_is_backed_up_and_another_restored(command, tmp_path):
    if not os.environ.get("CIRCUITPYTHON_UF2"):
        pytest.skip("needs CIRCUITPYTHON_UF2 set to CircuitPython for the Pico")
    pages = read_uf2(Path(os.environ["CIRCUITPYTHON_UF2"]).read_bytes())
    journal = (VERSION_1 / "journal.nvm").read_bytes()
    for offset in range(0, SECTOR_BYTES, PAGE_BYTES):
        pages[NVM_OFFSET + offset] = journal[offset : offset + PAGE_BYTES]
    pico = Pico(write_uf2(pages), load_board("pico"), usb=True)
    pico.run_until(lambda: b"Press any key" in pico.serial_output, 30000)
    (tmp_path / "other.sav").write_bytes(OLD_GAME)
    with serial_port(pico) as port:
        assert command("backup", "--port", port, "-o", tmp_path / "a.sav")[::2] == (0, "")
        assert command("restore", tmp_path / "other.sav", "--port", port)[::2] == (0, "")
    assert (tmp_path / "a.sav").read_bytes() == JournalStore(bytearray(journal)).read()
    assert JournalStore(bytearray(pico.mcu.flash[NVM_OFFSET:][:SECTOR_BYTES])).read() == OLD_GAME
