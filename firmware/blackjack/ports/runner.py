"""Shows the title, starts the game, and starts it again after a crash, a short step at a time."""

import gc
import sys

from blackjack.game.modules import forget_modules

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Protocol

    from blackjack.board import Board
    from blackjack.ports.crash import CrashScreen
    from blackjack.ui.app import App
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


_MEND_MS = 20  # a shorter wait is the gap between two frames
_BLINK_BIT = 8  # of the ticks: the LED changes every 256 ms
_REPORT_BIT = 12  # and the complaint comes again every 4 seconds


class Runner:
    """After a step, `quiet` and `asleep` say how deeply the port may rest."""

    def __init__(self, port: "Port", board: "Board") -> None:
        self.app: App | None = None
        self.quiet = True
        self.asleep = False
        self._port = port
        self._board = board
        self._crash: CrashScreen | None = None
        self._crash_class: type[CrashScreen] | None = None
        self._reported = -1  # the period in which a missing panel was last reported
        self._modules = tuple(sys.modules)  # those that are not the game's
        from blackjack.gfx.splash import draw_title

        draw_title(port.hardware.canvas)
        forget_modules(self._modules)

    def step(self) -> int:
        """Returns how many milliseconds may pass before the next step, unless an edge comes."""
        hardware = self._port.hardware
        if not self._crash_class:  # the title goes out before anything else is loaded
            if not hardware.display.flush():
                from blackjack.ports.crash import CrashScreen

                self._crash_class = CrashScreen
                self._modules = tuple(sys.modules)
            return 0
        if self._crash:
            wait_ms = self._crash.step()
            self.asleep = self._crash.power.asleep
            if self._crash.dismissed:
                self._crash = None
        else:
            try:
                wait_ms = self._play()
            except Exception as error:  # Ctrl-C is not one, and always reaches the REPL
                self.app = None
                forget_modules(self._modules)
                gc.collect()  # it may have been a MemoryError
                hardware.tone(0)
                self.quiet = True
                try:
                    self._port.log_crash(error)
                except (MemoryError, OSError):
                    pass  # the screen still names it
                forget_modules(self._modules)  # those that wrote the log
                self._crash = self._crash_class(hardware, type(error).__name__)
                return 0
        if not hardware.display.online:
            self._report_missing_panel(hardware.ticks_ms())
        elif self._reported >= 0:
            self._reported = -1
            self._port.light(False)
        return wait_ms

    def _play(self) -> int:
        app = self.app
        if not app:
            from blackjack.screens import routes
            from blackjack.ui.app import App

            # What stays for good must fill the gaps that garbage leaves, or no large piece is left.
            gc.collect()
            app = self.app = App(self._port.hardware, routes)
        wait_ms = app.step()
        self.quiet = not app.sounds.playing
        self.asleep = app.power.asleep
        if wait_ms >= _MEND_MS and self._port.hardware.display.mend():
            return 0  # mending can outlast the press that began it
        return wait_ms

    def _report_missing_panel(self, now_ms: int) -> None:
        self._port.light(not (self.asleep or now_ms >> _BLINK_BIT & 1))
        if self._reported != now_ms >> _REPORT_BIT:
            self._reported = now_ms >> _REPORT_BIT
            board = self._board
            pins = "SDA to GP%s and SCL to GP%s" % (board.sda, board.scl)
            wiring = pins if board.bus == "i2c" else "SPI"
            print("Pico Blackjack: no panel answers. Check its 3V3, GND, %s." % wiring)
            print("Still trying. `pico-blackjack doctor` can find the fault.")
