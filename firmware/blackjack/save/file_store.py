"""The save as two files on littlefs: the whole of it, and the parts that have changed since.

littlefs commits a rewritten file only when it is closed, so one open, write and close is atomic,
and every save is one such write. It keeps a small file inside its folder's entry, where a larger
one would cost an erase each time. A cut as a file is first made can leave it empty, which reads
as no file.

The small file holds the CRC of the whole save, the CRC of the game as it is now, and the game's
parts. When over half of the game would have to go into it, the whole save is written instead.
"""

from blackjack.save.frame import VERSION, join, split

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import IO

_RECENT = ".recent"
_NO_SUCH_FILE = 2  # ENOENT
_USUAL_SAVE_BYTES = 1000
_LONGEST_SAVE_BYTES = 4096
_LONGEST_INLINE_BYTES = 480
_UNCHANGED = 0xFF  # the length of a part that is to be taken from the whole save


class FileStore:
    def __init__(
        self,
        path: str,
        open_file: "Callable[[str, str], IO[bytes]]",
        rename: "Callable[[str, str], None]",
    ) -> None:
        self.path = path
        self._open_file = open_file
        self._rename = rename
        self._file: IO[bytes] | None = None
        self._base(b"")

    def read(self) -> bytes:
        whole, recent = self._read(self.path), self._read(self.path + _RECENT)
        self._base(whole)
        if not self._parts or recent[:4] != self._checksum:
            return whole  # a recent file, if there is one, belongs to an earlier whole
        unchanged = {part[0]: part for part in self._parts}
        parts = []
        at = 8
        while at + 1 < len(recent):
            number, length = recent[at], recent[at + 1]
            end = at + 2 + (0 if length == _UNCHANGED else length)
            parts.append(unchanged.get(number, b"") if length == _UNCHANGED else recent[at:end])
            at = end
        return join(parts)[:-4] + recent[4:8]  # with its own checksum, so that damage shows

    def write(self, data: bytes) -> None:
        if self._parts and data[3] == VERSION:
            pieces = [self._checksum, data[-4:]]
            for part in split(data):
                pieces.append(bytes((part[0], _UNCHANGED)) if part in self._parts else part)
            if sum(map(len, pieces)) <= min(len(data) * 5 // 9, _LONGEST_INLINE_BYTES):
                self._write(self.path + _RECENT, b"".join(pieces))
                return
        self._write(self.path, data)
        self._base(data)
        if self._read(self.path + _RECENT, 1):  # or it would return with its own save
            self._write(self.path + _RECENT, b"")

    def set_aside(self) -> None:
        number = 1
        while self._read("%s.kept%d" % (self.path, number)):
            number += 1
        kept = "%s.kept%d" % (self.path, number)
        save = self.read()
        if self._parts:
            self._write(kept, save)  # as one file, which can be copied off and opened
            self._write(self.path, b"")
        else:
            self._rename(self.path, kept)
            if self._read(self.path + _RECENT):
                self._rename(self.path + _RECENT, kept + _RECENT)
        self._base(b"")

    def _base(self, whole: bytes) -> None:
        """Notes what the recent file is measured against. Only a sound, current save will do."""
        self._checksum = whole[-4:]
        try:
            self._parts = split(whole) if whole[3:4] == bytes((VERSION,)) else []
        except ValueError:
            self._parts = []

    def _open(self, path: str, mode: str) -> "IO[bytes]":
        """A file takes 1 kB in one piece, which a used heap may lack. So the last one keeps it."""
        self._file = None
        self._file = self._open_file(path, mode)
        return self._file

    def _write(self, path: str, data: bytes) -> None:
        with self._open(path, "wb") as file:
            file.write(data)

    def _read(self, path: str, first_bytes: int = _USUAL_SAVE_BYTES) -> bytes:
        try:
            with self._open(path, "rb") as file:
                data = file.read(first_bytes)  # a board sets aside all that is asked for
                is_long = len(data) == _USUAL_SAVE_BYTES
                return data + file.read(_LONGEST_SAVE_BYTES - len(data)) if is_long else data
        except OSError as error:
            if error.args[0] == _NO_SUCH_FILE:
                return b""
            raise
