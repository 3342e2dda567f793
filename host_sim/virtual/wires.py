"""Buses between the real driver and a model of the chip. They take time, and can fail."""

from host_sim.virtual.chips import Chip, ChipError, receive_i2c
from host_sim.virtual.clock import VirtualClock

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

EIO, ETIMEDOUT = 5, 110
_TIMEOUT_US = 50000  # MicroPython's, for a whole transfer


class Wires:
    def __init__(self, chip: Chip, clock: VirtualClock, frequency_hz: int) -> None:
        self.chip = chip
        self.byte_count = 0
        self.listener: Callable[[bytes], object] | None = None  # hears every transfer
        self._clock = clock
        self._frequency_hz = frequency_hz

    def _carry(self, transfer: bytes, clocks_per_byte: int) -> int:
        """Returns the microseconds that it took."""
        duration_us = len(transfer) * clocks_per_byte * 1000000 // self._frequency_hz
        self._clock.microseconds += duration_us
        self.byte_count += len(transfer)
        if self.listener:
            self.listener(transfer)
        return duration_us


class I2CWires(Wires):
    address = 0x3C
    answers_from_us = 0
    readable = True
    # Each upsets one transfer: (the error, how many bytes get through first).
    faults: "tuple[tuple[int, int], ...]" = ()

    def writeto(self, address: int, packet: bytes) -> int:
        transfer = bytes(packet)
        if address != self.address or self._clock.microseconds < self.answers_from_us:
            self._carry(bytes((address << 1,)), 9)
            raise OSError(EIO)
        error = 0
        if self.faults:
            error, delivered = self.faults[0]
            self.faults = self.faults[1:]
            transfer = transfer[:delivered]
        if self._carry(bytes((address << 1,)) + transfer, 9) > _TIMEOUT_US:
            raise OSError(ETIMEDOUT)
        receive_i2c(self.chip, transfer)
        if error:
            raise OSError(error)
        return len(transfer)

    def readfrom(self, address: int, count: int) -> bytes:
        if address != self.address or not self.readable:
            self._carry(bytes((address << 1 | 1,)), 9)
            raise OSError(EIO)
        answer = bytes((self.chip.status(),)) * count
        self._carry(bytes((address << 1 | 1,)) + answer, 9)
        return answer


class SPIWires(Wires):
    _is_data = 0
    _selected = False

    def data_pin(self, level: int) -> None:
        self._is_data = level

    def select_pin(self, level: int) -> None:
        self._selected = not level

    def write(self, body: "bytes | bytearray | memoryview") -> None:
        if not self._selected:
            raise ChipError("bytes were sent while the chip was not selected")
        transfer = bytes(body)
        self._carry(transfer, 8)
        if self._is_data:
            self.chip.data(transfer)
        else:
            for byte in transfer:
                self.chip.command(byte)
