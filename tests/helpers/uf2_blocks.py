"""Reads a Pico 2's image block by block, with none of the code that wrote it."""

import struct

from littlefs import LittleFS, UserContext

FLASH, FLASH_BYTES = 0x10000000, 4 << 20


def _blocks(data):
    return list(struct.iter_unpack("<8I256s220sI", data))


def check_pico_2_image(image, micropython, files_offset):
    """Returns the files that a board would find, but for those that reserve the safe place."""
    assert image[:512] == micropython[:512]
    ours, theirs = _blocks(image[512:]), _blocks(micropython[512:])
    flash = bytearray(b"\x5a" * FLASH_BYTES)  # whatever it held
    addresses = [block[3] for block in ours]
    for number, (*head, address, size, place, count, family, page, rest, end) in enumerate(ours):
        assert (*head, size, end) == (0x0A324655, 0x9E5D5157, 0x2000, 256, 0x0AB16F30)
        assert (place, count, family, rest) == (number, len(ours), 0xE48BFF59, bytes(220))
        assert address % 4096 == number % 16 * 256  # whole sectors
        assert FLASH <= address < FLASH + FLASH_BYTES
        flash[address - FLASH : address - FLASH + 256] = page
    assert addresses == sorted(set(addresses))
    for their_block, our_block in zip(theirs, ours, strict=False):
        assert (their_block[3], their_block[8]) == (our_block[3], our_block[8])
    for block in ours[len(theirs) :]:
        assert block[3] >= FLASH + files_offset or block[8] == b"\xff" * 256
    storage = UserContext(FLASH_BYTES - files_offset)
    storage.buffer[:] = flash[files_offset:]
    system = LittleFS(storage, mount=False, block_size=4096, block_count=len(storage.buffer) >> 12)
    system.mount()
    files = {}
    for folder, _, names in system.walk("/"):
        for name in names * ("blackjack_reserved" not in folder):
            with system.open(f"{folder}/{name}", "rb") as file:
                files[f"{folder}/{name}".strip("/")] = file.read()
    return files
