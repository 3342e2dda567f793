"""The frame that every version of the save has. Its numbers are little-endian.

A save is MARK, a version byte, its parts, and a CRC-32 of all that. A part is a number byte, a
length byte and data. Parts come in any order, and layout.py lists them.
"""

import struct
from binascii import crc32

MARK = b"PBJ"
VERSION = 2


class NewerSaveError(ValueError):
    pass


def require(condition: object, fault: str) -> None:
    if not condition:
        raise ValueError(fault)


def join(parts: "list[bytes]") -> bytes:
    """Each part is its number, its length and its data."""
    pieces, checksum = [MARK + bytes((VERSION,))] + parts, 0
    for piece in pieces:  # one by one, since a crowded heap may have room for one copy only
        checksum = crc32(piece, checksum)
    return b"".join(pieces + [struct.pack("<I", checksum)])


def split(data: bytes) -> "list[bytes]":
    """Raises NewerSaveError, or ValueError for anything else that is not a whole save."""
    require(len(data) >= 8 and data[:3] == MARK, "not a save")
    require(data[-4:] == struct.pack("<I", crc32(memoryview(data)[:-4])), "wrong checksum")
    if data[3] > VERSION:
        raise NewerSaveError("save version %d" % data[3])
    require(data[3], "no such version")
    parts = []
    at, limit = 4, len(data) - 4
    while at < limit:
        end = at + 2 + data[at + 1]
        parts.append(data[at:end])
        at = end
    require(at == limit, "a part is cut short")
    return parts
