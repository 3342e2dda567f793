"""As `I2CLink`, for a panel on SPI."""

from blackjack.drivers.i2c_link import BLANK_COLUMNS, set_address

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable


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
        set_address(self._commands, 0, 1, page, column)
        self._send(0, self._commands)
        self._send(1, pixels)
        self._busy = False

    def blank(self, page: int, column: int) -> bool:
        """Clears a few columns, unless the bus is in use. Allocates nothing."""
        if self._busy:
            return False
        self.write(page, column, self._blank)
        return True

    def _send(self, is_data: int, body: "bytes | bytearray | memoryview") -> None:
        self._data_pin(is_data)
        self._select_pin(0)
        self._write(body)
        self._select_pin(1)
