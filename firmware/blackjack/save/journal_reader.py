"""Reads the journal in `nvm`. A board needs this only once, and then lets it go."""

import struct

from blackjack.save.journal_records import (
    HEADER_BYTES,
    KEPT,
    KINDS,
    LOG,
    TRAILER_BYTES,
    VERSION_1_CHANGES,
    WHOLE,
    record_of,
)


def replay(used: memoryview) -> "tuple[bytes, list[bytes], bytes, bool]":
    """The save, those that were set aside, the last crash, and whether all records are whole."""
    save, log, at = b"", b"", 0
    kept: list[bytes] = []
    while at < len(used):
        kind = used[at]
        length = int.from_bytes(used[at + 1 : at + HEADER_BYTES], "little")
        end = at + HEADER_BYTES + length + TRAILER_BYTES
        if kind in KINDS and _was_cut_short(used, at, end):
            return save, kept, log, False
        payload = bytes(used[at + HEADER_BYTES : end - TRAILER_BYTES])
        if used[at:end] != record_of(kind, payload):
            # Damaged, or another program's. The keeper will set aside all that is known.
            return save + bytes(used[at:]), kept, log, False
        if kind == KEPT:
            kept.append(payload)
        elif kind == LOG:
            log = payload
        elif kind == WHOLE:
            save = payload
        else:
            save = _apply(save, payload, kind == VERSION_1_CHANGES)
        at = end
    return save, kept, log, True


def _was_cut_short(used: memoryview, start: int, end: int) -> bool:
    """A cut leaves the last record unfinished. Damage to a length only looks like that."""
    if end <= len(used):
        return False
    payload = bytes(used[start + HEADER_BYTES : -TRAILER_BYTES])
    ends_whole = used[-TRAILER_BYTES:] == record_of(used[start], payload)[-TRAILER_BYTES:]
    return not ends_whole and not any(
        used[at:] == record_of(used[at], bytes(used[at + HEADER_BYTES : -TRAILER_BYTES]))
        for at in range(start + 1, len(used))
        if used[at] in KINDS
    )


def _apply(old: bytes, changes: bytes, is_version_1: bool) -> bytes:
    length = int.from_bytes(changes[:2], "little")
    new = bytearray((old + bytes(length))[:length])
    header_bytes = 4 if is_version_1 else 2
    at, end = 2, 0
    while at + header_bytes <= len(changes):
        if is_version_1:  # its runs have an offset and a count, of two bytes each
            start, count = struct.unpack("<HH", changes[at : at + 4])
        else:
            start, count = end + changes[at], changes[at + 1]
        at += header_bytes + count
        end = start + count
        new[start:end] = changes[at - count : at]
    return bytes(new)
