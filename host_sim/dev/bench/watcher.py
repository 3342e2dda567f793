"""Plays an emulated Pico by its pins, and times what reaches the panel."""

from dataclasses import dataclass

from blackjack.ui.gestures import H, S
from host_sim.dev.emulator.pico import ERASE_MS, Pico
from host_sim.text.script import parse_script
from host_sim.virtual.handheld import HOLD_LENGTH_MS, TAP_LENGTH_MS

_RAIL_PAGE = 7
_CAP_BYTES = (_RAIL_PAGE * 128 + 1, _RAIL_PAGE * 128 + 126)  # dark while the button is down
_QUIET_MS = 650  # longer than any pause within an animation, and than the guard
_FRAME_GAP_MS = 3


@dataclass
class Frame:
    end_ms: float
    picture: bytes
    last_page: int


class Watcher:
    def __init__(self, pico: Pico) -> None:
        self.pico = pico
        self.frames: list[Frame] = []
        self.latencies_ms: list[float] = []
        self._presses_ms: dict[int, float] = {}  # those that have not shown yet
        pico.i2c.on_transfer = self._note_transfer

    def wait_for_rest(self) -> None:
        began_ms = self.pico.now_ms
        self.pico.run_until(
            lambda: (
                self.frames and self.pico.now_ms - max(began_ms, self.frames[-1].end_ms) > _QUIET_MS
            )
        )

    def play(self, script: str) -> None:
        for step in parse_script(script):
            self.gesture(*step)
            self.wait_for_rest()

    def gesture(self, action: str, button: int) -> None:
        self._time_press(button)
        self.pico.press(button, HOLD_LENGTH_MS if action == "hold" else TAP_LENGTH_MS)

    def interrupt(self, delay_ms: float) -> None:
        """Times a press while the game is busy. The other button joins in, so it does nothing."""
        self.pico.run(delay_ms)
        self._time_press(H)
        self.pico.edge(S, True, 40)
        self.pico.edge(S, False, 50)
        self.pico.press(H, 55)

    def _time_press(self, button: int) -> None:
        # A cap that is still dark from the last press has no change to show.
        if self.pico.chip.picture()[_CAP_BYTES[button]]:
            self._presses_ms[button] = self.pico.now_ms

    def _note_transfer(self, transfer: bytes) -> None:
        now_ms, picture = self.pico.now_ms, self.pico.chip.picture()
        for button, pressed_ms in list(self._presses_ms.items()):
            if not picture[_CAP_BYTES[button]]:
                del self._presses_ms[button]
                if not any(pressed_ms - ERASE_MS < at < now_ms for at in self.pico.erases_ms):
                    self.latencies_ms.append(now_ms - pressed_ms)
        if transfer[:1] != b"\x80":
            return
        # A frame goes out rail first, then from the top down, without a break.
        page = (transfer[1] + 1) & 7
        start_ms = now_ms - (len(transfer) + 1) * self.pico.i2c.byte_ns / 1e6
        last = self.frames[-1] if self.frames else None
        if last and page >= last.last_page and start_ms - last.end_ms < _FRAME_GAP_MS:
            self.frames.pop()
        self.frames.append(Frame(now_ms, picture, page))
