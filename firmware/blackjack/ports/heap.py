"""Keeps MicroPython's heap in large pieces, on a Pico W or when the game runs from source.

MicroPython collects only when the heap is full, so garbage strews what lives on all over it. A save
or a screen that loads late can then fail for want of one piece, with plenty free in all.

The compiled game on a plain Pico has room without help, and early collections would slow its cards.
"""

import gc
import sys

_SMALL_HEAP_BYTES = 175_000  # free at this point: some 155 kB on a Pico W, and 195 on a Pico
_SMALL_HEAPS_LIMIT_BYTES, _COMPILERS_LIMIT_BYTES = 12_000, 30_000


def limit_garbage() -> None:
    """Call it before the game is imported."""
    if sys.implementation.name == "micropython":
        is_small = gc.mem_free() < _SMALL_HEAP_BYTES  # type: ignore[attr-defined]
        is_source = str(sys.modules["blackjack"].__file__).endswith(".py")
        if is_small or is_source:
            limit_bytes = _SMALL_HEAPS_LIMIT_BYTES if is_small else _COMPILERS_LIMIT_BYTES
            gc.threshold(limit_bytes)  # type: ignore[attr-defined]
