"""The records of the journal in `nvm`. Each is a kind, a length (u16), data, a CRC-32 and a zero.

WHOLE holds a save, KEPT one that was set aside, and LOG the end of a crash report, for `doctor`.
CHANGES holds the save's new length (u16), and then runs: the bytes to pass over (u8), a count (u8),
and that many bytes. In VERSION_1_CHANGES, a run begins with an offset and a count of u16 instead.
"""

import struct
from binascii import crc32

KINDS = WHOLE, CHANGES, VERSION_1_CHANGES, KEPT, LOG = tuple(b"WDCKL")
ERASED = b"\xff"
HEADER_BYTES = 3
TRAILER_BYTES = 5  # a checksum, then a zero that shows the record was finished


def framed(kind: int, *payload: bytes) -> "list[bytes]":
    """A record in pieces, since a crowded heap may have no room for it in one."""
    pieces = [struct.pack("<BH", kind, sum(map(len, payload)))] + list(payload)
    checksum = 0
    for piece in pieces:
        checksum = crc32(piece, checksum)
    return pieces + [struct.pack("<IB", checksum, 0)]


def record_of(kind: int, payload: bytes) -> bytes:
    return b"".join(framed(kind, payload))
