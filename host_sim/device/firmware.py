"""MicroPython's own UF2: where to get it, and where it keeps its files."""

import re
import struct
from dataclasses import dataclass
from pathlib import Path

import platformdirs

from host_sim.device.runtime import Runtime
from host_sim.device.uf2 import (
    FLASH_START,
    LARGEST_FLASH_BYTES,
    PAGE_BYTES,
    SECTOR_BYTES,
    Pages,
    Target,
    read_target,
    read_uf2,
)
from host_sim.errors import UserError

# The release that the emulator tests run.
OFFICIAL_NAME = "RPI_PICO-20250415-v1.25.0.uf2"
OFFICIAL_URL = "https://micropython.org/resources/firmware/" + OFFICIAL_NAME
# Not from micropython.org itself. It is the hash of the image that the tests boot, and two
# unrelated projects record the same for that release: the tamp compressor's test data, and the
# script that builds the LM04B's firmware from this URL.
OFFICIAL_SHA256 = "e0c40eacf1afc550a6add74888c48bb981b28788a6d75a62a0e2444e997b9864"
_LARGEST_FILE_BYTES = 2 * LARGEST_FLASH_BYTES

# (chip, offset, size) of the file system, from ports/rp2/boards in MicroPython 1.24 to 1.29.
_KNOWN_LAYOUTS = {
    ("RP2040", 0x0A0000, 1408 * 1024): "Pico",
    ("RP2040", 0x12C000, 848 * 1024): "Pico W",
    ("RP2040", 0x100000, 7168 * 1024): "Feather RP2040",
    ("RP2350", 0x100000, 3072 * 1024): "Pico 2",
    ("RP2350", 0x180000, 2560 * 1024): "Pico 2 W",
}
# Inside every one of those, so that the game outlasts a change of MicroPython too. It is clear of
# the last sector of any flash, which an RP2350's image erases. Every release must keep it.
SAFE_OFFSET = 0x1E0000
# The Pico SDK's binary info for a block device (type 7) with MicroPython's tag. A pointer to its
# name follows, then its address and size.
_BLOCK_DEVICE = re.compile(rb"\x07\x00MP...\x10(...\x10....)", re.DOTALL)


@dataclass(frozen=True)
class Firmware:
    pages: Pages
    files_offset: int
    files_bytes: int
    name: str  # of the board that it is for
    target: Target
    version: tuple[int, ...]

    @property
    def chip(self) -> str:
        return self.target.chip


def first_safe_block(files_bytes: int) -> int | None:
    """Where the safe place starts in a file system of that size, if its layout is known."""
    offsets = {size: offset for _, offset, size in _KNOWN_LAYOUTS}
    return (SAFE_OFFSET - offsets[files_bytes]) // SECTOR_BYTES if files_bytes in offsets else None


def parse_firmware(data: bytes) -> Firmware:
    pages, target = read_uf2(data), read_target(data)
    end = max(pages) + PAGE_BYTES
    program = b"".join(pages.get(offset, bytes(PAGE_BYTES)) for offset in range(0, end, PAGE_BYTES))
    version = re.search(rb"MicroPython v(\d{1,3})\.(\d{1,3})", program)
    if not version:
        raise UserError("it is not MicroPython")
    for match in _BLOCK_DEVICE.finditer(program):
        address, size = struct.unpack("<II", match[1])
        offset = address - FLASH_START
        if name := _KNOWN_LAYOUTS.get((target.chip, offset, size)):
            if end > offset:
                raise UserError("it already holds files; use plain MicroPython")
            release = tuple(map(int, version.groups()))
            Runtime("MicroPython", release, f"{name} ({target.chip})").require_supported()
            if re.search(rb"Raspberry Pi Pico ?2 W", program):
                name = "Pico 2 W"  # its first previews had the Pico 2's layout
            return Firmware(pages, offset, size, name, target, release)
    boards = ", ".join(_KNOWN_LAYOUTS.values())
    raise UserError(
        f"its flash layout is not one that is known ({boards}); install it, then use flash"
    )


def load_firmware(path: Path) -> Firmware:
    with path.open("rb") as file:
        data = file.read(_LARGEST_FILE_BYTES + 1)
    try:
        return parse_firmware(data)
    except UserError as error:
        raise UserError(f"cannot use {path}: {error}") from None


def cache_path() -> Path:
    return platformdirs.user_cache_path("pico-blackjack", appauthor=False) / OFFICIAL_NAME


def official_firmware() -> Firmware:
    """From the cache, or else downloaded into it."""
    import pooch  # slow to import, and seldom needed

    path = cache_path()
    try:
        pooch.retrieve(OFFICIAL_URL, OFFICIAL_SHA256, path.name, path.parent)
    except (OSError, ValueError) as error:
        reason = error if isinstance(error, OSError) else "its SHA-256 is not the known one"
        raise UserError(
            f"cannot download {OFFICIAL_URL}; "
            f"download it yourself and pass it with --micropython ({reason})"
        ) from None
    return load_firmware(path)
