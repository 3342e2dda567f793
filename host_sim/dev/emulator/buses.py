"""Wires a model of a panel to the emulated chip's buses, which take no time by themselves."""

from collections.abc import Callable
from typing import Any

from rp2040py.gpio_pin import GPIOPinState
from rp2040py.peripherals.i2c import IC_RAW_INTR_STAT, R_TX_EMPTY

from blackjack.board import Board
from host_sim.virtual.chips import Chip, receive_i2c

Mcu = Any  # rp2040py's RP2040

_I2C = 3  # a pin's function
_IDLE, _ADDRESS, _WRITING, _READING = range(4)


def _is_low(pin: Any) -> bool:
    return bool(pin.value == GPIOPinState.LOW)


class TimedI2C:
    """A panel on any two pins, which answers an I2C block or a program that wiggles the pins."""

    def __init__(self, mcu: Mcu, board: Board, chip: Chip) -> None:
        self.address: int | None = 0x3C  # None unplugs the panel
        self.byte_count = 0
        self.on_transfer: Callable[[bytes], None] = lambda _transfer: None  # hears each write
        self.byte_ns = 9e9 / board.frequency_hz
        self.chip = chip
        self.sda, self.scl = mcu.gpio[board.sda], mcu.gpio[board.scl]
        self.powered = True
        self.pull_ups = (True, True)  # on the module's SDA and SCL
        self._transfer = bytearray()
        for number in (0, 1):
            _Block(mcu, number, self)
        self._wiggled = _WiggledPins(self)

    def swap_wires(self) -> None:
        self.sda, self.scl = self.scl, self.sda

    def set_power(self, powered: bool) -> None:
        """Without its 3V3, a module forgets everything, and its pull-ups drag both lines low."""
        self.powered = powered
        self.chip.reset()
        self._wiggled.settle()

    def answers(self, address: int) -> bool:
        self.byte_count += 1
        return self.powered and address == self.address

    def receive(self, byte: int) -> None:
        self._transfer.append(byte)
        self.byte_count += 1

    def stop(self) -> None:
        transfer = bytes(self._transfer)
        self._transfer.clear()
        if transfer:
            receive_i2c(self.chip, transfer)
            self.on_transfer(transfer)


class _Block:
    """One of the chip's I2C blocks. Each byte takes nine clocks."""

    def __init__(self, mcu: Mcu, number: int, panel: TimedI2C) -> None:
        self._number = number
        self._panel = panel
        self._pins = list(mcu.gpio)
        self._block = block = mcu.i2c[number]
        self._addressed = mcu.clock.create_alarm(self._answer_address)
        self._written = mcu.clock.create_alarm(lambda: block.complete_write(True))
        self._read = mcu.clock.create_alarm(lambda: block.complete_read(panel.chip.status()))
        block.on_connect = self._connect
        block.on_write_byte = self._write_byte
        block.on_read_byte = lambda _acknowledge: self._read.schedule(panel.byte_ns)
        block.on_stop = self._stop
        read = block.read_uint32

        def skip_and_read(offset: int) -> int:
            """The program spins until each byte has gone, which is slow to emulate."""
            if offset == IC_RAW_INTR_STAT and not block.int_raw & R_TX_EMPTY:
                mcu.clock.tick(mcu.clock.nanos_to_next_alarm)
            return int(read(offset))

        block.read_uint32 = skip_and_read

    def _connect(self, address: int, _mode: object) -> None:
        panel = self._panel
        data, clocks = (
            [pin for pin in self._pins[2 * self._number + role :: 4] if pin.function_select == _I2C]
            for role in (0, 1)
        )
        # The block reads the OR of its pins, so another SDA that is high hides every answer.
        is_hidden = any(pin.input_value for pin in data if pin is not panel.sda)
        is_wired = panel.sda in data and panel.scl in clocks
        self._acknowledges = is_wired and not is_hidden and panel.answers(address)
        self._addressed.schedule(panel.byte_ns)

    def _answer_address(self) -> None:
        self._block.complete_connect(self._acknowledges)
        if not self._acknowledges:  # the chip raises this; the emulator would time out
            self._block._set_interrupts(R_TX_EMPTY)

    def _write_byte(self, byte: int) -> None:
        self._panel.receive(byte)
        self._written.schedule(self._panel.byte_ns)

    def _stop(self) -> None:
        self._panel.stop()
        self._block.complete_stop()


class _WiggledPins:
    """The panel's end of a software bus. MicroPython's scans are always made this way."""

    def __init__(self, panel: TimedI2C) -> None:
        self._panel = panel
        self._state = _IDLE
        self._clocks = self._byte = 0
        self._pulling = False  # SDA down
        self._was_low = (False, False)
        for pin in (panel.sda, panel.scl):
            pin.add_listener(self._changed)
        self.settle()

    def settle(self) -> None:
        """Each line is high, by any pull-ups, unless either end holds it low."""
        panel = self._panel
        lines = ((panel.sda, self._pulling), (panel.scl, False))
        for (pin, is_pulled), has_pull_up in zip(lines, panel.pull_ups, strict=True):
            is_high = panel.powered and not (_is_low(pin) or is_pulled)
            if is_high and not has_pull_up:
                pin.release_input()
            else:
                pin.set_input_value(is_high)

    def _changed(self, *_states: object) -> None:
        sda_low, scl_low = _is_low(self._panel.sda), _is_low(self._panel.scl)
        sda_was_low, scl_was_low = self._was_low
        self._was_low = (sda_low, scl_low)
        if scl_low == scl_was_low:
            if not scl_low and sda_low != sda_was_low:  # a start, or a stop
                self._panel.stop()
                self._state = _ADDRESS if sda_low else _IDLE
                self._clocks, self._pulling = 0, False
        elif scl_low:
            self._clock_fell()
        else:
            self._clocks += 1
            self._byte = (self._byte << 1 | (not sda_low)) & 0xFF
            if self._state == _READING and self._clocks == 9 and not (sda_low or self._pulling):
                self._state = _IDLE  # the reader wants no more
        self.settle()

    def _clock_fell(self) -> None:
        self._clocks %= 9
        self._pulling = False
        if self._clocks < 8:
            if self._state == _READING:
                self._pulling = not self._panel.chip.status() << self._clocks & 0x80
        elif self._state == _ADDRESS:
            self._pulling = self._panel.answers(self._byte >> 1)
            self._state = (_READING if self._byte & 1 else _WRITING) if self._pulling else _IDLE
        elif self._state == _WRITING:
            self._panel.receive(self._byte)
            self._pulling = True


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
