"""The simulator in a terminal."""

import os
import signal
import sys

# blessed asks the terminal about itself, and would wait seconds for one that keeps quiet.
os.environ.setdefault("BLESSED_QUERY_TIMEOUT_SECONDS", "0.4")

import numpy as np
from blessed import Terminal

from host_sim.errors import UserError
from host_sim.sim.pictures import pixels
from host_sim.sim.simulator import wall_ms
from host_sim.virtual.handheld import Handheld
from host_sim.virtual.live import Live

_LEGEND = "H, S tap  D hold H  M hold S  P hold both  arrows, Enter  Q quit"
_BRAILLE_DOTS = np.array([[0x01, 0x08], [0x02, 0x10], [0x04, 0x20], [0x40, 0x80]])
_RESIZE_CHECK_MS = 250


def has_braille() -> bool:
    """The fonts of Windows' old console have none. Newer terminals say who they are."""
    is_modern = "WT_SESSION" in os.environ or "TERM_PROGRAM" in os.environ
    return (is_modern or sys.platform != "win32") and _can_print("⣿")


def _can_print(text: str) -> bool:
    return b"?" not in text.encode(sys.stdout.encoding, "replace")


def render(picture: bytes, columns: int, rows: int, braille: bool = True) -> list[str]:
    """Solid half blocks where they fit, and otherwise Braille dots."""
    lit = pixels(picture)
    if columns >= 130 and rows >= 35:
        lines = ["".join(" ▀▄█"[code] for code in row) for row in lit[0::2] + 2 * lit[1::2]]
    elif braille and columns >= 66 and rows >= 19:
        codes = np.einsum("rycx,yx->rc", lit.reshape(16, 4, 64, 2), _BRAILLE_DOTS)
        lines = ["".join(chr(0x2800 + code) if code else " " for code in row) for row in codes]
    else:
        size = "66x19" if braille else "130x35"
        return [line[:columns] for line in ("Make the terminal", f"at least {size}.", "Q quits.")]
    edge = "─" * len(lines[0])
    return [
        f"┌{edge}┐",
        *(f"│{line}│" for line in lines),
        f"└{edge}┘",
        _LEGEND.center(len(edge) + 2),
    ]


def play_in_terminal(handheld: Handheld) -> None:
    # Under NO_COLOR, blessed would not move the cursor either.
    coloured = not os.environ.pop("NO_COLOR", "")
    terminal = Terminal()
    if not (sys.stdin.isatty() and terminal.does_styling):
        raise UserError("there is no display and no terminal to play in; try --script")
    if not _can_print("▀▄█┌"):
        raise UserError(f"the terminal needs UTF-8 to draw the game, not {sys.stdout.encoding}")
    # A byte that is no text, such as a Latin-1 letter, would jam blessed's strict decoder.
    terminal._keyboard_decoder.errors = "ignore"
    # Leave by way of the `with` below, which restores the terminal.
    for name in ("SIGTERM", "SIGHUP", "SIGQUIT"):
        if hasattr(signal, name):
            signal.signal(getattr(signal, name), lambda number, _frame: sys.exit(128 + number))
    if hasattr(signal, "SIGTSTP"):
        signal.signal(signal.SIGTSTP, signal.SIG_IGN)
    with terminal.fullscreen(), terminal.cbreak(), terminal.hidden_cursor():
        _loop(terminal, Live(handheld, wall_ms()), coloured)


def _loop(terminal: Terminal, live: Live, coloured: bool) -> None:
    braille = has_braille()
    glow = (
        terminal.bright_white_on_black if terminal.number_of_colors > 8 else terminal.white_on_black
    )
    shown = (b"", 0, 0)
    while True:
        # A serial line, or a new container, says that it is 0x0.
        size = (terminal.width or 80, terminal.height or 24)
        wanted = (live.handheld.picture(), *size)
        if wanted != shown:
            lines = render(*wanted, braille)
            left, top = max(0, size[0] - len(lines[0])) // 2, max(0, size[1] - len(lines)) // 2
            if coloured:
                lines = [glow(line) for line in lines]
            _paint(terminal, lines, left, top, clear=size != shown[1:])
            shown = wanted
        key = terminal.inkey(timeout=min(live.idle_ms(wall_ms()), _RESIZE_CHECK_MS) / 1000)
        live.catch_up(wall_ms())
        if key.lower() in ("q", "\x04"):
            return
        # A terminal cannot tell how long a key is down.
        live.strike((key.name or key).lower().removeprefix("key_"))


def _paint(terminal: Terminal, lines: list[str], left: int, top: int, clear: bool) -> None:
    text = "".join(terminal.move_xy(left, top + row) + line for row, line in enumerate(lines))
    print(terminal.clear * clear + text, end="", flush=True)
