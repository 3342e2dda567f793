"""The crash screen. It is loaded ahead, since a game that ran out of memory could not load it."""

from blackjack.gfx.canvas import DARK, FONT, HEIGHT, LIT, SMALL, WIDTH
from blackjack.ui.hardware import Hardware, elapsed_ms
from blackjack.ui.power import Power

_READING_TIME_MS = 500  # or the press that crashed the game would also dismiss the message
_IDLE_MS = 250
_BRIGHTNESS = 1


class CrashScreen:
    def __init__(self, hardware: Hardware, name: str) -> None:
        self.dismissed = False
        self._hardware = hardware
        self._shown_ms = hardware.ticks_ms()
        self.power = Power(self._shown_ms)
        canvas = hardware.canvas
        canvas.fill(0, 0, WIDTH, HEIGHT, DARK)
        canvas.text(FONT, "Sorry, the game crashed", 2, 3)
        canvas.fill(0, 13, WIDTH, 1, LIT)
        canvas.text(FONT, name[:22], 2, 19)
        canvas.text(FONT, "Press H or S to restart.", 2, 30)
        canvas.text(SMALL, "PICO-BLACKJACK DOCTOR", 2, 47)
        canvas.text(SMALL, "SHOWS THE DETAILS", 2, 54)

    def step(self) -> int:
        hardware = self._hardware
        hardware.display.set_brightness(self.power.level(hardware.ticks_ms(), _BRIGHTNESS))
        if hardware.display.flush():
            return 0
        edge = hardware.next_edge()
        if not edge:
            return _IDLE_MS
        if edge[1]:
            was_read = elapsed_ms(edge[2], self._shown_ms) > _READING_TIME_MS
            self.dismissed = was_read or self.power.asleep
        return 0
