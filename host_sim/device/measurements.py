"""`doctor --report`: measures on a real board what an emulator cannot show, and judges it.

USB is connected throughout, which keeps its clock running. So the deeper sleep on a battery can
still differ.
"""

import collections
import math
import statistics
import time

from blackjack.board import Board
from host_sim.device.findings import Findings
from host_sim.device.serial_board import BoardError, SerialBoard
from host_sim.errors import UserError

_LEAST_HEAP_KB = 60
_DRAWS, _DRAW_BYTES = 16, 32
_LEAST_BITS_A_BYTE = 4  # the game takes 32 bytes for a generator of 128 bits
_FRAME_BYTES = 8 * 136
_SAVES, _SAVE_BYTES = 20, 240  # enough to meet an erase
_SLOWEST_USUAL_SAVE_MS, _SLOWEST_SAVE_MS = 50, 500  # an erase may take 400 ms
_AWAKE_MS, _ASLEEP_MS = 100, 2000
_CLOCK_SLACK_MS = 250
_SLEEP_MS, _SLEEP_SLACK_MS = 250, 50  # the longest that the game takes
_BUTTON_SLEEP_MS = 1000
_WAY_OUT = "Set LIGHT_SLEEP = False in a board file."


class Measurements:
    def __init__(self, remote: SerialBoard, findings: Findings) -> None:
        remote.load("measures")
        self._call = remote.call
        self._runtime = remote.runtime()
        self._findings = findings

    def heap(self) -> None:
        try:
            free_kb = self._call("free_heap") // 1000
        except BoardError as error:
            self._findings.problem(f"Heap: the game does not load; {error}.")
            return
        self._findings.judge(
            free_kb >= _LEAST_HEAP_KB,
            f"Heap: {free_kb} kB free with the game's main modules loaded.",
            f"Its screens may not fit in less than {_LEAST_HEAP_KB} kB.",
        )

    def entropy(self) -> None:
        draws = [bytes.fromhex(draw) for draw in self._call("entropy", _DRAWS, _DRAW_BYTES)]
        commonest = max(collections.Counter(b"".join(draws)).values())
        bits = math.log2(_DRAWS * _DRAW_BYTES / commonest)
        self._findings.judge(
            len(set(draws)) == _DRAWS and bits >= _LEAST_BITS_A_BYTE,
            f"Entropy: {len(set(draws))} of {_DRAWS} draws differ; {bits:.1f} bits a byte, "
            "going by the commonest.",
            "Shuffles then rest on the moment of your press.",
        )

    def frame(self, board: Board, address: int | None) -> None:
        wire_ms = _FRAME_BYTES * (9 if board.bus == "i2c" else 8) * 1000 / board.frequency_hz
        if board.bus == "spi":
            self._call("drive", board.dc, 0)
        try:
            taken_ms = self._call("frame_ms", address)
        except BoardError as error:
            self._findings.problem(f"Frame: {error}. Try shorter wires.")
            return
        in_software = board.bus == "i2c" and not board.has_hardware_i2c()
        self._findings.judge(
            taken_ms <= wire_ms * (4 if in_software else 2) + 5,
            f"Frame: {taken_ms} ms to send a whole one; the wire alone needs {wire_ms:.0f}.",
            "Cards will stutter. Try shorter wires, or 4.7 kilohm pull-ups.",
        )

    def saves(self) -> None:
        try:
            times_ms = self._call("saves_ms", "blackjack.part", _SAVES, _SAVE_BYTES)
        except BoardError as error:
            self._findings.problem(f"Saving: {error}. The storage may be full.")
            return
        usual_ms = statistics.median(times_ms)
        self._findings.judge(
            usual_ms <= _SLOWEST_USUAL_SAVE_MS and max(times_ms) <= _SLOWEST_SAVE_MS,
            f"Saving: {usual_ms:.0f} ms as a rule, and {max(times_ms)} ms at worst in {_SAVES}.",
            "The flash is slow, so moves will lag.",
        )

    def sleep(self, board: Board, press_seconds: int) -> None:
        """Do this last: a board that does not wake has nothing more to say."""
        if not board.light_sleep:
            self._findings.note("Light sleep: not tried, because LIGHT_SLEEP is False.")
            return
        if "RP2350" in self._runtime.machine and self._runtime.version < (1, 25):
            self._findings.note(
                "Light sleep: not tried, because before MicroPython 1.25 it may cut off a "
                "Pico 2's USB."
            )
            return
        try:
            sleeps_last = self._sleep_by_timer()
            if sleeps_last and press_seconds:
                self._sleep_until_a_press(board, press_seconds)
            else:
                reason = "--seconds is 0" if sleeps_last else "its sleeps end too soon to tell"
                self._findings.note(f"Waking by button: not tried, because {reason}.")
        except UserError as error:
            self._findings.problem(f"Light sleep: it did not come back; {error}. {_WAY_OUT}")

    def _sleep_by_timer(self) -> bool:
        """Whether a sleep that is left alone runs its course."""
        awake_ms, _, awake_here_ms = self._rest(_AWAKE_MS, 0)
        asleep_ms, sleeps, asleep_here_ms = self._rest(_ASLEEP_MS, _SLEEP_MS)
        each_ms = asleep_ms // sleeps
        self._findings.judge(
            each_ms <= _SLEEP_MS + _SLEEP_SLACK_MS,
            f"Waking by timer: a sleep of {_SLEEP_MS} ms lasts {each_ms} ms on average.",
            _WAY_OUT,
        )
        sleeps_last = each_ms >= _SLEEP_MS - _SLEEP_SLACK_MS
        if not sleeps_last:
            self._findings.hint("USB and older MicroPythons end sleeps early, which does no harm.")
        delay_ms = awake_here_ms - awake_ms  # the serial port's own
        passed_ms = asleep_here_ms - delay_ms
        if abs(delay_ms) > _CLOCK_SLACK_MS:
            self._findings.note("Ticks across sleep: not judged, because the port is too slow.")
        else:
            self._findings.judge(
                abs(passed_ms - asleep_ms) <= _CLOCK_SLACK_MS,
                f"Ticks across sleep: {asleep_ms} ms on the board, {passed_ms} ms on the computer.",
                _WAY_OUT,
            )
        return sleeps_last

    def _rest(self, duration_ms: int, sleep_ms: int) -> tuple[int, int, int]:
        """The board's milliseconds and sleeps, then the computer's milliseconds."""
        began = time.monotonic()
        board_ms, sleeps = self._call("rest", duration_ms, sleep_ms)
        return board_ms, sleeps, round((time.monotonic() - began) * 1000)

    def _sleep_until_a_press(self, board: Board, seconds: int) -> None:
        seconds = min(seconds, 30)  # any longer, and the board would be taken for lost
        self._findings.hint(f"The board is asleep. Press H in the next {seconds} seconds.")
        pin, level = board.button_pins()[0], board.pressed_level()
        slept_ms = self._call("sleep_until_press", pin, level, seconds, _BUTTON_SLEEP_MS)
        if slept_ms is None:
            self._findings.note(f"Waking by button: no press was seen. If you made one: {_WAY_OUT}")
        else:
            self._findings.judge(
                slept_ms < _BUTTON_SLEEP_MS - 2,
                f"Waking by button: woke {slept_ms} ms into a sleep of {_BUTTON_SLEEP_MS}.",
                f"The press did not end it. {_WAY_OUT}",
            )
