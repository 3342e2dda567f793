"""A CIRCUITPY drive, as somewhere to install."""

import hashlib
import os
import re
import sys
from collections.abc import Callable
from pathlib import Path

import psutil

from host_sim.device.runtime import Runtime
from host_sim.errors import UserError

_CLUSTER_BYTES = 1024


class Drive:
    def __init__(self, root: Path) -> None:
        self._root = root
        self._unsynced: set[Path] = set()

    def runtime(self) -> Runtime:
        banner = (self._root / "boot_out.txt").read_text(errors="replace")
        match = re.search(r"CircuitPython (\d+)\.(\d+)\.(\d+)[^;]*; (.*)", banner)
        if not match:
            raise UserError(f"{self._root / 'boot_out.txt'} does not name a CircuitPython version")
        return Runtime("CircuitPython", tuple(map(int, match.groups()[:3])), match[4].strip())

    def hashes(self, paths: list[str]) -> dict[str, str]:
        places = [self._root / path for path in paths]
        return {
            file.relative_to(self._root).as_posix(): hashlib.sha256(file.read_bytes()).hexdigest()
            for place in places
            for file in (place.rglob("*") if place.is_dir() else [place])
            if file.is_file() and not file.name.startswith("._")  # macOS litters with those
        }

    def space(self) -> tuple[int, int]:
        return _CLUSTER_BYTES, psutil.disk_usage(str(self._root)).free // _CLUSTER_BYTES

    def read(self, path: str) -> bytes | None:
        return (self._root / path).read_bytes() if (self._root / path).is_file() else None

    def write(self, path: str, data: bytes, advance: Callable[[int], None]) -> None:
        with (self._root / path).open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        advance(len(data))

    def rename(self, old: str, new: str) -> None:
        (self._root / new).parent.mkdir(parents=True, exist_ok=True)
        (self._root / old).replace(self._root / new)
        self._note(new)

    def remove(self, path: str) -> None:
        (self._root / path).unlink()
        self._note(path)

    def prune(self, folder: str) -> None:
        for path in sorted((self._root / folder).rglob("*"), reverse=True):
            if path.is_dir() and not any(path.iterdir()):
                path.rmdir()
                self._note(path.relative_to(self._root).as_posix())

    def sync(self) -> None:
        """A rename stays in the computer's cache until its file and folders are synced."""
        if sys.platform == "win32":  # it cannot open a folder, and does not cache such drives
            return
        for path in sorted(filter(Path.exists, self._unsynced), reverse=True):
            descriptor = os.open(path, os.O_RDONLY)
            try:
                os.fsync(descriptor)
            finally:
                os.close(descriptor)
        self._unsynced.clear()

    def _note(self, path: str) -> None:
        self._unsynced.update(self._root / part for part in (Path(path), *Path(path).parents))
