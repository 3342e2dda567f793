"""MicroPython's own UF2: where to get it, and where it keeps its files."""

import http.client
import re
import struct
import urllib.request
from dataclasses import dataclass
from pathlib import Path

import platformdirs

from host_sim.device.runtime import Runtime
from host_sim.device.uf2 import FLASH_START, LARGEST_FLASH_BYTES, PAGE_BYTES, Pages, read_uf2
from host_sim.errors import UserError
from host_sim.outputs import write_whole

# The release that the emulator tests run.
OFFICIAL_NAME = "RPI_PICO-20250415-v1.25.0.uf2"
OFFICIAL_URL = "https://micropython.org/resources/firmware/" + OFFICIAL_NAME
_LARGEST_FILE_BYTES = 2 * LARGEST_FLASH_BYTES

# (offset, size) of the file system, from ports/rp2/boards in MicroPython 1.24 to 1.29.
_KNOWN_LAYOUTS = {
    (0x0A0000, 1408 * 1024): "Pico",
    (0x12C000, 848 * 1024): "Pico W",
    (0x100000, 7168 * 1024): "Feather RP2040",
}
# The Pico SDK's binary info for a block device (type 7) with MicroPython's tag. A pointer to its
# name follows, then its address and size.
_BLOCK_DEVICE = re.compile(rb"\x07\x00MP...\x10(...\x10....)", re.DOTALL)


@dataclass(frozen=True)
class Firmware:
    pages: Pages
    files_offset: int
    files_bytes: int


def parse_firmware(data: bytes) -> Firmware:
    pages = read_uf2(data)
    end = max(pages) + PAGE_BYTES
    program = b"".join(pages.get(offset, bytes(PAGE_BYTES)) for offset in range(0, end, PAGE_BYTES))
    version = re.search(rb"MicroPython v(\d{1,3})\.(\d{1,3})", program)
    if not version:
        raise UserError("it is not MicroPython")
    for match in _BLOCK_DEVICE.finditer(program):
        address, size = struct.unpack("<II", match[1])
        offset = address - FLASH_START
        if name := _KNOWN_LAYOUTS.get((offset, size)):
            if end > offset:
                raise UserError("it already holds files; use plain MicroPython")
            release = tuple(map(int, version.groups()))
            Runtime("MicroPython", release, f"{name} (RP2040)").require_supported()
            return Firmware(pages, offset, size)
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


def official_firmware(url: str = OFFICIAL_URL) -> Firmware:
    """From the cache, or else downloaded into it."""
    path = cache_path()
    try:
        return load_firmware(path)
    except (OSError, UserError):
        print(f"Downloading {url}", flush=True)
    try:
        with urllib.request.urlopen(url, timeout=30) as response:
            data = response.read(_LARGEST_FILE_BYTES + 1)
        firmware = parse_firmware(data)
    except (OSError, http.client.HTTPException, UserError) as error:
        raise UserError(
            f"cannot get {url} ({error}); download it yourself and pass it with --micropython"
        ) from None
    write_whole(path, data)
    return firmware
