"""What a board says when it cannot play."""

from blackjack.board import Board
from blackjack.gfx.canvas import DARK, HEIGHT, SMALL, WIDTH
from blackjack.ui.hardware import elapsed_ms
from blackjack.ui.power import Power
from blackjack.ui.screen import draw_heading, draw_lines

TYPE_CHECKING = False
if TYPE_CHECKING:
    from blackjack.ports.launcher import Port

_READING_TIME_MS = 500  # or the press that crashed the game would also dismiss the message


def report_missing_panel(board: Board) -> None:
    wiring = "SDA to GP%s and SCL to GP%s" % (board.sda, board.scl) if board.bus == "i2c" else "SPI"
    print("Pico Blackjack: no panel answers. Check its 3V3, GND, %s." % wiring)
    print("Still trying. `pico-blackjack doctor` can find the fault.")


def show_crash(port: "Port", name: str) -> None:
    """Returns at a press."""
    hardware = port.hardware
    canvas = hardware.canvas
    canvas.fill(0, 0, WIDTH, HEIGHT, DARK)
    draw_heading(canvas, "Sorry, the game crashed")
    draw_lines(canvas, (name[:22], "Press H or S to restart."))
    canvas.text(SMALL, "PICO-BLACKJACK DOCTOR", 2, 47)
    canvas.text(SMALL, "SHOWS THE DETAILS", 2, 54)
    shown_ms = hardware.ticks_ms()
    power = Power(shown_ms)
    while True:
        hardware.display.set_brightness(power.level(hardware.ticks_ms(), 1))
        while hardware.display.flush():
            pass
        edge = hardware.next_edge()
        if not edge:
            port.wait(250, True, power.asleep)
        elif edge[1] and (power.asleep or elapsed_ms(edge[2], shown_ms) > _READING_TIME_MS):
            return
