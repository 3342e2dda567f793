"""Wires a model of a panel to the emulated chip's buses, which take no time by themselves."""

from collections.abc import Callable
from typing import Any

from rp2040py.gpio_pin import GPIOPinState
from rp2040py.peripherals.i2c import R_TX_EMPTY

from blackjack.board import Board
from host_sim.virtual.chips import Chip, receive_i2c

Mcu = Any  # rp2040py's RP2040


def _is_low(pin: Any) -> bool:
    return bool(pin.value == GPIOPinState.LOW)


class TimedI2C:
    """Each byte takes nine clocks. `on_transfer` hears a transfer once the panel has."""

    def __init__(self, mcu: Mcu, board: Board, chip: Chip) -> None:
        self.address: int | None = 0x3C  # None unplugs the panel
        self.byte_count = 0
        self.on_transfer: Callable[[bytes], None] = lambda _transfer: None
        self.byte_ns = 9e9 / board.frequency_hz
        self._chip = chip
        self._block = mcu.i2c[board.bus_number()]
        self._transfer = bytearray()
        self._swapped = False
        self._addressed = mcu.clock.create_alarm(self._answer_address)
        self._written = mcu.clock.create_alarm(lambda: self._block.complete_write(True))
        self._block.on_connect = self._connect
        self._block.on_write_byte = self._write_byte
        self._block.on_stop = self._stop
        self._listener = _BitBangedI2C(mcu.gpio[board.sda], mcu.gpio[board.scl], self)

    def swap_wires(self) -> None:
        self._swapped = True
        self._listener.sda, self._listener.scl = self._listener.scl, self._listener.sda

    def _connect(self, address: int, _mode: object) -> None:
        self._acknowledges = address == self.address and not self._swapped
        self.byte_count += 1
        self._addressed.schedule(self.byte_ns)

    def _answer_address(self) -> None:
        self._block.complete_connect(self._acknowledges)
        if not self._acknowledges:  # the chip raises this; the emulator would time out
            self._block._set_interrupts(R_TX_EMPTY)

    def _write_byte(self, byte: int) -> None:
        self._transfer.append(byte)
        self.byte_count += 1
        self._written.schedule(self.byte_ns)

    def _stop(self) -> None:
        transfer = bytes(self._transfer)
        self._transfer.clear()
        receive_i2c(self._chip, transfer)
        self.on_transfer(transfer)
        self._block.complete_stop()


class _BitBangedI2C:
    """Scans wiggle the pins, and never reach the I2C block. This acknowledges their address."""

    def __init__(self, sda: Any, scl: Any, panel: TimedI2C) -> None:
        self.sda, self.scl = sda, scl
        self._panel = panel
        self._bits: list[int] | None = None
        self._acknowledging = False
        self._was_low = (False, False)
        for pin in (sda, scl):
            pin.set_input_value(True)  # the module's pull-ups
            pin.add_listener(self._changed)

    def _changed(self, *_states: object) -> None:
        sda_low, scl_low = _is_low(self.sda), _is_low(self.scl)
        sda_was_low, scl_was_low = self._was_low
        self._was_low = (sda_low, scl_low)
        if not scl_low and not scl_was_low and sda_low != sda_was_low:
            self._bits = [] if sda_low else None  # a start, or a stop
        elif scl_was_low and not scl_low and self._bits is not None:
            self._bits.append(int(not sda_low))
        elif scl_low and not scl_was_low:
            bits = self._bits or []
            address = sum(bit << 6 - place for place, bit in enumerate(bits[:7]))
            self._acknowledging = len(bits) == 8 and address == self._panel.address
        self.sda.set_input_value(not (sda_low or self._acknowledging))
        self.scl.set_input_value(not scl_low)


class TimedSPI:
    def __init__(self, mcu: Mcu, board: Board, chip: Chip) -> None:
        self._chip = chip
        self._block = mcu.spi[board.bus_number()]
        self._data_pin = mcu.gpio[board.dc]
        self._select_pin = mcu.gpio[board.cs]
        self._byte_ns = 8e9 / board.frequency_hz
        self._sent = mcu.clock.create_alarm(lambda: self._block.complete_transmit(0))
        self._block.on_transmit = self._transmit
        mcu.gpio[board.reset].add_listener(self._reset_changed)

    def _reset_changed(self, state: GPIOPinState, _before: GPIOPinState) -> None:
        if state == GPIOPinState.LOW:
            self._chip.reset()

    def _transmit(self, byte: int) -> None:
        if _is_low(self._select_pin):
            if _is_low(self._data_pin):
                self._chip.command(byte)
            else:
                self._chip.data(bytes((byte,)))
        self._sent.schedule(self._byte_ns)
