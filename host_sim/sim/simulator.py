"""What the computer gives a handheld: entropy, a place for the save, and the time."""

import os
import time
from pathlib import Path

import platformdirs


def fresh_entropy() -> bytes:
    return os.urandom(32)


def players_save_path() -> Path:
    return platformdirs.user_data_path("pico-blackjack", appauthor=False) / "save"


def wall_ms() -> float:
    return time.perf_counter() * 1000
