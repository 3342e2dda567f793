"""Sets up a handheld on the computer: its entropy, its save file and its pace."""

import hashlib
import itertools
import os
import sys
import time
from collections.abc import Callable
from pathlib import Path

import platformdirs

from blackjack.save.file_store import FileStore
from host_sim.outputs import write_whole
from host_sim.virtual.handheld import Handheld


def seeded_entropy(seed: int) -> Callable[[], bytes]:
    requests = itertools.count()
    return lambda: hashlib.sha256(f"{seed}/{next(requests)}".encode()).digest()


def fresh_entropy() -> bytes:
    return os.urandom(32)


def players_save_path() -> Path:
    return platformdirs.user_data_path("pico-blackjack", appauthor=False) / "save"


def _rename_and_say_so(old: str, new: str) -> None:
    os.replace(old, new)
    print(f"{old} is not a save that this game can open; it is kept as {new}", file=sys.stderr)


class DiskStore(FileStore):
    def __init__(self, path: Path) -> None:
        super().__init__(str(path.resolve()), open, _rename_and_say_so)

    def write(self, data: bytes) -> None:
        # Unlike littlefs, a computer's file systems can be caught with a file half written.
        write_whole(Path(self.path), data)


class RealTime:
    """Keeps a handheld's virtual clock in step with the wall."""

    def __init__(self, handheld: Handheld) -> None:
        self._handheld = handheld
        self._origin_us = time.monotonic_ns() // 1000 - handheld.clock.microseconds

    def catch_up(self) -> None:
        self._handheld.run_until(self._now_us())

    def idle_ms(self) -> int:
        """How long until the handheld has something to do."""
        return max(1, -((self._now_us() - self._handheld.next_event_us()) // 1000))

    def _now_us(self) -> int:
        return time.monotonic_ns() // 1000 - self._origin_us
