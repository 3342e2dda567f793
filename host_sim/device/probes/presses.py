"""Runs on the board, after one of the pins scripts: watches the buttons for the doctor."""

import time

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from host_sim.device.probes.micropython_pins import reader

_readers: "list[Any]" = []
_levels = [1, 1]


def watch(numbers: tuple, duration_ms: int) -> list:
    """The index of each button that goes down."""
    if not _readers:
        _readers.extend([reader(number) for number in numbers])
    presses = []
    for _ in range(duration_ms // 10):
        for index, read in enumerate(_readers):
            now = read()
            if _levels[index] and not now:
                presses.append(index)
            _levels[index] = now
        time.sleep(0.01)
    return presses
