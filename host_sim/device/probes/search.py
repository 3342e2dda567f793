"""Runs on a MicroPython board: looks for a panel on any two pins. It never drives a pin high."""

from machine import Pin, SoftI2C

_NOBODY = 0x7F  # a reserved address: if it answers too, something is holding SDA down
_gives_way: dict = {}


def _is_safe(number: int) -> bool:
    """A pull-up gives way. A supply or a chip's output does not, and is then left alone."""
    if number not in _gives_way:
        pin = Pin(number, Pin.OPEN_DRAIN, Pin.PULL_UP, value=1)
        pin.value(0)
        level = pin.value()
        pin.value(1)
        _gives_way[number] = not level
    return _gives_way[number]


def _answers(bus: SoftI2C, address: int) -> bool:
    try:
        bus.writeto(address, b"")
    except OSError:
        return False
    return True


def find_panel(numbers: list, addresses: tuple) -> "tuple | None":
    """(SDA, SCL). Neighbours are tried first, so that few other pins are ever touched."""
    for gap in range(1, len(numbers)):
        print(".")  # a sign of life
        for pair in zip(numbers, numbers[gap:]):
            if _is_safe(pair[0]) and _is_safe(pair[1]):
                for sda, scl in (pair, (pair[1], pair[0])):
                    bus = SoftI2C(sda=Pin(sda), scl=Pin(scl), freq=100000, timeout=1000)
                    if any(_answers(bus, a) for a in addresses) and not _answers(bus, _NOBODY):
                        return sda, scl
    return None
