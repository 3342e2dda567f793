"""The save as a journal in CircuitPython's `nvm`: one flash sector, with no wear levelling.

Writing over erased bytes costs no erase; any other write erases the whole sector. So a save
appends only the bytes that changed, and the sector is rewritten when it is full.
journal_records.py gives the format, and docs/saves.md the one moment when a power cut loses it.
"""

import struct

from blackjack.save.journal_records import (
    CHANGES,
    ERASED,
    HEADER_BYTES,
    KEPT,
    LOG,
    TRAILER_BYTES,
    WHOLE,
    framed,
    record_of,
)

_ROOM_FOR_SAVES_BYTES = 2048
_LOG_BYTES = 400
_BLOCK_BYTES = 128
_NO_SPACE = 28  # ENOSPC


def _changes(old: "bytes | memoryview", new: bytes) -> "list[bytes]":
    """The new length, then runs: how many bytes to pass over, how many follow, and those."""
    pieces, end = [struct.pack("<H", len(new))], 0
    for first in range(0, len(new), _BLOCK_BYTES):
        block = new[first : first + _BLOCK_BYTES]
        # Long integers compare in C. A run ends at as many zeros as its header would cost.
        difference = int.from_bytes(old[first : first + len(block)], "little")
        difference ^= int.from_bytes(block, "little")
        marks = difference.to_bytes(len(block), "little").rstrip(b"\0") if difference else b""
        at = 0
        while at < len(marks):
            start = len(marks) - len(marks[at:].lstrip(b"\0"))
            at = (marks + bytes(2)).find(bytes(2), start)
            empty_runs, passed = divmod(first + start - end, 255)
            pieces.append(b"\xff\0" * empty_runs + bytes((passed, at - start)) + block[start:at])
            end = first + at
    return pieces


class JournalStore:
    def __init__(self, memory: bytearray) -> None:
        self._memory = memory
        self._size = len(memory)
        # A rewrite needs the whole sector in one piece, which only a fresh heap is sure to have.
        # In between, this holds the save.
        self._sector = memoryview(bytearray(self._size))
        self.last_log = b""
        self._save: bytes | memoryview = b""
        self.kept: list[bytes] = []
        self._end = self._size  # where erased space starts; unknown until `read`

    def read(self) -> bytes:
        from blackjack.save.journal_reader import replay

        end = 0
        for at in range(0, self._size, _BLOCK_BYTES):  # a heap may have no second piece so large
            block = self._sector[at : at + _BLOCK_BYTES] = bytes(
                self._memory[at : at + _BLOCK_BYTES]
            )
            end = at + len(block.rstrip(ERASED)) if block.rstrip(ERASED) else end
        used = self._sector[:end]
        save, self.kept, self.last_log, is_whole = replay(used)
        self._save = save
        self._end = len(used) if is_whole else self._size  # or the next write starts afresh
        return save

    def write(self, data: bytes) -> None:
        record = framed(CHANGES, *_changes(self._save, data)) if self._save else []
        if not record or sum(map(len, record)) > len(data):
            record = framed(WHOLE, data)
        self._save = b""  # if this write fails, the next is whole
        if not self._append(self._sector[: self._lay_out(record)]):
            self._rewrite(self.kept, data)
        self._save = self._sector[: self._lay_out([data])]

    def set_aside(self) -> None:
        kept = self.kept + [bytes(self._save)]
        kept_bytes = sum([HEADER_BYTES + len(save) + TRAILER_BYTES for save in kept])
        if kept_bytes > self._size - _ROOM_FOR_SAVES_BYTES:
            raise OSError(_NO_SPACE)
        self._rewrite(kept, b"")
        self.kept, self._save = kept, b""

    def log(self, text: bytes) -> None:
        """Notes the end of a crash report, if there is room. It lasts until the next erase."""
        self._append(record_of(LOG, text[-_LOG_BYTES:]))

    def _lay_out(self, pieces: "list[bytes]") -> int:
        """From the start of the sector's copy. Returns where they end."""
        end = 0
        for piece in pieces:
            self._sector[end : end + len(piece)] = piece
            end += len(piece)
        return end

    def _append(self, record: "bytes | memoryview") -> bool:
        end = self._end + len(record)
        if end > self._size:
            return False
        self._memory[self._end : end] = record
        self._end = end
        return True

    def _rewrite(self, kept: "list[bytes]", data: bytes) -> None:
        self._lay_out([ERASED * _BLOCK_BYTES] * (self._size // _BLOCK_BYTES))
        pieces = [piece for save in kept for piece in framed(KEPT, save)]
        end = self._lay_out(pieces + (framed(WHOLE, data) if data else []))
        self._memory[0 : self._size] = self._sector
        self._end = end
