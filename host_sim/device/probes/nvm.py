"""Runs on a CircuitPython board: the flash sector that holds its save."""

import microcontroller


def read_nvm() -> tuple:
    assert microcontroller.nvm
    data = bytes(microcontroller.nvm[:])
    return len(data), data.rstrip(b"\xff")


def write_nvm(size: int, used: bytes) -> None:
    assert microcontroller.nvm
    microcontroller.nvm[0:size] = used + b"\xff" * (size - len(used))
