"""Keeps MicroPython's heap in large pieces."""

import gc
import sys

# MicroPython collects only when the heap is full, so what lives on ends up strewn all over it.
# A screen that loads late can then fail with half the heap free: its new names may double the
# interpreter's table of names, which takes 8 kB in one piece.
_GARBAGE_LIMIT_BYTES = 40000


def limit_garbage() -> None:
    """Call it before the game is imported. Only MicroPython has the setting."""
    if sys.implementation.name == "micropython":
        gc.threshold(_GARBAGE_LIMIT_BYTES)  # type: ignore[attr-defined]
