"""Unloads the game's modules, to give their memory back."""

import sys


def forget_modules(but: "tuple[str, ...]") -> None:
    if sys.implementation.name == "cpython":
        return  # memory is plentiful, and other games in the process share the modules
    unused = [name for name in sys.modules if name not in but]
    for name in sorted(unused, reverse=True):  # a package goes after its modules
        if name.startswith("blackjack."):
            del sys.modules[name]
            package, _, module = name.rpartition(".")
            delattr(sys.modules[package], module)
