"""The port for MicroPython on the RP2040 and RP2350."""

import gc
import os
import sys

import machine
from machine import Pin
from utime import ticks_diff, ticks_ms, ticks_us

from blackjack.board import Board
from blackjack.ports.rp2.buttons import Buttons, unlatch
from blackjack.ports.rp2.display import open_panel, reset_panel
from blackjack.ports.rp2.folders import ROOT, make_data_folder, open_game_folder
from blackjack.ports.rp2.safe_place import SAFE_FOLDER, leave_safe_place, reserved_block
from blackjack.save.file_store import FileStore
from blackjack.ui.hardware import Hardware

TYPE_CHECKING = False
if TYPE_CHECKING:
    from blackjack.drivers.spi_link import SPILink
    from blackjack.ports.rp2.watch import Watch

_USB_FRAME_REGISTER = 0x50110048  # USBCTRL SOF_RD, on both chips
_VBUS_PIN = 24
_USB_START_MS = 3000
_SHORTEST_SLEEP_MS = 20
# A press in the instant before a sleep cannot end it, so no sleep is long.
_LONGEST_SLEEP_MS = 250
_WATCH_MS = 40  # shorter than a tap
_SET_UP_HOLD_MS = 3000
_LETTING_GO_MS = 2000
_ROOM_FOR_NAMES_BYTES = 10500
_DEFAULT_PIEZO = 16


class SetUpWanted(BaseException):
    """Ends the game, so that the board can ask about its wiring. It is no crash.

    Its argument, if any, is the controller to try first.
    """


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
    def __init__(
        self, board: Board, is_known: bool = True, is_power_on: bool = False, folder: str = ""
    ) -> None:
        """Unless its wiring `is_known`, the board's buttons may turn out to be on other pins."""
        self._board = board
        self._is_known = is_known
        self._is_proved = False
        self._watch: Watch | None = None
        self._spi: machine.SPI | None = None
        self._usb_frame = 0
        self._room_for_names = bytes(_ROOM_FOR_NAMES_BYTES * is_power_on)
        self._piezo: machine.PWM | None = None
        # The bus comes first: SPI claims a MISO pin that a board may use for something else.
        canvas, panel = open_panel(board, self._open_spi() if board.bus == "spi" else None)
        model = sys.implementation._machine
        self._is_rp2350 = "RP2350" in model
        self._buttons = Buttons(
            board.button_pins(), board.pressed_level(), self._is_rp2350, panel.acknowledge
        )
        self._is_held = is_power_on and board.bus == "i2c" and self._buttons.count_down() > 0
        store = self._store = _WatchedStore(
            (folder or open_game_folder()) + "/save", open, os.rename
        )
        store.buttons = self._buttons
        self._power_on_ms = ticks_ms()
        self._started_ms: int | None = self._power_on_ms
        # Only the Picos without a radio can see USB power on a plain pin.
        plain = model.startswith("Raspberry Pi Pico with") or "Pico2 with" in model
        is_free = _VBUS_PIN not in board.__dict__.values()
        self._vbus = Pin(_VBUS_PIN, Pin.IN, Pin.PULL_DOWN) if plain and is_free else None
        # Before 1.25, an RP2350's light sleep stops USB even for a computer that has connected.
        is_sound = not self._is_rp2350 or sys.implementation.version >= (1, 25)
        self._can_sleep = board.light_sleep and is_sound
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
        if board.bus == "i2c":  # a panel on SPI cannot be searched for
            self.hardware.set_up = _ask_for_set_up

    def both_buttons_down(self) -> bool:
        if self._buttons.count_down() < 2:
            return False
        began_ms = ticks_ms()
        while not self._is_known and self._buttons.count_down():
            if ticks_diff(ticks_ms(), began_ms) > _LETTING_GO_MS:
                raise SetUpWanted  # no fingers, but touch pads, which rest low
            machine.idle()
        return True

    def wait(self, duration_ms: int, quiet: bool, asleep: bool) -> None:
        if self._room_for_names:
            if not self._is_known:  # first, or a press during these jobs would pass for a low pin
                self._watch_other_pins()
            self._room_for_names = b""
            _learn_names()
            self._check_safe_place()
            return
        if self._is_held:
            self._time_the_hold()
        is_long_rest = quiet and duration_ms >= _SHORTEST_SLEEP_MS
        if is_long_rest and not self._is_proved and all(self._buttons.were_released):
            self._store_wiring()
            return
        if self._is_known or not is_long_rest:
            self._rest(duration_ms, is_long_rest and self._may_sleep())
            return
        # A step of the game after each look would double what looking costs the battery.
        began_ms, left_ms = ticks_ms(), duration_ms
        while left_ms > 0 and not self._is_known:
            may_sleep = left_ms >= _SHORTEST_SLEEP_MS and self._may_sleep()
            self._watch_other_pins()
            # Asleep on a battery, only a long press is worth watching for.
            gap_ms = _LONGEST_SLEEP_MS if asleep and may_sleep else _WATCH_MS
            self._rest(min(left_ms, gap_ms), may_sleep)
            if self._is_held or self._buttons.pending():
                return
            left_ms = duration_ms - ticks_diff(ticks_ms(), began_ms)

    def _rest(self, duration_ms: int, may_sleep: bool) -> None:
        pending = self._buttons.pending
        began_ms = ticks_ms()
        if may_sleep:
            left_ms = duration_ms
            while may_sleep and not pending():
                # With no time limit, lightsleep would ignore the buttons.
                machine.lightsleep(min(left_ms, _LONGEST_SLEEP_MS))
                left_ms = duration_ms - ticks_diff(ticks_ms(), began_ms)
                may_sleep = left_ms >= _SHORTEST_SLEEP_MS and self._may_sleep()
            if self._spi:  # waking can leave the peripheral clock at another speed
                self._spi.init(baudrate=self._board.frequency_hz)
            return
        while not pending() and ticks_diff(ticks_ms(), began_ms) < duration_ms:
            machine.idle()

    def light(self, lit: bool) -> None:
        light(lit)

    def log_crash(self, error: Exception) -> None:
        from io import StringIO

        from blackjack.ports.tracebacks import in_source_lines

        traceback = StringIO()
        sys.print_exception(error, traceback)  # type: ignore[attr-defined]
        text = in_source_lines(traceback.getvalue())
        print(text)
        try:
            with open(make_data_folder() + "/crash.txt", "w") as log:
                log.write(text)
        except OSError:
            pass  # the serial port has it

    def close(self) -> None:
        self._buttons.close()

    def _check_safe_place(self) -> None:
        """If its blocks are no longer reserved, the game moves out before it writes to them."""
        store = self._store
        if store.path.startswith(SAFE_FOLDER) and not reserved_block():
            try:
                game = store.read()
                leave_safe_place()
                store.path = make_data_folder() + "/save"
                store.read()
                store.write(game)
            except OSError:
                pass  # the next move will try again, and say so

    def _time_the_hold(self) -> None:
        """A button that stays down from power-on is the way back from any wrong answer."""
        if any(self._buttons.were_released) or not self._buttons.count_down():
            self._is_held = False
        elif ticks_diff(ticks_ms(), self._power_on_ms) >= _SET_UP_HOLD_MS:
            raise SetUpWanted(Board.controller)  # the stored one may be what is wrong

    def _watch_other_pins(self) -> None:
        if not self._watch:
            from blackjack.ports.rp2.watch import Watch

            self._watch = Watch(self._board)
        if self._watch.sees_another_button():
            raise SetUpWanted

    def _store_wiring(self) -> None:
        """Once both buttons have worked. The wrong board's image must leave no wiring behind."""
        from blackjack.ports.rp2.board_file import store

        self._buttons.saving_since_ms = ticks_ms()
        if not self._is_known:
            self._board.piezo = _DEFAULT_PIEZO  # on the default wiring, that pin may be driven
            store(self._board, ROOT)
        store(self._board, SAFE_FOLDER)
        self._buttons.saving_since_ms = None
        self._watch, self._is_known, self._is_proved = None, True, True  # and its code is freed

    def _may_sleep(self) -> bool:
        return self._can_sleep and not (self._buttons.need_polling() or self._usb_may_be_in_use())

    def _usb_may_be_in_use(self) -> bool:
        """Light sleep stops the USB clock unless a computer has finished connecting."""
        if self._vbus and self._is_rp2350:
            unlatch(_VBUS_PIN)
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
        return SPILink(spi.write, Pin(board.dc, Pin.OUT), select, lambda: reset_panel(board))

    def _tone(self, hertz: int) -> None:
        board = self._board
        if hertz and not self._piezo and board.piezo is not None:
            # Not before a sound, which follows a press: with other buttons, this pin could be one.
            self._piezo = machine.PWM(Pin(board.piezo), duty_u16=0)
            if board.piezo_enable is not None:
                Pin(board.piezo_enable, Pin.OUT, value=1)
        if self._piezo:
            if hertz:
                self._piezo.freq(hertz)
            self._piezo.duty_u16(0x8000 if hertz else 0)


def light(lit: bool) -> None:
    """The board's own LED. On a Pico W, the first call starts the radio."""
    try:
        Pin("LED", Pin.OUT).value(lit)
    except (ValueError, TypeError):
        pass  # this board names no LED


def _learn_names() -> None:
    """The build's list makes the runtime's index of names grow now, into the room kept for it.

    Later the heap may have no piece so large, and sooner would delay the start.
    """
    gc.collect()
    try:
        __import__("blackjack.names")
    except ImportError:
        pass  # it was installed as source


def _ask_for_set_up() -> None:
    raise SetUpWanted


def _entropy() -> bytes:
    # Before 1.28, urandom is barely conditioned: take double, and the moment of the press too.
    return os.urandom(32) + ticks_us().to_bytes(4, "little")
