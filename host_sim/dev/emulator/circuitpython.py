"""An emulated Pico that runs CircuitPython. Making its drive needs mtools."""

import subprocess
import tempfile
from pathlib import Path
from unittest.mock import patch

from blackjack.board import Board
from blackjack.save.journal_store import JournalStore
from host_sim.dev.emulator.pico import Pico
from host_sim.device.bundle import Files
from host_sim.device.uf2 import PAGE_BYTES, read_uf2, write_uf2

DRIVE_OFFSET, NVM_OFFSET = 0x100000, 0xFF000
SPINNING_MS = 3000  # at power-on; slow to emulate, so it is skipped
_DRIVE_SECTORS = 2048
_TRIES, _SETTING_AN_ALARM_MS = 100, 0.05


def nvm_with(save: bytes) -> bytes:
    nvm = bytearray(b"\xff" * (DRIVE_OFFSET - NVM_OFFSET))
    if save:
        store = JournalStore(nvm)
        store.read()
        store.write(save)
    return bytes(nvm)


def boot_circuitpython(uf2: Path, board: Board, files: Files, nvm: bytes = b"") -> Pico:
    """With `files` on CIRCUITPY, and a computer on its USB port."""
    with tempfile.TemporaryDirectory() as folder:
        drive, image = Path(folder) / "CIRCUITPY", Path(folder) / "drive.img"
        for path, data in files.items():
            (drive / path).parent.mkdir(parents=True, exist_ok=True)
            (drive / path).write_bytes(data)
        subprocess.run(["mformat", "-C", "-i", image, "-T", str(_DRIVE_SECTORS), "::"], check=True)
        subprocess.run(["mcopy", "-s", "-i", image, *drive.iterdir(), "::"], check=True)
        regions = {DRIVE_OFFSET: image.read_bytes(), NVM_OFFSET: nvm}
    pages = read_uf2(uf2.read_bytes())
    for start, data in regions.items():
        for offset in range(0, len(data), PAGE_BYTES):
            pages[start + offset] = data[offset : offset + PAGE_BYTES]
    pico = Pico(write_uf2(pages), board, usb=True)
    for _ in range(SPINNING_MS // 1000):
        pico.run(40)
        leap(pico, 1000)
    return pico


def leap(pico: Pico, duration_ms: float) -> None:
    """Skips time, but never between a look at the clock and the alarm that is set by it.

    CircuitPython would wait for that alarm for ever, or stop scanning the buttons.
    """
    timer = pico.mcu.timer
    with patch.object(timer, "read_uint32", wraps=timer.read_uint32) as read:
        for _ in range(_TRIES):  # a loop that spins on the clock never looks away
            read.reset_mock()
            pico.run(_SETTING_AN_ALARM_MS)
            if pico.mcu.core.waiting or not (read.called or pico.mcu.core.ipsr):
                break
    while pico.mcu.core.ipsr:  # the tick's own interrupt sets the next one
        pico.run(_SETTING_AN_ALARM_MS)
    pico.skip(duration_ms)
