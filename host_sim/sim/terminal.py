"""The simulator in a terminal."""

import os
import signal
import sys

# blessed asks the terminal about itself, and would wait seconds for one that keeps quiet.
os.environ.setdefault("BLESSED_QUERY_TIMEOUT_SECONDS", "0.4")

import numpy as np
from blessed import Terminal

from blackjack.ui.gestures import BOUNCE_MS, H, S
from host_sim.errors import UserError
from host_sim.sim.pictures import pixels
from host_sim.sim.simulator import RealTime
from host_sim.virtual.handheld import HOLD_LENGTH_MS, TAP_LENGTH_MS, Handheld

# A terminal cannot tell how long a key is down, so holds have keys of their own.
_PRESSES = {
    "h": (H, TAP_LENGTH_MS),
    "s": (S, TAP_LENGTH_MS),
    "d": (H, HOLD_LENGTH_MS),
    "m": (S, HOLD_LENGTH_MS),
}
_LEGEND = "H tap left   D hold left   M hold right   S tap right   Q quit"
_BRAILLE_DOTS = np.array([[0x01, 0x08], [0x02, 0x10], [0x04, 0x20], [0x40, 0x80]])
_RESIZE_CHECK_MS = 250
_LONGEST_TYPE_AHEAD_MS = 1000  # a key held down repeats; it must not play on for long after


def render(picture: bytes, columns: int, rows: int) -> list[str]:
    """Solid half blocks where they fit, and otherwise Braille dots."""
    lit = pixels(picture)
    if columns >= 130 and rows >= 35:
        lines = ["".join(" ▀▄█"[code] for code in row) for row in lit[0::2] + 2 * lit[1::2]]
    elif columns >= 66 and rows >= 19:
        codes = np.einsum("rycx,yx->rc", lit.reshape(16, 4, 64, 2), _BRAILLE_DOTS)
        lines = ["".join(chr(0x2800 + code) if code else " " for code in row) for row in codes]
    else:
        return [line[:columns] for line in ("Make the terminal", "at least 66x19.", "Q quits.")]
    edge = "─" * len(lines[0])
    return [
        f"╭{edge}╮",
        *(f"│{line}│" for line in lines),
        f"╰{edge}╯",
        _LEGEND.center(len(edge) + 2),
    ]


def play_in_terminal(handheld: Handheld) -> None:
    terminal = Terminal()
    if not (sys.stdin.isatty() and terminal.does_styling):
        raise UserError("there is no display and no terminal to play in; try --script")
    # Leave by way of the `with` below, which restores the terminal.
    for name in ("SIGTERM", "SIGHUP", "SIGQUIT"):
        if hasattr(signal, name):
            signal.signal(getattr(signal, name), lambda number, _frame: sys.exit(128 + number))
    if hasattr(signal, "SIGTSTP"):
        signal.signal(signal.SIGTSTP, signal.SIG_IGN)
    with terminal.fullscreen(), terminal.cbreak(), terminal.hidden_cursor():
        _loop(terminal, handheld)


def _loop(terminal: Terminal, handheld: Handheld) -> None:
    pace = RealTime(handheld)
    shown: tuple[bytes, int, int] = (b"", 0, 0)
    free_from_ms = 0
    while True:
        wanted = (handheld.picture(), terminal.width, terminal.height)
        if wanted != shown:
            _paint(terminal, render(*wanted), clear=wanted[1:] != shown[1:])
            shown = wanted
        key = terminal.inkey(timeout=min(pace.idle_ms(), _RESIZE_CHECK_MS) / 1000).lower()
        pace.catch_up()
        if key in ("q", "\x04"):
            return
        now_ms = handheld.clock.microseconds // 1000
        delay_ms = max(0, free_from_ms - now_ms)
        if key in _PRESSES and delay_ms < _LONGEST_TYPE_AHEAD_MS:
            button, length_ms = _PRESSES[key]
            handheld.edge(button, True, delay_ms)
            handheld.edge(button, False, delay_ms + length_ms)
            free_from_ms = now_ms + delay_ms + length_ms + 2 * BOUNCE_MS


def _paint(terminal: Terminal, lines: list[str], clear: bool) -> None:
    left = max(0, (terminal.width - len(lines[0])) // 2)
    top = max(0, (terminal.height - len(lines)) // 2)
    text = "".join(
        terminal.move_xy(left, top + row) + terminal.bright_white_on_black(line)
        for row, line in enumerate(lines)
    )
    print(terminal.clear * clear + text, end="", flush=True)
