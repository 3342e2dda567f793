"""What `make monkey` runs. Its arguments are the number of edges and the seed."""

import gc
import sys


def load_monkey():
    """The monkey and the simulator, which no board has, must not cut the game's heap to pieces."""
    is_capped = sys.implementation.name == "micropython"
    if is_capped:  # or the compiler's garbage would strew their constants all over the heap
        gc.threshold(10_000)
    from tests.portable.monkey import Monkey

    if is_capped:
        for number in range(1300):  # their names need one more pool, of 28 kB, so it is made now
            getattr(sys, str(number), None)
        gc.threshold(-1)  # as on a plain Pico
    return Monkey


if __name__ == "__main__":
    monkey = load_monkey()(int(sys.argv[2])).run(int(sys.argv[1]))
    print(sys.implementation.name + ":", monkey.summary())
