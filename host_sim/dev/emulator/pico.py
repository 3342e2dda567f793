"""An emulated Pico with a panel and two buttons. Its clock is the only clock that counts here."""

import dataclasses
import os
import tempfile
from collections.abc import Callable
from pathlib import Path

from littlefs import LittleFS, UserContext
from rp2040py.boards import BOARDS
from rp2040py.device.base_device import BaseDevice
from rp2040py.execute_batch import execute_batch

from blackjack.board import Board
from host_sim.dev.emulator.buses import TimedI2C, TimedSPI
from host_sim.dev.emulator.header import Header
from host_sim.device import bundle
from host_sim.device.firmware import SAFE_OFFSET, Firmware, cache_path, load_firmware
from host_sim.device.image import build_image, mount_littlefs, write_files
from host_sim.device.installed import SAFE_BLOCKS, SAVE_FILE
from host_sim.device.uf2 import FLASH_START, PAGE_BYTES, SECTOR_BYTES, read_uf2, write_uf2
from host_sim.errors import UserError
from host_sim.virtual.chips import CHIPS

ERASE_MS = 45  # typical for a 4 kB sector; the emulator itself charges nothing
_ERASE_COMMANDS = (b"\x20", b"\xd8")
_PROGRAM_COMMAND = b"\x02"
_VBUS_PIN = 24
_FLASH_BYTES = 2 << 20
_SAFE_BYTES = SAFE_BLOCKS * SECTOR_BYTES
_SAMPLE_NS = 97_000
_I2C0_RESET_BIT = 3
_IDLE_ALARM = 0x18  # the timer's ALARM2, which MicroPython arms in each turn of a wait
_SPIN_NS, _SKIP_NS = 300_000, 1_000_000


def firmware_path() -> Path:
    path = Path(os.environ.get("PICO_UF2") or cache_path())
    if not path.is_file():
        raise UserError(
            f"there is no MicroPython image at {path}; set PICO_UF2 to the Pico's UF2 from "
            "https://micropython.org/download/RPI_PICO/, or run `make image` once to download it"
        )
    return path


def emulated_firmware() -> Firmware:
    return load_firmware(firmware_path())


class Pico:
    has_touch_pads = False

    def __init__(self, image: bytes, board: Board, usb: bool = False) -> None:
        """`board` is how the parts are really wired, whatever board file the image holds."""
        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder) / "image.uf2"
            path.write_bytes(image)
            self._device = BaseDevice(board=dataclasses.replace(BOARDS["pico"], image=path))
        self.mcu = mcu = self._device.mcu
        mcu.pio = []  # nothing here uses them, and stepping them would take a third of the time
        self.board = board
        self.chip = CHIPS[board.controller]()
        if board.bus == "i2c":
            self.i2c = TimedI2C(mcu, board, self.chip)
        else:
            TimedSPI(mcu, board, self.chip)
        own_pins = {board.sda, board.scl, _VBUS_PIN}
        self.header = Header(mcu, set(range(len(mcu.gpio))) - own_pins)
        self.serial_output = bytearray()
        self._device.cdc.on_serial_data = self.serial_output.extend
        mcu.gpio[_VBUS_PIN].set_input_value(usb)
        if not usb:
            mcu.usb_ctrl.on_usb_enabled = lambda: None
        self.erases_ms: list[float] = []  # when each began
        self.on_erase: Callable[[], None] = lambda: None
        self.on_write: Callable[[], None] = lambda: None  # after an erase, or a page
        self._charge_for_erases()
        self._skip_spinning()
        self._obey_i2c_resets()
        mcu.core.pc = FLASH_START

    @classmethod
    def with_game(
        cls, board: Board, files: bundle.Files | None = None, usb: bool = False
    ) -> "Pico":
        """Boots the drag-and-drop image, with any further files. A save has already moved in."""
        game = bundle.for_micropython(board) | (files or {})
        safe_place = UserContext(_SAFE_BYTES)
        saves = {"save": game.pop(SAVE_FILE)} if SAVE_FILE in game else {}
        write_files(mount_littlefs(safe_place, afresh=True), saves)
        pico = cls(build_image(emulated_firmware(), game, with_safe_place=True), board, usb)
        for place, byte in enumerate(safe_place.buffer, SAFE_OFFSET):
            pico.mcu.flash[place] = byte
        return pico

    @property
    def now_ms(self) -> float:
        return float(self.mcu.clock.nanos) / 1e6

    def later(self, delay_ms: float, action: Callable[[], object]) -> None:
        self.mcu.clock.create_alarm(action).schedule(delay_ms * 1e6)

    def run(self, duration_ms: float) -> None:
        simulator = self._device.simulator
        simulator.stopped = False
        self.later(duration_ms, lambda: setattr(simulator, "stopped", True))
        while not simulator.stopped:
            execute_batch(simulator, 1)

    def skip(self, duration_ms: float) -> None:
        """Time passes, and the chip does nothing in it."""
        self.mcu.clock.tick(duration_ms * 1e6)

    def run_until(
        self, condition: Callable[[], object], limit_ms: float = 10000, step_ms: float = 5
    ) -> None:
        deadline_ms = self.now_ms + limit_ms
        while not condition():
            if self.now_ms > deadline_ms:
                raise TimeoutError(f"nothing after {limit_ms} emulated ms: {self.serial_output!r}")
            self.run(step_ms)

    def awake_share(self, duration_ms: float) -> float:
        """Runs, sampling whether the core is executing or waiting for an interrupt."""
        samples = []

        def sample() -> None:
            samples.append(not self.mcu.core.waiting)
            alarm.schedule(_SAMPLE_NS)

        alarm = self.mcu.clock.create_alarm(sample)
        sample()
        self.run(duration_ms)
        alarm.cancel()
        return sum(samples) / len(samples)

    def edge(self, button: int, pressed: bool, after_ms: float = 0) -> None:
        """A button that is down joins its pin to GND or 3V3. A touch pad drives it when up too."""
        number, level = self.board.button_pins()[button], bool(self.board.pressed_level())
        at_rest = not level if self.has_touch_pads else None
        self.later(after_ms, lambda: self.header.join(number, level if pressed else at_rest))
        self.later(after_ms + 1, self._wake_if_due)

    def _wake_if_due(self) -> None:
        """The chip does not sleep with an interrupt pending, but the emulator does."""
        core = self.mcu.core
        if core.pending_interrupts & core.enabled_interrupts:
            core.waiting = False

    def press(self, button: int, length_ms: float = 60) -> None:
        self.edge(button, True)
        self.edge(button, False, length_ms)
        self.run(length_ms + 1)

    def type(self, data: bytes) -> int:
        """Sends what the USB port has room for, and returns how much that was."""
        cdc = self._device.cdc
        room = cdc.tx_fifo.size - cdc.tx_fifo.item_count
        for byte in data[:room]:
            cdc.send_serial_byte(byte)
        return min(int(room), len(data))

    def files(self) -> LittleFS:
        """A copy of the file system as it is now."""
        firmware = emulated_firmware()
        return self._mount(firmware.files_offset, firmware.files_bytes)

    def safe_files(self) -> LittleFS:
        """Likewise, of the safe place."""
        return self._mount(SAFE_OFFSET, _SAFE_BYTES)

    def _mount(self, offset: int, size: int) -> LittleFS:
        flash = UserContext(size)
        flash.buffer[:] = bytes(self.mcu.flash[offset : offset + size])
        return mount_littlefs(flash)

    def flash_image(self, dragged: bytes = b"") -> bytes:
        """What a power cut would leave, to boot another Pico with. An image may go over it."""
        flash = bytes(self.mcu.flash[:_FLASH_BYTES])
        pages = {at: flash[at : at + PAGE_BYTES] for at in range(0, len(flash), PAGE_BYTES)}
        pages |= read_uf2(dragged) if dragged else {}  # ours hold only whole sectors
        return write_uf2({at: page for at, page in pages.items() if page.strip(b"\xff")})

    def read_file(self, path: str) -> bytes:
        files = self.files()  # an open file does not keep its file system alive
        with files.open(path, "rb") as file:
            return bytes(file.read())

    def _charge_for_erases(self) -> None:
        flash_chip = self.mcu.ssi
        apply_command = flash_chip._apply_command

        def apply_and_wait() -> None:
            erases = flash_chip._tx_buffer[:1] in _ERASE_COMMANDS
            writes = erases or flash_chip._tx_buffer[:1] == _PROGRAM_COMMAND
            apply_command()
            if writes:
                self.on_write()
            if erases:
                self.erases_ms.append(self.now_ms)
                self.on_erase()
                self.skip(ERASE_MS)

        flash_chip._apply_command = apply_and_wait

    def _skip_spinning(self) -> None:
        """MicroPython 1.25 spins while it waits, which is slow to emulate. This jumps ahead.

        A jump ends just before the next event, as the later releases' true wait does.
        """
        clock, timer = self.mcu.clock, self.mcu.timer
        write = timer.write_uint32
        armed_ns = 0.0

        def write_and_skip(offset: int, value: int) -> None:
            nonlocal armed_ns
            write(offset, value)
            if offset == _IDLE_ALARM:
                if clock.nanos - armed_ns < _SPIN_NS:
                    clock.tick(max(0, min(_SKIP_NS, clock.nanos_to_next_alarm - 10_000)))
                armed_ns = clock.nanos

        timer.write_uint32 = write_and_skip

    def _obey_i2c_resets(self) -> None:
        """CircuitPython frees an I2C block by resetting it, which the emulator would ignore."""
        write = self.mcu.resets.write_uint32

        def write_and_reset(offset: int, value: int) -> None:
            write(offset, value)
            for number, block in enumerate(self.mcu.i2c):
                if offset == 0 and value >> _I2C0_RESET_BIT + number & 1:
                    block.reset()

        self.mcu.resets.write_uint32 = write_and_reset
