"""Carries commands and pixels to a controller. Any method may raise OSError."""

from blackjack.drivers.controllers import I2C_ADDRESSES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

BLANK_COLUMNS = 2
_NO_OPERATION = b"\xe3"
# Three single commands, then data: the address and the pixels go in one transfer.
_HEADER = b"\x80\xb0\x80\x00\x80\x10\x40"


def _address(packet: "bytearray | memoryview", at: int, step: int, page: int, column: int) -> None:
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
        _address(packet, 1, 2, page, column)
        self._send(packet)

    def blank(self, page: int, column: int) -> None:
        """Clears a few columns, unless the bus is in use. Allocates nothing."""
        if not self._busy:
            _address(self._blank_packet, 1, 2, page, column)
            self._send(self._blank_packet)

    def _send(self, packet: "bytes | bytearray | memoryview") -> None:
        self._busy = True
        try:
            acknowledged = self._bus.writeto(self._address, packet)
        finally:
            self._busy = False
        # MicroPython raises for a refused address, but only counts short for refused data.
        if acknowledged != len(packet):
            raise OSError(5)


class SPILink:
    def __init__(
        self,
        write: "Callable[[bytes | bytearray | memoryview], object]",
        data_pin: "Callable[[int], object]",
        select_pin: "Callable[[int], object]",
        reset: "Callable[[], None]",
    ) -> None:
        self._write = write
        self._data_pin = data_pin
        self._select_pin = select_pin
        self._busy = False
        self._commands = bytearray(3)
        self._blank = bytes(BLANK_COLUMNS)
        self.connect = reset  # SPI has no answer, so there is nothing to look for

    def command(self, commands: bytes) -> None:
        self._busy = True
        self._send(0, commands)
        self._busy = False

    def status(self) -> int:
        return -1

    def write(self, page: int, column: int, pixels: "bytes | memoryview") -> None:
        self._busy = True
        _address(self._commands, 0, 1, page, column)
        self._send(0, self._commands)
        self._send(1, pixels)
        self._busy = False

    def blank(self, page: int, column: int) -> None:
        """Clears a few columns, unless the bus is in use. Allocates nothing."""
        if not self._busy:
            self.write(page, column, self._blank)

    def _send(self, is_data: int, body: "bytes | bytearray | memoryview") -> None:
        self._data_pin(is_data)
        self._select_pin(0)
        self._write(body)
        self._select_pin(1)
