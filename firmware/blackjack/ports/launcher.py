"""Runs the game on a board: picks the port, loops, and deals with what goes wrong."""

import gc
import sys

from blackjack.board import Board
from blackjack.gfx.splash import draw_title
from blackjack.ports.heap import limit_garbage
from blackjack.ui.hardware import elapsed_ms

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Protocol

    from blackjack.ui.hardware import Hardware

    class Port(Protocol):
        hardware: Hardware

        def both_buttons_down(self) -> bool: ...

        def wait(self, duration_ms: int, quiet: bool, asleep: bool) -> None:
            """Returns early for a button. While `quiet`, no sound plays and clocks may stop."""

        def light(self, lit: bool) -> None:
            """The board's own LED."""

        def log_crash(self, error: Exception) -> None: ...

        def close(self) -> None: ...


def launch() -> None:
    limit_garbage()
    import blackjack_board

    board = Board(blackjack_board.__dict__)
    if sys.implementation.name == "circuitpython":
        from blackjack.ports.circuit.port import CircuitPort

        run(CircuitPort(board), board)
    else:
        from blackjack.ports.rp2.port import Rp2Port

        run(Rp2Port(board), board)


def run(port: "Port", board: Board) -> None:
    """Ctrl-C is never caught: it always reaches the REPL."""
    hardware = port.hardware
    try:
        if port.both_buttons_down():
            print("Pico Blackjack: both buttons are down, so the game was skipped.")
            return
        draw_title(hardware.canvas)
        while hardware.display.flush():
            pass
        while True:
            try:
                _play(port, board)
            except Exception as error:
                name = type(error).__name__
                gc.collect()  # it may have been a MemoryError
                hardware.tone(0)
                port.log_crash(error)
            from blackjack.ports.trouble import show_crash

            show_crash(port, name)
    finally:
        hardware.tone(0)
        port.close()


def _play(port: "Port", board: Board) -> None:
    from blackjack.ui.app import App

    hardware = port.hardware
    app = App(hardware)
    missing_since_ms = None
    while True:
        wait_ms = app.step()
        if not hardware.display.online:
            from blackjack.ports.trouble import report_missing_panel

            now_ms = hardware.ticks_ms()
            if missing_since_ms is None or not 0 <= elapsed_ms(now_ms, missing_since_ms) < 5000:
                missing_since_ms = now_ms
                report_missing_panel(board)
            port.light(not app.power.asleep and now_ms % 512 < 256)
        elif missing_since_ms is not None:
            missing_since_ms = None
            port.light(False)
        if wait_ms:
            port.wait(wait_ms, not app.sounds.playing, app.power.asleep)
