"""Keeps MicroPython's heap in large pieces when the game runs from source, as after `mip`.

MicroPython collects only when the heap is full, so the compiler's garbage strews what lives on all
over it. A screen that loads late can then fail with half the heap free: its names may double the
interpreter's table of names, which takes 8 kB in one piece.

The compiled game keeps such a piece without help, and early collections would stall its cards.
"""

import gc
import sys

_GARBAGE_LIMIT_BYTES = 40000


def limit_garbage() -> None:
    """Call it before the game is imported."""
    if sys.implementation.name == "micropython" and __file__.endswith(".py"):
        gc.threshold(_GARBAGE_LIMIT_BYTES)  # type: ignore[attr-defined]
