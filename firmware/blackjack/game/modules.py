"""Unloads the game's modules, to give their memory back."""

import gc
import sys

from blackjack.gfx.canvas import FONT, SMALL


def tidy_heap() -> None:
    """The lines that the fonts remember lie all over the heap, and would keep it in crumbs."""
    FONT.forget()
    SMALL.forget()
    gc.collect()


def forget_modules(but: "tuple[str, ...]") -> None:
    if sys.implementation.name == "cpython":
        return  # memory is plentiful, and other games in the process share the modules
    unused = [name for name in sys.modules if name not in but]
    for name in sorted(unused, reverse=True):  # a package goes after its modules
        if name.startswith("blackjack."):
            del sys.modules[name]
            package, _, module = name.rpartition(".")
            delattr(sys.modules[package], module)
    # ports/heap.py sets a threshold only where memory is short.
    if sys.implementation.name == "circuitpython" or gc.threshold() > 0:  # type: ignore[attr-defined]
        tidy_heap()  # now, so that the next module takes their place, and leaves larger pieces
