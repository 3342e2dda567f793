"""Sets up a handheld on the computer: its entropy, where it saves and its pace."""

import hashlib
import itertools
import os
import time
from collections.abc import Callable
from pathlib import Path

import platformdirs

from host_sim.virtual.handheld import Handheld


def seeded_entropy(seed: int) -> Callable[[], bytes]:
    requests = itertools.count()
    return lambda: hashlib.sha256(f"{seed}/{next(requests)}".encode()).digest()


def fresh_entropy() -> bytes:
    return os.urandom(32)


def players_save_path() -> Path:
    return platformdirs.user_data_path("pico-blackjack", appauthor=False) / "save"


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
