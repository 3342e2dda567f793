"""Carries commands and pixels to a controller on I2C. Any method may raise OSError."""

from blackjack.drivers.controllers import I2C_ADDRESSES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

BLANK_COLUMNS = 2
_NO_OPERATION = b"\xe3"
# Three single commands, then data: the address and the pixels go in one transfer.
_HEADER = b"\x80\xb0\x80\x00\x80\x10\x40"


def set_address(
    packet: "bytearray | memoryview", at: int, step: int, page: int, column: int
) -> None:
    packet[at] = 0xB0 | page
    packet[at + step] = column & 15
    packet[at + 2 * step] = 0x10 | column >> 4


class I2CLink:
    def __init__(self, open_bus: "Callable[[], Any]") -> None:
        """`open_bus` returns a freshly set-up bus that works like machine.I2C."""
        self._open_bus = open_bus
        self._busy = False
        self._packet = memoryview(bytearray(_HEADER + bytes(128)))
        self._blank_packet = bytearray(_HEADER + bytes(BLANK_COLUMNS))

    def connect(self) -> None:
        self._bus = self._open_bus()
        for address in I2C_ADDRESSES:
            self._address = address
            try:
                # These also stand in for the arguments of a command that an error cut short.
                self.command(_NO_OPERATION * 2)
                return
            except OSError:
                if address == I2C_ADDRESSES[-1]:
                    raise

    def command(self, commands: bytes) -> None:
        self._send(b"\0" + commands)

    def status(self) -> int:
        """The controller's status byte, or -1 from one that refuses to be read."""
        self._busy = True  # after pixels, a read would give pixels
        try:
            self._bus.writeto(self._address, b"\0")
            return self._bus.readfrom(self._address, 1)[0]
        except OSError:
            return -1
        finally:
            self._busy = False

    def write(self, page: int, column: int, pixels: memoryview) -> None:
        packet = self._packet[: len(_HEADER) + len(pixels)]
        packet[len(_HEADER) :] = pixels
        set_address(packet, 1, 2, page, column)
        self._send(packet)

    def blank(self, page: int, column: int) -> bool:
        """Clears a few columns, unless the bus is in use. Allocates nothing."""
        if self._busy:
            return False
        set_address(self._blank_packet, 1, 2, page, column)
        self._send(self._blank_packet)
        return True

    def _send(self, packet: "bytes | bytearray | memoryview") -> None:
        self._busy = True
        try:
            acknowledged = self._bus.writeto(self._address, packet)
        finally:
            self._busy = False
        # MicroPython raises for a refused address, but only counts short for refused data.
        if acknowledged != len(packet):
            raise OSError(5)
