"""The port for MicroPython on the RP2040 and RP2350."""

import gc
import os
import sys

import machine
from machine import Pin
from utime import sleep_us, ticks_diff, ticks_ms, ticks_us

from blackjack.board import Board
from blackjack.drivers.controllers import is_sideways
from blackjack.drivers.i2c_link import I2CLink
from blackjack.drivers.panel import Panel
from blackjack.ports.rp2.buttons import Buttons
from blackjack.ports.rp2.canvas import FramebufCanvas
from blackjack.save.file_store import FileStore
from blackjack.ui.hardware import Hardware

TYPE_CHECKING = False
if TYPE_CHECKING:
    from blackjack.drivers.spi_link import SPILink

# A folder of their own, which `flash` never touches. littlefs also rewrites a folder's
# bookkeeping at each save, and this one has little.
DATA_FOLDER = "/blackjack_data"
SAVE_PATH = DATA_FOLDER + "/save"
CRASH_PATH = DATA_FOLDER + "/crash.txt"

_USB_FRAME_REGISTER = 0x50110048  # USBCTRL SOF_RD, on both chips
_VBUS_PIN = 24
_USB_START_MS = 3000
_SHORTEST_SLEEP_MS = 20
# A press in the instant before a sleep cannot end it, so no sleep is long.
_LONGEST_SLEEP_MS = 250


class _WatchedStore(FileStore):
    """Tells the buttons when the flash may be erasing, and so hiding a tap from them."""

    buttons: Buttons

    def write(self, data: bytes) -> None:
        self.buttons.saving_since_ms = ticks_ms()
        try:
            super().write(data)
        finally:
            self.buttons.saving_since_ms = None


class Rp2Port:
    def __init__(self, board: Board) -> None:
        self._board = board
        self._spi: machine.SPI | None = None
        self._usb_frame = 0
        self._led: Pin | None = None
        # The bus comes first: SPI claims a MISO pin that a board may use for something else.
        link = I2CLink(self._open_i2c) if board.bus == "i2c" else self._open_spi()
        canvas = FramebufCanvas(is_sideways(board.controller))
        panel = Panel(link, board.controller, board.turn_screen, canvas.frame)
        model = sys.implementation._machine
        self._buttons = Buttons(
            board.button_pins(), board.pressed_level(), "RP2350" in model, panel.acknowledge
        )
        store = _WatchedStore(SAVE_PATH, open, os.rename)
        store.buttons = self._buttons
        self._piezo = None if board.piezo is None else machine.PWM(Pin(board.piezo), duty_u16=0)
        self._started_ms: int | None = ticks_ms()
        # Only the Picos without a radio can see USB power on a plain pin.
        plain = model.startswith("Raspberry Pi Pico with") or "Pico2 with" in model
        is_free = _VBUS_PIN not in board.__dict__.values()
        self._vbus = Pin(_VBUS_PIN, Pin.IN) if plain and is_free else None
        try:
            os.mkdir(DATA_FOLDER)
        except OSError:
            pass  # it exists, or else saving will fail and say so
        self.hardware = Hardware(
            canvas,
            panel,
            self._buttons.next_edge,
            ticks_ms,
            store,
            _entropy,
            self._tone,
            gc.collect,
        )

    def both_buttons_down(self) -> bool:
        return self._buttons.both_down()

    def wait(self, duration_ms: int, quiet: bool, _asleep: bool) -> None:
        pending = self._buttons.pending
        if quiet and duration_ms >= _SHORTEST_SLEEP_MS and self._may_sleep():
            if not pending():
                # With no time limit, lightsleep would ignore the buttons.
                machine.lightsleep(min(duration_ms, _LONGEST_SLEEP_MS))
                if self._spi:  # waking can leave the peripheral clock at another speed
                    self._spi.init(baudrate=self._board.frequency_hz)
            return
        began_ms = ticks_ms()
        while not pending() and ticks_diff(ticks_ms(), began_ms) < duration_ms:
            machine.idle()

    def light(self, lit: bool) -> None:
        try:
            self._led = self._led or Pin("LED", Pin.OUT)  # late: on a Pico W it starts the radio
        except (ValueError, TypeError):
            return  # this board names no LED
        self._led.value(lit)

    def log_crash(self, error: Exception) -> None:
        from io import StringIO

        from blackjack.ports.tracebacks import in_source_lines

        traceback = StringIO()
        sys.print_exception(error, traceback)  # type: ignore[attr-defined]
        text = in_source_lines(traceback.getvalue())
        print(text)
        try:
            with open(CRASH_PATH, "w") as log:
                log.write(text)
        except OSError:
            pass  # the serial port has it

    def close(self) -> None:
        self._buttons.close()

    def _may_sleep(self) -> bool:
        return self._board.light_sleep and not (
            self._buttons.need_polling() or self._usb_may_be_in_use()
        )

    def _usb_may_be_in_use(self) -> bool:
        """Light sleep stops the USB clock unless a computer has finished connecting."""
        if self._vbus and self._vbus.value():
            return True  # low proves nothing: a Pico W or a clone can run the Pico's firmware
        if (
            self._started_ms is not None
            and ticks_diff(ticks_ms(), self._started_ms) < _USB_START_MS
        ):
            return True
        self._started_ms = None
        # A computer counts a frame every millisecond. The USB address would outlast an unplugging.
        before, self._usb_frame = self._usb_frame, machine.mem32[_USB_FRAME_REGISTER]
        return self._usb_frame != before

    def _open_i2c(self) -> "machine.I2C | machine.SoftI2C":
        board = self._board
        sda = Pin(board.sda, Pin.IN, Pin.PULL_UP)
        scl = Pin(board.scl, Pin.OPEN_DRAIN, Pin.PULL_UP, value=1)
        sleep_us(10)
        # A panel cut off mid-byte holds SDA low until it has been clocked to the byte's end.
        for _ in range(9):
            if sda.value():
                break
            for level in (0, 1):
                scl.value(level)
                sleep_us(5)
        self._reset_panel()
        if not board.has_hardware_i2c():
            return machine.SoftI2C(sda=sda, scl=scl, freq=board.frequency_hz, timeout=1000)
        return machine.I2C(board.bus_number(), sda=sda, scl=scl, freq=board.frequency_hz)

    def _open_spi(self) -> "SPILink":
        from blackjack.drivers.spi_link import SPILink

        board = self._board
        spi = self._spi = machine.SPI(
            board.bus_number(),
            board.frequency_hz,
            sck=Pin(board.sck),
            mosi=Pin(board.mosi),
            miso=None,
        )
        select = (lambda _level: None) if board.cs is None else Pin(board.cs, Pin.OUT, value=1)
        return SPILink(spi.write, Pin(board.dc, Pin.OUT), select, self._reset_panel)

    def _reset_panel(self) -> None:
        if self._board.reset is not None:
            reset = Pin(self._board.reset, Pin.OUT, value=1)
            for level in (0, 1):
                reset.value(level)
                sleep_us(500)

    def _tone(self, hertz: int) -> None:
        if self._piezo:
            if hertz:
                self._piezo.freq(hertz)
            self._piezo.duty_u16(0x8000 if hertz else 0)


def _entropy() -> bytes:
    # Before 1.28, urandom is barely conditioned: take double, and the moment of the press too.
    return os.urandom(32) + ticks_us().to_bytes(4, "little")
