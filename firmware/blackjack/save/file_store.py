"""The save as a file on littlefs.

littlefs commits a rewritten file only when it is closed, so one open, write and close is atomic.
A temporary file and a rename would cost three commits for the same safety. A cut during the very
first save can leave an empty file, which reads as no save.
"""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import IO

_NO_SUCH_FILE = 2  # ENOENT
_LONGEST_SAVE_BYTES = 4096


class FileStore:
    def __init__(
        self,
        path: str,
        open_file: "Callable[[str, str], IO[bytes]]",
        rename: "Callable[[str, str], None]",
    ) -> None:
        self.path = path
        self._open = open_file
        self._rename = rename

    def read(self) -> bytes:
        return self._read(self.path)

    def write(self, data: bytes) -> None:
        with self._open(self.path, "wb") as file:
            file.write(data)

    def set_aside(self) -> None:
        number = 1
        while self._read("%s.kept%d" % (self.path, number)):
            number += 1
        self._rename(self.path, "%s.kept%d" % (self.path, number))

    def _read(self, path: str) -> bytes:
        try:
            with self._open(path, "rb") as file:
                return file.read(_LONGEST_SAVE_BYTES)
        except OSError as error:
            if error.args[0] == _NO_SUCH_FILE:
                return b""
            raise
