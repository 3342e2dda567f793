"""UF2 files for the RP2040: 512-byte blocks, each with 256 bytes for one address of the flash."""

import struct

from host_sim.errors import UserError

FLASH_START = 0x10000000
PAGE_BYTES = 256
SECTOR_BYTES = 4096
LARGEST_FLASH_BYTES = 16 << 20

_BLOCK = struct.Struct("<8I476sI")
_MAGIC = (0x0A324655, 0x9E5D5157, 0x0AB16F30)
_HAS_FAMILY = 0x2000
_RP2040 = 0xE48BFF56
_RP2350 = range(0xE48BFF57, 0xE48BFF5C)

Pages = dict[int, bytes]  # by offset into the flash


def read_uf2(data: bytes) -> Pages:
    if not data or len(data) % _BLOCK.size:
        raise UserError("it is not a UF2 file, or was cut short")
    pages = {}
    for block in _BLOCK.iter_unpack(data):
        first, second, flags, address, size, _, count, family, payload, last = block
        if (first, second, last) != _MAGIC:
            raise UserError("it is not a UF2 file")
        if family in _RP2350:
            raise UserError("it is for the Pico 2 (RP2350); put it on the board, then use flash")
        if flags != _HAS_FAMILY or family != _RP2040:
            raise UserError("it is not firmware for the RP2040")
        offset = address - FLASH_START
        if size != PAGE_BYTES or offset % PAGE_BYTES or not 0 <= offset < LARGEST_FLASH_BYTES:
            raise UserError(f"it has a block for 0x{address:08X}, which is not a page of flash")
        if count * _BLOCK.size != len(data) or offset in pages:
            raise UserError("it has blocks missing or repeated; download it again")
        pages[offset] = payload[:PAGE_BYTES]
    return pages


def write_uf2(pages: Pages) -> bytes:
    # The boot ROM mishandles a partly filled sector unless it is the last (erratum RP2040-E14).
    sectors = sorted({offset - offset % SECTOR_BYTES for offset in pages})
    offsets = [sector + step for sector in sectors for step in range(0, SECTOR_BYTES, PAGE_BYTES)]
    return b"".join(
        _BLOCK.pack(
            *_MAGIC[:2],
            _HAS_FAMILY,
            FLASH_START + offset,
            PAGE_BYTES,
            number,
            len(offsets),
            _RP2040,
            pages.get(offset, b"\xff" * PAGE_BYTES),
            _MAGIC[2],
        )
        for number, offset in enumerate(offsets)
    )
