"""One UF2 that holds MicroPython and a littlefs with the game in it."""

from collections.abc import Container
from pathlib import Path, PurePosixPath
from typing import Any

from blackjack.board import Board
from host_sim.device import bundle
from host_sim.device.firmware import SAFE_OFFSET, Firmware, load_firmware, official_firmware
from host_sim.device.installed import RESERVING_FOLDER, SAFE_BLOCKS, SAVE_FILE
from host_sim.device.uf2 import PAGE_BYTES, SECTOR_BYTES, write_uf2
from host_sim.errors import UserError

IMAGE_NOTE = (
    "The image keeps the game and the wiring of release 2.0.0 or later, and replaces every other "
    "file.\nTo keep a game from release 1.0.0, run flash without BOOTSEL instead."
)
SET_UP_NOTE = "On any but the default wiring, the board asks about it on its screen."
_BAD_BLOCK = -84


class _Flash:
    """Notes every block that littlefs looks at.

    The image holds just those. One that was only read must go in too: an older file system's
    bytes there could pass for the newer half of a folder.
    """

    def __init__(self, size: int) -> None:
        self.buffer = bytearray(b"\xff" * size)
        self.touched: set[int] = set()
        self.on_offer: Container[int] = range(size // SECTOR_BYTES)

    def read(self, _config: Any, block: int, offset: int, size: int) -> bytearray:
        self.touched.add(block)
        start = block * SECTOR_BYTES + offset
        return self.buffer[start : start + size]

    def prog(self, _config: Any, block: int, offset: int, data: bytes) -> int:
        self.touched.add(block)
        start = block * SECTOR_BYTES + offset
        self.buffer[start : start + len(data)] = data
        return 0

    def erase(self, config: Any, block: int) -> int:
        if block not in self.on_offer:
            return _BAD_BLOCK  # so littlefs tries the next
        return self.prog(config, block, 0, b"\xff" * SECTOR_BYTES)

    def sync(self, _config: Any) -> int:
        return 0


def _littlefs() -> Any:
    try:
        from littlefs import LittleFS
    except ImportError:
        raise UserError(
            "only an image needs littlefs-python, which is not installed; "
            "run `make image`, or `pip install littlefs-python` (it may need a C compiler)"
        ) from None
    return LittleFS


def mount_littlefs(flash: Any, afresh: bool = False) -> Any:
    """With the rp2 port's geometry, and the newest disk format that MicroPython 1.24 reads."""
    file_system = _littlefs()(
        flash,
        mount=False,
        block_size=SECTOR_BYTES,
        block_count=len(flash.buffer) // SECTOR_BYTES,
        read_size=32,
        prog_size=PAGE_BYTES,
        cache_size=1024,
        lookahead_size=32,
        block_cycles=100,
        disk_version=0x00020001,
    )
    if afresh:
        file_system.format()
    file_system.mount()
    return file_system


def write_files(file_system: Any, files: bundle.Files) -> None:
    for path, data in files.items():
        if "/" in path:
            file_system.makedirs(str(PurePosixPath(path).parent), exist_ok=True)
        with file_system.open(path, "wb") as file:
            file.write(data)


def _reserve(file_system: Any, flash: _Flash, blocks: range) -> None:
    """A file of one block's length owns that block, and littlefs never looks inside it."""
    others = flash.on_offer = {*range(len(flash.buffer) // SECTOR_BYTES)} - {*blocks}
    file_system.mkdir(RESERVING_FOLDER)
    for block in blocks:
        with file_system.open(f"{RESERVING_FOLDER}/{block}", "wb", buffering=0) as file:
            flash.on_offer = (block,)
            file.write(bytes(SECTOR_BYTES))
            flash.on_offer = others


def build_image(firmware: Firmware, files: bundle.Files, with_safe_place: bool = False) -> bytes:
    flash = _Flash(firmware.files_bytes)
    file_system = mount_littlefs(flash, afresh=True)
    first = (SAFE_OFFSET - firmware.files_offset) // SECTOR_BYTES
    safe_blocks = range(first, first + SAFE_BLOCKS * with_safe_place)
    if safe_blocks:
        _reserve(file_system, flash, safe_blocks)
    write_files(file_system, files)
    pages = dict(firmware.pages)
    for block in flash.touched.difference(safe_blocks):
        for offset in range(block * SECTOR_BYTES, (block + 1) * SECTOR_BYTES, PAGE_BYTES):
            pages[firmware.files_offset + offset] = bytes(
                flash.buffer[offset : offset + PAGE_BYTES]
            )
    return write_uf2(pages, firmware.target)


def game_files(board: Board | None) -> bundle.Files:
    """With no board, there is no board file, and the game finds its own wiring."""
    files = bundle.for_micropython(board or Board({}))
    return {path: data for path, data in files.items() if board or path != bundle.BOARD_FILE}


def game_image(firmware: Firmware, board: Board | None, save: bytes = b"") -> bytes:
    """The board moves `save` into the safe place as it starts, and sets aside the game there."""
    _littlefs()  # if it is missing, say so before the seconds that a build takes
    files = game_files(board) | ({SAVE_FILE: save} if save else {})
    return build_image(firmware, files, with_safe_place=True)


def firmware_for(board_name: str | None, firmware_path: Path | None) -> Firmware:
    """A MacroPad may never start from cold on the Pico's build, whose timings are too quick."""
    name = Path(board_name or "").stem.lower()
    firmware = load_firmware(firmware_path) if firmware_path else None
    is_unfit = not firmware or (name == "macropad" and firmware.name != "Feather RP2040")
    if is_unfit and ("feather" in name or "macropad" in name):
        raise UserError(
            f"{board_name} needs the Feather RP2040's MicroPython: pass it with --micropython; "
            "it is at https://micropython.org/download/ADAFRUIT_FEATHER_RP2040/"
        )
    return firmware or official_firmware()
