"""Examines a board. The game's own driver runs here and reaches the panel through the REPL."""

import time

from blackjack import __version__
from blackjack.board import Board
from blackjack.drivers.controllers import is_sideways
from blackjack.drivers.links import I2C_ADDRESSES, I2CLink, SPILink
from blackjack.drivers.panel import Panel
from blackjack.gfx.canvas import CENTRE, DARK, FONT, HEIGHT, LIT, RIGHT, SMALL, WIDTH, Canvas
from blackjack.ports.cpython.canvas import IntegerCanvas
from blackjack.save.journal_store import JournalStore
from host_sim.device.bundle import BOARD_FILE
from host_sim.device.serial_board import BoardError, SerialBoard
from host_sim.errors import UserError
from host_sim.text.board_files import load_board, parse_board

CRASH_LOG = "blackjack_data/crash.txt"
_WATCH_MS = 100
_NVM_BYTES = 4096


def draw_test_pattern(canvas: Canvas) -> None:
    """The frame shows a wrong column offset; the words, a turned or mirrored picture."""
    canvas.fill(0, 0, WIDTH, HEIGHT, LIT)
    canvas.fill(1, 1, WIDTH - 2, HEIGHT - 2, DARK)
    canvas.text(FONT, "Test pattern", WIDTH // 2, 5, CENTRE)
    for x in range(4, WIDTH - 4, 4):
        canvas.fill(x, 20 + x % 8, 4, 4, LIT)
    canvas.text(SMALL, "ALL FOUR EDGES SHOULD BE LIT", WIDTH // 2, 36, CENTRE)
    canvas.text(FONT, "H", 5, 52)
    canvas.text(FONT, "S", WIDTH - 5, 52, RIGHT)


class Doctor:
    def __init__(self, remote: SerialBoard, board: Board | None) -> None:
        self.problems = 0
        self._remote = remote
        self._given_board = board

    def examine(self, echo_seconds: int) -> None:
        runtime = self._remote.runtime()
        try:
            runtime.require_supported()
        except UserError as error:
            self._problem(f"Runtime: {error}.")
            return
        self._fine(f"Runtime: {runtime}.")
        self._remote.load(f"{runtime.name.lower()}_pins")
        self._check_game()
        self._check_crash_log(runtime.name)
        board = self._given_board or self._installed_board()
        if board.reset is not None:
            self._remote.call("drive", board.reset, 1)
        if board.bus == "spi" or self._check_i2c(board):
            self._show_pattern(board)
        self._check_buttons(board, echo_seconds)

    def _fine(self, finding: str) -> None:
        print(f"ok       {finding}", flush=True)

    def _problem(self, finding: str) -> None:
        self.problems += 1
        print(f"PROBLEM  {finding}", flush=True)

    def _check_game(self) -> None:
        version = self._remote.call("game_version")
        if not version:
            self._problem("Game: not installed. Run: pico-blackjack flash")
        elif version == __version__:
            self._fine(f"Game: version {version}.")
        else:
            self._fine(f"Game: version {version}; flash would install {__version__}.")

    def _check_crash_log(self, runtime_name: str) -> None:
        if runtime_name == "MicroPython":
            log = self._remote.call("read_text", CRASH_LOG)
            if log:
                self._remote.rename(CRASH_LOG, CRASH_LOG + ".seen")  # report each crash once
        else:
            journal = JournalStore(
                bytearray(self._remote.call("read_nvm").ljust(_NVM_BYTES, b"\xff"))
            )
            journal.read()
            log = journal.last_log.decode(errors="replace")
        if log:
            self._problem("The game has crashed:\n" + log.rstrip())

    def _installed_board(self) -> Board:
        source = self._remote.call("read_text", BOARD_FILE)
        try:
            return parse_board(source) if source else load_board("pico")
        except UserError as error:
            self._problem(f"Board file: {error}. Checking the default wiring instead.")
            return load_board("pico")

    def _check_i2c(self, board: Board) -> bool:
        call = self._remote.call
        pins = {"SDA": board.sda, "SCL": board.scl}
        for name, pin in pins.items():
            if not call("level", pin, True):
                self._problem(
                    f"Bus: {name} (GP{pin}) is held low. Look for a short, or 3V3 and GND swapped."
                )
                return False
        found = call("scan", board.sda, board.scl)
        answers = ", ".join(f"0x{address:02X}" for address in found)
        if set(found) & set(I2C_ADDRESSES):
            self._fine(f"Bus: {answers} answers on SDA GP{board.sda}, SCL GP{board.scl}.")
            return True
        if found:
            self._problem(f"Bus: {answers} answers, but a panel would be 0x3C or 0x3D.")
        elif set(call("scan", board.scl, board.sda)) & set(I2C_ADDRESSES):
            self._problem(
                f"Bus: SDA and SCL are swapped. SDA is GP{board.sda} and SCL GP{board.scl}."
            )
        else:
            # A powered module's pull-ups beat the chip's pull-down.
            loose = [
                f"{name} (GP{pin})" for name, pin in pins.items() if not call("level", pin, False)
            ]
            advice = "Check its 3V3 and GND, whose order differs between modules, and both wires."
            if len(loose) == 1:
                advice = f"{loose[0]} looks unconnected."
            self._problem(f"Bus: nothing answers on SDA GP{board.sda}, SCL GP{board.scl}. {advice}")
        return False

    def _show_pattern(self, board: Board) -> None:
        canvas = IntegerCanvas(is_sideways(board.controller))
        draw_test_pattern(canvas)
        link = _RemoteWires(self._remote, board).link()
        panel = Panel(link, board.controller, board.turn_screen, canvas.frame)
        while panel.flush():
            pass
        if panel.online:
            self._fine(
                f"Panel: sent a test pattern for the {board.controller.upper()}. Look at it: noise "
                "down one edge means an SH1106 (--board pico_sh1106)."
            )
        else:
            self._problem(
                "Panel: it answers, but transfers fail. "
                "Try shorter wires, or FREQUENCY_HZ = 100000."
            )

    def _check_buttons(self, board: Board, echo_seconds: int) -> None:
        pins = board.button_pins()
        for name, pin in zip("HS", pins, strict=True):
            if self._remote.call("level", pin, True):
                self._fine(f"Button {name} (GP{pin}) is up.")
            else:
                self._problem(
                    f"Button {name} (GP{pin}) is stuck down. "
                    "If it has four legs, turn it a quarter turn."
                )
        if echo_seconds:
            print(f"Press H and S in the next {echo_seconds} seconds.", flush=True)
            self._remote.load("presses")
            deadline = time.monotonic() + echo_seconds
            silent = {0, 1}
            while time.monotonic() < deadline:
                for button in self._remote.call("watch", pins, _WATCH_MS):
                    silent.discard(button)
                    print(f"         {'HS'[button]} pressed", flush=True)
            for button in sorted(silent):
                print(
                    f"         No press of {'HS'[button]} was seen. "
                    f"It should join GP{pins[button]} to GND."
                )


class _RemoteWires:
    def __init__(self, remote: SerialBoard, board: Board) -> None:
        self._call = remote.call
        self._board = board
        self._levels: dict[int, int] = {}

    def link(self) -> I2CLink | SPILink:
        board = self._board
        if board.bus == "i2c":
            self._call("open_i2c", board.bus_number(), board.sda, board.scl, board.frequency_hz)
            return I2CLink(lambda: self)
        self._call("open_spi", board.bus_number(), board.sck, board.mosi, board.frequency_hz)
        self._drive(board.cs, 0)  # alone on the bus, the panel can stay selected
        return SPILink(
            lambda body: self._call("write_spi", bytes(body)),
            lambda level: self._drive(board.dc, level),
            lambda _level: None,
            self._reset,
        )

    def writeto(self, address: int, packet: bytes) -> int:
        try:
            return int(self._call("write_i2c", address, bytes(packet)))
        except BoardError as error:
            raise OSError(str(error)) from None

    def _drive(self, pin: int | None, level: int) -> None:
        if pin is not None and self._levels.get(pin) != level:
            self._levels[pin] = level
            self._call("drive", pin, level)

    def _reset(self) -> None:
        for level in (0, 1):
            self._drive(self._board.reset, level)
