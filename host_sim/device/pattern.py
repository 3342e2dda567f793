"""The test pattern. The game's own driver runs here, and reaches the panel through the REPL."""

from blackjack.board import Board
from blackjack.drivers.controllers import is_sideways
from blackjack.drivers.i2c_link import I2CLink
from blackjack.drivers.panel import Panel
from blackjack.drivers.spi_link import SPILink
from blackjack.gfx.canvas import CENTRE, DARK, FONT, HEIGHT, LIT, RIGHT, SMALL, WIDTH, Canvas
from blackjack.ports.cpython.canvas import IntegerCanvas
from host_sim.device.serial_board import BoardError, SerialBoard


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


def show_pattern(remote: SerialBoard, board: Board) -> bool:
    """False if the transfers failed."""
    canvas = IntegerCanvas(is_sideways(board.controller))
    draw_test_pattern(canvas)
    link = _RemoteWires(remote, board).link()
    panel = Panel(link, board.controller, board.turn_screen, canvas.frame)
    while panel.flush():
        pass
    return panel.online


class _RemoteWires:
    def __init__(self, remote: SerialBoard, board: Board) -> None:
        self._call = remote.call
        self._board = board
        self._levels: dict[int, int] = {}

    def link(self) -> I2CLink | SPILink:
        board = self._board
        if board.bus == "i2c":
            block = board.bus_number() if board.has_hardware_i2c() else None
            self._call("open_i2c", block, board.sda, board.scl, board.frequency_hz)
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

    def readfrom(self, _address: int, _count: int) -> bytes:
        raise OSError("the driver reads only to watch over a picture, and this one is brief")

    def _drive(self, pin: int | None, level: int) -> None:
        if pin is not None and self._levels.get(pin) != level:
            self._levels[pin] = level
            self._call("drive", pin, level)

    def _reset(self) -> None:
        for level in (0, 1):
            self._drive(self._board.reset, level)
